// Iterative deepening: what all searches with depths share, and its plain form for any game.
import { movesIn, NO_MOVE } from '../../game/game';
import { INFINITE, isMate, MAX_PLY, pliesToMate } from '../../game/score';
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
import { type Aids, type Descent, type MoveSearch, TextbookSearch } from './textbook';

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

export interface DeepeningOptions extends Pick<Aids, 'cutoffs' | 'strict'> {
  lines: number;
  depth?: number;
}

function plainSearch({ game, effort, tracer }: Setting, { cutoffs, strict }: DeepeningOptions) {
  return game.table && cutoffs && !strict
    ? new TableSearch(game, game.table, effort, tracer)
    : new TextbookSearch(game, { cutoffs, strict, effort, tracer });
}

/** With no last depth, it deepens until the value is certain. A tree that is given whole is searched once. */
export class TextbookDeepening extends Deepening {
  protected readonly moves: number[];
  private pass: Descent<Iteration> | undefined;
  private certain = false;

  constructor(
    protected readonly setting: Setting,
    private readonly options: DeepeningOptions,
    protected readonly search: MoveSearch = plainSearch(setting, options),
  ) {
    super(options.depth);
    this.moves = movesIn(setting.game).filter((move) => setting.only?.includes(move) ?? true);
  }

  get resumable(): boolean {
    return this.search.work !== undefined;
  }

  advance(until: number): Pause | Conclusion {
    const { search } = this;
    const lastDepth = this.lastDepth ?? search.deepest;
    const height = this.setting.game.whole?.height;
    // A limit is met here, with the recursion paused, so that it can go on if the limit is lifted.
    search.pauseAt = this.setting.effort.allowance();
    if (search.work?.(until) === false) return 'busy';
    this.pass ??= this.searchTo(height ? Math.min(height, lastDepth ?? height) : this.step + 1);
    const { done, value: iteration } = this.pass.next();
    if (!done) return 'busy';

    [this.iteration, this.pass] = [iteration, undefined];
    // A table may show a win from beyond this depth, and a shorter one may yet exist.
    const { depth, moves } = iteration;
    const shown = moves.filter(
      ({ move }, rank) => rank < this.options.lines || this.setting.pinned?.includes(move),
    );
    this.certain =
      search.guesses === 0 ||
      shown.every(({ score }) => isMate(score) && pliesToMate(score) <= depth);
    if (height) return this.certain ? 'converged' : 'depth';
    if (lastDepth) return depth === lastDepth ? 'depth' : 'step';
    return this.certain ? 'converged' : depth === MAX_PLY ? 'line-length' : 'step';
  }

  /** To score N lines exactly, α is the Nth best score so far. */
  protected *searchTo(depth: number): Descent<Iteration> {
    const { search } = this;
    const { effort, pinned, tracer } = this.setting;
    const results: RootMove[] = [];
    search.guesses = 0;
    tracer?.enter(NO_MOVE, -INFINITE, INFINITE, depth, 0);
    for (const move of this.moves) {
      const rival = rankedByScore(results).at(this.options.lines - 1);
      const alpha =
        this.options.cutoffs && rival && !pinned?.includes(move) ? rival.score : -INFINITE;
      const before = effort.nodes;
      const score = yield* search.tryMove(move, depth, alpha, INFINITE, 0);
      const line = [move, ...search.lines[1]];
      results.push({ move, score, exact: score > alpha, line, nodes: effort.nodes - before });
    }
    const moves = [...rankedByScore(results), ...results.filter(({ exact }) => !exact)];
    tracer?.leave(moves[0].score, Ending.Exact, 0);
    return { depth, moves };
  }

  override standing(): Standing {
    return { ...super.standing(), certain: this.certain };
  }
}
