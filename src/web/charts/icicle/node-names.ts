import { movesTo, type TreeNode } from '../../../engine/trace/search-tree';
import { parseFen } from '../../../study/notation/fen';
import { makeSan, makeUci } from '../../../study/notation/moves';
import { unwrap } from '../../../study/notation/parsed';
import { type MoveColours, NO_COLOUR } from '../../ui/move-colours';

export type SanOf = (node: TreeNode) => string;

/** Names each node's move. One namer serves every tree of a position. */
export function nodeNamer(fen: string): SanOf {
  const { board } = unwrap(parseFen(fen));
  return (node) => {
    const moves = movesTo(node);
    const last = moves.pop();
    if (last === undefined) return 'Root';
    for (const move of moves) board.play(move);
    const san = makeSan(board, last);
    moves.forEach(() => board.undo());
    return san === '--' ? 'pass' : san;
  };
}

/** The colours of root moves as cells hold them. It remembers, for it is asked once a cell. */
export function rootMoveColours(colourOf: MoveColours): (move: number) => string {
  const known = new Map<number, string>([[0, NO_COLOUR]]);
  return (move) => {
    const colour = known.get(move) ?? colourOf(makeUci(move));
    known.set(move, colour);
    return colour;
  };
}
