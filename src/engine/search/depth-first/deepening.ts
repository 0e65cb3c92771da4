// Iterative deepening: what all searches with depths share, and its plain form for any game.
import { movesIn, NO_MOVE } from '../../game/game';
import { INFINITE, isMate, MAX_PLY, negate, pliesToMate } from '../../game/score';
import { Ending } from '../../trace/events';
import type {
  Conclusion,
  Iteration,
  Pause,
  RootMove,
  Search,
  Setting,
  Standing,
} from '../core/search';
import { TableSearch } from './table-search';
import { TextbookSearch } from './textbook';

export abstract class Deepening implements Search {
  iteration: Iteration | undefined;

  constructor(public lastDepth: number | undefined) {}

  abstract advance(until: number): Pause | Conclusion;

  get step(): number {
    return this.iteration?.depth ?? 0;
  }

  standing(): Standing {
    const best = this.iteration?.moves[0];
    return { move: best?.move ?? NO_MOVE, value: best?.score ?? null };
  }

  mainLine(): number[] {
    return this.iteration?.moves[0].line ?? [];
  }

  extent(): { depth: number } {
    return { depth: this.step };
  }
}

/** Ties stay in the order of search, so a move must do better to take another's place. */
export const rankedByScore = (moves: RootMove[]): RootMove[] =>
  moves.filter(({ exact }) => exact).sort((a, b) => b.score - a.score);

/** With no last depth, it deepens until the value is certain. It pauses after each root move. */
export class TextbookDeepening extends Deepening {
  private readonly search: Pick<TextbookSearch, 'search' | 'guesses' | 'lines'>;
  private readonly moves: number[];
  private results: RootMove[] = [];
  private certain = false;

  constructor(
    private readonly setting: Setting,
    private readonly options: { cutoffs: boolean; lines: number; depth?: number },
  ) {
    super(options.depth);
    const { game, effort, tracer, only } = setting;
    // Only the textbook's search can be traced.
    this.search =
      game.table && options.cutoffs && !tracer
        ? new TableSearch(game, game.table, effort)
        : new TextbookSearch(game, { cutoffs: options.cutoffs, effort, tracer });
    this.moves = movesIn(game).filter((move) => only?.includes(move) ?? true);
  }

  advance(): Pause | Conclusion {
    const { results, search } = this;
    const { tracer } = this.setting;
    const depth = this.step + 1;
    if (results.length === 0) {
      search.guesses = 0;
      tracer?.enter(NO_MOVE, -INFINITE, INFINITE, depth, 0);
    }
    if (results.push(this.tryMove(this.moves[results.length], depth)) < this.moves.length)
      return 'busy';

    const moves = [...rankedByScore(results), ...results.filter(({ exact }) => !exact)];
    tracer?.leave(moves[0].score, Ending.Exact, 0);
    this.iteration = { depth, moves };
    this.results = [];
    // A table may show a win from beyond this depth, and a shorter one may yet exist.
    const { score } = moves[0];
    this.certain = search.guesses === 0 || (isMate(score) && pliesToMate(score) <= depth);
    if (this.lastDepth) return depth === this.lastDepth ? 'depth' : 'step';
    return this.certain ? 'converged' : depth === MAX_PLY ? 'line-length' : 'step';
  }

  /** To score N lines exactly, α is the Nth best score so far. */
  private tryMove(move: number, depth: number): RootMove {
    const { game, effort, pinned } = this.setting;
    const { cutoffs, lines } = this.options;
    const rival = rankedByScore(this.results).at(lines - 1);
    const alpha = cutoffs && rival && !pinned?.includes(move) ? rival.score : -INFINITE;
    const before = effort.nodes;
    effort.spend(1);
    game.play(move);
    const score = negate(this.search.search(depth - 1, -INFINITE, negate(alpha), 1, move));
    game.undo();
    const line = [move, ...this.search.lines[1]];
    return { move, score, exact: score > alpha, line, nodes: effort.nodes - before };
  }

  override standing(): Standing {
    return { ...super.standing(), certain: this.certain };
  }
}
