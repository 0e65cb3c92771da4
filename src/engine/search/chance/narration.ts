// Expectiminimax and Star1 as steps. Max's and Min's nodes are told as in minimax and alpha-beta.
import {
  CHANCE,
  type GameTree,
  hasChance,
  intervalText,
  numberText,
  valueText,
} from '../../textbook/game-tree';
import type { CodeLine, Look, StorySettings } from '../../textbook/story';
import type { Narration } from '../core/definition';
import {
  boundSign,
  type Call,
  type DepthFirstSettings,
  type Effect,
  traceCalls,
  Visit,
} from '../depth-first/calls';
import { DEPTH_OPTION, Narrator } from '../depth-first/narration';
import { Sentences } from '../depth-first/sentences';
import { ChanceSearch, rounded } from './star1';

type Range = [least: number, most: number];
type Settings = StorySettings & { least?: number; most?: number };

/** L and U: as given, or else the tree's own least and greatest values. */
const rangeIn = ({ range, unit }: GameTree, { least, most }: Settings): Range => [
  least === undefined ? range[0] : rounded(least * unit),
  most === undefined ? range[1] : rounded(most * unit),
];

class ChanceVisit extends Visit {
  /** The weighted sums so far: of the scores, and of the least and the most that they may stand for. */
  sum = 0;
  private readonly ends = [0, 0];
  private seen = 0;

  constructor(
    call: Call,
    parent: Visit | null,
    private readonly range: Range,
  ) {
    super(call, parent);
    this.bound();
  }

  /** The probability of the outcomes still to come. */
  get rest(): number {
    return this.node.children.slice(this.seen).reduce((sum, { odds }) => sum + (odds?.p ?? 0), 0);
  }

  private bound(): void {
    [this.low, this.high] = this.ends.map((end, i) => rounded(end + this.rest * this.range[i]));
  }

  override accept({ node, call, low, high }: Visit): Effect {
    const p = node.odds?.p ?? 0;
    this.sum += p * call.score;
    this.ends[0] += p * Math.max(low, this.range[0]);
    this.ends[1] += p * Math.min(high, this.range[1]);
    this.seen++;
    this.bound();
    return { improved: false, movedWindow: false };
  }

  override close(): void {
    // Its bounds are always up to date.
  }
}

class ChanceSentences extends Sentences {
  constructor(
    tree: GameTree,
    search: DepthFirstSettings,
    private readonly range: Range,
  ) {
    super(tree, search);
  }

  protected override aim(): string {
    return this.tree.root.sign === CHANCE ? 'Chance moves first' : super.aim();
  }

  protected override method(): string {
    if (!hasChance(this.tree)) return `with no chance node in this tree, ${super.method()}`;
    const [least, most] = this.range.map((end) => this.value(end));
    return this.search.cutoffs
      ? `every value lies between L = ${least} and U = ${most}, so Star1 can bound an average before it has seen every outcome`
      : 'a chance node is worth the average of its outcomes, weighted by their odds';
  }

  override enter(visit: Visit): string {
    if (!(visit instanceof ChanceVisit)) return super.enter(visit);
    const { node, parent, low, high } = visit;
    const going = `${parent ? 'Go down to' : 'Start at'} ${node.title}`;
    if (!this.search.cutoffs) return `${going}, where chance decides among its outcomes`;
    return `${going} with ${this.windowText(visit)}. Chance decides here, so it lies in ${intervalText(this.tree, [low, high])}`;
  }

  protected override origin(visit: Visit, parent: Visit): string {
    if (!(parent instanceof ChanceVisit)) return super.origin(visit, parent);
    const { p = 1, text = '' } = visit.node.odds ?? {};
    const term = (value: number): string => this.value(value).replace(/^−.*/, '($&)');
    const reasons = [0, 1].flatMap((end) => {
      if (visit.call.window[end] === this.range[end]) return [];
      const rest = rounded(parent.rest - p);
      const later = rest > 0 ? ` − ${numberText(rest)} × ${term(this.range[1 - end])}` : '';
      return `${'αβ'[end]} = (${this.value(parent.window[end])} − ${term(parent.sum)}${later}) / ${text.replace(/.*\/.*/, '($&)')}`;
    });
    return reasons.length > 0
      ? `, the values that keep ${parent.node.title} within its own window: ${reasons.join(', and ')}`
      : ', which are L and U';
  }

  protected override finding(visit: Visit): string {
    const isAverage = visit instanceof ChanceVisit && boundSign(visit) === 0;
    return isAverage ? `${visit.node.title} averages ${this.known(visit)}` : super.finding(visit);
  }

  override result(visit: Visit, parent: Visit, effect: Effect | null, scout?: Call): string {
    if (!(parent instanceof ChanceVisit)) return super.result(visit, parent, effect, scout);
    const { node, call } = visit;
    const { p = 1, text = '' } = node.odds ?? {};
    const { low, high, sum, rest } = parent;
    const share = `${this.finding(visit)}, which adds ${text} × ${this.value(call.score)} = ${this.value(p * call.score)}`;
    if (!this.search.cutoffs)
      return `${share}, so the sum at ${parent.node.title} is ${this.value(sum)}`;
    const later = rest > 0 ? `With ${numberText(rest)} of the odds to come, ` : 'That is all, so ';
    const where =
      low === high ? `is ${this.value(low)}` : `lies in ${intervalText(this.tree, [low, high])}`;
    return `${share}. ${later}${parent.node.title} ${where}`;
  }

  protected override cause(visit: Visit): string {
    if (!(visit instanceof ChanceVisit)) return super.cause(visit);
    const { node, window, call } = visit;
    const [score, alpha, beta] = [call.score, ...window].map((value) => this.value(value));
    return call.score <= window[0]
      ? `Even with U in every other outcome, ${node.title} is at most ${score}, which does not beat α = ${alpha}`
      : `Even with L in every other outcome, ${node.title} is at least ${score}, which is not below β = ${beta}`;
  }
}

class ChanceNarrator extends Narrator {
  constructor(
    tree: GameTree,
    search: DepthFirstSettings,
    private readonly range: Range,
  ) {
    super(tree, search, new ChanceSentences(tree, search, range));
  }

  protected override visit(call: Call, parent: Visit | null): Visit {
    const visit = super.visit(call, parent);
    return call.node.sign === CHANCE && !visit.isTip
      ? new ChanceVisit(call, parent, this.range)
      : visit;
  }

  protected override look(visit: Visit, state: 'open' | 'done'): Look {
    const look = super.look(visit, state);
    if (!(visit instanceof ChanceVisit)) return look;
    const { low, high, sum, rest, window } = visit;
    if (!this.search.cutoffs) {
      const sofar = rounded(rest) === 1 ? '' : `${valueText(this.tree, sum)} + …`;
      return rest > 0 ? { ...look, text: sofar } : look;
    }
    const [least, most] = this.range;
    const share = (value: number): number =>
      Math.max(0, Math.min(1, (value - least) / (most - least || 1)));
    return {
      ...look,
      text: look.text || intervalText(this.tree, [low, high]),
      gauge: { bounds: [low, high].map(share), window: window.map(share) },
    };
  }
}

const AVERAGING: CodeLine[] = [
  ['head', 'search(node):'],
  ['leaf', '  if leaf: return value'],
  ['call', '  for each child: v = search(child)'],
  ['max', '    Max: keep the highest v'],
  ['min', '    Min: keep the lowest v'],
  ['chance', '    Chance: add odds × v to a sum'],
  ['return', '  return the kept v, or the sum'],
];

const PRUNING: CodeLine[] = [
  ['head', 'search(node, α, β):'],
  ['leaf', '  if leaf: return value'],
  ['call', '  for each child: v = search(child)'],
  ['max', '    Max: keep highest v; raise α'],
  ['min', '    Min: keep lowest v; lower β'],
  ['cut', '    if α ≥ β: skip the rest'],
  ['chance', '    Chance: add odds × v to s'],
  ['star', '      if s + rest × U ≤ α, or'],
  ['star', '      s + rest × L ≥ β: skip the rest'],
  ['return', '  return the value, or its bound'],
];

const limit = (name: string, noun: string, placeholder: string) => ({
  name,
  noun,
  placeholder,
  purpose: 'Star1 must know this before it looks at any leaf.',
});

export const chanceNarration = (cutoffs: boolean): Narration => ({
  options: {
    depth: DEPTH_OPTION,
    ...(cutoffs && {
      least: limit('L, the least value', 'least value', 'The tree’s least'),
      most: limit('U, the greatest value', 'greatest value', 'The tree’s greatest'),
    }),
  },
  hasWindows: cutoffs,
  whyNot(tree, settings) {
    const [least, most] = rangeIn(tree, settings);
    return cutoffs && (least > tree.range[0] || most < tree.range[1])
      ? `L and U must hold every value of the tree, and these fill ${intervalText(tree, tree.range)}.`
      : null;
  },
  pseudocode: () => (cutoffs ? PRUNING : AVERAGING),
  tell(tree, settings) {
    const search = { aids: [], depth: settings.depth, from: settings.from, cutoffs };
    const range = rangeIn(tree, cutoffs ? settings : search);
    const calls = traceCalls(tree, search, (game, aids) => {
      const own = new ChanceSearch(game, aids);
      own.range = tree.root.sign < 0 ? [-range[1], -range[0]] : range;
      return own;
    });
    return new ChanceNarrator(tree, search, range).tell(calls);
  },
});
