import type { Board } from '../../chess/board';
import { uncoversKing } from '../../chess/checks';
import { losesExchange } from '../../chess/exchange';
import { isLegal } from '../../chess/legality';
import { originOf, promotionOf } from '../../chess/move';
import { generateCaptures, generateMoves, generateQuiets } from '../../chess/movegen';
import { EMPTY, QUEEN, typeOf } from '../../chess/piece';
import { generateQuietChecks } from '../../chess/quiet-checks';
import { NO_MOVE } from '../../game/game';
import { MAX_PLY } from '../../game/score';
import { Reason, reasonOf } from '../../trace/events';
import type { Frame } from './frame';
import { arrivalOf, type History, NO_ARRIVAL } from './search-memory';
import { isStockSacrifice } from './stock-sacrifices';
import type { Switches } from './techniques';

// A rank is a class, then a merit within the class, then the reason to report.
// Losing captures are the class 0.
const CLASS = 1 << 22;
const QUIET = CLASS + CLASS / 2;
const KILLER = 2 * CLASS;
const CAPTURE = 3 * CLASS;
const TABLE = 4 * CLASS + Reason.Table;
const REFUTATION = 5 * CLASS + Reason.Refutation;

export const isQuietRank = (rank: number): boolean => rank >= CLASS && rank < CAPTURE;
/** The history of a quiet move that is no killer, and otherwise 0. */
export const meritOfRank = (rank: number): number =>
  reasonOf(rank) === Reason.History ? (rank - QUIET) >> 4 : 0;

const killerRank = (slot: number): number => KILLER + ((1 - slot) << 4) + Reason.Killer;
const asLosing = (rank: number): number => rank - CAPTURE - Reason.Capture + Reason.LosingCapture;

/** Most valuable victim first, then least valuable attacker. */
function captureRank(board: Board, move: number): number {
  const merit =
    (board.victimOf(move) + promotionOf(move)) * 8 - typeOf(board.squares[originOf(move)]);
  return CAPTURE + (merit << 4) + Reason.Capture;
}

/*
 * Which move to try next. Order never changes a value, only how soon a cut-off comes.
 * Most nodes are cut off by their first move, so with `staged` each kind of move is listed only
 * once the kinds before it have failed.
 */

export const NONE_LEFT = -1;

// What is to be listed next.
const CAPTURES = 0;
const KILLERS = 1;
const QUIETS = 2;
const CHECKS = 3;
export const ALL_LISTED = 4;

export class MoveOrder {
  readonly killers = new Int32Array(2 * (MAX_PLY + 2));

  constructor(
    private readonly board: Board,
    private readonly use: Switches,
    private readonly history: History,
    private readonly frames: Frame[],
  ) {}

  /** Prepares the node's loop. If it is in check, its moves are listed already. */
  begin(node: Frame): void {
    const { use } = this;
    node.picked = node.tried = 0;
    // The children's killers come from their own siblings.
    this.killers[node.ply * 2 + 2] = this.killers[node.ply * 2 + 3] = NO_MOVE;
    if (node.inCheck || (node.depth > 0 && !(use.staged && use.ordering))) {
      if (!node.inCheck) node.moveCount = generateMoves(this.board, node.moves, 0);
      node.stage = ALL_LISTED;
      this.rankAll(node);
      return;
    }
    node.moveCount = 0;
    node.stage = CAPTURES;
    if (node.depth <= 0) return;
    if (node.refutation !== NO_MOVE) this.offer(node, node.refutation, REFUTATION);
    if (node.tableMove !== NO_MOVE) this.offer(node, node.tableMove, TABLE);
  }

  /** Brings the best move not yet picked forward and returns its index, or `NONE_LEFT`. */
  next(node: Frame): number {
    const { moves, ranks } = node;
    for (;;) {
      const first = node.picked;
      let best = first;
      let rank = first < node.moveCount ? ranks[first] : -1;
      for (let i = first + 1; i < node.moveCount; i++) {
        if (ranks[i] > rank) rank = ranks[(best = i)];
      }
      if (rank < CLASS && node.stage !== ALL_LISTED) this.listNextStage(node);
      // Beyond the horizon, captures that lose material are not tried at all.
      else if (rank < CLASS && (rank < 0 || (node.depth <= 0 && !node.inCheck))) return NONE_LEFT;
      // An exchange is analysed only when its capture's turn comes.
      else if (
        reasonOf(rank) === Reason.Capture &&
        this.losesMaterial(moves[best]) &&
        !(node.depth > 0 && this.isStock(moves[best]))
      )
        ranks[best] = asLosing(rank);
      else {
        const move = moves[best];
        moves[best] = moves[first];
        ranks[best] = ranks[first];
        moves[first] = move;
        ranks[first] = rank;
        return node.picked++;
      }
    }
  }

  /** Learns from a cut-off by the move picked last. */
  reward(node: Frame): void {
    const { moves, ranks } = node;
    const last = node.picked - 1;
    if (!this.isQuiet(moves[last])) return;
    const { killers } = this;
    if (this.use.killers && killers[node.ply * 2] !== moves[last]) {
      killers[node.ply * 2 + 1] = killers[node.ply * 2];
      killers[node.ply * 2] = moves[last];
    }
    if (!this.use.history) return;
    const bonus = Math.min(1200, 128 * node.depth - 64);
    const earlier = this.earlierArrival(node);
    for (let i = 0; i <= last; i++) {
      if (ranks[i] < 0 || !this.isQuiet(moves[i])) continue;
      const arrival = arrivalOf(this.board.squares, moves[i]);
      this.history.adjust(arrival, node.arrival, earlier, i === last ? bonus : -bonus);
    }
  }

  /** Notes that the move picked last was not searched, so that no history is held against it. */
  skip(node: Frame): void {
    node.ranks[node.picked - 1] = -1;
  }

  /** Drops the quiet moves that are not yet picked, except for checks. */
  keepOnlyChecks(node: Frame): void {
    const { moves, ranks } = node;
    let kept = node.picked;
    for (let i = kept; i < node.moveCount; i++) {
      if (isQuietRank(ranks[i])) continue;
      moves[kept] = moves[i];
      ranks[kept++] = ranks[i];
    }
    node.moveCount = kept;
    node.stage = node.inCheck ? ALL_LISTED : CHECKS;
  }

  isQuiet(move: number): boolean {
    return this.board.victimOf(move) === EMPTY && promotionOf(move) !== QUEEN;
  }

  isStock(move: number): boolean {
    return this.use.sacrifices && isStockSacrifice(this.board, move);
  }

  private listNextStage(node: Frame): void {
    if (node.stage === CAPTURES) {
      this.listCaptures(node);
      const checks = node.depth === 0 && this.use['quiescence-checks'];
      node.stage = node.depth > 0 ? KILLERS : checks ? CHECKS : ALL_LISTED;
    } else if (node.stage === KILLERS) {
      this.offerKiller(node, 0);
      this.offerKiller(node, 1);
      node.stage = QUIETS;
    } else {
      if (node.stage === QUIETS) this.listQuiets(node);
      else this.listChecks(node);
      node.stage = ALL_LISTED;
    }
  }

  private offer(node: Frame, move: number, rank: number): void {
    if (isListed(node, move, node.moveCount) || !isLegal(this.board, move)) return;
    node.moves[node.moveCount] = move;
    node.ranks[node.moveCount++] = rank;
  }

  private offerKiller(node: Frame, slot: number): void {
    const move = this.killers[node.ply * 2 + slot];
    if (move !== NO_MOVE && this.isQuiet(move)) this.offer(node, move, killerRank(slot));
  }

  private listCaptures(node: Frame): void {
    const { moves, ranks } = node;
    const earlier = node.moveCount;
    const end = generateCaptures(this.board, moves, earlier);
    let kept = earlier;
    for (let i = earlier; i < end; i++) {
      const move = moves[i];
      if (isListed(node, move, earlier)) continue;
      moves[kept] = move;
      ranks[kept++] =
        move === node.refutation
          ? REFUTATION
          : move === node.tableMove
            ? TABLE
            : captureRank(this.board, move);
    }
    node.moveCount = kept;
  }

  private listQuiets(node: Frame): void {
    const { moves, ranks, tableMove, refutation, arrival } = node;
    const end = generateQuiets(this.board, moves, node.moveCount);
    const earlier = this.earlierArrival(node);
    const killer = this.killers[node.ply * 2];
    const olderKiller = this.killers[node.ply * 2 + 1];
    let kept = node.moveCount;
    for (let i = kept; i < end; i++) {
      const move = moves[i];
      const wasOffered =
        move === tableMove || move === refutation || move === killer || move === olderKiller;
      if (wasOffered && isListed(node, move, node.moveCount)) continue;
      moves[kept] = move;
      ranks[kept++] = this.quietRank(move, arrival, earlier);
    }
    node.moveCount = kept;
  }

  private listChecks(node: Frame): void {
    const { moves, ranks } = node;
    const earlier = node.moveCount;
    const end = generateQuietChecks(this.board, moves, earlier);
    let kept = earlier;
    for (let i = earlier; i < end; i++) {
      const move = moves[i];
      if (isListed(node, move, earlier)) continue;
      if (node.depth <= 0 && this.losesMaterial(move)) continue;
      moves[kept] = move;
      ranks[kept++] = QUIET + Reason.Check;
    }
    node.moveCount = kept;
  }

  private rankAll(node: Frame): void {
    const { moves, ranks } = node;
    const earlier = this.earlierArrival(node);
    // Unordered, a quiescence search can take longer than the search above it.
    const ordersCaptures = this.use.ordering || node.depth <= 0;
    for (let i = 0; i < node.moveCount; i++) {
      const move = moves[i];
      if (move === node.refutation) ranks[i] = REFUTATION;
      else if (move === node.tableMove) ranks[i] = TABLE;
      else if (!this.isQuiet(move))
        ranks[i] = ordersCaptures ? captureRank(this.board, move) : QUIET + Reason.Generated;
      else if (move === this.killers[node.ply * 2]) ranks[i] = killerRank(0);
      else if (move === this.killers[node.ply * 2 + 1]) ranks[i] = killerRank(1);
      else ranks[i] = this.quietRank(move, node.arrival, earlier);
    }
  }

  private quietRank(move: number, last: number, earlier: number): number {
    if (!this.use.history) return QUIET + Reason.Generated;
    const merit = this.history.meritOf(arrivalOf(this.board.squares, move), last, earlier);
    return QUIET + (merit << 4) + Reason.History;
  }

  /** A discovered check leaves no time to take the man that moved. */
  private losesMaterial(move: number): boolean {
    const { board } = this;
    return (
      this.use.exchange && losesExchange(board, move, 0) && !uncoversKing(board, move, board.side)
    );
  }

  private earlierArrival(node: Frame): number {
    return node.ply > 0 ? this.frames[node.ply - 1].arrival : NO_ARRIVAL;
  }
}

function isListed({ moves }: Frame, move: number, count: number): boolean {
  for (let i = 0; i < count; i++) if (moves[i] === move) return true;
  return false;
}
