// Sets of squares that depend on the empty board alone. The set for square s is at 2s.
import { bitOf, FILE_A, fixedSet, halfOf, tabulate } from './bitboard';
import { BISHOP, fileOf, forward, kingDistance, KNIGHT, makeSquare, rankOf, ROOK } from './piece';

export const fileGap = (a: number, b: number): number => Math.abs(fileOf(a) - fileOf(b));
export const rankGap = (a: number, b: number): number => Math.abs(rankOf(a) - rankOf(b));

export const KNIGHT_ATTACKS = tabulate(64, (a, b) => fileGap(a, b) * rankGap(a, b) === 2);
export const KING_ATTACKS = tabulate(64, (a, b) => kingDistance(a, b) === 1);
export const STRAIGHT_RAYS = tabulate(64, (a, b) => a !== b && fileGap(a, b) * rankGap(a, b) === 0);
export const DIAGONAL_RAYS = tabulate(64, (a, b) => a !== b && fileGap(a, b) === rankGap(a, b));

/** Where a table that depends on colour keeps the set for this square. */
export const byColour = (colour: number, square: number): number => (colour * 64 + square) * 2;

export const PAWN_ATTACKS = tabulate(128, (index, target) => {
  const square = index & 63;
  return fileGap(square, target) === 1 && rankOf(target) === rankOf(square + forward(index >> 6));
});

/** Where a table that depends on two squares keeps their set. */
export const byPair = (a: number, b: number): number => (a * 64 + b) * 2;

/** The squares strictly between two squares on one line. */
export const BETWEEN = new Int32Array(64 * 64 * 2);
/** The squares from the first square through the second to the edge, the first left out. */
export const RAY_THROUGH = new Int32Array(64 * 64 * 2);

/** By 64 × one square + another: `ROOK` or `BISHOP` if that piece's lines join them. */
export const SLIDER_ALONG = new Uint8Array(64 * 64);

/** The squares met when stepping from `square` to the edge. */
function walk(square: number, fileStep: number, rankStep: number): number[] {
  const squares: number[] = [];
  let file = fileOf(square) + fileStep;
  let rank = rankOf(square) + rankStep;
  for (; ((file | rank) & ~7) === 0; file += fileStep, rank += rankStep) {
    squares.push(makeSquare(file, rank));
  }
  return squares;
}

function fillRay(from: number, ray: number[]): void {
  ray.forEach((to, distance) => {
    SLIDER_ALONG[from * 64 + to] = fileGap(from, to) === rankGap(from, to) ? BISHOP : ROOK;
    ray.forEach((square, step) => {
      const at = byPair(from, to) + halfOf(square);
      RAY_THROUGH[at] |= bitOf(square);
      if (step < distance) BETWEEN[at] |= bitOf(square);
    });
  });
}

for (let from = 0; from < 64; from++) {
  for (const fileStep of [-1, 0, 1]) {
    for (const rankStep of [-1, 0, 1]) {
      if (fileStep !== 0 || rankStep !== 0) fillRay(from, walk(from, fileStep, rankStep));
    }
  }
}

/*
 * The squares a piece attacks. A slider's line is looked up by the six inner squares that can
 * block it, gathered into an index by one multiplication ("kindergarten" bitboards).
 */

const RANK = 0;
const FILE = 1;
export const RISING = 2;
export const FALLING = 3;
const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** Sets, at the indexes that the three functions below give. */
export const LINE_ATTACKS = new Int32Array(4 * 64 * 64 * 2);
const entry = (line: number, square: number, blockers: number): number =>
  (line << 13) | (square << 7) | (blockers << 1);

function fillLine(line: number, square: number, ray: number[]): void {
  const placeOnLine = line === FILE ? rankOf : fileOf;
  for (let blockers = 0; blockers < 64; blockers++) {
    for (const target of ray) {
      LINE_ATTACKS[entry(line, square, blockers) + halfOf(target)] |= bitOf(target);
      if ((blockers << 1) & (1 << placeOnLine(target))) break;
    }
  }
}

STEPS.forEach(([fileStep, rankStep], line) => {
  for (let square = 0; square < 64; square++) {
    fillLine(line, square, walk(square, fileStep, rankStep));
    fillLine(line, square, walk(square, -fileStep, -rankStep));
  }
});

// Each takes the two halves of the occupied set.

/** `line` is `RISING` or `FALLING`. */
export const diagonalEntry = (line: number, square: number, low: number, high: number): number => {
  const open = (line << 13) | (square << 7);
  const men = (low & LINE_ATTACKS[open]) | (high & LINE_ATTACKS[open | 1]);
  return open | ((Math.imul(men, FILE_A) >>> 24) & 126);
};

export const fileEntry = (square: number, low: number, high: number): number => {
  const men = ((low >>> (square & 7)) & FILE_A) | (((high >>> (square & 7)) & FILE_A) << 4);
  return (FILE << 13) | (square << 7) | ((Math.imul(men, 0x01020408) >>> 24) & 126);
};

export const rankEntry = (square: number, low: number, high: number): number =>
  (RANK << 13) | (square << 7) | (((square < 32 ? low : high) >>> (square & 24)) & 126);

/** The answer of the last call below. */
export const reach = fixedSet();

export function findDiagonalReach(square: number, occupied: Int32Array): void {
  const rising = diagonalEntry(RISING, square, occupied[0], occupied[1]);
  const falling = diagonalEntry(FALLING, square, occupied[0], occupied[1]);
  reach[0] = LINE_ATTACKS[rising] | LINE_ATTACKS[falling];
  reach[1] = LINE_ATTACKS[rising | 1] | LINE_ATTACKS[falling | 1];
}

export function findStraightReach(square: number, occupied: Int32Array): void {
  const along = fileEntry(square, occupied[0], occupied[1]);
  const across = rankEntry(square, occupied[0], occupied[1]);
  reach[0] = LINE_ATTACKS[along] | LINE_ATTACKS[across];
  reach[1] = LINE_ATTACKS[along | 1] | LINE_ATTACKS[across | 1];
}

/** For a knight, bishop, rook or queen. */
export function findReach(type: number, square: number, occupied: Int32Array): void {
  if (type === KNIGHT) {
    reach[0] = KNIGHT_ATTACKS[square * 2];
    reach[1] = KNIGHT_ATTACKS[square * 2 + 1];
  } else if (type === BISHOP) {
    findDiagonalReach(square, occupied);
  } else {
    findStraightReach(square, occupied);
    if (type === ROOK) return;
    const low = reach[0];
    const high = reach[1];
    findDiagonalReach(square, occupied);
    reach[0] |= low;
    reach[1] |= high;
  }
}
