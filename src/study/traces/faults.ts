// What the checker found at a node, in a sentence that uses the program's own numbers and names.
import { counted } from '../../engine/textbook/story';
import { makeCountText } from '../notation/numbers';
import {
  moveText,
  numberText,
  type SearchTrace,
  turned,
  valueText,
  viewOf,
  type Window,
  windowOf,
  windowText,
} from './trace';

/** `best` is the child with the best value so far. */
export type Finding =
  | { kind: 'window'; child: number; due: Window; best?: number }
  | { kind: 'missed-cut'; best: number; child: number }
  | { kind: 'early-cut'; best: number; tried: number; count: number; untried?: string }
  | { kind: 'wrong-value'; best: number }
  | { kind: 'bound-as-exact'; scout: number }
  | { kind: 'bound-as-exact'; source: number }
  | { kind: 'illegal-move' };

export interface Fault {
  kind: Finding['kind'];
  node: number;
  /** It shows before this child of the node is entered, or else this is the first node past them all. */
  before: number;
  sentence: string;
}

export const FAULT_NAMES: Record<Fault['kind'], string> = {
  window: 'A wrong window',
  'missed-cut': 'A missed cut',
  'early-cut': 'A cut made too soon',
  'wrong-value': 'A value that is not the best child’s',
  'bound-as-exact': 'A bound taken as exact',
  'illegal-move': 'An illegal move',
};

export function faultAt(trace: SearchTrace, node: number, finding: Finding): Fault {
  const last = 'scout' in finding ? finding.scout : node;
  const child = 'child' in finding ? finding.child : undefined;
  const before = child ?? last + trace.span[last];
  return { kind: finding.kind, node, before, sentence: sentenceFor(trace, node, finding) };
}

function sentenceFor(trace: SearchTrace, node: number, finding: Finding): string {
  const view = viewOf(trace, node, trace.sign[node]);
  // Min, in the max/min form, lowers β and cuts at α.
  const [own, other, moved] = view > 0 ? ['α', 'β', 'raised'] : ['β', 'α', 'lowered'];
  const edge = `${other} = ${numberText(view > 0 ? trace.beta[node] : trace.alpha[node])}`;
  const name = (child: number): string => moveText(trace, child);
  const flip = (child: number): number => view * viewOf(trace, child, trace.sign[node]);
  /** A child's value, in this node's numbers. */
  const worth = (child: number): number => flip(child) * trace.value[child];
  const returned = (child: number): string =>
    `returned ${numberText(trace.value[child])}${flip(child) < 0 ? `, which is ${numberText(worth(child))} here` : ''}`;
  const gave = (child: number): string => `The move ${name(child)} ${returned(child)}`;

  switch (finding.kind) {
    case 'illegal-move':
      return `The move ${name(node)} is not legal in its position.`;
    case 'missed-cut':
      return `${gave(finding.best)}. That reaches ${edge}, so the node should have stopped, but it went on to ${name(finding.child)}.`;
    case 'early-cut': {
      const { best, tried, count, untried } = finding;
      const moves = Number.isNaN(count) ? counted(tried, 'move') : `${tried} of its ${count} moves`;
      const short = Number.isNaN(trace.beta[node])
        ? 'it has no window to cut by'
        : `its best value, ${numberText(worth(best))}, does not reach ${edge}`;
      return `It stopped after ${moves}${untried ? `, without ${untried}` : ''}, though ${short}.`;
    }
    case 'wrong-value':
      return `It returned ${numberText(trace.value[node])}, but its best move, ${name(finding.best)}, ${returned(finding.best)}.`;
    case 'bound-as-exact':
      if ('scout' in finding)
        return `The move ${name(finding.scout)} returned ${valueText(trace, finding.scout)} from the narrowed window ${windowText(windowOf(trace, finding.scout))}. That is only a bound, and the move was not searched again.`;
      return `The table gave ${numberText(trace.value[node])}, which the search at line ${makeCountText(trace.line[finding.source])} found only as the bound ${valueText(trace, finding.source)}. That does not settle the window ${windowText(windowOf(trace, node))}.`;
    case 'window': {
      const { child, best } = finding;
      const given = windowOf(trace, child);
      const due = turned(finding.due, view * flip(child));
      const [mine, theirs] = turned(given, view * flip(child));
      const [first, last] = turned(windowOf(trace, node), view);
      let cause =
        flip(child) < 0
          ? 'In negamax a child gets (−β, −α).'
          : 'A child gets α and β as they stand.';
      if (theirs === last && best !== undefined)
        cause =
          mine === first
            ? `${gave(best)}, but ${own} was not ${moved} to that.`
            : `${own} should be ${numberText(view * finding.due[0])}, as it began at ${numberText(view * first)} and the best move so far, ${name(best)}, ${returned(best)}.`;
      return `It gave the move ${name(child)} the window ${windowText(given)}, where ${windowText(due)} was due. ${cause}`;
    }
  }
}
