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

const openLines = (cells: string): number => linesFreeOf(cells, 'o') - linesFreeOf(cells, 'x');

/** A line that only one side has played in counts 1 with one mark, and 3 with two. */
function weightedLines(cells: string): number {
  const weights = LINES.map((line) => {
    const marks = line.map((cell) => cells[cell]).join('');
    const [x, o] = [count(marks, 'x'), count(marks, 'o')];
    return x * o > 0 ? 0 : Math.sign(x - o) * (2 * (x + o) - 1);
  });
  return weights.reduce((sum, weight) => sum + weight);
}

const turned = (rows: string[]): string[] =>
  rows.map((_, i) => rows[2][i] + rows[1][i] + rows[0][i]);

export const ticTacToe = defineGame<string>({
  name: 'Tic-tac-toe',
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
  evaluate: (cells) => 100 * (1 - 2 * sideToMove(cells)) * openLines(cells),
  evaluations: {
    open: { name: 'Lines open to X, less those open to O', value: openLines },
    weighted: { name: '3X₂ + X₁ − (3O₂ + O₁)', value: weightedLines },
  },
  grid: (cells) => ({ look: 'marks', rows: [0, 3, 6].map((at) => cells.slice(at, at + 3)) }),
  moveAt: (row, column) => String(3 * row + column + 1),
  images(rows) {
    const turns = [rows, turned(rows), turned(turned(rows)), turned(turned(turned(rows)))];
    return turns.flatMap((own) => [own, own.toReversed()]);
  },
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
