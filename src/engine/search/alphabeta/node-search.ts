/*
 * Fail-soft alpha-beta in negamax form (Knuth and Moore, 1975), with the techniques listed in
 * Marsland's workshop report "Theory and Practice in Computer Chess", and those of `selectivity.ts`
 * and `pruning.ts`.
 *
 * A node searched with the window (α, β) returns a score s that bounds its value v:
 *   s ≤ α  means v ≤ s;     α < s < β  means v = s;     s ≥ β  means v ≥ s.
 *
 * The recursion of `depth-first/textbook.ts` is unrolled here into a stack of frames, so that the search can
 * pause at any node and allocates nothing. `open` is the code before the recursive call, and
 * `resume` the code after it. Each returns the node's score, or plans a child and returns PENDING.
 */
import type { Board } from '../../chess/board';
import { givesCheck } from '../../chess/checks';
import type { Evaluation } from '../../chess/chess-game';
import { bestExchange } from '../../chess/exchange';
import { drawByRule, GameEnd } from '../../chess/game-end';
import { NULL_MOVE } from '../../chess/move';
import { generateMoves, hasLegalMove } from '../../chess/movegen';
import { EMPTY } from '../../chess/piece';
import type { DatabaseProbe } from '../../databases/endgames/tablebase';
import type { Effort } from '../../game/effort';
import { NO_MOVE } from '../../game/game';
import { DRAW, isMate, matedIn, mateIn, MAX_PLY, negate, NO_SCORE } from '../../game/score';
import { Ending, Note, Reason, reasonOf, type Tracer } from '../../trace/events';
import type { Corrections } from './correction';
import { type Frame, makeFrames } from './frame';
import { ALL_LISTED, isQuietRank, meritOfRank, MoveOrder, NONE_LEFT } from './move-order';
import { isOutOfReach, Pruning } from './pruning';
import type { Attempt } from './root';
import { arrivalOf, NO_ARRIVAL, type Memory, TableLookup } from './search-memory';
import * as selectivity from './selectivity';
import { SACRIFICE_PLIES } from './stock-sacrifices';
import type { Switches } from './techniques';

export const PENDING = NO_SCORE;

/** What a search of chess is handed, and never makes for itself. */
export interface ChessResources {
  evaluation: Evaluation;
  /** The transposition tables and the histories. */
  memory: Memory;
  databases?: DatabaseProbe;
}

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
  /** With it, `run` may throw `MissingTable`, and goes on from the same place when called again. */
  private readonly databases: DatabaseProbe | null;
  readonly frames = makeFrames();
  /** The root move's line from the last depth, itself included (Akl and Newborn, 1977). */
  refutation: readonly number[] = [];

  protected ply = 0;
  /** The ply of the node whose move `run` searches. Only a search that is shared out raises it. */
  protected top = 0;
  /** How far the root of this search lies below the root of a search that it probes for. */
  private basePly = 0;
  protected extensionLimit = 0;
  /** The databases' score of the node just made. */
  private known = NO_SCORE;
  private readonly evaluator: Evaluation;
  protected readonly order: MoveOrder;
  private readonly pruning: Pruning;
  private readonly tables: TableLookup | null;
  private readonly corrections: Corrections | null;

  constructor(
    protected readonly board: Board,
    protected readonly use: Switches,
    protected readonly effort: Effort,
    { evaluation, memory, databases }: ChessResources,
    private readonly tuning = selectivity.TUNINGS[evaluation.name],
  ) {
    this.evaluator = use['pawn-cache'] ? evaluation : evaluation.uncached();
    this.databases = databases ?? null;
    this.order = new MoveOrder(board, use, memory.history, this.frames);
    this.pruning = new Pruning(board, use, this.order, tuning);
    this.tables = use.table ? new TableLookup(board, memory) : null;
    const corrects = use.correction && use.table && tuning.corrects;
    this.corrections = corrects ? memory.history.corrections : null;
  }

  beginIteration(depth: number): void {
    const root = this.frames[0];
    root.depth = depth;
    root.inCheck = this.board.inCheck();
    root.staticScore = root.inCheck ? NO_SCORE : this.evaluator.evaluate(this.board);
    root.inDanger = !root.inCheck && this.isInDanger(this.board.side);
    root.attacks = this.isInDanger(this.board.side ^ 1);
    this.extensionLimit = this.use.extensions ? depth + 1 : 0;
    this.tables?.age();
  }

  /** The window is the root's. `run` then searches the move. */
  planRootMove(move: number, alpha: number, beta: number, depth: number, notes: number): void {
    const child = this.frames[1];
    this.frames[0].refutation = this.use.refutation ? move : NO_MOVE;
    child.move = move;
    child.inCheck = givesCheck(this.board, move);
    child.expectsCut = beta - alpha === 1;
    child.plan(negate(beta), negate(alpha), depth, notes);
  }

  planAttempt({ before, low, high, notes }: Attempt): void {
    this.refutation = before.line;
    this.planRootMove(before.move, low, high, this.frames[0].depth - 1, notes);
  }

  /** The planned root move's score for the root's side, or `PENDING` if `nodes` reached `limit`. */
  run(limit: number): number {
    while (this.effort.nodes < limit) {
      const node = this.makePlannedMove();
      const score = this.backUp(node, this.open(node));
      if (score !== PENDING) return score;
    }
    return PENDING;
  }

  /** Leaves each node that has its score, until one plans a move or the top is reached. */
  protected backUp(node: Frame, score: number): number {
    while (score !== PENDING) {
      this.tracer?.leave(score, node.ending, node.notes);
      this.board.undo();
      if (--this.ply === this.top) return negate(score);
      const child = node;
      node = this.frames[this.ply];
      score = this.resume(node, child, negate(score));
    }
    return PENDING;
  }

  /** Searches the current position in one go. Throws `LimitReached` if a limit comes first. */
  searchHere(depth: number, basePly: number, alpha: number, beta: number): number {
    const root = this.frames[0];
    const child = this.frames[1];
    this.basePly = basePly;
    this.pruning.beginQuiescence();
    this.known = this.databases?.scoreOf(this.board, 0) ?? NO_SCORE;
    root.inCheck = this.board.inCheck();
    root.plan(alpha, beta, depth + Number(root.inCheck && depth > 0), 0);
    let score = this.open(root);
    while (score === PENDING) {
      const reply = this.run(this.effort.allowance());
      if (reply !== PENDING) score = this.resume(root, child, reply);
    }
    return score;
  }

  private makePlannedMove(): Frame {
    const { board, refutation } = this;
    const parent = this.frames[this.ply];
    const node = this.frames[++this.ply];
    const { move } = node;
    node.captured = move === NULL_MOVE ? EMPTY : board.victimOf(move);
    node.arrival = move === NULL_MOVE ? NO_ARRIVAL : arrivalOf(board.squares, move);
    const isStock = parent.depth > 0 && move !== NULL_MOVE && this.order.isStock(move);
    board.play(move);
    if (this.databases) this.consult(this.databases);
    this.effort.count(this.basePly + this.ply);
    const followsLine = parent.refutation === move && node.ply < refutation.length;
    node.refutation = followsLine ? refutation[node.ply] : NO_MOVE;
    node.extended = parent.extended;
    node.attacks = parent.inCheck
      ? this.ply > 1 && this.frames[this.ply - 2].attacks
      : parent.inDanger;
    if (parent.depth > 0) this.pruning.beginQuiescence();
    else this.pruning.countQuiescence();
    if (parent.depth > 0 && node.extended < this.extensionLimit)
      node.extend(selectivity.extensionOf(node, parent, this.tuning));
    if (isStock && node.extended <= this.frames[0].depth)
      node.deepenFor(Reason.Sacrifice, SACRIFICE_PLIES);
    this.tracer?.enter(move, node.alpha, node.beta, node.depth, node.notes);
    return node;
  }

  /** If a table is missing, the move is taken back before anyone has heard of it. */
  private consult(databases: DatabaseProbe): void {
    try {
      this.known = databases.scoreOf(this.board, this.ply);
    } catch (missing) {
      this.board.undo();
      this.ply--;
      throw missing;
    }
  }

  private open(node: Frame): number {
    const { use } = this;
    node.reset();

    // Step 1. The rules come first, for a draw by repetition depends on the path. Then the databases.
    const end = this.gameEndAt(node);
    if (end !== GameEnd.None) {
      return node.end(end === GameEnd.Checkmate ? matedIn(node.ply) : DRAW, RULE_ENDINGS[end]);
    }
    if (this.known !== NO_SCORE) {
      this.effort.databaseHits++;
      return node.end(this.known, Ending.Database);
    }
    if (node.ply === MAX_PLY) return node.end(this.evaluator.evaluate(this.board), Ending.Horizon);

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
    const remembered = this.tables?.recall(node, this.isPrincipal(node)) ?? NO_SCORE;
    if (remembered !== NO_SCORE) return node.end(remembered, Ending.TableHit);
    return node.inCheck ? this.startMoves(node) : this.openOutOfCheck(node);
  }

  private openOutOfCheck(node: Frame): number {
    const { board, evaluator } = this;
    if (node.staticScore === NO_SCORE) {
      node.staticScore = evaluator.evaluate(board);
      node.inDanger = node.depth > 0 && this.isInDanger(board.side);
    }
    this.corrections?.correct(node, board, this.frames[node.ply - 1].arrival);
    const { staticScore } = node;

    // Step 5. Beyond the horizon the side to move may stand pat.
    if (node.depth <= 0) {
      if (staticScore >= node.beta) return this.conclude(node, staticScore, Ending.StandPat);
      node.best = staticScore;
      if (staticScore > node.alpha) node.alpha = staticScore;
      return this.startMoves(node);
    }
    const before = node.ply > 1 ? this.frames[node.ply - 2].staticScore : NO_SCORE;
    node.improving = before === NO_SCORE || staticScore > before;
    if (node.estimate === NO_SCORE) node.estimate = staticScore;
    if (node.estimate < node.beta || this.isPrincipal(node) || isMate(node.beta))
      return this.startMoves(node);

    // Step 6. Near the horizon, a position far above β is taken to stay there.
    if (this.use.futility && isOutOfReach(node) && staticScore >= node.beta)
      return node.end(staticScore, Ending.Futility);

    // Step 7. Pass, and search less deeply. If even that reaches β, a real move surely would.
    return this.mayPass(node) ? this.planPass(node) : this.startMoves(node);
  }

  /** Step 8. Take the moves (only forcing ones beyond the horizon), likeliest cut-off first. */
  private startMoves(node: Frame): number {
    if (this.tables && this.use.reductions && selectivity.isUnguided(node)) {
      node.depth--;
      node.notes |= Note.Unguided;
    }
    this.order.begin(node);
    return this.planNextMove(node);
  }

  private planNextMove(node: Frame): number {
    return this.plansMove(node) ? PENDING : this.concludeMoves(node);
  }

  /** Step 9. Plan the next move that is not pruned. With none left, the node is done. */
  protected plansMove(node: Frame): boolean {
    const { order } = this;
    const child = this.frames[node.ply + 1];
    for (let at = order.next(node); at !== NONE_LEFT; at = order.next(node)) {
      const rank = node.ranks[at];
      child.move = node.moves[at];
      child.inCheck = givesCheck(this.board, child.move);
      if (this.pruning.prunes(node, child, rank)) order.skip(node);
      else {
        this.planMove(node, child, rank);
        return true;
      }
    }
    return false;
  }

  protected concludeMoves(node: Frame): number {
    const stoodPat = node.bestMove === NO_MOVE && node.best === node.staticScore;
    const searched = node.best > node.firstAlpha ? Ending.Exact : Ending.FailLow;
    return this.conclude(node, node.best, stoodPat ? Ending.Quiet : searched);
  }

  /** Step 10. A quiet move late in the list seldom matters, so it first gets a shallower scout. */
  private planMove(node: Frame, child: Frame, rank: number): void {
    const notes = reasonOf(rank) | (node.stage !== ALL_LISTED && node.depth > 0 ? Note.Staged : 0);
    const isPrincipal = this.isPrincipal(node);
    node.tried++;
    child.expectsCut = isPrincipal ? node.tried > 1 : !node.expectsCut;
    const reduction = this.use.reductions ? this.reductionOf(node, child, rank) : 0;
    if (reduction === 0 || selectivity.isPawnRun(this.board, child.move))
      this.planInFull(node, child, notes);
    else {
      const depth = node.depth - 1 - reduction;
      child.expectsCut = true;
      child.plan(negate(node.alpha + 1), negate(node.alpha), depth, notes | Note.Reduced);
    }
  }

  private reductionOf(node: Frame, child: Frame, rank: number): number {
    const isForcing = isQuietRank(rank) ? child.inCheck : reasonOf(rank) === Reason.LosingCapture;
    if (isForcing ? selectivity.sparesForcing(node, this.tuning) : !isQuietRank(rank)) return 0;
    const merit = isForcing ? selectivity.MERIT_PER_PLY : meritOfRank(rank);
    return selectivity.reductionOf(node, merit, this.isPrincipal(node), this.tuning);
  }

  /** Step 11. The first move gets the whole window. For the rest, a scout asks only "above α?". */
  protected planInFull(node: Frame, child: Frame, notes: number): void {
    const { alpha, beta, depth } = node;
    if (depth <= 0) {
      const goesOn =
        selectivity.keepsForcing(node, child) && node.ply < 2 * this.frames[0].depth + 4;
      child.plan(negate(beta), negate(alpha), goesOn ? 0 : -1, notes | Note.Quiescence);
    } else if (node.tried > 1 && this.isPrincipal(node))
      child.plan(negate(alpha + 1), negate(alpha), depth - 1, notes | Note.Scout);
    else child.plan(negate(beta), negate(alpha), depth - 1, notes);
  }

  private planPass(node: Frame): number {
    const child = this.frames[node.ply + 1];
    child.move = NULL_MOVE;
    child.inCheck = child.expectsCut = false;
    child.plan(negate(node.beta), 1 - node.beta, selectivity.depthAfterPass(node), Reason.NullMove);
    return PENDING;
  }

  private resume(node: Frame, child: Frame, score: number): number {
    // Step 12. The answer to a pass. A mate given after one proves nothing; one suffered is a threat.
    if (child.move === NULL_MOVE) {
      if (score >= node.beta)
        return this.conclude(node, isMate(score) ? node.beta : score, Ending.NullMove);
      node.threatened = isMate(score);
      return this.startMoves(node);
    }

    if (this.plansAgain(node, child, score)) return PENDING;
    return this.cutsOff(node, child, score) ? this.concludeCut(node) : this.planNextMove(node);
  }

  /** Step 13. A scout that answers yes leaves the score unknown: search the move again. */
  protected plansAgain(node: Frame, child: Frame, score: number): boolean {
    if (score <= node.alpha) return false;
    const again = reasonOf(child.notes) | Note.Research;
    if ((child.notes & Note.Reduced) !== 0) this.planInFull(node, child, again);
    else if ((child.notes & Note.Scout) !== 0 && score < node.beta) {
      child.expectsCut = false;
      child.plan(negate(node.beta), negate(node.alpha), node.depth - 1, again);
    } else return false;
    return true;
  }

  /** Step 14. Keep the best. At β the opponent would avoid this node, so the rest is cut off. */
  protected cutsOff(node: Frame, child: Frame, score: number): boolean {
    if (score <= node.best) return false;
    node.best = score;
    node.adoptLine(child);
    if (score >= node.beta) return true;
    if (score > node.alpha && this.use.cutoffs) node.alpha = score;
    return false;
  }

  protected concludeCut(node: Frame): number {
    if (node.depth > 0) this.order.reward(node);
    return this.conclude(node, node.best, Ending.CutOff);
  }

  /** Step 15. Remember the result, and what kind of bound it is. */
  private conclude(node: Frame, score: number, ending: Ending): number {
    if (this.corrections && node.depth > 0 && !node.inCheck && ending !== Ending.NullMove)
      this.corrections.learn(node, score, this.order.isQuiet(node.bestMove));
    // The table keeps the plain evaluation, as the correction will have changed by the next visit.
    node.staticScore -= node.correction;
    this.tables?.remember(node, score);
    return node.end(score, ending);
  }

  /** In check the moves are listed at once, as their number decides. */
  private gameEndAt(node: Frame): GameEnd {
    const { board } = this;
    if (node.inCheck) {
      node.moveCount = generateMoves(board, node.moves, 0);
      if (node.moveCount === 0) return GameEnd.Checkmate;
    } else if (!hasLegalMove(board, false)) return GameEnd.Stalemate;
    return drawByRule(board, this.basePly + node.ply);
  }

  /** The static score, plus the best exchange on offer if the exchange analyser is on. */
  private guess(node: Frame): number {
    const { board } = this;
    const gain = this.use.exchange ? bestExchange(board) : 0;
    const ending = gain > 0 ? Ending.Exchange : Ending.Horizon;
    return node.end(this.evaluator.evaluate(board) + gain, ending);
  }

  /** The position must be the one evaluated last. */
  private isInDanger(side: number): boolean {
    return this.evaluator.dangerTo(side, this.board) > selectivity.KING_IN_DANGER;
  }

  /** Not twice running, and not with pawns alone, where zugzwang is common. */
  private mayPass(node: Frame): boolean {
    const { board } = this;
    return (
      node.depth >= 2 &&
      this.use['null-move'] &&
      node.move !== NULL_MOVE &&
      board.hasPieces(board.side)
    );
  }

  /** Whether the node may lie on a main line. Those take no short cuts, so lines come out whole. */
  private isPrincipal(node: Frame): boolean {
    return this.use.pvs && node.beta - node.alpha > 1;
  }
}
