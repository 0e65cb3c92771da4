// What the tables say of a position, of each of its moves, and of the fifty-move rule.
import { afterMove, type Board } from '../../engine/chess/board';
import { legalMoves } from '../../engine/chess/movegen';
import { FEW_MEN, type Metric, MOST_MEN, routeOf } from '../../engine/databases/endgames/material';
import {
  converted,
  DRAWN,
  entryOf,
  ILLEGAL,
  isWin,
  meritOf,
  oneBack,
  pliesOf,
} from '../../engine/databases/endgames/entry';
import type { Census } from '../../engine/databases/endgames/table';
import { fitsTables, menOn, type Tablebase } from '../../engine/databases/endgames/tablebase';
import type { Proof } from '../../engine/search/core/search';
import { makeProof } from '../../engine/search/proof/proof';
import { makeSan, makeUci } from '../notation/moves';
import { SIDE_NAMES } from '../notation/names';

/** For the side to move. */
export interface Distance {
  result: 'win' | 'draw' | 'loss';
  /** To mate or conversion. 0 if drawn. */
  plies: number;
}

export interface LookUp extends Distance {
  ending: string;
  metric: Metric;
  side: number;
  /** Best first. Each distance is for the side that moves, and counts the move itself. */
  moves: (Distance & { move: string; san: string })[];
  /** Perfect play to mate or conversion, in UCI form. */
  line: string[];
  /** The ply of that line at which the fifty-move rule would end it, or null. */
  fiftyMoves: number | null;
}

const distanceOf = (entry: number): Distance =>
  entry === DRAWN
    ? { result: 'draw', plies: 0 }
    : { result: isWin(entry) ? 'win' : 'loss', plies: pliesOf(entry) };

export const refusePawns = (ending: string): string =>
  `${ending} has five men with a pawn. The databases hold five men only without pawns.`;

/** Null if a table can hold it, whether or not that has been built. */
export function whyNotInTables(board: Board): string | null {
  const men = menOn(board);
  if (men > MOST_MEN)
    return `The databases hold positions of up to ${MOST_MEN} men, kings included, and this one has ${men} men.`;
  if (!fitsTables(board)) return refusePawns(routeOf(Array.from(board.squares)).ending);
  return board.castling === 0
    ? null
    : 'The databases hold no position with castling rights. Write - for them in the FEN.';
}

/** Best first. Of equal moves, one that resets the fifty-move count suits the winner, and not the loser. */
function weighedMoves(tablebase: Tablebase, board: Board, metric: Metric) {
  const weigh = (move: number) => {
    const resets = board.halfmoves === 0;
    const converts = resets && metric === 'conversion';
    const plain = oneBack(tablebase.entryOf(board, converts ? 'mate' : metric));
    const entry = converts ? converted(plain) : plain;
    const merit = meritOf(entry);
    // Of conversions, that with the better distance to mate comes first.
    const tie = converts ? meritOf(plain) / 256 : resets ? Math.sign(merit) / 2 : 0;
    const mates = plain === oneBack(entryOf(0)) && legalMoves(board).length === 0;
    return { move, entry, converts, merit: mates ? ILLEGAL : merit + tie };
  };
  return legalMoves(board)
    .map((move) => afterMove(board, move, () => weigh(move)))
    .sort((a, b) => b.merit - a.merit);
}

/** Empty if the position is drawn. Throws `MissingTable`. */
function perfectLine(tablebase: Tablebase, board: Board, metric: Metric = 'mate'): number[] {
  if (tablebase.entryOf(board, metric) === DRAWN) return [];
  const best = weighedMoves(tablebase, board, metric).at(0);
  if (!best || best.converts) return best ? [best.move] : [];
  return [best.move, ...afterMove(board, best.move, () => perfectLine(tablebase, board, metric))];
}

function fiftyMovesIn(board: Board, line: number[]): number | null {
  const counts = [board.halfmoves, ...line.map((move) => (board.play(move), board.halfmoves))];
  line.forEach(() => board.undo());
  // Mate on the hundredth ply stands.
  const ply = counts.slice(0, -1).findIndex((count) => count >= 100);
  return ply < 0 ? null : ply;
}

/** Best first. Throws `MissingTable`. */
export const rankMoves = (
  tablebase: Tablebase,
  board: Board,
  metric: Metric = 'mate',
): LookUp['moves'] =>
  weighedMoves(tablebase, board, metric).map(({ move, entry }) => ({
    move: makeUci(move),
    san: makeSan(board, move),
    ...distanceOf(entry),
  }));

/** The position must be in the tables. Throws `MissingTable`. */
export function lookUp(tablebase: Tablebase, board: Board, metric: Metric = 'mate'): LookUp {
  const distance = distanceOf(tablebase.entryOf(board, metric));
  const moves = rankMoves(tablebase, board, metric);
  const line = perfectLine(tablebase, board, metric);
  return {
    ...distance,
    ending: tablebase.routeTo(board).ending,
    metric,
    side: board.side,
    moves,
    line: line.map(makeUci),
    fiftyMoves: fiftyMovesIn(board, line),
  };
}

/** Null if no table holds it, or one that must first be asked for. Throws `MissingTable`. */
export const lookUpIfHeld = (tablebase: Tablebase, board: Board, metric?: Metric): LookUp | null =>
  tablebase.holds(board, metric) ? lookUp(tablebase, board, metric) : null;

/** By mate, unless a five-man table of conversions can tell more. Throws `MissingTable`. */
export function lookUpSurest(tablebase: Tablebase, board: Board): LookUp | null {
  const byMate = lookUpIfHeld(tablebase, board);
  if (menOn(board) <= FEW_MEN || byMate?.fiftyMoves === null) return byMate;
  return lookUpIfHeld(tablebase, board, 'conversion') ?? byMate;
}

export const movesToMate = (plies: number): number => Math.ceil(plies / 2);

export function describeLookUp({ result, plies, side, metric, moves }: LookUp): string {
  if (result === 'draw') return 'Drawn with best play.';
  const winner = SIDE_NAMES[result === 'win' ? side : side ^ 1];
  if (moves.length === 0) return `${winner} has given mate.`;
  if (metric === 'mate') return `${winner} mates in ${movesToMate(plies)} with best play.`;
  return plies === 0
    ? `${winner} wins: ${SIDE_NAMES[side]} can only capture or move a pawn, and loses all the same.`
    : `${winner} wins, and converts in ${movesToMate(plies)} with best play.`;
}

export function describeFiftyMoves({ fiftyMoves, metric }: LookUp): string {
  if (fiftyMoves === null) return '';
  if (fiftyMoves === 0) return 'But the fifty-move rule has already drawn the game.';
  const left = `${fiftyMoves} more ${fiftyMoves === 1 ? 'ply' : 'plies'}`;
  return metric === 'mate'
    ? `But the fifty-move rule would draw that line after ${left}. Only an earlier capture or pawn move could save the win.`
    : `But the fifty-move rule spoils the win: the defence need only last ${left}.`;
}

/** Of a table of conversions: the wins that take too long even with fifty moves in hand. */
export const spoiltWins = ({ histogram }: Census): number =>
  histogram.reduce((sum, count, plies) => sum + (plies > 100 && plies % 2 === 1 ? count : 0), 0);

/** Carries each line that ends in a database hit on to mate, by perfect play. Throws `MissingTable`. */
export function withMatingLines(proof: Proof, board: Board, tablebase: Tablebase): Proof {
  if (proof.replies.length === 0) {
    const line = tablebase.holds(board) ? perfectLine(tablebase, board) : [];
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
