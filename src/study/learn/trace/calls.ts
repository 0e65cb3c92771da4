// Runs minimax or alpha-beta on a tree, and keeps its trace as nested calls.
import { type TableEntry, TextbookTable } from '../../../engine/search/alphabeta/textbook-table';
import { TextbookSearch } from '../../../engine/search/alphabeta/textbook';
import { TextbookGame } from '../../../engine/textbook/textbook-game';
import { Ending, type Tracer } from '../../../engine/trace/events';
import type { GameNode, GameTree } from '../tree/game-tree';
import type { StepSearch } from './step-search';
import { type SearchedNode, textbookRoot } from './textbook-root';

const SHOWN_ENTRIES = 4;

/** One visit to a node. Its window and score are Max's. */
export interface Call {
  node: GameNode;
  window: [number, number];
  depth: number;
  notes: number;
  score: number;
  ending: Ending;
  calls: Call[];
  /** The table's entry for the position, once the visit is over. */
  entry?: TableEntry;
  /** The table's newest entries then, by key. */
  table?: [number, TableEntry][];
}

/** One call for the root; or with iterative deepening, one for each depth. */
export function callsOf(tree: GameTree, search: StepSearch): Call[] {
  const { algorithm, aids, slots } = search;
  const game = new TextbookGame(textbookRoot(tree));
  const current = (): GameNode => (game.current as SearchedNode).node;
  const keyOf = (): number => current().key;
  const table = aids.includes('table') ? new TextbookTable(keyOf, slots) : undefined;
  const cutoffs = algorithm === 'alphabeta';

  const roots: Call[] = [];
  const open: Call[] = [];
  const tracer: Tracer = {
    enter(_, alpha, beta, depth, notes) {
      const node = current();
      const window: Call['window'] = node.sign > 0 ? [alpha, beta] : [0 - beta, 0 - alpha];
      const call = { node, window, depth, notes, score: 0, ending: Ending.Open, calls: [] };
      (open.at(-1)?.calls ?? roots).push(call);
      open.push(call);
    },
    leave(score, ending) {
      const call = open.pop() as Call;
      call.score = Math.imul(call.node.sign, score);
      call.ending = ending;
      call.entry = table?.entries.get(call.node.key);
      call.table = table && [...table.entries].slice(-SHOWN_ENTRIES);
    },
  };
  const searcher = new TextbookSearch(game, {
    cutoffs,
    scout: cutoffs && aids.includes('scout'),
    isCapture: aids.includes('quiescence')
      ? (move) => current().children[move - 1].capture
      : undefined,
    bestMoves: aids.includes('deepening') ? { keyOf, known: new Map() } : undefined,
    table,
    tracer,
  });
  const last = Math.min(search.depth ?? Infinity, tree.height);
  for (let depth = aids.includes('deepening') ? 1 : last; depth <= last; depth++)
    searcher.search(depth);
  return roots;
}

/** The evaluations that the calls made. Standing pat is one. */
export const leavesRead = (calls: Call[]): number =>
  calls.reduce(
    (sum, { calls: below, ending, depth }) =>
      sum +
      leavesRead(below) +
      Number(ending === Ending.Horizon || (depth === 0 && ending !== Ending.TableHit)),
    0,
  );
