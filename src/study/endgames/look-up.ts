// What the tables say of a position, of each of its moves, and of the fifty-move rule.
import type { Board } from '../../engine/chess/board';
import { legalMoves } from '../../engine/chess/movegen';
import { MOST_MEN } from '../../engine/databases/endgames/material';
import { DRAWN, isWin, meritOf, oneBack, pliesOf } from '../../engine/databases/endgames/table';
import { menOn, type Tablebase } from '../../engine/databases/endgames/tablebase';
import type { Proof } from '../../engine/search/core/search';
import { makeProof } from '../../engine/search/proof/proof';
import { makeSan, makeUci } from '../notation/moves';
import { SIDE_NAMES } from '../notation/names';

/** For the side to move. */
export interface Distance {
  result: 'win' | 'draw' | 'loss';
  /** To mate. 0 if drawn. */
  plies: number;
}

export interface LookUp extends Distance {
  ending: string;
  side: number;
  /** Best first. Each distance is for the side that moves, and counts the move itself. */
  moves: (Distance & { move: string; san: string })[];
  /** Perfect play to mate, in UCI form. */
  line: string[];
  /** The ply of that line at which the fifty-move rule would end it, or null. */
  fiftyMoves: number | null;
}

const distanceToMate = (entry: number): Distance =>
  entry === DRAWN
    ? { result: 'draw', plies: 0 }
    : { result: isWin(entry) ? 'win' : 'loss', plies: pliesOf(entry) };

export function whyNotInTables(board: Board): string | null {
  const men = menOn(board);
  if (men > MOST_MEN)
    return `The databases hold positions of up to ${MOST_MEN} men, kings included, and this one has ${men} men.`;
  return board.castling === 0
    ? null
    : 'The databases hold no position with castling rights. Write - for them in the FEN.';
}

/** The board is put back even if a table is missing. */
function afterMove<Result>(board: Board, move: number, look: () => Result): Result {
  board.play(move);
  try {
    return look();
  } finally {
    board.undo();
  }
}

/** Best first. Of equal moves, one that resets the fifty-move count suits the winner, and not the loser. */
function rankedMoves(tablebase: Tablebase, board: Board): { move: number; entry: number }[] {
  const weigh = (move: number) => {
    const entry = oneBack(tablebase.entryOf(board));
    const merit = meritOf(entry);
    return { move, entry, merit: merit + (board.halfmoves === 0 ? Math.sign(merit) / 2 : 0) };
  };
  return legalMoves(board)
    .map((move) => afterMove(board, move, () => weigh(move)))
    .sort((a, b) => b.merit - a.merit);
}

/** Empty if the position is drawn. Throws `MissingTable`. */
function matingLine(tablebase: Tablebase, board: Board): number[] {
  const best = tablebase.entryOf(board) === DRAWN ? undefined : rankedMoves(tablebase, board).at(0);
  if (!best) return [];
  return [best.move, ...afterMove(board, best.move, () => matingLine(tablebase, board))];
}

function fiftyMovesIn(board: Board, line: number[]): number | null {
  const counts = [board.halfmoves, ...line.map((move) => (board.play(move), board.halfmoves))];
  line.forEach(() => board.undo());
  // Mate on the hundredth ply stands.
  const ply = counts.slice(0, -1).findIndex((count) => count >= 100);
  return ply < 0 ? null : ply;
}

/** The position must be in the tables. Throws `MissingTable`. */
export function lookUp(tablebase: Tablebase, board: Board): LookUp {
  const distance = distanceToMate(tablebase.entryOf(board));
  const moves = rankedMoves(tablebase, board).map(({ move, entry }) => ({
    move: makeUci(move),
    san: makeSan(board, move),
    ...distanceToMate(entry),
  }));
  const line = matingLine(tablebase, board);
  return {
    ...distance,
    ending: tablebase.routeTo(board).ending,
    side: board.side,
    moves,
    line: line.map(makeUci),
    fiftyMoves: fiftyMovesIn(board, line),
  };
}

export const movesToMate = (plies: number): number => Math.ceil(plies / 2);

export function describeLookUp({ result, plies, side }: LookUp): string {
  if (result === 'draw') return 'Drawn with best play.';
  const winner = SIDE_NAMES[result === 'win' ? side : side ^ 1];
  return plies === 0
    ? `${winner} has given mate.`
    : `${winner} mates in ${movesToMate(plies)} with best play.`;
}

export const describeFiftyMoves = ({ fiftyMoves }: LookUp): string =>
  fiftyMoves === null
    ? ''
    : fiftyMoves === 0
      ? 'But the fifty-move rule has already drawn the game.'
      : `But the fifty-move rule would draw that line after ${fiftyMoves} more ${fiftyMoves === 1 ? 'ply' : 'plies'}. Only an earlier capture or pawn move could save the win.`;

/** Carries each line that ends in a database hit on to mate, by perfect play. Throws `MissingTable`. */
export function withMatingLines(proof: Proof, board: Board, tablebase: Tablebase): Proof {
  if (proof.replies.length === 0) {
    const line = whyNotInTables(board) ? [] : matingLine(tablebase, board);
    return makeProof(
      proof.move,
      line.reduceRight<Proof[]>((replies, move) => [makeProof(move, replies)], []),
    );
  }
  const replies = proof.replies.map((reply) =>
    afterMove(board, reply.move, () => withMatingLines(reply, board, tablebase)),
  );
  return makeProof(proof.move, replies);
}
