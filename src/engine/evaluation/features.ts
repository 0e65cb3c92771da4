// What the evaluation counts. Each feature has a weight, fitted by `scripts/tuning`.
import { fixedTable } from '../chess/bitboard';
import { pair } from './terms';
import { FITTED } from './weights';

export interface FeatureGroup {
  name: string;
  start: number;
  size: number;
  /** A `scale` changes smoothly along its index, and a `board` between neighbouring squares. */
  shape: 'list' | 'scale' | 'board' | 'danger';
}

export const FEATURE_GROUPS: FeatureGroup[] = [];
let featureCount = 0;

/** Returns the index of the group's first feature. */
function group(name: string, size = 1, shape: FeatureGroup['shape'] = 'list'): number {
  FEATURE_GROUPS.push({ name, start: featureCount, size, shape });
  featureCount += size;
  return featureCount - size;
}

const PIECES = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];
const MOST_MOVES = [0, 8, 13, 14, 27];

/** Add the piece's type. */
export const PIECE = group('piece', 5) - 1;
/** Add 32 × type, 4 × rank and the distance from the edge file. */
export const SQUARE = PIECES.map((name) => group(`${name}Square`, 32, 'board'))[0] - 32;
/** By piece type. Add the number of safe squares. */
export const MOVES = fixedTable([
  0,
  0,
  ...[1, 2, 3, 4].map((i) => group(`${PIECES[i]}Moves`, MOST_MOVES[i] + 1, 'scale')),
]);

export const DOUBLED = group('doubled');
/** Add 1 on a half-open file. */
export const ISOLATED = group('isolated', 2);
export const BACKWARD = group('backward', 2);
// Add the pawn's rank, from its own side, less 1.
export const SUPPORTED = group('supported', 6, 'scale');
export const ABREAST = group('abreast', 6, 'scale');
export const PASSED = group('passed', 6);
/** For each step from the square ahead of it to its own king, and to the enemy's. */
export const PASSED_OWN_KING = group('passedOwnKing', 6, 'scale');
export const PASSED_ENEMY_KING = group('passedEnemyKing', 6, 'scale');
export const PASSED_BLOCKED = group('passedBlocked', 6, 'scale');
export const PASSED_FREE = group('passedFree', 6, 'scale');
export const PASSED_UNSTOPPABLE = group('passedUnstoppable');

/** On each file at the king: add how many ranks ahead the nearest pawn is, 0 for none. */
export const SHELTER = group('shelter', 5);
export const SHELTER_OWN_FILE = group('shelterOwnFile', 5);
export const STORM = group('storm', 5);

export const BISHOP_PAIR = group('bishopPair');
export const PAWN_ON_BISHOP_COLOUR = group('pawnOnBishopColour');
/** Add 0 for a knight and 1 for a bishop. */
export const OUTPOST = group('outpost', 2);
/** Add 1 if the enemy has no pawn there either. */
export const ROOK_FILE = group('rookFile', 2);

/** Add 1 if the attacked man's side is not to move, so that it cannot simply escape. */
export const ATTACKED_BY_PAWN = group('attackedByPawn', 2);
export const MINOR_ATTACKED_BY_MINOR = group('minorAttackedByMinor', 2);
export const MAJOR_ATTACKED_BY_LESSER = group('majorAttackedByLesser', 2);
export const LOOSE_PIECE = group('loosePiece', 2);
export const LOOSE_PAWN = group('loosePawn', 2);
export const PAWN_PUSH_THREAT = group('pawnPushThreat');
export const SIDE_TO_MOVE = group('sideToMove');

// These add up to the danger to the enemy king, which is then squared.
/** Add the piece's type. */
export const NEAR_KING = group('nearKing', 4, 'danger') - 2;
export const SAFE_CHECK = group('safeCheck', 4, 'danger') - 2;
export const UNSAFE_CHECK = group('unsafeCheck', 1, 'danger');
export const KING_SQUARE_ATTACK = group('kingSquareAttack', 1, 'danger');
export const WEAK_KING_SQUARE = group('weakKingSquare', 1, 'danger');
export const OPEN_KING_LINE = group('openKingLine', 1, 'danger');
export const KING_FLIGHT = group('kingFlight', 1, 'danger');
/** Add 1 if the attacker has a queen. */
export const ATTACK = group('attack', 2, 'danger');

export const FEATURE_COUNT = featureCount;

const WEIGHTS = new Int32Array(FEATURE_COUNT);
for (const { name, start, size } of FEATURE_GROUPS) {
  const [middlegame = [], endgame = []] = FITTED[name] ?? [];
  for (let i = 0; i < size; i++)
    WEIGHTS[start + i] = pair(middlegame.at(i) ?? 0, endgame.at(i) ?? 0);
}

/** While it is on, `counts` gathers each feature's count, at 2 × feature + colour. */
export const census = { on: false, counts: new Int32Array(2 * FEATURE_COUNT) };

/** What `count` of the feature are worth to `colour`. */
export function weigh(feature: number, colour: number, count: number): number {
  if (census.on) tally(feature, colour, count);
  return Math.imul(WEIGHTS[feature], count);
}

function tally(feature: number, colour: number, count: number): void {
  census.counts[2 * feature + colour] += count;
}

/** By 64 × colour + square: its place in a `board` group. */
export const SQUARE_INDEX = Uint8Array.from({ length: 128 }, (_, at) => {
  const rank = ((at >> 3) & 7) ^ (at < 64 ? 0 : 7);
  return rank * 4 + Math.min(at & 7, 7 - (at & 7));
});
