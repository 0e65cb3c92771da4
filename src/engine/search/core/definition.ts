// All that a search declares. Flags, links, Settings, menus, the stepper and the API come from this.
import type { GameTree } from '../../textbook/game-tree';
import type { Aid, CodeLine, Convention, Story, StorySettings } from '../../textbook/story';
import type { Search, Setting } from './search';

interface Wording {
  /** Its label in Settings. */
  name: string;
  /** One line on what it does, for Settings and `--help`. */
  purpose: string;
  /** What a message about a wrong value calls it. */
  noun: string;
}

export interface CountOption extends Wording {
  kind: 'count';
  least: number;
  most?: number;
  /** The default. */
  usual?: number;
}

export interface ChoiceOption<Choice extends string = string> extends Wording {
  kind: 'choice';
  choices: readonly Choice[];
  /** What the menu in Settings offers, with the default under the empty key. */
  labels: Record<string, string>;
}

/** Its value is the list of those that are off. */
export interface SwitchesOption<Switch extends string = string> extends Wording {
  kind: 'switches';
  switches: Record<Switch, { name: string; purpose: string; keepsValue: boolean }>;
}

export type Option = CountOption | ChoiceOption | SwitchesOption;

export type OptionValue<Given> =
  Given extends SwitchesOption<infer Switch>
    ? Switch[]
    : Given extends ChoiceOption<infer Choice>
      ? Choice
      : number;

export type OptionValues<Options> = {
  [Name in keyof Options]:
    OptionValue<Options[Name]> | (Options[Name] extends { usual: number } ? never : undefined);
};

export const MAX_DEPTH = 60;

export const DEPTH = {
  kind: 'count',
  name: 'Depth limit',
  purpose: 'Stops after this depth.',
  noun: 'depth',
  least: 1,
  most: MAX_DEPTH,
} satisfies CountOption;

/** A number that the stepper asks for. Without `least` it may be a fraction. */
export interface StoryOption extends Wording {
  least?: number;
  most?: number;
  placeholder: string;
  /** It is offered only with this aid on. */
  withAid?: Aid;
}

/** How the stepper tells a search of a small tree. */
export interface Narration {
  options?: Record<string, StoryOption>;
  aids?: readonly Aid[];
  /** Those that it follows, besides the direction. */
  conventions?: readonly Convention[];
  /** What a step's `work` counts, if not leaves read or expansions. */
  work?: string;
  /** Whether its steps have windows, and so cut-offs. */
  hasWindows?: boolean;
  /** Why it cannot be told with these settings, if so. */
  whyNot?(tree: GameTree, settings: StorySettings): string | null;
  pseudocode(settings: StorySettings): CodeLine[];
  tell(tree: GameTree, settings: StorySettings): Story;
}

export interface Definition<Options = Record<string, Option>> {
  name: string;
  question: string;
  /** Each is a flag, a link's field and an entry in Settings. Searches may share one by its key. */
  options: Options;
  /** What it must know of a position: a value at the leaves or everywhere, an interval, or who has won. */
  needs: 'leaves' | 'estimates' | 'intervals' | 'results';
  concludes: 'value' | 'move' | 'proof';
  /** Whether it goes depth by depth, and scores the root's moves at each. */
  hasDepths: boolean;
  /** A yardstick that is left out of "all searches" in a contest. */
  isBaseline?: boolean;
  /** Only such a search takes a tree with chance nodes. On any other game it is one of the rest, and menus leave it out. */
  isForChance?: boolean;
  start(setting: Setting, options: OptionValues<Options>): Search;
}

/** A search with depths that has a picture of its own, of the depth that it has just completed. */
export interface DepthDefinition<Options, Picture> extends Definition<Options> {
  picture(search: Search): Picture;
}

/** Starts a search with the options that it declares, each as given or by its default. */
export function startSearch(definition: Definition, setting: Setting, given: object = {}): Search {
  const values = Object.entries(definition.options).map(([name, option]) => [
    name,
    (given as Record<string, unknown>)[name] ?? ('usual' in option ? option.usual : undefined),
  ]);
  return definition.start(
    setting,
    Object.fromEntries(values) as OptionValues<Record<string, Option>>,
  );
}
