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
const DIAGONAL = 2;
const ANTI_DIAGONAL = 3;
const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const LINE_ATTACKS = new Int32Array(4 * 64 * 64 * 2);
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

/** The answer of the last call below. */
export const reach = fixedSet();

function diagonalEntry(line: number, square: number, occupied: Int32Array): number {
  const open = entry(line, square, 0);
  const men = (occupied[0] & LINE_ATTACKS[open]) | (occupied[1] & LINE_ATTACKS[open + 1]);
  return open | ((Math.imul(men, FILE_A) >>> 24) & 126);
}

export function findDiagonalReach(square: number, occupied: Int32Array): void {
  const rising = diagonalEntry(DIAGONAL, square, occupied);
  const falling = diagonalEntry(ANTI_DIAGONAL, square, occupied);
  reach[0] = LINE_ATTACKS[rising] | LINE_ATTACKS[falling];
  reach[1] = LINE_ATTACKS[rising + 1] | LINE_ATTACKS[falling + 1];
}

export function findStraightReach(square: number, occupied: Int32Array): void {
  const file = square & 7;
  const onFile = ((occupied[0] >>> file) & FILE_A) | (((occupied[1] >>> file) & FILE_A) << 4);
  const along = entry(FILE, square, (Math.imul(onFile, 0x01020408) >>> 25) & 63);
  const across = entry(RANK, square, (occupied[square >> 5] >>> ((square & 24) + 1)) & 63);
  reach[0] = LINE_ATTACKS[along] | LINE_ATTACKS[across];
  reach[1] = LINE_ATTACKS[along + 1] | LINE_ATTACKS[across + 1];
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
