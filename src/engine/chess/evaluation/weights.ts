// Every weight of the evaluation, in centipawns, as (middlegame, endgame) pairs.
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../piece';
import { fileOf, rankOf } from '../square';
import { pair } from './terms';

const pairs = (...values: [number, number][]): Int32Array =>
  Int32Array.from(values, ([middlegame, endgame]) => pair(middlegame, endgame));

// By piece type.
export const PIECE_VALUE = pairs([0, 0], [85, 105], [325, 310], [335, 325], [470, 545], [980, 990]);
export const PHASE_WEIGHT = Int32Array.of(0, 0, 1, 1, 2, 4);
/** For each safe square more than `USUAL_MOBILITY`. */
export const MOBILITY_STEP = pairs([0, 0], [0, 0], [5, 4], [5, 4], [3, 4], [1, 3]);
export const USUAL_MOBILITY = Int32Array.of(0, 0, 4, 6, 6, 12);
/** For each attacked square around the enemy king. The total is squared. */
export const KING_PRESSURE = Int32Array.of(0, 0, 3, 2, 3, 3);
export const KING_PRESSURE_DIVISOR = 4;
export const KING_PRESSURE_LIMIT = 450;

export const DOUBLED_PAWN = pair(-8, -18);
export const ISOLATED_PAWN = pair(-10, -12);
export const CONNECTED_PAWN = pair(7, 5);

// By a passed pawn's rank, from its own side.
export const PASSED_PAWN = pairs([0, 0], [0, 6], [2, 10], [8, 22], [22, 45], [45, 85], [80, 135]);
/** For each step by which its own king is nearer than the enemy's. */
export const PASSED_ESCORT = pairs([0, 0], [0, 0], [0, 1], [0, 4], [0, 8], [0, 13], [0, 17]);
export const PASSED_BLOCKED = pairs(
  [0, 0],
  [0, 0],
  [0, -2],
  [-2, -8],
  [-6, -16],
  [-14, -34],
  [-26, -60],
);

/** On each file at the king, by how many ranks ahead its nearest pawn stands; 0 if it has none. */
export const SHELTER = pairs([-26, 0], [6, 0], [-4, 0], [-16, 0]);

export const BISHOP_PAIR = pair(28, 48);
export const ROOK_ON_OPEN_FILE = pair(24, 8);
export const ROOK_ON_HALF_OPEN_FILE = pair(11, 8);
export const ATTACKED_BY_PAWN = pair(-32, -24);
export const SIDE_TO_MOVE = pair(12, 6);

/** Against a bare king: for each step it stands from the centre, and each the kings are closer. */
export const CORNERED_STEP = pair(12, 12);
export const KING_APPROACH_STEP = pair(8, 8);

/** A piece's placement is a weight for its file (from the edge inwards) plus one for its rank. */
const PLACEMENT_LINES: Record<number, { files: Int32Array; ranks: Int32Array }> = {
  [PAWN]: {
    files: pairs([-6, 2], [-2, 1], [1, 0], [5, -2]),
    ranks: pairs([0, 0], [-3, -2], [-2, -3], [1, 0], [5, 6], [12, 16], [20, 24], [0, 0]),
  },
  [KNIGHT]: {
    files: pairs([-22, -18], [-6, -6], [4, 4], [9, 10]),
    ranks: pairs([-16, -18], [-6, -6], [3, 2], [9, 10], [15, 11], [16, 4], [2, -6], [-26, -18]),
  },
  [BISHOP]: {
    files: pairs([-7, -7], [2, -2], [2, 2], [2, 6]),
    ranks: pairs([-10, -7], [3, -3], [6, 2], [6, 5], [5, 6], [5, 3], [-3, -1], [-10, -5]),
  },
  [ROOK]: {
    files: pairs([-5, -1], [-3, 0], [2, 1], [6, 0]),
    ranks: pairs([0, -3], [-6, -3], [-5, -2], [-4, 0], [0, 2], [4, 3], [16, 12], [8, 5]),
  },
  [QUEEN]: {
    files: pairs([-4, -12], [-1, -3], [1, 4], [2, 9]),
    ranks: pairs([1, -16], [3, -8], [1, 0], [-1, 7], [-2, 10], [-1, 8], [-2, 5], [-2, -2]),
  },
  [KING]: {
    files: pairs([14, -22], [26, -5], [0, 7], [-14, 12]),
    ranks: pairs(
      [10, -26],
      [-8, -7],
      [-32, 5],
      [-52, 14],
      [-64, 19],
      [-70, 19],
      [-70, 6],
      [-70, -16],
    ),
  },
};

const CENTRE_PAWN = pair(14, 0);

/** By piece type × 64 + the square as its owner sees it. */
export const PLACEMENT_VALUE = Int32Array.from({ length: 7 * 64 }, (_, index) => {
  const type = index >> 6;
  if (type === 0) return 0;
  const inwards = Math.min(fileOf(index), 7 - fileOf(index));
  const rank = rankOf(index & 63);
  const { files, ranks } = PLACEMENT_LINES[type];
  const holdsCentre = type === PAWN && inwards === 3 && (rank === 3 || rank === 4);
  return files[inwards] + ranks[rank] + (holdsCentre ? CENTRE_PAWN : 0);
});
