/*
 * MTD(f) and MT-SSS* (Plaat, Schaeffer, Pijls and de Bruin, 1995): find the value by null-window
 * passes alone, each of which asks "is it at least β?", and let a table remember the earlier ones.
 *
 *   low = −∞, high = +∞, g = a guess
 *   while low < high:  β = max(g, low + 1);  g = alpha-beta(β − 1, β);  high = g if g < β, else low = g
 *
 * Invariant: low ≤ the value ≤ high. MTD(f) guesses the last depth's value, and SSS* guesses +∞.
 * Departures: the root's moves keep their upper bounds here. In chess and Connect Four the table has
 * one bound for each position, not two. With pruning on, a pass can contradict an earlier one; the
 * bounds then cross, and the last move to reach its test is played.
 */
import { NO_MOVE } from '../../game/game';
import { INFINITE } from '../../game/score';
import { Ending } from '../../trace/events';
import type { Iteration, RootMove, Setting } from '../core/search';
import { rankedByScore, TextbookDeepening } from '../depth-first/deepening';
import type { Descent, MoveSearch } from '../depth-first/textbook';

export interface Pass {
  /** β: it asked whether the value is at least this. */
  test: number;
  /** A lower bound if it reached the test, and otherwise an upper bound. */
  score: number;
  /** The move that reached the test, or `NO_MOVE`. */
  move: number;
  nodes: number;
}

export interface PassOptions {
  lines: number;
  depth?: number;
  /** The first test at every depth. By default, the last depth's value. */
  guess?: number;
  /** Whether the move that last reached a test is tried first. */
  reorders?: boolean;
  onPass?: (pass: Pass) => void;
}

export class NullWindowPasses extends TextbookDeepening {
  /** Those that found the best move, at the last completed depth. */
  passes: Pass[] = [];

  constructor(
    setting: Setting,
    private readonly own: PassOptions,
    search: MoveSearch,
  ) {
    super(setting, own, search);
  }

  /** Each further line is the best of the moves that are left. */
  override *searchTo(depth: number): Descent<Iteration> {
    const { search, own, setting } = this;
    const last = this.iteration?.moves;
    const order = own.reorders && last ? last.map(({ move }) => move) : this.moves;
    const all = order.map((move) => ({
      move,
      score: INFINITE,
      exact: false,
      line: [move],
      nodes: 0,
    }));
    const open = (): RootMove[] => all.filter(({ exact }) => !exact);
    search.guesses = 0;
    search.begin?.(depth);
    setting.tracer?.enter(NO_MOVE, -INFINITE, INFINITE, depth, 0);
    const passes = yield* this.settle(open(), own.guess ?? last?.[0].score ?? 0, depth);
    const first = rankedByScore(all);
    for (let line = 1; line < Math.min(own.lines, all.length); line++)
      yield* this.settle(open(), Math.max(...open().map(({ score }) => score)), depth);
    for (const one of open().filter(({ move }) => setting.pinned?.includes(move)))
      yield* this.settle([one], one.score, depth);

    const moves = [...new Set([...first, ...rankedByScore(all), ...open()])];
    setting.tracer?.leave(moves[0].score, Ending.Exact, 0);
    this.passes = passes;
    return { depth, moves };
  }

  /** Gives the best of these moves its exact score. The scores of the rest are upper bounds. */
  private *settle(moves: RootMove[], guess: number, depth: number): Descent<Pass[]> {
    const { effort } = this.setting;
    const passes: Pass[] = [];
    let [low, high, score, best] = [-INFINITE, INFINITE, guess, moves[0]];
    while (low < high) {
      const [test, before] = [Math.max(score, low + 1), effort.nodes];
      const found = yield* this.firstToReach(moves, test, depth);
      if (found) {
        [best, low, score] = [found.one, found.score, found.score];
        if (this.own.reorders) moves = [...new Set([best, ...moves])];
      } else high = score = Math.max(...moves.map((one) => one.score));
      const pass = { test, score, move: found?.one.move ?? NO_MOVE, nodes: effort.nodes - before };
      passes.push(pass);
      this.own.onPass?.(pass);
    }
    Object.assign(best, { score: low, exact: true });
    return passes;
  }

  private *firstToReach(moves: RootMove[], test: number, depth: number) {
    const { search, setting } = this;
    for (const one of moves) {
      if (one.score < test) continue;
      const before = setting.effort.nodes;
      const score = yield* search.tryMove(one.move, depth, test - 1, test, 0);
      one.nodes += setting.effort.nodes - before;
      one.line = [one.move, ...search.lines[1]];
      if (score >= test) return { one, score };
      one.score = score;
    }
    return null;
  }
}
