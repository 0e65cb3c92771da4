// Connect Four, on a board of up to eight columns and seven rows.
import type { Key } from '../../engine/game/position-table';
import { accept, type Parsed, quote, refuse } from '../notation/parsed';
import { defineGame } from './game';

const [MOST_COLUMNS, MOST_ROWS] = [8, 7];
const USUAL_SIZE = '7x6';
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

interface Size {
  width: number;
  height: number;
  /** From the middle outwards, as the middle is in most lines. */
  columns: number[];
  /** By column and row: how many lines of four pass through the cell. */
  lines: number[][];
}

interface State {
  size: Size;
  /** A byte for each column: from the bottom a bit for each disc, set for the second player's, and then a 1. */
  key: Key;
  /** The columns so far, from 1. */
  played: string;
  /** Whether the last disc made four. */
  isWon: boolean;
  /** The lines through the discs of the player to move, less those through the other's. */
  lead: number;
}

const byteOf = (key: Key, column: number): number =>
  (key[column >> 2] >>> (8 * (column & 3))) & 255;
const discsIn = (key: Key, column: number): number => 31 - Math.clz32(byteOf(key, column));

/** The player's discs in a row from the cell, which does not count. */
function runFrom({ size, key }: State, side: number, x: number, y: number, dx: number, dy: number) {
  let run = 0;
  for (x += dx, y += dy; x >= 0 && x < size.width && y >= 0; x += dx, y += dy, run++) {
    const byte = byteOf(key, x);
    if (byte >> y < 2 || ((byte >> y) & 1) !== side) break;
  }
  return run;
}

function makesFour(state: State, side: number, column: number): boolean {
  const row = discsIn(state.key, column);
  return DIRECTIONS.some(
    ([dx, dy]) =>
      runFrom(state, side, column, row, dx, dy) + runFrom(state, side, column, row, -dx, -dy) >= 3,
  );
}

const sideToMove = ({ played }: State): number => played.length & 1;

function play(state: State, move: string): State {
  const { size, key, played, lead } = state;
  const [column, side] = [Number(move) - 1, sideToMove(state)];
  const row = discsIn(key, column);
  // The column's 1 moves up a row, and leaves the disc's bit.
  const added = (1 + side) << (8 * (column & 3) + row);
  return {
    size,
    key: column < 4 ? [(key[0] + added) | 0, key[1]] : [key[0], (key[1] + added) | 0],
    played: played + move,
    isWon: makesFour(state, side, column),
    lead: -(lead + size.lines[column][row]),
  };
}

/** A win comes first, and then a move that stops one. */
function moves(state: State): string[] {
  const { size, key } = state;
  const side = sideToMove(state);
  const [wins, blocks, others]: string[][] = [[], [], []];
  for (const column of size.columns) {
    if (discsIn(key, column) === size.height) continue;
    const kind = makesFour(state, side, column)
      ? wins
      : makesFour(state, 1 - side, column)
        ? blocks
        : others;
    kind.push('12345678'[column]);
  }
  return wins.concat(blocks, others);
}

function parseSize(text: string): Parsed<Size> {
  const [width, height] = /^(\d+)\s*[x×*]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number) ?? [
    0, 0,
  ];
  if (width < 1 || height < 1 || width > MOST_COLUMNS || height > MOST_ROWS)
    return refuse(
      `A size is columns by rows, from 1x1 to ${MOST_COLUMNS}x${MOST_ROWS}, not ${quote(text)}.`,
    );
  const lines = Array.from({ length: width }, () => Array<number>(height).fill(0));
  for (const [x, column] of lines.entries()) {
    for (const y of column.keys()) {
      for (const [dx, dy] of DIRECTIONS) {
        if (x + 3 * dx >= width || y + 3 * dy >= height || y + 3 * dy < 0) continue;
        for (let i = 0; i < 4; i++) lines[x + i * dx][y + i * dy]++;
      }
    }
  }
  const fromMiddle = (column: number): number => Math.abs(2 * column + 1 - width);
  const columns = [...lines.keys()].sort((a, b) => fromMiddle(a) - fromMiddle(b));
  return accept({ width, height, columns, lines });
}

function rowsOf({ size, key }: State): string[] {
  const rows: string[] = [];
  for (let y = size.height - 1; y >= 0; y--) {
    const cells = size.lines.map((_, x) => byteOf(key, x) >> y);
    rows.push(cells.map((above) => (above < 2 ? '.' : 'xo'[above & 1])).join(''));
  }
  return rows;
}

export const connectFour = defineGame<State>({
  name: 'Connect Four',
  players: ['Red', 'Yellow'],
  notation: 'start, or the columns played, as in 4453',
  sizes: {
    notation: `columns by rows, up to ${MOST_COLUMNS}x${MOST_ROWS}`,
    usual: USUAL_SIZE,
    offered: [4, 5, 6, 7, 8].flatMap((width) => [4, 5, 6, 7].map((height) => `${width}x${height}`)),
  },
  sideToMove,
  moves,
  play,
  result: ({ size, played, isWon }) =>
    isWon ? 'loss' : played.length === size.width * size.height ? 'draw' : null,
  evaluate: ({ lead }) => 10 * lead,
  evaluations: {
    lines: {
      name: 'Lines through the discs',
      value: (state) => (1 - 2 * sideToMove(state)) * state.lead,
    },
  },
  grid: (state) => ({ look: 'discs', rows: rowsOf(state) }),
  moveAt: (_, column) => String(column + 1),
  images: (rows) => [rows, rows.map((row) => Array.from(row).reverse().join(''))],
  key: ({ key }) => key,
  write: ({ played }) => played || 'start',
  parse(text, sizeText = USUAL_SIZE) {
    const size = parseSize(sizeText);
    if (!size.ok) return size;
    const { width, height } = size.value;
    const columns = text.replace(/[\s,;-]/g, '').replace(/^start$/i, '');
    if (!/^\d*$/.test(columns))
      return refuse(`A position is start, or the columns played, as in 4453, not ${quote(text)}.`);
    let state: State = {
      size: size.value,
      key: [0x01010101, 0x01010101],
      played: '',
      isWon: false,
      lead: 0,
    };
    for (const move of columns) {
      const at = `Move ${state.played.length + 1}`;
      if (state.isWon) return refuse(`${at} comes after four in a row has ended the game.`);
      if (Number(move) < 1 || Number(move) > width)
        return refuse(`${at} is in column ${move}, and the columns run from 1 to ${width}.`);
      if (discsIn(state.key, Number(move) - 1) === height)
        return refuse(`${at} is in column ${move}, which is full.`);
      state = play(state, move);
    }
    return accept(state);
  },
});
