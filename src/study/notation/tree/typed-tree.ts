// From a typed tree to the one that is searched: names, whole-number values, and transpositions.
import {
  CHANCE,
  finishTree,
  numberText,
  type GameTree,
  MAX_PLIES,
  type NodeSpec,
  type Place,
  WIN,
} from '../../../engine/textbook/game-tree';
import { makeCountText } from '../numbers';
import { type Parsed, quote } from '../parsed';
import { parseWritten } from './parse-tree';
import {
  Fault,
  KINDS,
  locatingFaults,
  MAX_NODES,
  MAX_VALUE,
  TOO_DEEP,
  TOO_MANY_NODES,
  type Written,
} from './written';

/** Longer names than this would widen every leaf, so deep nodes are numbered instead. */
const LONGEST_DERIVED_NAME = 7;

interface Listed {
  written: Written;
  place: Place;
  name: string;
  key: number;
  /** Who is to move. */
  sign: number;
}

const letterName = (index: number): string =>
  (index >= 26 ? letterName(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));

const flatten = (node: Written): Written[] => [node, ...node.children.flatMap(flatten)];

const signOf = ({ kind }: Written, due: number): number => (kind ? KINDS[kind] : due);

/** Unnamed nodes are called A, B, …, then A1, A2, …, then A11. */
function list(root: Written): Map<Written, Listed> {
  const taken = new Set(flatten(root).map(({ name }) => name));
  const listed = new Map<Written, Listed>();
  const visit = (written: Written, place: Place, derived: string, due: number): void => {
    const [key, sign] = [listed.size, signOf(written, due)];
    const usable = derived.length <= LONGEST_DERIVED_NAME && !taken.has(derived);
    const name = written.name ?? (usable ? derived : `n${key}`);
    taken.add(name);
    listed.set(written, { written, place, name, key, sign });
    const dot = written.children.length > 9 ? '.' : '';
    written.children.forEach((child, i) => {
      visit(
        child,
        [...place, i],
        written === root ? letterName(i) : `${name}${dot}${i + 1}`,
        -sign || due,
      );
    });
  };
  visit(root, [], 'Root', 1);
  return listed;
}

const finiteNumbers = ({ value, interval }: Written): number[] =>
  [value ?? 0, ...(interval ?? [])].filter(Number.isFinite);

function probabilityOf(text: string): number {
  const [above, below = 1] = text.replace('%', '/100').split('/').map(Number);
  return above / below;
}

/** Each move's odds. Those that have none share what is left equally. */
function oddsUnder({ kind, children, offset = 0 }: Written): NodeSpec['odds'][] {
  const stated = children.filter(({ odds }) => odds);
  if (kind !== 'chance') {
    if (stated.length === 0) return [];
    throw new Fault(
      'Only the moves of a chance node have odds, as in chance(0.9:10 0.1:8).',
      stated[0].offset ?? 0,
    );
  }
  const wrong = stated.find(({ odds = '' }) => !(probabilityOf(odds) > 0));
  if (wrong) throw new Fault('Odds must be more than 0.', wrong.offset ?? 0);
  const total = stated.reduce((sum, { odds = '' }) => sum + probabilityOf(odds), 0);
  const open = children.length - stated.length;
  if (open > 0 ? total > 1 - 1e-9 : Math.abs(total - 1) > 1e-9)
    throw new Fault(
      `These odds add up to ${Number(total.toPrecision(9))}, ${open > 0 ? 'which leaves nothing for the other moves' : 'not to 1. A third is written 1/3'}.`,
      offset,
    );
  const p = (1 - total) / open;
  const share = { p, text: stated.length === 0 && open > 1 ? `1/${open}` : numberText(p) };
  return children.map(({ odds }) => (odds ? { p: probabilityOf(odds), text: odds } : share));
}

class Builder {
  readonly unit: number;
  private readonly listed: Map<Written, Listed>;
  private readonly hasChance: boolean;
  private count = 0;

  constructor(
    root: Written,
    private readonly x: number,
  ) {
    this.listed = list(root);
    this.hasChance = [...this.listed.values()].some(({ sign }) => sign === CHANCE);
    const numbers = [x, ...flatten(root).flatMap(finiteNumbers)];
    const fits = (unit: number): boolean =>
      numbers.every((value) => Math.abs(value * unit - Math.round(value * unit)) < 1e-6);
    this.unit = [1, 10].find(fits) ?? 100;
  }

  /** `via` is the name of the move that led into a copy of another node. */
  build(written: Written, ancestors: Listed[], via?: string): NodeSpec {
    const { offset = 0, sameAs, capture = false } = written;
    if (++this.count > MAX_NODES) throw new Fault(TOO_MANY_NODES, offset);
    if (ancestors.length > MAX_PLIES) throw new Fault(TOO_DEEP, offset);
    const own = this.listed.get(written) as Listed;
    const source = sameAs ? this.original(sameAs, own, ancestors) : own;
    const route = sameAs ? ancestors[ancestors.length - 1].name : via;
    const { interval, terminal = false, children, isVariable } = source.written;
    const value = isVariable ? this.x : source.written.value;
    const odds = oddsUnder(source.written);
    if (!Number.isFinite(value ?? 0) && this.hasChance)
      throw new Fault(
        'A win or a loss has no size to average. Write numbers, such as 1 and −1.',
        offset,
      );
    return {
      name: source.name,
      title: route ? `${source.name} (under ${route})` : source.name,
      value: value === undefined ? value : this.scaled(value, offset),
      interval: interval && [this.scaled(interval[0], offset), this.scaled(interval[1], offset)],
      terminal,
      capture,
      key: source.key,
      sign: source.sign,
      isVariable,
      place: own.place,
      children: children.map((child, i) => ({
        ...this.build(child, [...ancestors, source], route),
        odds: odds.at(i),
      })),
    };
  }

  private original(name: string, own: Listed, ancestors: Listed[]): Listed {
    const { offset = 0 } = own.written;
    const found = [...this.listed.values()].filter((node) => node.written.name === name);
    if (found.length !== 1) {
      const count = found.length === 0 ? 'No node is' : 'Several nodes are';
      throw new Fault(`${count} named ${quote(name)}.`, offset);
    }
    const [source] = found;
    if (ancestors.includes(source))
      throw new Fault(`${quote(name)} would lie below itself.`, offset);
    if (!source.written.kind && source.sign !== own.sign)
      throw new Fault(`The other side is to move here, so this cannot be ${quote(name)}.`, offset);
    return source;
  }

  private scaled(value: number, offset: number): number {
    if (Math.abs(value) === Infinity) return Math.sign(value) * WIN;
    const scaled = Math.round(value * this.unit);
    if (Math.abs(scaled) <= MAX_VALUE) return scaled;
    const limit = makeCountText(MAX_VALUE / this.unit);
    throw new Fault(
      `Values run from −${limit} to ${limit}. Use W and L for a win and a loss.`,
      offset,
    );
  }
}

/** The tree is searched again for each range of x. */
const MOST_WITH_X = 200;

/** Where the unknown leaf starts: at the middle one of the other leaves. */
function usualX(nodes: Written[]): number {
  const values = nodes.flatMap(({ value = NaN }) => (Number.isFinite(value) ? value : []));
  return values.sort((a, b) => a - b).at(values.length >> 1) ?? 0;
}

/** `x` is the value of the unknown leaf, if there is one. */
export function parseTree(text: string, x?: number): Parsed<GameTree> {
  const written = parseWritten(text);
  if (!written.ok) return written;
  // A program's `tree = …` names no node.
  const root = { ...written.value };
  if (/^\w*tree\w*$/i.test(root.name ?? '') && /^\s*\w+ += /.test(text)) root.name = undefined;
  const nodes = flatten(root);
  const unknowns = nodes.filter(({ isVariable }) => isVariable);
  return locatingFaults(text, () => {
    if (root.odds) throw new Fault('The root has no odds.', 0);
    if (unknowns.length > 0 && nodes.length > MOST_WITH_X)
      throw new Fault(
        `A tree with an x can have up to ${MOST_WITH_X} nodes.`,
        unknowns[0].offset ?? 0,
      );
    if (unknowns.length > 1 && nodes.some(({ kind }) => kind === 'chance'))
      throw new Fault('A tree with chance nodes can have only one x.', unknowns[1].offset ?? 0);
    const builder = new Builder(root, unknowns.length > 0 ? (x ?? usualX(nodes)) : 0);
    const draft = builder.build(root, []);
    if (!root.name) draft.title = 'the root';
    return finishTree(draft, 1, { chess: null, unit: builder.unit });
  });
}
