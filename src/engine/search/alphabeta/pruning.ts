// What is not searched at all, near the horizon: futile, late and losing moves.
// Only in quiescence, as a reply to check, can a check be among them.
import type { Board } from '../../chess/board';
import { losesExchange } from '../../chess/exchange';
import { destinationOf, promotionOf } from '../../chess/move';
import { EXCHANGE_VALUE } from '../../chess/piece';
import { isMate } from '../../game/score';
import { Note, Reason, reasonOf } from '../../trace/events';
import type { Frame } from './frame';
import { isQuietRank, type MoveOrder } from './move-order';
import { baseReduction, isPawnRun, type Tuning } from './selectivity';
import type { Switches } from './techniques';

/** Centipawns by which the evaluation is expected to change at most. */
const SWING_PER_PLY = 85;
const SWING_OF_QUIET_MOVE = 90;
const SWING_BEYOND_CAPTURE = 150;
const LOST_GROUND = 80;
/** What a move may lose on its square, for each ply left, and still be tried. */
const QUIET_LOSS_PER_PLY = 60;
const CAPTURE_LOSS_PER_PLY = 150;

/** Nodes that one quiescence search in a real game stays well under, with and without `exchange`. */
const EXPLOSION = 10_000;
const UNFILTERED_EXPLOSION = 100_000;

/** Whether the evaluation is so far above β that the plies left will hardly bring it down. */
export const isOutOfReach = ({ depth, estimate, beta, improving, inDanger }: Frame): boolean =>
  depth <= 6 && !inDanger && estimate - SWING_PER_PLY * depth + (improving ? 60 : 0) >= beta;

/** Never on a main line. While every move tried has lost ground, the defence may be further on. */
function isLate({ depth, picked, improving, alpha, beta, best, staticScore }: Frame): boolean {
  if (depth > 6 || beta - alpha > 1) return false;
  const holds = best > staticScore - LOST_GROUND;
  return picked > (holds ? (3 + depth * depth) >> (improving ? 0 : 1) : 12 + 2 * depth * depth);
}

/** In a narrow quiescence search: all but two moves on the horizon, and one recapture beyond it. */
const isSideline = (node: Frame, child: Frame): boolean =>
  node.depth === 0
    ? node.tried > 1
    : node.tried > 0 || destinationOf(child.move) !== destinationOf(node.move);

export class Pruning {
  private quiescenceNodes = 0;
  /** Once one quiescence search has exploded, as among a dozen queens, all later ones are narrow. */
  private exploded = false;

  constructor(
    private readonly board: Board,
    private readonly use: Switches,
    private readonly order: MoveOrder,
    private readonly tuning: Tuning,
  ) {}

  beginQuiescence(): void {
    this.quiescenceNodes = 0;
  }

  countQuiescence(): void {
    if (++this.quiescenceNodes > (this.use.exchange ? EXPLOSION : UNFILTERED_EXPLOSION))
      this.exploded = true;
  }

  /** Whether to leave out the child's move. Never before a way to avoid mate is known. */
  prunes(node: Frame, child: Frame, rank: number): boolean {
    const { board } = this;
    if (isMate(node.best) || node.threatened) return false;
    if (this.exploded && node.depth <= 0 && isSideline(node, child)) {
      node.notes |= Note.SkippedLate;
      return true;
    }
    const isQuiet = isQuietRank(rank) && this.order.isQuiet(child.move);
    if (node.inCheck)
      return (
        node.depth <= 0 &&
        isQuiet &&
        this.use['late-pruning'] &&
        this.dropQuiets(node, Note.SkippedLate)
      );
    if (child.inCheck) return false;
    if (node.depth <= 0) return this.isFutileCapture(node, child.move);
    if (node.depth > 12 || !board.hasPieces(board.side) || isPawnRun(board, child.move))
      return false;
    if (isQuiet)
      return this.prunesQuiet(node) || this.losesTooMuch(node, child.move, QUIET_LOSS_PER_PLY);
    return (
      reasonOf(rank) === Reason.LosingCapture &&
      this.losesTooMuch(node, child.move, CAPTURE_LOSS_PER_PLY)
    );
  }

  private prunesQuiet(node: Frame): boolean {
    if (this.use['late-pruning'] && isLate(node)) return this.dropQuiets(node, Note.SkippedLate);
    const depth = Math.max(0, node.depth - baseReduction(this.tuning, node.depth, node.picked));
    const hope = node.staticScore + SWING_OF_QUIET_MOVE + SWING_PER_PLY * depth;
    return depth <= 5 && this.isFutile(node, hope) && this.dropQuiets(node, Note.SkippedFutile);
  }

  private isFutileCapture(node: Frame, move: number): boolean {
    const victim = EXCHANGE_VALUE[this.board.victimOf(move)];
    const hope = node.staticScore + victim + (victim >> 2) + SWING_BEYOND_CAPTURE;
    return promotionOf(move) === 0 && this.isFutile(node, hope);
  }

  /** The node's score must still bound the moves left out, so it rises to their hope. */
  private isFutile(node: Frame, hope: number): boolean {
    if (hope > node.alpha || !this.use.futility) return false;
    node.notes |= Note.SkippedFutile;
    if (hope > node.best) node.best = hope;
    return true;
  }

  private losesTooMuch(node: Frame, move: number, perPly: number): boolean {
    const applies = node.depth <= 7 && this.use['late-pruning'] && this.use.exchange;
    if (!applies || !losesExchange(this.board, move, perPly * node.depth)) return false;
    node.notes |= Note.SkippedLate;
    return true;
  }

  /** What holds for this quiet move holds for those after it. */
  private dropQuiets(node: Frame, note: number): true {
    node.notes |= note;
    this.order.keepOnlyChecks(node);
    return true;
  }
}
