// Which move to try next. Order never changes a value, only how soon a cut-off comes.
import type { Board } from '../../chess/board';
import { exchangeGain } from '../../chess/exchange';
import { destinationOf, originOf, promotionOf } from '../../chess/move';
import { EMPTY, EXCHANGE_VALUE, QUEEN, typeOf } from '../../chess/piece';
import { MAX_PLY, NO_MOVE } from '../../game/game';
import { Reason } from '../../trace/events';
import type { Frame } from './frame';
import type { Switches } from './techniques';

const HISTORY_LIMIT = 1 << 14;

/** A rank is a class, then a merit within the class, then the reason to report. */
const rank = (order: number, merit: number, reason: Reason): number =>
  (order << 22) + (merit << 4) + reason;

export class MoveOrder {
  private readonly killers = new Int32Array(2 * (MAX_PLY + 1));

  constructor(
    private readonly board: Board,
    private readonly use: Switches,
    private readonly history: Int32Array,
  ) {}

  /** Ranks the node's moves. Beyond the horizon, drops the captures that lose material. */
  rankMoves(node: Frame, refutation: number): void {
    const { moves, ranks } = node;
    const dropLosers = node.depth <= 0 && !node.inCheck;
    let kept = 0;
    for (let i = 0; i < node.moveCount; i++) {
      const move = moves[i];
      if (move === refutation) ranks[kept] = rank(5, 0, Reason.Refutation);
      else if (move === node.tableMove) ranks[kept] = rank(4, 0, Reason.Table);
      else if (this.isQuiet(move)) ranks[kept] = this.rankQuiet(node, move);
      else ranks[kept] = this.rankCapture(node, move);
      if (dropLosers && (ranks[kept] & 15) === Reason.LosingCapture) continue;
      moves[kept++] = move;
    }
    node.moveCount = kept;
    node.tried = 0;
  }

  /** Brings the best untried move forward and returns its index. Most nodes need only one. */
  next(node: Frame): number {
    const { moves, ranks } = node;
    const first = node.tried++;
    let best = first;
    for (let i = first + 1; i < node.moveCount; i++) if (ranks[i] > ranks[best]) best = i;
    const move = moves[best];
    const itsRank = ranks[best];
    moves[best] = moves[first];
    ranks[best] = ranks[first];
    moves[first] = move;
    ranks[first] = itsRank;
    return first;
  }

  /** Learns from a cut-off by the move just tried. */
  reward(node: Frame): void {
    const move = node.moves[node.tried - 1];
    if (!this.isQuiet(move)) return;
    const { killers } = this;
    if (this.use.killers && killers[node.ply * 2] !== move) {
      killers[node.ply * 2 + 1] = killers[node.ply * 2];
      killers[node.ply * 2] = move;
    }
    if (!this.use.history) return;
    const bonus = node.depth * node.depth;
    this.adjustHistory(move, bonus);
    for (let i = 0; i < node.tried - 1; i++) {
      if (this.isQuiet(node.moves[i])) this.adjustHistory(node.moves[i], -bonus);
    }
  }

  isQuiet(move: number): boolean {
    return this.board.victimOf(move) === EMPTY && promotionOf(move) !== QUEEN;
  }

  private rankQuiet(node: Frame, move: number): number {
    if (move === this.killers[node.ply * 2]) return rank(2, 1, Reason.Killer);
    if (move === this.killers[node.ply * 2 + 1]) return rank(2, 0, Reason.Killer);
    if (!this.use.history) return rank(1, 0, Reason.Generated);
    return rank(1, this.history[this.historyIndex(move)], Reason.History);
  }

  /** Most valuable victim first, then least valuable attacker. */
  private rankCapture(node: Frame, move: number): number {
    const { board, use } = this;
    const victim = board.victimOf(move);
    const attacker = typeOf(board.squares[originOf(move)]);
    const merit = (victim + promotionOf(move)) * 8 - attacker;
    const mayLose = use.exchange && EXCHANGE_VALUE[attacker] > EXCHANGE_VALUE[victim];
    if (mayLose && exchangeGain(board, move) < 0) return rank(0, merit, Reason.LosingCapture);
    // Unordered, a quiescence search can take longer than the search above it.
    if (use.ordering || node.depth <= 0) return rank(3, merit, Reason.Capture);
    return rank(1, 0, Reason.Generated);
  }

  private historyIndex(move: number): number {
    return this.board.squares[originOf(move)] * 64 + destinationOf(move);
  }

  /** Each change also pulls the entry towards zero, so a long search cannot overload the table. */
  private adjustHistory(move: number, change: number): void {
    const at = this.historyIndex(move);
    const fading = (Math.imul(this.history[at], Math.abs(change)) / HISTORY_LIMIT) | 0;
    this.history[at] += change - fading;
  }
}

/** Each root move's line from the last depth, to be tried first (Akl and Newborn, 1977). */
export function refutationAt(node: Frame, line: readonly number[]): number {
  return node.onRefutation && node.ply < line.length ? line[node.ply] : NO_MOVE;
}
