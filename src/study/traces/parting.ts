// The first event at which two traces differ. They may be of different forms.
import { counted } from '../../engine/textbook/story';
import {
  childrenOf,
  isOpen,
  moveText,
  numberText,
  type SearchTrace,
  seenBy,
  windowOf,
  windowText,
} from './trace';

export interface TraceParting {
  kind: 'position' | 'move' | 'window' | 'depth' | 'value' | 'length';
  /** In each trace, the node at which they part. */
  nodes: [number, number];
  sentence: string;
}

/** A first window this wide stands for one with no limits, whatever number a program takes for that. */
const WIDE = 9999;

/** Gives a node's α, β and value as its mover has them. */
function numbersIn(trace: SearchTrace): (node: number) => number[] {
  const unlimited = windowOf(trace, 0)
    .map(Math.abs)
    .filter((edge) => edge >= WIDE);
  const plain = (own: number) => (unlimited.includes(Math.abs(own)) ? own * Infinity : own);
  return (node) => {
    const { window, value } = seenBy(trace, node, node);
    return [...window, value].map(plain);
  };
}

/** A number that only one of them gives is no difference. */
const differ = (a: number, b: number): boolean => a < b || a > b;

/** Null if they are the same search. */
export function partingOf(a: SearchTrace, b: SearchTrace): TraceParting | null {
  const [inFirst, inSecond] = [numbersIn(a), numbersIn(b)];
  const walk = (nodes: [number, number]): TraceParting | null => {
    const [x, y] = nodes;
    const parting = (kind: TraceParting['kind'], first: string, second: string) => ({
      ...{ kind, nodes },
      sentence: `The first ${first}, and the second ${second}.`,
    });
    const [own, other] = [inFirst(x), inSecond(y)];
    if (differ(own[0], other[0]) || differ(own[1], other[1]))
      return parting(
        'window',
        `has the window ${windowText(windowOf(a, x))}`,
        windowText(windowOf(b, y)),
      );
    if (differ(a.depth[x], b.depth[y]))
      return parting('depth', `has the depth ${numberText(a.depth[x])}`, numberText(b.depth[y]));

    const [ours, theirs] = [childrenOf(a, x), childrenOf(b, y)];
    const deed = (trace: SearchTrace, node: number, child: number | undefined): string => {
      if (child !== undefined) return `tries ${moveText(trace, child)}`;
      return isOpen(trace, node) ? 'is cut off' : `returns ${numberText(trace.value[node])}`;
    };
    for (let i = 0; i <= Math.max(ours.length, theirs.length); i++) {
      const [u, v] = [ours.at(i), theirs.at(i)];
      const isSame =
        u !== undefined && v !== undefined && a.words[a.move[u]] === b.words[b.move[v]];
      const below = isSame ? walk([u, v]) : null;
      if (below) return below;
      if (isSame) continue;
      const isCut = (u === undefined && isOpen(a, x)) !== (v === undefined && isOpen(b, y));
      const kind = isCut ? 'length' : (u ?? v) !== undefined ? 'move' : 'value';
      if (kind !== 'value' || differ(own[2], other[2]))
        return parting(kind, deed(a, x, u), deed(b, y, v));
    }
    return null;
  };

  const shared = Math.min(a.roots.length, b.roots.length);
  for (let i = 0; i < shared; i++) {
    const [{ node: x, fen }, { node: y, fen: theirs }] = [a.roots[i], b.roots[i]];
    if (fen && theirs && fen !== theirs)
      return { kind: 'position', nodes: [x, y], sentence: 'They search different positions.' };
    const parting = walk([x, y]);
    if (parting) return parting;
  }
  if (a.roots.length === b.roots.length) return null;
  const next = ({ roots }: SearchTrace): number => (roots.at(shared) ?? roots[shared - 1]).node;
  return {
    kind: 'length',
    nodes: [next(a), next(b)],
    sentence: `They agree for ${counted(shared, 'search', 'searches')}, and then the ${a.roots.length === shared ? 'first' : 'second'} ends.`,
  };
}
