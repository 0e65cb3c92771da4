/*
 * The squares a piece attacks. A slider's line is looked up by the six inner squares that can
 * block it, gathered into an index by one multiplication ("kindergarten" bitboards).
 */
import { bitOf, fixedSet, FILE_A, halfOf } from './bitboard';
import { KNIGHT_ATTACKS, walk } from './geometry';
import { BISHOP, KNIGHT, ROOK } from './piece';
import { fileOf, rankOf } from './square';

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
