// A reviewed game as tables, for a terminal and for a report.
import type { DataTable } from '../notation/csv';
import { SIDE_NAMES } from '../notation/names';
import type { Game } from '../notation/pgn/game';
import { type JudgedMove, markedIn, MARKS, type Review, tallyOf } from './review';
import { betterMove, moveName } from './words';

export interface ReviewedGame {
  /** Its place in the input, from 1. */
  number: number;
  game: Game;
  review: Review;
  moves: JudgedMove[];
}

export function sidesTable({ game, moves }: ReviewedGame): DataTable {
  return {
    columns: ['Side', 'Player', 'Accuracy (%)', ...MARKS.map(({ mark }) => mark)],
    rows: SIDE_NAMES.map((name, side) => {
      const { accuracy, counts } = tallyOf(moves, side);
      return [name, game.tags[name] ?? '', accuracy, ...counts];
    }),
  };
}

export const mistakesTable = ({ moves }: ReviewedGame): DataTable => ({
  columns: ['Move', 'Better', 'Loss', 'Seen at depth'],
  rows: markedIn(moves).map((move) => [moveName(move), betterMove(move), move.loss, move.seenAt]),
});
