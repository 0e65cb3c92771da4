import { accept, quote, refuse } from '../notation/parsed';
import { defineGame } from './game';

/** A position is its nine cells, row by row. */
const EMPTY = '.........';
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  Array.from(line, Number),
);

const count = (cells: string, mark: string): number => cells.split(mark).length - 1;
const sideToMove = (cells: string): number => count(cells, 'x') - count(cells, 'o');
const hasLine = (cells: string, mark: string): boolean =>
  LINES.some((line) => line.every((cell) => cells[cell] === mark));
/** The lines in which this mark has not been played. */
const linesFreeOf = (cells: string, mark: string): number =>
  LINES.filter((line) => line.every((cell) => cells[cell] !== mark)).length;

export const ticTacToe = defineGame<string>({
  players: ['X', 'O'],
  notation: 'start, or nine of x, o and . row by row',
  sideToMove,
  moves: (cells) =>
    Array.from(cells).flatMap((mark, cell) => (mark === '.' ? String(cell + 1) : [])),
  play: (cells, move) =>
    cells.slice(0, Number(move) - 1) + 'xo'[sideToMove(cells)] + cells.slice(Number(move)),
  result: (cells) =>
    hasLine(cells, 'ox'[sideToMove(cells)]) ? 'loss' : cells.includes('.') ? null : 'draw',
  // The textbook's: the lines still open to the mover, less those open to the opponent.
  evaluate: (cells) =>
    100 * (1 - 2 * sideToMove(cells)) * (linesFreeOf(cells, 'o') - linesFreeOf(cells, 'x')),
  write: (cells) => cells,
  parse(text) {
    const cells = text
      .toLowerCase()
      .replace(/[\s/|,]/g, '')
      .replace(/^start$/, EMPTY)
      .replace(/[-_]/g, '.');
    if (!/^[xo.]{9}$/.test(cells))
      return refuse(`A position is start, or nine of x, o and . row by row, not ${quote(text)}.`);
    const side = sideToMove(cells);
    if (side !== 0 && side !== 1)
      return refuse(
        `X moves first, so it cannot have ${count(cells, 'x')} marks to O's ${count(cells, 'o')}.`,
      );
    return hasLine(cells, 'xo'[side])
      ? refuse(`${'XO'[side]} has three in a row, so the game ended before the last move.`)
      : accept(cells);
  },
});
