// For which values of the unknown leaf a branch is cut, and for which each move is played.
import { isMate } from '../../../engine/game/score';
import { type Call, traceCalls } from '../../../engine/search/depth-first/calls';
import { narrationFor } from '../../../engine/search/narrations';
import {
  type GameNode,
  type GameTree,
  hasChance,
  isLeaf,
  mapTree,
  numberText,
  sideName,
  staticValue,
  WIN,
} from '../../../engine/textbook/game-tree';
import { minimaxValues } from '../../../engine/textbook/ordering';
import { listText } from '../../../engine/textbook/story';
import { parseNumber } from '../../notation/numbers';
import { accept, type Parsed, refuse } from '../../notation/parsed';
import type { Trace } from './step-search';

/** Of x, as it is typed. `closed` says for each end whether it belongs. */
export interface Range {
  ends: [number, number];
  closed: [boolean, boolean];
}

export interface Finding {
  /** Branches that are cut together, or the move that is played. */
  nodes: GameNode[];
  kind: 'cut' | 'best';
  /** Such as `B2 is cut`. */
  claim: string;
  ranges: Range[];
}

export const holdsAt = (ranges: Range[], x: number): boolean =>
  ranges.some(
    ({ ends: [low, high], closed }) =>
      (x > low || (closed[0] && x === low)) && (x < high || (closed[1] && x === high)),
  );

/** One value from each stretch between the points, and the points themselves, in order. */
export const samplesAround = (points: number[]): number[] => [
  (points.at(0) ?? 1) - 1,
  ...points.flatMap((point, i) => [point, (point + (points.at(i + 1) ?? point + 2)) / 2]),
];

/** `holds` has an entry for each of the points' samples. */
function rangesWhere(points: number[], holds: boolean[]): Range[] {
  const ranges: Range[] = [];
  for (let first = holds.indexOf(true); first >= 0;) {
    const after = holds.indexOf(false, first);
    const last = (after < 0 ? holds.length : after) - 1;
    ranges.push({
      ends: [points[(first - 1) >> 1] ?? -Infinity, points[last >> 1] ?? Infinity],
      closed: [first % 2 === 1, last % 2 === 1],
    });
    first = holds.indexOf(true, last + 1);
  }
  return ranges;
}

const visited = (call: Call): number[] => [call.node.id, ...call.calls.flatMap(visited)];

/** Sums of odds that differ by less than this are a tie. */
const TIE = 1e-7;

class Inquiry {
  private readonly tree: GameTree;
  private readonly depth: number;
  /** By node: the sign that makes x Max's, or 0 where the node is not x. */
  private readonly signs: number[];

  constructor(private readonly trace: Trace) {
    const { tree, search } = trace;
    this.tree = tree;
    this.depth = search.depth ?? Infinity;
    this.signs = tree.nodes.map(({ isVariable, sign }) =>
      isVariable ? (search.form === 'mover' ? sign : 1) : 0,
    );
  }

  /** The tree with this x, in the tree's units, and with each value passed through `scale`. */
  private at(x: number, scale = (value: number) => value): GameTree {
    return mapTree(this.tree, (node) => ({
      value: scale(this.signs[node.id] ? this.signs[node.id] * x : staticValue(this.tree, node)),
    }));
  }

  bestAt(x: number): number {
    const { sign, children } = this.tree.root;
    const values = minimaxValues(this.at(x), this.depth);
    const best = Math.max(...children.map(({ id }) => sign * values[id]));
    return children.findIndex(({ id }) => sign * values[id] > best - TIE);
  }

  /** Only the order of the values matters to alpha-beta, so their ranks make any x a whole number. */
  visitedAt(x: number): Set<number> {
    const values = this.at(x).nodes.map(({ value = 0 }) => value);
    const order = [...new Set(values)].sort((a, b) => a - b);
    const ranked = this.at(x, (value) => (isMate(value) ? value : order.indexOf(value)));
    const [call] = traceCalls(ranked, { ...this.trace.search, aids: [], cutoffs: true });
    return new Set(visited(call));
  }

  /** The values of x at which anything may change. */
  points(): number[] {
    const { tree, signs } = this;
    if (hasChance(tree)) return this.crossing();
    const values = tree.nodes
      .filter((node) => !signs[node.id] && (isLeaf(node) || node.ply === this.depth))
      .map((node) => staticValue(tree, node))
      .filter((value) => !isMate(value));
    // Where x counts for both sides, it meets its own negation at 0.
    const ways = [...new Set(signs)].filter(Boolean);
    const met = [
      ...ways.flatMap((way) => values.map((value) => way * value + 0)),
      ...(ways.length > 1 ? [0] : []),
    ];
    return [...new Set(met)].sort((a, b) => a - b);
  }

  /** Only one move's average grows with x, so the best move changes once at most. */
  private crossing(): number[] {
    let [low, high] = [1 - WIN, WIN - 1].map((end) => 100 * end);
    const first = this.bestAt(low);
    if (first === this.bestAt(high)) return [];
    // A tie has a width, and its middle is the point.
    const gap = (x: number): number => {
      const values = minimaxValues(this.at(x), this.depth);
      const [own, other] = [first, last].map((move) => values[this.tree.root.children[move].id]);
      return this.tree.root.sign * (own - other);
    };
    const last = this.bestAt(high);
    const [isLevelBelow, isLevelAbove] = [gap(low), gap(high)].map((own) => Math.abs(own) < TIE);
    while (high - low > 1e-9) {
      const middle = (low + high) / 2;
      const margin = isLevelBelow ? -1e-10 : isLevelAbove ? 1e-10 : 0;
      if (gap(middle) > margin) low = middle;
      else high = middle;
    }
    return [Number(low.toFixed(7)) + 0];
  }
}

/** All that depends on x, or nothing if the tree has none. */
export function findingsOn(trace: Trace): Finding[] {
  const { tree, search } = trace;
  const { root, nodes, unit } = tree;
  if (!nodes.some(({ isVariable }) => isVariable) || root.sign === 0) return [];
  const inquiry = new Inquiry(trace);
  const points = inquiry.points();
  const samples = samplesAround(points);
  const rangesOf = (holds: boolean[]): Range[] =>
    rangesWhere(
      points.map((point) => point / unit),
      holds,
    );

  const played = samples.map((x) => inquiry.bestAt(x));
  const moves = [...new Set(played)].map((move): Finding => ({
    nodes: [root.children[move]],
    kind: 'best',
    claim: `${sideName(tree, root.sign)} plays ${root.children[move].title}`,
    ranges: rangesOf(played.map((own) => own === move)),
  }));
  if (hasChance(tree) || !narrationFor(search.algorithm).hasWindows) return moves;

  const visits = samples.map((x) => inquiry.visitedAt(x));
  const cutWhen = ({ id }: GameNode): boolean[] => visits.map((own) => !own.has(id));
  const cuts = nodes.flatMap((parent) => {
    if (parent.ply >= (search.depth ?? Infinity)) return [];
    const groups = new Map<string, GameNode[]>();
    for (const child of parent.children) {
      const when = cutWhen(child).join();
      if (when !== cutWhen(parent).join()) groups.set(when, [...(groups.get(when) ?? []), child]);
    }
    return [...groups.values()].map((own): Finding => ({
      nodes: own,
      kind: 'cut',
      claim: `${listText(own.map(({ title }) => title))} ${own.length > 1 ? 'are' : 'is'} cut`,
      ranges: rangesOf(cutWhen(own[0])),
    }));
  });
  return [...cuts, ...moves];
}

export const dependsOnX = ({ ranges }: Finding): boolean =>
  ranges.some(({ ends }) => ends.some(Number.isFinite));

/** `for x ≤ 3`, `for 3 < x < 5 or x = 8`, or `for every x`. */
export function rangesText(ranges: Range[]): string {
  const texts = ranges.map(({ ends, closed }) => {
    const [low, high] = ends.map(numberText);
    const [below, above] = closed.map((own) => (own ? '≤' : '<'));
    if (ends[0] === ends[1]) return `x = ${low}`;
    if (ends[0] === -Infinity) return ends[1] === Infinity ? 'every x' : `x ${above} ${high}`;
    return ends[1] === Infinity
      ? `x ${closed[0] ? '≥' : '>'} ${low}`
      : `${low} ${below} x ${above} ${high}`;
  });
  return `for ${texts.join(' or ') || 'no x'}`;
}

const MIRRORED: Record<string, string> = { '<': '>', '≤': '≥', '>': '<', '≥': '≤', '=': '=' };
const NO_RANGE = 'Write a range such as x ≤ 3, x >= 3, 3 < x < 5 or (3, 5], or always, or never.';

/** As a student may write them: inequalities or intervals, joined by `and` and `or`. */
export function parseRanges(typed: string): Parsed<Range[]> {
  const text = typed
    .toLowerCase()
    .replace(/^\s*for\b|\s/g, '')
    .replace(/<=|=</g, '≤')
    .replace(/>=|=>/g, '≥');
  if (/^(never|none|nox?)$/.test(text)) return accept([]);
  const ranges: Range[] = [];
  for (const part of text.split(/or|∪/)) {
    const range: Range = { ends: [-Infinity, Infinity], closed: [false, false] };
    const limits = /^(always|all|any|every)x?$/.test(part)
      ? []
      : part
          .replace(
            /^(?:x(?:in|∈))?([[(])([^,;]+)[,;]([^,;]+)([\])])$/,
            (_, open, low, high, close) =>
              `${low}${open === '[' ? '≤' : '<'}x${close === ']' ? '≤' : '<'}${high}`,
          )
          .replace(/([<≤>≥])x([<≤>≥])/, '$1xandx$2')
          .split(/and|&+/);
    for (const limit of limits) {
      const [, before, sign = '', after] = /^(.+?)([<≤>≥=])(.+)$/.exec(limit) ?? [];
      if (!sign || (before === 'x') === (after === 'x')) return refuse(NO_RANGE);
      const [relation, number] = before === 'x' ? [sign, after] : [MIRRORED[sign], before];
      const read = parseNumber(number, 'decimal');
      if (/^[-−+]?(∞|inf(inity)?)$/.test(number)) continue;
      if (!read.ok || !Number.isFinite(read.value)) return refuse(NO_RANGE);
      for (const end of [0, 1]) {
        if (!['>≥=', '<≤='][end].includes(relation)) continue;
        [range.ends[end], range.closed[end]] = [read.value, '≤≥='.includes(relation)];
      }
    }
    ranges.push(range);
  }
  return accept(ranges);
}
