/*
 * How deep each move is searched. Every rule is a guess that is usually right. Checks, far-advanced
 * pawns and kings under attack are spared, as most tactics run through them.
 */
import type { Board } from '../../chess/board';
import type { Evaluation } from '../../chess/chess-game';
import { destinationOf, originOf } from '../../chess/move';
import { EMPTY, EXCHANGE_VALUE, PAWN, rankOf, relativeSquare, typeOf } from '../../chess/piece';
import { NO_MOVE } from '../../game/game';
import { Note } from '../../trace/events';
import type { Frame } from './frame';

/** The danger, in the evaluation's units, from which a king counts as under attack. */
export const KING_IN_DANGER = 80;
/** The history that is worth a ply. */
export const MERIT_PER_PLY = 7000;

/** How boldly a search guesses. That depends on how far its evaluation can be trusted. */
export interface Tuning {
  /** Plies to take off a quiet move, by the depth and its place in the list. */
  reductions: Uint8Array;
  /** Whether checks and sacrifices are spared everywhere, or only in an attack on the king. */
  sparesForcing: boolean;
  /** Whether it has a correction history. */
  corrects: boolean;
}

const logOf = (count: number): number => Math.log(Math.max(1, count));
const reductionsBy = (least: number, divisor: number): Uint8Array =>
  new Uint8Array(64 * 64).map((_, at) =>
    Math.floor(least + (logOf(at >> 6) * logOf(at & 63)) / divisor),
  );

export const TUNINGS: Record<Evaluation['name'], Tuning> = {
  handwritten: { reductions: reductionsBy(0.75, 2.7), sparesForcing: true, corrects: false },
  learned: { reductions: reductionsBy(0.85, 2), sparesForcing: false, corrects: true },
};

/** Whether the node's checks and sacrifices are taken as seriously as any move. */
export const sparesForcing = (node: Frame, tuning: Tuning): boolean =>
  tuning.sparesForcing || node.attacks || node.depth <= 2;

/** Why the node's move does not count towards the depth, as a `Note`; or 0. */
export function extensionOf(node: Frame, parent: Frame, tuning: Tuning): number {
  if (node.inCheck) return sparesForcing(parent, tuning) ? Note.CheckExtension : 0;
  if (tuning.sparesForcing && parent.inCheck && parent.moveCount === 1)
    return Note.SingleReplyExtension;
  return isEvenRecapture(node, parent) ? Note.RecaptureExtension : 0;
}

/** On main lines only: extending every recapture costs more than it finds. */
const isEvenRecapture = (node: Frame, parent: Frame): boolean =>
  node.captured !== EMPTY &&
  node.beta - node.alpha > 1 &&
  EXCHANGE_VALUE[node.captured] === EXCHANGE_VALUE[parent.captured] &&
  destinationOf(node.move) === destinationOf(parent.move);

/** Whether a move on the horizon keeps quiet checks in play: it is a check, or the only reply. */
export const keepsForcing = (node: Frame, child: Frame): boolean =>
  node.depth === 0 && (node.inCheck ? node.moveCount === 1 : child.inCheck);

/** A deep node that no table knows a move for seldom matters, and its order will be poor. */
export const isUnguided = (node: Frame): boolean =>
  node.depth >= 4 && node.tableMove === NO_MOVE && node.refutation === NO_MOVE && !node.inCheck;

/** The further above β the node stands, the less a pass needs to show. */
export function depthAfterPass({ depth, estimate, beta, inDanger }: Frame): number {
  const reduction = inDanger ? 2 : 3 + (depth >> 2) + Math.min(2, ((estimate - beta) / 200) | 0);
  return Math.max(0, depth - 1 - reduction);
}

export const baseReduction = ({ reductions }: Tuning, depth: number, place: number): number =>
  reductions[(Math.min(63, depth) << 6) | Math.min(63, place)];

/** The base reduction, with what is known of the node and of the move's history. */
export function reductionOf(
  node: Frame,
  merit: number,
  isPrincipal: boolean,
  tuning: Tuning,
): number {
  if (node.depth < 3 || node.inCheck || node.tried <= (isPrincipal ? 3 : 2)) return 0;
  let plies = baseReduction(tuning, node.depth, node.tried) - ((merit / MERIT_PER_PLY) | 0);
  if (isPrincipal) plies--;
  else if (!node.improving) plies++;
  if (node.expectsCut) plies++;
  if (node.threatened) plies--;
  return Math.max(0, Math.min(node.depth - 2, plies));
}

/** Whether the move takes a pawn to its sixth rank or beyond. */
export const isPawnRun = ({ squares, side }: Board, move: number): boolean =>
  typeOf(squares[originOf(move)]) === PAWN &&
  rankOf(relativeSquare(side, destinationOf(move))) >= 5;
