// Thompson's test, for showing: put each candidate in a mended move's place, and see how far the rest of the game fits.
import type { Board } from '../../engine/chess/board';
import { moveNumberOf } from '../notation/line';
import { movesFitting } from '../notation/move-text';
import { makeSan, makeUci } from '../notation/moves';

export interface Candidate {
  move: string;
  san: string;
  /** That it was the move played, all things weighed. */
  chance: number;
  /** The first later move that cannot then be played as it is printed. Null if all can. */
  dies: { ply: number; text: string; why: string } | null;
}

const MOST_SHOWN = 8;
/** A move that needs a misreading so much dearer than the cheapest was never a candidate. */
const FAR_FETCHED = 8;

/** What a printed move says beyond its man and its square. */
const SIGNS: [RegExp, string, string][] = [
  [/x/, 'captures nothing', 'would be a capture'],
  [/[+#]/, 'gives no check', 'would give check'],
];

function deathOf(board: Board, sans: string[], ply: number): Candidate['dies'] {
  let dies: Candidate['dies'] = null;
  let played = 0;
  for (; played < sans.length; played++) {
    const san = sans[played];
    const fitting = movesFitting(board, san);
    const own = fitting.length > 0 ? makeSan(board, fitting[0]) : '';
    const sign = SIGNS.find(([pattern]) => pattern.test(own) !== pattern.test(san));
    const why =
      fitting.length === 0
        ? 'is illegal'
        : fitting.length > 1
          ? 'is ambiguous'
          : sign?.[sign[0].test(san) ? 1 : 2];
    if (typeof why === 'string') {
      dies = { ply: ply + played, text: moveNumberOf(board) + san, why };
      break;
    }
    board.play(fitting[0]);
  }
  for (; played > 0; played--) board.undo();
  return dies;
}

/** `line` is the mended game from this ply on. Its move comes first, and then those that last longest. */
export function candidatesFor(
  board: Board,
  line: number[],
  ply: number,
  moves: { move: number; cost: number; chance: number }[],
): Candidate[] {
  const [, ...sans] = line.map((move) => {
    const san = makeSan(board, move);
    board.play(move);
    return san;
  });
  line.forEach(() => board.undo());
  const least = Math.min(...moves.map(({ cost }) => cost));
  const lasts = ({ dies }: Candidate): number => dies?.ply ?? ply + line.length;
  const [taken, ...others] = moves
    .filter(
      ({ move, cost, chance }) => move === line[0] || cost <= least + FAR_FETCHED || chance > 0.001,
    )
    .sort((a, b) => Number(b.move === line[0]) - Number(a.move === line[0]))
    .map(({ move, chance }) => {
      const san = makeSan(board, move);
      board.play(move);
      const dies = deathOf(board, sans, ply + 1);
      board.undo();
      return { move: makeUci(move), san, chance, dies };
    });
  return [taken, ...others.sort((a, b) => lasts(b) - lasts(a) || b.chance - a.chance)].slice(
    0,
    MOST_SHOWN,
  );
}
