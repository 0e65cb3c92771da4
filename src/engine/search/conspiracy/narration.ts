import { isMate } from '../../game/score';
import {
  type GameNode,
  type GameTree,
  staticValue,
  valueText,
  WIN,
} from '../../textbook/game-tree';
import {
  leavesText,
  type Look,
  type Step,
  type Story,
  type StorySettings,
} from '../../textbook/story';
import { Narrator, settingFor } from '../best-first/narrator';
import { ROOT } from '../best-first/stored-tree';
import type { Narration } from '../core/definition';
import { ConspiracySearch, IMPOSSIBLE } from './conspiracy';
import { listedValues } from './scale';

const DEFAULT_THRESHOLD = 2;
/** A longer vector would not fit on a card. */
const MOST_VALUES = 15;
const MOST_CHESS_VALUES = 7;
const GRAINS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

/** Evenly spaced values that reach one beyond the tree's, and the wins that it has. */
function conspiracyScale({ range, chess, nodes }: GameTree): { values: number[]; grain: number } {
  const [least, most] = range;
  const ends = (grain: number): number[] => [
    Math.round(least / grain) - 1,
    Math.round(most / grain) + 1,
  ];
  const fits = (grain: number): boolean =>
    ends(grain)[1] - ends(grain)[0] < (chess ? MOST_CHESS_VALUES : MOST_VALUES) &&
    (!chess || grain >= 100);
  const grain = GRAINS.find(fits) ?? GRAINS[GRAINS.length - 1];
  const [first, last] = ends(grain);
  const even = Array.from({ length: last - first + 1 }, (_, i) => (first + i) * grain + 0);
  const wins = (sign: number): number[] =>
    nodes.some(({ value = 0 }) => isMate(value) && sign * value > 0) ? [sign * WIN] : [];
  return {
    values: [...wins(-1), ...even.filter((value) => Math.abs(value) < WIN - 1000), ...wins(1)],
    grain,
  };
}

class ConspiracyNarrator extends Narrator<ConspiracySearch> {
  /** The search's buckets, from Max's worst to Max's best. */
  private readonly buckets: number[];

  constructor(
    tree: GameTree,
    private readonly threshold = DEFAULT_THRESHOLD,
  ) {
    const { sign } = tree.root;
    const { values, grain } = conspiracyScale(tree);
    const own = values.map((value) => Math.imul(sign, value)).sort((a, b) => a - b);
    const scale = listedValues(own, grain);
    super(tree, new ConspiracySearch(settingFor(tree), { threshold }, { coarse: scale }, false));
    this.buckets = own.map((_, i) => (sign > 0 ? i : own.length - 1 - i));
  }

  override tell(): Story {
    return { ...super.tell(), scale: this.buckets.map((bucket) => this.bucketName(bucket)) };
  }

  private bucketName(bucket: number): string {
    const value = Math.imul(this.tree.root.sign, this.search.scale.valueOf(bucket, 0));
    if (!this.tree.chess) return valueText(this.tree, value);
    if (isMate(value)) return value > 0 ? '#' : '−#';
    return valueText(this.tree, value).replace('.00', '');
  }

  protected givenText(node: GameNode): string {
    return node.parent ? valueText(this.tree, staticValue(this.tree, node)) : '';
  }

  private number(row: number, bucket: number): string {
    const number = this.search.numberOf(row, bucket);
    return number >= IMPOSSIBLE ? '∞' : String(number);
  }

  protected look(row: number): Look {
    return {
      state: this.search.terminal.get(row) ? 'done' : 'open',
      text: this.value(this.search.value.get(row)),
      vector: this.buckets.map((bucket) => this.number(row, bucket)),
    };
  }

  protected override found(row: number): string {
    return super.found(row) + (this.search.terminal.get(row) ? ' (final)' : '');
  }

  protected override details(): Partial<Step> {
    return { attacked: this.buckets.indexOf(this.search.attackedBucket()) };
  }

  protected opening(): string {
    const { grain } = this.search.scale;
    const rounded =
      grain > 1 ? `, with values rounded to the nearest ${this.grainText(grain)}` : '';
    return `The search goes on until it would take at least ${leavesText(this.threshold)}, all wrong together, to change the root’s value${rounded}`;
  }

  private grainText(grain: number): string {
    const size = grain / this.tree.unit;
    if (!this.tree.chess) return String(size);
    return size === 1 ? 'pawn' : `${size} pawns`;
  }

  private likely(): string {
    const [low, high] = this.search.likelyRange();
    const names = (this.tree.root.sign > 0 ? [low, high] : [high, low]).map((end) =>
      this.bucketName(end),
    );
    // A higher threshold is reached by stages, and what is likely depends on the stage.
    const stage = this.search.threshold.get();
    const when = this.threshold > DEFAULT_THRESHOLD ? `at threshold ${stage} ` : '';
    return low === high
      ? `${when}only ${names[0]} is likely`
      : `${when}the likely values run from ${names.join(' to ')}`;
  }

  /** Why this value is attacked. Distance is in places on the scale, from the rounded value. */
  private attack(): string {
    const { search } = this;
    const [low, high] = search.likelyRange();
    const own = search.bucketAt(ROOT);
    const [from, attacked] = [own, search.attackedBucket()].map((at) => this.bucketName(at));
    return high - own === own - low
      ? `Of the likely values, ${attacked} and ${this.bucketName(high)} are equally far along the scale from ${from}, and ${attacked} is worse for ${this.side(ROOT)}`
      : `The likely value furthest along the scale from ${from} is ${attacked}`;
  }

  /** The root's value, and the place on the scale that it counts as if that reads otherwise. */
  private rootValue(): string {
    const [exact, rounded] = [this.look(ROOT).text, this.bucketName(this.search.bucketAt(ROOT))];
    return exact === rounded ? exact : `${exact} (counted as ${rounded})`;
  }

  protected choice(leaf: number): string {
    const bucket = this.search.attackedBucket();
    const count = this.search.numberOf(ROOT, bucket);
    const who =
      count === 1
        ? `${this.title(leaf)} alone could take the root there, so it`
        : `${leavesText(count)} could take the root there, so the first of them, ${this.title(leaf)},`;
    return `${this.attack()}; ${who} is next`;
  }

  protected reason(row: number): string {
    const { search } = this;
    const parent = search.tree.parentOf(row);
    const bucket = search.attackedBucket();
    const attack = `${this.attack()}, so it is under attack.`;
    return search.tree.signAt(parent) * (bucket - search.bucketAt(parent)) > 0
      ? `${attack} One move can take ${this.title(parent)} there, and ${this.title(row)} is the first that needs the fewest conspirators, ${this.number(row, bucket)}.`
      : `${attack} All of ${this.side(parent)}’s better moves at ${this.title(parent)} must change, and ${this.title(row)} is the first.`;
  }

  protected backUp(leaf: number): string {
    const { vector = [] } = this.look(ROOT);
    const own =
      leaf === ROOT
        ? ''
        : `With ${this.title(leaf)} ${this.search.tree.isLeaf(leaf) ? 'fixed ' : ''}at ${this.look(leaf).text}, `;
    return `${own}the root is worth ${this.rootValue()} with the numbers ${vector.join(' ')}, so ${this.likely()}`;
  }

  protected ending(): string {
    const security = this.search.security();
    const safe = security >= IMPOSSIBLE ? 'No leaves' : `No fewer than ${leavesText(security)}`;
    return `${safe} could move the root along the scale from ${this.bucketName(this.search.bucketAt(ROOT))}, so the search settles on ${this.title(this.search.mainChild(ROOT))}`;
  }
}

export const narration: Narration = {
  options: {
    threshold: {
      name: 'Threshold',
      purpose: 'Stop once this many leaves would have to be wrong.',
      noun: 'threshold',
      least: 2,
      most: 99,
      placeholder: String(DEFAULT_THRESHOLD),
    },
  },
  pseudocode: () => [
    ['start', 'until only one value is likely:'],
    ['select', '  attack the furthest likely one'],
    ['select', '  find its first conspirator'],
    ['expand', '  expand that leaf'],
    ['back-up', '  to gain: least of the children'],
    ['back-up', '  to lose: sum of the children'],
    ['end', 'return that value'],
  ],
  tell: (tree, { threshold }: StorySettings & { threshold?: number }) =>
    new ConspiracyNarrator(tree, threshold).tell(),
};
