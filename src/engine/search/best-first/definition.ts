import type { CountOption, Definition, Option, OptionValues } from '../core/definition';
import type { Search, Setting } from '../core/search';
import { type Account, plainAccount, type Words, type WorkPicture } from './account';
import { BestFirst, DEFAULT_MEMORY } from './best-first';

const memory = {
  kind: 'count',
  name: 'Memory cap (MB)',
  purpose: 'The search ends when its tree fills this.',
  noun: 'memory cap',
  least: 1,
  most: 2048,
  usual: DEFAULT_MEMORY,
} satisfies CountOption;

export const probeOption = (usual: number) =>
  ({
    kind: 'count',
    name: 'Probe depth',
    purpose: 'Plies of search that judge each leaf, 0 to 2.',
    noun: 'probe depth',
    least: 0,
    most: 2,
    usual,
  }) satisfies CountOption;

type WithMemory<Options> = { memory: typeof memory } & Options;

/** A search that stores its tree, and so can be asked about any node and wound back. */
export interface TreeDefinition<Options, Picture> extends Definition<Options> {
  account(search: Search, words: Words): Account<Picture>;
  /** Where the stepper reads the account aloud: a sentence on what its nodes show. */
  legend?: string;
}

interface Declaration<Own, Options, Picture> extends Pick<
  Definition,
  'name' | 'question' | 'needs' | 'concludes'
> {
  options: Options;
  start(setting: Setting, options: OptionValues<WithMemory<Options>>): Own;
  account?(search: Own, words: Words): Partial<Account<Picture>>;
  legend?: string;
}

export function defineBestFirst<
  Own extends BestFirst,
  const Options extends Record<string, Option>,
  Picture = WorkPicture,
>(
  own: Declaration<Own, Options, Picture>,
): TreeDefinition<WithMemory<Options>, Picture | WorkPicture> {
  const asOwn = (search: Search): Own => {
    if (search instanceof BestFirst) return search as Own;
    throw new TypeError(`${own.name} stores a tree, and this search does not.`);
  };
  const account = (search: Search, words: Words) => ({
    ...plainAccount(asOwn(search), words),
    ...own.account?.(asOwn(search), words),
  });
  return { ...own, options: { memory, ...own.options }, hasDepths: false, account };
}
