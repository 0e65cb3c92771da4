/*
 * Minimax and fail-soft alpha-beta as the textbooks give them (Knuth and Moore, 1975), in negamax
 * form, for any game:
 *
 *   F(p) = f(p) at a leaf, and otherwise max(−F(p₁), …, −F(pₙ)).
 *
 * Invariant: a search with the window (α, β) returns s, where s ≤ α means F ≤ s, s ≥ β means F ≥ s,
 * and otherwise F = s. Departure: the paper's F2 never returns less than α; fail-soft may, and so
 * gives a tighter bound. With every technique off, the chess search leaves this same trace.
 */
import type { Effort } from '../../game/effort';
import { type Game, movesIn, NO_MOVE } from '../../game/game';
import { type Bound, boundOf, INFINITE, negate, NO_SCORE } from '../../game/score';
import { Ending, Note, type Tracer } from '../../trace/events';

/** What may be added to minimax. */
export interface Aids {
  cutoffs?: boolean;
  /** Asks of each move after the first only whether it is better, and searches it again if so. */
  scout?: boolean;
  /** Quiescence: the moves that are still followed beyond the horizon. */
  isCapture?: (move: number) => boolean;
  table?: TextbookTable;
  /** Each position's best move is tried first when the position is next searched. */
  bestMoves?: { keyOf: () => number; known: Map<number, number> };
  tracer?: Tracer;
  effort?: Effort;
}

const ENDINGS = { exact: Ending.Exact, lower: Ending.CutOff, upper: Ending.FailLow };

export class TextbookSearch {
  /** How many values have been estimates. With none, a result is certain. */
  guesses = 0;
  /** The best line from the node last searched at each ply. */
  readonly lines: number[][] = [];

  constructor(
    private readonly game: Game,
    private readonly aids: Aids,
  ) {}

  search(depth: number, alpha = -INFINITE, beta = INFINITE, ply = 0, move = NO_MOVE, notes = 0) {
    this.lines[ply] = [];
    this.aids.tracer?.enter(move, alpha, beta, depth, notes);
    const [score, ending] = this.visit(depth, alpha, beta, ply);
    this.aids.tracer?.leave(score, ending, notes);
    return score;
  }

  private visit(depth: number, alpha: number, beta: number, ply: number): [number, Ending] {
    const { game, aids } = this;
    // 1. A finished game, a position that the table knows, and a leaf need no search.
    const exact = game.terminalScore(ply);
    if (exact !== NO_SCORE) return [exact, Ending.Horizon];
    const known = ply > 0 ? aids.table?.probe(depth, alpha, beta) : undefined;
    if (known) return [known.score, Ending.TableHit];
    const moves = this.movesAt(depth);
    if (moves.length === 0 || depth === 0) this.guesses++;
    if (moves.length === 0) return [game.evaluate(), Ending.Horizon];

    // 2. Beyond the horizon nobody has to capture: the side to move may stand pat.
    let best = depth > 0 ? -INFINITE : game.evaluate();
    let bestMove = NO_MOVE;

    // 3. Try each move, until one is so good that the opponent would never allow this position.
    for (const move of moves) {
      if (aids.cutoffs && best >= beta) break;
      const floor = aids.cutoffs ? Math.max(alpha, best) : alpha;
      const score = this.tryMove(move, depth, floor, beta, ply, move !== moves[0]);
      if (score <= best) continue;
      [best, bestMove] = [score, move];
      this.lines[ply] = [move, ...this.lines[ply + 1]];
    }

    // 4. Remember what was learnt.
    const bound = boundOf(best, alpha, beta);
    if (depth > 0) aids.table?.store({ depth, score: best, bound });
    if (bound !== 'upper') aids.bestMoves?.known.set(aids.bestMoves.keyOf(), bestMove);
    return [best, ENDINGS[bound]];
  }

  private movesAt(depth: number): number[] {
    const { isCapture, bestMoves } = this.aids;
    if (depth === 0 && !isCapture) return [];
    const first = bestMoves?.known.get(bestMoves.keyOf());
    return movesIn(this.game)
      .filter((move) => depth > 0 || isCapture?.(move))
      .sort((a, b) => Number(b === first) - Number(a === first));
  }

  private tryMove(
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    hasRival: boolean,
  ): number {
    const searchBelow = (high: number, notes: number): number =>
      negate(
        this.search(Math.max(0, depth - 1), negate(high), negate(alpha), ply + 1, move, notes),
      );
    this.aids.effort?.spend(ply + 1);
    this.game.play(move);
    // A leaf's value is exact in any window.
    const scouting =
      this.aids.scout && hasRival && beta > alpha + 1 && depth > 1 && this.movesAt(1).length > 0;
    let score = scouting ? searchBelow(alpha + 1, Note.Scout) : searchBelow(beta, 0);
    if (scouting && score > alpha && score < beta) score = searchBelow(beta, Note.Research);
    this.game.undo();
    return score;
  }
}

export interface TableEntry {
  depth: number;
  /** For the side to move. */
  score: number;
  bound: Bound;
}

/** A transposition table small enough to show. When it is full, the oldest entry makes way. */
export class TextbookTable {
  /** By key, oldest first. */
  readonly entries = new Map<number, TableEntry>();

  /** `keyOf` names the game's current position. */
  constructor(
    private readonly keyOf: () => number,
    private readonly slots = Infinity,
  ) {}

  /** The position's entry, if it is deep enough and settles the question that the window asks. */
  probe(depth: number, alpha: number, beta: number): TableEntry | undefined {
    const entry = this.entries.get(this.keyOf());
    if (!entry || entry.depth < depth) return undefined;
    const { bound, score } = entry;
    const settles = bound === 'exact' || (bound === 'lower' ? score >= beta : score <= alpha);
    return settles ? entry : undefined;
  }

  store(entry: TableEntry): void {
    const key = this.keyOf();
    this.entries.delete(key);
    this.entries.set(key, entry);
    if (this.entries.size <= this.slots) return;
    const [oldest] = this.entries.keys();
    this.entries.delete(oldest);
  }
}
