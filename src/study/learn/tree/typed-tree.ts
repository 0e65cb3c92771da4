// From a typed tree to the one that is searched: names, whole-number values, and transpositions.
import {
  finishTree,
  type GameTree,
  MAX_PLIES,
  type NodeSpec,
  type Place,
  WIN,
} from '../../../engine/textbook/game-tree';
import { makeCountText } from '../../notation/numbers';
import { type Parsed, quote } from '../../notation/parsed';
import { Fault, locatingFaults, parseWritten, TOO_DEEP, TOO_MANY_NODES } from './parse-tree';
import { MAX_NODES, MAX_VALUE, type Written } from './written';

/** Longer names than this would widen every leaf, so deep nodes are numbered instead. */
const LONGEST_DERIVED_NAME = 7;

interface Listed {
  written: Written;
  place: Place;
  name: string;
  key: number;
}

const letterName = (index: number): string =>
  (index >= 26 ? letterName(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));

const flatten = (node: Written): Written[] => [node, ...node.children.flatMap(flatten)];

/** Unnamed nodes are called A, B, …, then A1, A2, …, then A11. */
function list(root: Written): Map<Written, Listed> {
  const taken = new Set(flatten(root).map(({ name }) => name));
  const listed = new Map<Written, Listed>();
  const visit = (written: Written, place: Place, derived: string): void => {
    const key = listed.size;
    const usable = derived.length <= LONGEST_DERIVED_NAME && !taken.has(derived);
    const name = written.name ?? (usable ? derived : `n${key}`);
    taken.add(name);
    listed.set(written, { written, place, name, key });
    const dot = written.children.length > 9 ? '.' : '';
    written.children.forEach((child, i) => {
      visit(child, [...place, i], written === root ? letterName(i) : `${name}${dot}${i + 1}`);
    });
  };
  visit(root, [], 'Root');
  return listed;
}

const finiteNumbers = ({ value, interval }: Written): number[] =>
  [value ?? 0, ...(interval ?? [])].filter(Number.isFinite);

class Builder {
  readonly unit: number;
  private readonly listed: Map<Written, Listed>;
  private count = 0;

  constructor(root: Written) {
    this.listed = list(root);
    const numbers = flatten(root).flatMap(finiteNumbers);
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
    const source = sameAs ? this.original(sameAs, ancestors, offset) : own;
    const route = sameAs ? ancestors[ancestors.length - 1].name : via;
    const { value, interval, terminal = false, children } = source.written;
    return {
      name: source.name,
      title: route ? `${source.name} (under ${route})` : source.name,
      value: value === undefined ? value : this.scaled(value, offset),
      interval: interval && [this.scaled(interval[0], offset), this.scaled(interval[1], offset)],
      terminal,
      capture,
      key: source.key,
      place: own.place,
      children: children.map((child) => this.build(child, [...ancestors, source], route)),
    };
  }

  private original(name: string, ancestors: Listed[], offset: number): Listed {
    const found = [...this.listed.values()].filter((node) => node.written.name === name);
    if (found.length !== 1) {
      const count = found.length === 0 ? 'No node is' : 'Several nodes are';
      throw new Fault(`${count} named ${quote(name)}.`, offset);
    }
    const [source] = found;
    if (ancestors.includes(source))
      throw new Fault(`${quote(name)} would lie below itself.`, offset);
    if ((source.place.length - ancestors.length) % 2 !== 0)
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

export const minMovesFirst = ({ name }: Written): boolean => name?.toLowerCase() === 'min';

export function parseTree(text: string): Parsed<GameTree> {
  const written = parseWritten(text);
  if (!written.ok) return written;
  const root = written.value;
  // `min(…)` and `max(…)` say who starts, and name nothing.
  const unnamed = /^m(in|ax)$/i.test(root.name ?? '') ? { ...root, name: undefined } : root;
  return locatingFaults(text, () => {
    const builder = new Builder(unnamed);
    const draft = builder.build(unnamed, []);
    if (!unnamed.name) draft.title = 'the root';
    return finishTree(draft, minMovesFirst(root) ? -1 : 1, { chess: null, unit: builder.unit });
  });
}
