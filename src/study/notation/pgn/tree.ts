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
