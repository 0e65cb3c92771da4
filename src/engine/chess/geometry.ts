// Sets of squares that depend on the empty board alone. The set for square s is at 2s.
import { bitOf, halfOf, tabulate } from './bitboard';
import { BISHOP, ROOK } from './piece';
import { fileOf, forward, kingDistance, makeSquare, rankOf } from './square';

const fileGap = (a: number, b: number): number => Math.abs(fileOf(a) - fileOf(b));
const rankGap = (a: number, b: number): number => Math.abs(rankOf(a) - rankOf(b));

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
export function walk(square: number, fileStep: number, rankStep: number): number[] {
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
