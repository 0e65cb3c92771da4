// What is read from a book: its moves, its shape, and its lines as PGN.
import { ChildNode, Node } from 'chessops/pgn';
import { WHITE } from '../../engine/chess/piece';
import { type BookNode, valueOfMove } from '../../engine/databases/book';
import type { MoveTree } from '../notation/pgn/game';
import { makeGamePgn } from '../notation/pgn/write';
import { makeScoreText, whiteScore } from '../notation/score';
import type { ChessBook } from './chess-book';

const isInner = ({ moves }: BookNode): boolean => moves.length > 0;

/** Best first. Of equal moves, one that stays in the book. */
export const rankedMoves = ({ moves, sign }: BookNode): BookNode['moves'] =>
  moves.toSorted(
    (a, b) =>
      sign * (valueOfMove(b) - valueOfMove(a)) || Number(isInner(b.node)) - Number(isInner(a.node)),
  );

export const valueText = (value: number): string => makeScoreText(whiteScore(value, WHITE));

/** By position's key, for a match. */
export const bestMovesOf = ({ graph }: ChessBook): Record<string, string> =>
  Object.fromEntries(graph.inner.map((node) => [node.key, rankedMoves(node)[0].move]));

/** An expanded position, under the shortest line to it. */
export interface Branch {
  node: BookNode;
  line: string[];
  branches: Branch[];
  /** The expanded positions in it, itself included. */
  size: number;
}

/** The graph as a tree: a transposition stands where it is reached soonest. Parents come before their children. */
export function bookBranches(root: BookNode): Branch[] {
  const all: Branch[] = isInner(root) ? [{ node: root, line: [], branches: [], size: 1 }] : [];
  const seen = new Set([root]);
  for (const branch of all) {
    for (const { move, node } of rankedMoves(branch.node)) {
      if (!isInner(node) || seen.has(node)) continue;
      seen.add(node);
      const child = { node, line: [...branch.line, move], branches: [], size: 1 };
      branch.branches.push(child);
      all.push(child);
    }
  }
  for (const branch of all.toReversed())
    branch.size += branch.branches.reduce((sum, { size }) => sum + size, 0);
  return all;
}

/** How many expanded positions stand at each ply. */
export function widthsOf({ graph }: ChessBook): number[] {
  const widths: number[] = [];
  for (const { line } of bookBranches(graph.root))
    widths[line.length] = (widths.at(line.length) ?? 0) + 1;
  return widths;
}

/** Until it leaves the book, repeats or is drawn. */
export function mainLineOf(root: BookNode): string[] {
  const [line, seen] = [[] as string[], new Set<BookNode>()];
  for (let node = root; isInner(node) && !seen.has(node);) {
    seen.add(node);
    const [best] = rankedMoves(node);
    line.push(best.move);
    if (best.drawn) break;
    node = best.node;
  }
  return line;
}

/** One game, whose variations are every expanded position and its best move. */
export function makeBookPgn({ graph, settings }: ChessBook): string {
  const fill = (tree: MoveTree, { node, branches }: Branch): void =>
    rankedMoves(node).forEach((option, rank) => {
      const { move, node: child } = option;
      if (rank > 0 && !isInner(child)) return;
      const branch = branches.find((own) => own.node === child);
      const value = valueText(valueOfMove(option)).replace('−', '-');
      const remark = isInner(child) && !branch ? ', transposes' : '';
      const added = new ChildNode({ uci: move, comments: [value + remark] });
      tree.children.push(added);
      if (branch) fill(added, branch);
    });
  const tree: MoveTree = new Node();
  for (const root of bookBranches(graph.root).slice(0, 1)) fill(tree, root);
  const tags = { Event: `Plyscope book: ${graph.inner.length} positions, depth ${settings.depth}` };
  return makeGamePgn({ tags, start: settings.fen, tree });
}
