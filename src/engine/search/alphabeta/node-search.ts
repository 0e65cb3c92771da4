/*
 * Fail-soft alpha-beta in negamax form (Knuth and Moore, 1975), with the techniques listed in
 * Marsland's workshop report "Theory and Practice in Computer Chess", and late-move reductions.
 *
 * A node searched with the window (α, β) returns a score s that bounds its value v:
 *   s ≤ α  means v ≤ s;     α < s < β  means v = s;     s ≥ β  means v ≥ s.
 *
 * The recursion of `textbook.ts` is unrolled here into a stack of frames, so that the search can
 * pause at any node and allocates nothing. `open` is the code before the recursive call, and
 * `resume` the code after it. Each returns the node's score, or plans a child and returns PENDING.
 */
import type { Board } from '../../chess/board';
import { Evaluator } from '../../chess/evaluation/evaluator';
import { exchangeGain } from '../../chess/exchange';
import { GameEnd, gameEnd } from '../../chess/game-end';
import { destinationOf, NULL_MOVE } from '../../chess/move';
import { generateCaptures, generateMoves } from '../../chess/movegen';
import { EMPTY, EXCHANGE_VALUE } from '../../chess/piece';
import type { Effort } from '../../game/effort';
import { MAX_PLY, NO_MOVE } from '../../game/game';
import { DRAW, INFINITE, isMate, matedIn, mateIn, negate, NO_SCORE } from '../../game/score';
import { Ending, Note, Reason, reasonOf, type Tracer } from '../../trace/events';
import { Frame } from './frame';
import { MoveOrder, refutationAt } from './move-order';
import { SearchMemory } from './search-memory';
import type { Switches } from './techniques';
import { LOWER, MISS, type TranspositionTable, UPPER } from './transposition-table';

export const PENDING = NO_SCORE;

/** By `GameEnd`. */
const RULE_ENDINGS = [
  Ending.Open,
  Ending.Checkmate,
  Ending.Stalemate,
  Ending.Repetition,
  Ending.FiftyMoves,
  Ending.InsufficientMaterial,
];

/** Searches the subtree of one root move at a time. */
export class NodeSearch {
  tracer: Tracer | null = null;
  /** Plan a root move in `frames[1]`, then call `run`. */
  readonly frames = Array.from({ length: MAX_PLY + 1 }, (_, ply) => new Frame(ply));
  /** The root move's line from the last depth, itself included. */
  refutation: readonly number[] = [];

  private ply = 0;
  /** How far the root of this search lies below the root of a search that it probes for. */
  private basePly = 0;
  private extensionLimit = 0;
  private readonly evaluator: Evaluator;
  private readonly order: MoveOrder;
  private readonly table: TranspositionTable | null;

  constructor(
    private readonly board: Board,
    private readonly use: Switches,
    private readonly effort: Effort,
    memory = new SearchMemory(),
  ) {
    this.evaluator = new Evaluator(use['pawn-cache']);
    this.order = new MoveOrder(board, use, memory.history);
    this.table = use.table ? memory.table : null;
  }

  beginIteration(depth: number): void {
    this.frames[0].depth = depth;
    this.frames[0].onRefutation = this.use.refutation;
    this.extensionLimit = this.use.extensions ? (depth >> 1) + 1 : 0;
    this.table?.age();
  }

  /** The planned root move's score for the root's side, or `PENDING` if `nodes` reached `limit`. */
  run(limit: number): number {
    while (this.effort.nodes < limit) {
      let node = this.makePlannedMove();
      let score = this.open(node);
      while (score !== PENDING) {
        this.tracer?.leave(score, node.ending);
        this.board.undo();
        if (--this.ply === 0) return negate(score);
        const child = node;
        node = this.frames[this.ply];
        score = this.resume(node, child, negate(score));
      }
    }
    return PENDING;
  }

  /** Searches the current position in one go. `PENDING` if the effort's limit came first. */
  searchHere(depth: number, basePly: number): number {
    const root = this.frames[0];
    const child = this.frames[1];
    this.basePly = basePly;
    root.inCheck = this.board.inCheck();
    root.plan(NO_MOVE, -INFINITE, INFINITE, depth + Number(root.inCheck && depth > 0), 0);
    root.lineLength = 0;
    let score = this.open(root);
    while (score === PENDING) {
      const reply = this.run(this.effort.limit);
      if (reply === PENDING) return PENDING;
      score = this.resume(root, child, reply);
    }
    return score;
  }

  private makePlannedMove(): Frame {
    const { board, refutation } = this;
    const parent = this.frames[this.ply];
    const node = this.frames[++this.ply];
    node.captured = node.move === NULL_MOVE ? EMPTY : board.victimOf(node.move);
    board.play(node.move);
    this.effort.count(this.basePly + this.ply);
    node.inCheck = board.inCheck();
    node.onRefutation = refutationAt(parent, refutation) === node.move;
    node.extended = parent.extended;
    node.lineLength = 0;
    if (parent.depth > 0 && node.extended < this.extensionLimit) this.extend(node, parent);
    this.tracer?.enter(node.move, node.alpha, node.beta, node.depth, node.notes);
    return node;
  }

  /** Forcing moves do not count towards the depth, up to a limit for each path. */
  private extend(node: Frame, parent: Frame): void {
    if (node.inCheck) node.notes |= Note.CheckExtension;
    else if (parent.inCheck && parent.moveCount === 1) node.notes |= Note.SingleReplyExtension;
    else if (isEvenRecapture(node, parent)) node.notes |= Note.RecaptureExtension;
    else return;
    node.depth++;
    node.extended++;
  }

  private open(node: Frame): number {
    const { board, use } = this;

    // Step 1. The rules come first, for a draw by repetition depends on the path.
    const end = gameEnd(board, node.inCheck, this.basePly + node.ply);
    if (end !== GameEnd.None) {
      return node.end(end === GameEnd.Checkmate ? matedIn(node.ply) : DRAW, RULE_ENDINGS[end]);
    }
    if (node.ply === MAX_PLY) return node.end(this.evaluator.evaluate(board), Ending.Horizon);

    // Step 2. No line from here can matter once a shorter mate is known.
    if (use['mate-distance']) {
      const fastestWin = mateIn(node.ply + 1);
      const fastestLoss = matedIn(node.ply + 2);
      if (fastestWin <= node.alpha) return node.end(fastestWin, Ending.MateDistance);
      if (fastestLoss >= node.beta) return node.end(fastestLoss, Ending.MateDistance);
    }

    // Step 3. Without quiescence, the horizon is where the search guesses.
    if (node.depth <= 0 && !use.quiescence) return this.guess(node);

    // Step 4. The position may have been searched before.
    const remembered = this.recall(node);
    if (remembered !== PENDING) return node.end(remembered, Ending.TableHit);

    node.firstAlpha = node.alpha;
    node.best = -INFINITE;

    // Step 5. Beyond the horizon the side to move may stand pat, unless it is in check.
    if (node.depth <= 0 && !node.inCheck) {
      node.best = this.evaluator.evaluate(board);
      if (node.best >= node.beta) return node.end(node.best, Ending.StandPat);
      if (node.best > node.alpha) node.alpha = node.best;
    }

    // Step 6. Pass, and search less deeply. If even that reaches β, a real move surely would.
    if (this.mayPass(node)) {
      const depth = Math.max(0, node.depth - 1 - (node.depth > 3 ? 3 : 2));
      const child = this.frames[node.ply + 1];
      child.plan(NULL_MOVE, negate(node.beta), 1 - node.beta, depth, Reason.NullMove);
      return PENDING;
    }
    return this.startMoves(node);
  }

  /** Step 7. List the moves (only captures beyond the horizon), likeliest cut-off first. */
  private startMoves(node: Frame): number {
    node.moveCount =
      node.depth > 0 || node.inCheck
        ? generateMoves(this.board, node.moves, 0)
        : generateCaptures(this.board, node.moves, 0);
    this.order.rankMoves(node, refutationAt(node, this.refutation));
    return node.moveCount === 0 ? node.end(node.best, Ending.Quiet) : this.planNextMove(node);
  }

  /** Step 8. A quiet move late in the list seldom matters, so it first gets a shallower scout. */
  private planNextMove(node: Frame): number {
    const at = this.order.next(node);
    const move = node.moves[at];
    const reason = reasonOf(node.ranks[at]);
    const late = this.use.reductions && node.depth >= 3 && at >= 3 && !node.inCheck;
    if (!late || reason === Reason.Killer || !this.order.isQuiet(move)) {
      return this.planInFull(node, move, reason);
    }
    const reduction = at >= 8 && node.depth >= 5 && !this.isPrincipal(node) ? 2 : 1;
    return this.planChild(node, move, node.alpha + 1, reason | Note.Reduced, reduction);
  }

  /** Step 9. The first move gets the whole window. For the rest, a scout asks only "above α?". */
  private planInFull(node: Frame, move: number, notes: number): number {
    if (node.depth <= 0) return this.planChild(node, move, node.beta, notes | Note.Quiescence, 0);
    return node.tried > 1 && this.isPrincipal(node)
      ? this.planChild(node, move, node.alpha + 1, notes | Note.Scout, 0)
      : this.planChild(node, move, node.beta, notes, 0);
  }

  private planChild(node: Frame, move: number, beta: number, notes: number, less: number): number {
    const depth = Math.max(0, node.depth - 1 - less);
    this.frames[node.ply + 1].plan(move, negate(beta), negate(node.alpha), depth, notes);
    return PENDING;
  }

  private resume(node: Frame, child: Frame, score: number): number {
    // Step 10. The answer to a pass. A mate found after one proves nothing.
    if (child.move === NULL_MOVE) {
      if (score < node.beta) return this.startMoves(node);
      return this.conclude(node, isMate(score) ? node.beta : score, Ending.NullMove);
    }

    // Step 11. A scout that answers yes leaves the score unknown: search the move again.
    if (score > node.alpha) {
      const again = reasonOf(child.notes) | Note.Research;
      if ((child.notes & Note.Reduced) !== 0) return this.planInFull(node, child.move, again);
      if ((child.notes & Note.Scout) !== 0 && score < node.beta) {
        return this.planChild(node, child.move, node.beta, again, 0);
      }
    }

    // Step 12. Keep the best. At β the opponent would avoid this node, so the rest is cut off.
    if (score > node.best) {
      node.best = score;
      node.adoptLine(child);
      if (score >= node.beta) {
        if (node.depth > 0) this.order.reward(node);
        return this.conclude(node, score, Ending.CutOff);
      }
      if (score > node.alpha && this.use.cutoffs) node.alpha = score;
    }
    if (node.tried < node.moveCount) return this.planNextMove(node);
    return this.conclude(
      node,
      node.best,
      node.best > node.firstAlpha ? Ending.Exact : Ending.FailLow,
    );
  }

  /** Step 13. Remember the result, and what kind of bound it is. */
  private conclude(node: Frame, score: number, ending: Ending): number {
    const bound = (score > node.firstAlpha ? LOWER : 0) | (score < node.beta ? UPPER : 0);
    const move = bound !== UPPER && node.lineLength > 0 ? node.line[0] : NO_MOVE;
    this.table?.store(this.board.keys, node.ply, node.depth, move, score, bound);
    return node.end(score, ending);
  }

  /** The static score, plus the best exchange on offer if the exchange analyser is on. */
  private guess(node: Frame): number {
    const { board } = this;
    const captures = this.use.exchange ? generateCaptures(board, node.moves, 0) : 0;
    let gain = 0;
    for (let i = 0; i < captures; i++) gain = Math.max(gain, exchangeGain(board, node.moves[i]));
    const ending = gain > 0 ? Ending.Exchange : Ending.Horizon;
    return node.end(this.evaluator.evaluate(board) + gain, ending);
  }

  /** Notes the table's move, and returns its score if that settles the node. */
  private recall(node: Frame): number {
    const { table, board } = this;
    const entry = table?.probe(board.keys) ?? MISS;
    node.tableMove = NO_MOVE;
    if (!table || entry === MISS) return PENDING;
    node.tableMove = table.moveAt(entry);
    // Keys ignore the fifty-move counter, so scores are not trusted when it is about to matter.
    if (table.depthAt(entry) < node.depth || board.halfmoves >= 90) return PENDING;
    if (this.isPrincipal(node)) return PENDING;
    const score = table.scoreAt(entry, node.ply);
    const needed = score >= node.beta ? LOWER : score <= node.alpha ? UPPER : 0;
    return (table.boundAt(entry) & needed) !== 0 ? score : PENDING;
  }

  /** Not in check, not twice running, and not with pawns alone, where zugzwang is common. */
  private mayPass(node: Frame): boolean {
    const { board } = this;
    if (node.depth < 2 || !this.use['null-move'] || this.isPrincipal(node)) return false;
    if (node.inCheck || node.move === NULL_MOVE || isMate(node.beta)) return false;
    return board.hasPieces(board.side) && this.evaluator.evaluate(board) >= node.beta;
  }

  /** Whether the node may lie on a main line. Those take no short cuts, so lines come out whole. */
  private isPrincipal(node: Frame): boolean {
    return this.use.pvs && node.beta - node.alpha > 1;
  }
}

/** On main lines only: extending every recapture costs more than it finds. */
function isEvenRecapture(node: Frame, parent: Frame): boolean {
  return (
    node.captured !== EMPTY &&
    node.beta - node.alpha > 1 &&
    EXCHANGE_VALUE[node.captured] === EXCHANGE_VALUE[parent.captured] &&
    destinationOf(node.move) === destinationOf(parent.move)
  );
}
