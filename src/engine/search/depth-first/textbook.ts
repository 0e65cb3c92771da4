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
import { type Bound, boundOf, INFINITE, NO_SCORE } from '../../game/score';
import { Ending, Note, type Tracer } from '../../trace/events';

/** What may be added to minimax. */
export interface Aids {
  cutoffs?: boolean;
  /** Cuts only when α > β. A score on the window's edge is then exact. */
  strict?: boolean;
  /** Returns no score beyond the window, except from a leaf. */
  failHard?: boolean;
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

/** A recursion that yields wherever it is to pause. */
export type Descent<Result> = Generator<void, Result, void>;

export function finish<Result>(descent: Descent<Result>): Result {
  for (;;) {
    const { done, value } = descent.next();
    if (done) return value;
  }
}

/** What iterative deepening needs of a search. */
export interface MoveSearch {
  /** How many values have been estimates. With none, a result is certain. */
  guesses: number;
  /** The best line from the node last searched at each ply. */
  readonly lines: number[][];
  /** The node count at which it pauses. */
  pauseAt: number;
  /** The greatest depth that it can search to. */
  readonly deepest?: number;
  begin?(depth: number): void;
  /** Where the search is no recursion: goes on with the move in hand, and says whether it has its score. */
  work?(until: number): boolean;
  /** The score of a move for its maker, whose depth, window and ply these are. */
  tryMove(move: number, depth: number, alpha: number, beta: number, ply: number): Descent<number>;
}

export const ENDINGS = { exact: Ending.Exact, lower: Ending.CutOff, upper: Ending.FailLow };

export class TextbookSearch implements MoveSearch {
  guesses = 0;
  readonly lines: number[][] = [];
  pauseAt = Infinity;
  /** How far past the window a score must lie to count as beyond it. */
  private readonly slack: number;

  constructor(
    protected readonly game: Game,
    protected readonly aids: Aids,
  ) {
    this.slack = Number(aids.strict ?? false);
  }

  search(depth: number): number {
    return finish(this.descend(depth, -INFINITE, INFINITE, 0, NO_MOVE, 0));
  }

  *descend(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    move: number,
    notes: number,
  ): Descent<number> {
    const { aids } = this;
    this.lines[ply] = [];
    aids.tracer?.enter(move, alpha, beta, depth, notes);
    const [score, ending] =
      this.atOnce(depth, alpha, beta, ply) ??
      (yield* this.visit(this.movesAt(depth), depth, alpha, beta, ply));
    aids.tracer?.leave(score, ending, notes);
    return score;
  }

  /** 1. A finished game, a position that the table knows, and a leaf need no search. */
  private atOnce(depth: number, alpha: number, beta: number, ply: number): [number, Ending] | null {
    const { game, aids, slack } = this;
    const exact = game.terminalScore(ply);
    if (exact !== NO_SCORE) return [exact, Ending.GameOver];
    const known = ply > 0 ? aids.table?.probe(depth, alpha - slack, beta + slack) : undefined;
    if (known) return [known.score, Ending.TableHit];
    if (depth > 0 || aids.isCapture) return null;
    this.guesses++;
    return [game.evaluate(), Ending.Horizon];
  }

  protected *visit(
    moves: number[],
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): Descent<[number, Ending]> {
    const { game, aids, slack } = this;
    if (moves.length === 0 || depth === 0) this.guesses++;
    if (moves.length === 0) return [game.evaluate(), Ending.Horizon];

    // 2. Beyond the horizon nobody has to capture: the side to move may stand pat.
    let best = depth > 0 ? -INFINITE : game.evaluate();
    let bestMove = NO_MOVE;

    // 3. Try each move, until one is so good that the opponent would never allow this position.
    for (const move of moves) {
      if (aids.cutoffs && best >= beta + slack) break;
      const floor = aids.cutoffs ? Math.max(alpha, best) : alpha;
      const score = yield* this.tryMove(move, depth, floor, beta, ply, move !== moves[0]);
      if (score <= best) continue;
      [best, bestMove] = [score, move];
      this.lines[ply] = [move, ...this.lines[ply + 1]];
    }

    // 4. Remember what was learnt. A score that is held to the window's edge may lie beyond it.
    if (aids.failHard) best = Math.max(alpha, Math.min(beta, best));
    const bound = aids.failHard
      ? boundOf(best, alpha, beta)
      : boundOf(best, alpha - slack, beta + slack);
    if (depth > 0 && !(aids.failHard && alpha === beta))
      aids.table?.store({ depth, score: best, bound });
    if (bound !== 'upper') aids.bestMoves?.known.set(aids.bestMoves.keyOf(), bestMove);
    return [best, ENDINGS[bound]];
  }

  private movesAt(depth: number): number[] {
    const { isCapture, bestMoves } = this.aids;
    const first = bestMoves?.known.get(bestMoves.keyOf());
    return movesIn(this.game)
      .filter((move) => depth > 0 || isCapture?.(move))
      .sort((a, b) => Number(b === first) - Number(a === first));
  }

  /** The sign of the side whose scores the game now gives. */
  protected viewAt(ply: number): number {
    return this.game.turn ? this.game.turn() || 1 : 1 - 2 * (ply & 1);
  }

  *tryMove(
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    hasRival = false,
  ): Descent<number> {
    const { game, aids } = this;
    if (aids.effort && aids.effort.nodes >= this.pauseAt) yield;
    aids.effort?.spend(ply + 1);
    const view = this.viewAt(ply);
    game.play(move);
    // For the other side the score is negated, and the window with it. A side that moves again keeps both.
    const sign = view * this.viewAt(ply + 1);
    const below = (high: number, notes: number): Descent<number> => {
      const [from, to] = sign > 0 ? [alpha, high] : [0 - high, 0 - alpha];
      return this.descend(Math.max(0, depth - 1), from, to, ply + 1, move, notes);
    };
    // A leaf's value is exact in any window.
    const scouting =
      aids.scout && hasRival && beta > alpha + 1 && depth > 1 && this.movesAt(1).length > 0;
    let score = sign * (yield* scouting ? below(alpha + 1, Note.Scout) : below(beta, 0));
    if (scouting && score > alpha && score < beta + this.slack)
      score = sign * (yield* below(beta, Note.Research));
    game.undo();
    return score + 0;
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
