// What stands on a board, in a player's words.
import type { Board } from '../../engine/chess/board';
import { gameEnd, GameEnd } from '../../engine/chess/game-end';
import { BISHOP, BLACK, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from '../../engine/chess/piece';
import { SIDE_NAMES } from '../notation/names';

const MEN = [
  { type: QUEEN, name: 'queen', pawns: 9 },
  { type: ROOK, name: 'rook', pawns: 5 },
  { type: BISHOP, name: 'bishop', pawns: 3 },
  { type: KNIGHT, name: 'knight', pawns: 3 },
  { type: PAWN, name: 'pawn', pawns: 1 },
];
const COUNTS = 'no a two three four five six seven eight nine ten'.split(' ');

export const together = new Intl.ListFormat('en-GB');

const DRAWS: Partial<Record<GameEnd, string>> = {
  [GameEnd.Stalemate]: 'stalemate',
  [GameEnd.Repetition]: 'a draw by repetition',
  [GameEnd.FiftyMoves]: 'a draw by the fifty-move rule',
  [GameEnd.InsufficientMaterial]: 'a draw, with too little material to mate',
};

/** The draw that a search sees on this board, at the end of a line of so many plies. */
export const drawAfter = (board: Board, plies: number): string | undefined =>
  DRAWS[gameEnd(board, board.inCheck(), plies)];

export interface Material {
  /** White's lead, by the usual count. */
  pawns: number;
  /** A clause, such as "White is a pawn up" or "Black has a rook for a knight". */
  text: string;
}

export function countMaterial(board: Board): Material {
  const extra = MEN.map(({ type }) => board.count(WHITE, type) - board.count(BLACK, type));
  // A bishop for a knight is an even trade.
  const traded = extra[2] * extra[3] < 0 ? Math.min(Math.abs(extra[2]), Math.abs(extra[3])) : 0;
  for (const minor of [2, 3]) extra[minor] -= Math.sign(extra[minor]) * traded;

  const pawns = extra.reduce((sum, count, i) => sum + count * MEN[i].pawns, 0);
  const sign = Math.sign(pawns || (extra.find(Boolean) ?? 0));
  if (sign === 0) return { pawns, text: 'material is level' };
  const [own, other] = [sign, -sign].map((side) =>
    together.format(
      MEN.flatMap(({ name }, i) => {
        const count = side * extra[i];
        return count > 0 ? `${COUNTS.at(count) ?? count} ${name}${count > 1 ? 's' : ''}` : [];
      }),
    ),
  );
  const side = SIDE_NAMES[sign > 0 ? WHITE : BLACK];
  return { pawns, text: other ? `${side} has ${own} for ${other}` : `${side} is ${own} up` };
}
