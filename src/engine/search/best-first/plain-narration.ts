// The narration of a best-first search that has none of its own.
import { isMate } from '../../game/score';
import {
  type GameNode,
  type GameTree,
  intervalText,
  isLeaf,
  isUnknown,
  staticValue,
  valueText,
} from '../../textbook/game-tree';
import { type CodeLine, type Look, type StorySettings } from '../../textbook/story';
import { goalIn, intervalsIn, type NodeValuer, resultsFor } from '../../textbook/textbook-game';
import { type Definition, type Narration, startSearch, type StoryOption } from '../core/definition';
import type { Search } from '../core/search';
import { type Account, amountText, withBound, type Words } from './account';
import { BestFirst } from './best-first';
import { ROOT } from './stored-tree';

import { aimText, GOAL_OPTION, Narrator, resultText, settingFor } from './narrator';

/** The cost of time, for the searches that weigh it. */
export const COSTED = {
  options: {
    cost: {
      name: 'Cost of an expansion',
      purpose: 'The search stops when more thought would gain less.',
      noun: 'cost',
      placeholder: '0',
    },
  },
  settingsFor: ({ cost = 0 }: StorySettings & { cost?: number }, _: GameTree, scale: number) => ({
    cost: 1000 * Math.max(0, cost) * scale,
  }),
  changesAll: true,
};

/** All that the default narration needs of a search. */
interface Narrated extends Definition {
  legend?: string;
  account: (search: Search, words: Words) => Account;
}

/** What a search may add to the default narration. */
interface OwnTelling {
  options?: Record<string, StoryOption>;
  code?: CodeLine[];
  /** The search's options. `scale` turns a value as it is typed into the search's units. */
  settingsFor?(settings: StorySettings, tree: GameTree, scale: number): object;
  /** Whether an expansion changes nodes off its path too. */
  changesAll?: boolean;
}

const MOST_REDRAWN = 300;

const STATES = {
  open: 'open',
  final: 'done',
  won: 'won',
  lost: 'lost',
  dropped: 'pruned',
} as const;
const clause = (sentence: string): string => sentence.replace(/\.$/, '');

/** Searches weigh estimates as centipawns, and would find a whiteboard's 3 and 12 all but equal. */
const LARGEST_ESTIMATE = 500;

const stretchFor = ({ chess, range }: GameTree): number =>
  chess ? 1 : Math.max(1, Math.floor(LARGEST_ESTIMATE / Math.max(1, ...range.map(Math.abs))));

const WIN_MARGIN = 2;

/** A leaf whose value is known is told as final, so that no step is spent on expanding it. */
function valuerFor(
  tree: GameTree,
  needs: Narrated['needs'],
  goal: number | null,
  stretch: number,
): NodeValuer {
  if (needs === 'results') return resultsFor(tree, goal);
  const intervalAt = intervalsIn(tree);
  return (node) => {
    const known = isLeaf(node) && !isUnknown(node);
    if (needs !== 'intervals') {
      const value = staticValue(tree, node);
      return { value: isMate(value) ? value : value * stretch, terminal: known };
    }
    const [low, high] = intervalAt(node);
    if (low === high && (isMate(low) || !isUnknown(node)))
      return { interval: [low, high], terminal: known };
    // The very end of an interval has no chance, yet a node that was given none may be worth that.
    const slack = Number(isUnknown(node));
    // A win has no size to aim half-way at, so it counts as a little beyond the tree's values.
    const [least, most] = tree.range;
    const bottom = isMate(low) ? least - WIN_MARGIN : low - slack;
    const top = isMate(high) ? most + WIN_MARGIN : high + slack;
    return { interval: [bottom, top], terminal: false };
  };
}

/** For a search with no narration of its own: reads its account aloud. */
class AccountNarrator extends Narrator<BestFirst> {
  private readonly account: Account;
  private readonly stretch: number;

  constructor(
    tree: GameTree,
    private readonly told: Narrated,
    private readonly goal: number | null,
    private readonly own: OwnTelling,
    settings: StorySettings,
  ) {
    const stretch = told.needs === 'estimates' ? stretchFor(tree) : 1;
    const setting = settingFor(tree, valuerFor(tree, told.needs, goal, stretch));
    const search = startSearch(
      told,
      setting,
      own.settingsFor?.(settings, tree, tree.unit * stretch),
    );
    if (!(search instanceof BestFirst)) throw new TypeError(`${told.name} stores no tree.`);
    super(tree, search);
    this.stretch = stretch;
    this.account = told.account(this.search, {
      move: (row) => this.title(row),
      value: (value) => this.value(value),
      bound: (value, sign) => withBound(this.value(value), sign * tree.root.sign),
      amount: (size) => amountText(size / stretch / tree.unit),
      line: (row) => this.title(row),
      interval: (low, high) => intervalText(tree, tree.root.sign > 0 ? [low, high] : [-high, -low]),
      side: (row) => this.side(row),
      win: 'a win',
    });
  }

  private get seeksProof(): boolean {
    return this.told.concludes === 'proof';
  }

  protected override value(value: number): string {
    return super.value(isMate(value) ? value : value / this.stretch);
  }

  protected givenText(node: GameNode): string {
    if (this.seeksProof) return resultText(this.tree, this.goal, node);
    if (node.interval && (this.told.needs === 'intervals' || node.value === undefined))
      return intervalText(this.tree, node.interval);
    if (node.parent && node.value !== undefined) return valueText(this.tree, node.value);
    return isLeaf(node) ? '?' : '';
  }

  protected look(row: number): Look {
    const { account } = this;
    return {
      state: STATES[account.stateOf(row)],
      text: account.label(row),
      note: account.note?.(row),
    };
  }

  protected override alsoChanged(): number[] {
    const { count } = this.search.tree;
    return this.own.changesAll && count <= MOST_REDRAWN ? [...Array(count).keys()] : [];
  }

  protected override found(row: number): string {
    const { state, text } = this.look(row);
    if (this.seeksProof) return state === 'open' ? `at ${text}` : text;
    const remark =
      state === 'pruned' ? ' (dropped)' : isUnknown(this.gameNode(row)) ? ' (a guess)' : '';
    return `${/^[≤≥]/.test(text) ? '' : '= '}${text}${remark}`;
  }

  protected opening(): string {
    const { name, question, legend = '' } = this.told;
    const asked = this.seeksProof
      ? `whether ${this.side(ROOT)} can force ${aimText(this.tree, this.goal)}.`
      : `“${question}”`;
    return clause(`${name} asks ${asked} ${legend || 'It expands one leaf at a time.'}`);
  }

  protected choice(leaf: number): string {
    // An account gives its reasons in the past tense.
    return `${this.account.status()} The search chose ${this.title(leaf)}. ${clause(this.reason(leaf))}`;
  }

  protected reason(row: number): string {
    return this.account.whyChosen(row);
  }

  protected backUp(leaf: number): string {
    const rows = leaf === ROOT ? [ROOT] : [leaf, ROOT];
    const results = rows.map((row) => `${this.title(row)} is ${this.look(row).text}`);
    return `Backed up, ${results.join(', and ')}`;
  }

  protected ending(): string {
    const side = this.side(ROOT);
    const best = this.search.bestChild();
    if (this.seeksProof) {
      const aim = `force ${aimText(this.tree, this.goal)}`;
      const state = this.account.stateOf(ROOT);
      if (state === 'won') return `${side} can ${aim} with ${this.title(best)}`;
      return state === 'lost'
        ? `${side} cannot ${aim} in this tree`
        : `Nothing is left to expand, so this tree does not say whether ${side} can ${aim}`;
    }
    const worth = this.told.concludes === 'value' ? `, worth ${this.look(best).text}` : '';
    return `${this.account.status()} ${side} chooses ${this.title(best)}${worth}`;
  }
}

export const plainNarration = (told: Narrated, own: OwnTelling = {}): Narration => ({
  options: told.needs === 'results' ? { goal: GOAL_OPTION } : own.options,
  pseudocode: () =>
    own.code ?? [
      ['start', 'until the question is answered:'],
      ['select', '  choose a leaf'],
      ['expand', '  expand that leaf'],
      ['back-up', '  back its numbers up'],
      ['end', 'return the answer'],
    ],
  tell: (tree, settings: StorySettings & { goal?: number }) =>
    new AccountNarrator(tree, told, goalIn(tree, settings.goal), own, settings).tell(),
});
