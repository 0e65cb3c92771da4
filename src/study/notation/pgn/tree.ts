// Lines of moves in a game's tree.
import { ChildNode, Node } from 'chessops/pgn';
import { NULL_UCI } from '../moves';
import type { Game, MoveTree } from './game';

/** Where the line leads, if all of it is in the tree. */
export function nodeAt(tree: MoveTree, line: readonly string[]): MoveTree | undefined {
  let node: MoveTree | undefined = tree;
  for (const uci of line) node = node?.children.find(({ data }) => data.uci === uci);
  return node;
}

/** Adds the line in place, as a variation where it leaves the moves that are there. */
export function graft(tree: MoveTree, line: readonly string[]): void {
  let node = tree;
  for (const uci of line) {
    const known = node.children.find(({ data }) => data.uci === uci);
    const child = known ?? new ChildNode({ uci });
    if (!known) node.children.push(child);
    node = child;
  }
}

export function gameOfLine(start: string, line: readonly string[]): Game {
  const tree: MoveTree = new Node();
  graft(tree, line);
  return { tags: {}, start, tree };
}

/** The line and what follows it in the tree, as far as that can be played. */
export function continued(tree: MoveTree, line: readonly string[]): string[] {
  const whole = [...line, ...Array.from(nodeAt(tree, line)?.mainline() ?? [], ({ uci }) => uci)];
  const pass = whole.indexOf(NULL_UCI);
  return pass < 0 ? whole : whole.slice(0, pass);
}

/** The moves that the tree has after a line, the main one first. */
const movesAfter = (tree: MoveTree, line: readonly string[]): string[] =>
  nodeAt(tree, line)?.children.map(({ data }) => data.uci) ?? [];

/** Where a step across variations leads from `line`, which stays as it is if there is none. */
export function acrossVariations(
  tree: MoveTree,
  line: string[],
  way: 'in' | 'out' | 'previous' | 'next',
): string[] {
  if (way === 'in') return [...line, ...movesAfter(tree, line).slice(1, 2)];
  for (let ply = line.length - 1; ply >= 0; ply--) {
    const before = line.slice(0, ply);
    const rivals = movesAfter(tree, before);
    const index = rivals.indexOf(line[ply]);
    if (way === 'out' && index > 0) return before;
    if (way !== 'out' && rivals.length > 1)
      return [
        ...before,
        rivals[(index + (way === 'next' ? 1 : rivals.length - 1)) % rivals.length],
      ];
  }
  return line;
}
