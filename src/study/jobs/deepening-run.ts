import { unlessTableMissing } from '../../engine/databases/endgames/tablebase';
import { NODES_BETWEEN_CLOCK_CHECKS } from '../../engine/game/effort';
import { type Deepening, type Iteration, MAX_DEPTH } from '../../engine/search/alphabeta/deepening';
import type { Recorder } from '../../engine/trace/recorder';
import { makeFen } from '../notation/fen';
import { makeUci } from '../notation/moves';
import { whiteBound, whiteScore } from '../notation/score';
import { branchingFactors } from '../verdict/growth';
import { ENGINE_NAMES } from './engines';
import type { Job } from './job';
import { boardOf, type Lent, searchOf } from './job-search';
import {
  type Batch,
  type DepthReport,
  momentOf,
  nodesByDepth,
  type Result,
  shapeOf,
} from './reports';
import { gameOverResult } from './result';
import type { Budget, Clock } from './slices';

/** Alpha-beta or minimax, depth by depth. */
export class DeepeningRun {
  private readonly search: Deepening;
  private readonly fen: string;
  private readonly side: number;
  private readonly gameOver: Result | null;
  private readonly reports: DepthReport[] = [];
  private ms = 0;

  constructor(
    private readonly job: Job,
    private readonly clock: Clock,
    private readonly recorder: Recorder | null = null,
    lent: Lent = {},
  ) {
    const board = boardOf(job);
    this.fen = makeFen(board);
    this.side = board.side;
    this.gameOver = gameOverResult(job, board);
    this.search = searchOf(job, lent);
    this.search.traceTrees(recorder);
    recorder?.begin(0);
  }

  advance(budget: Budget = {}): Batch {
    const { search } = this;
    const lastNode = Math.min(
      search.nodes + (budget.nodes ?? Infinity),
      this.job.nodes ?? Infinity,
    );
    const lastMs = this.ms + (budget.ms ?? Infinity);
    const zero = this.clock() - this.ms;
    const reported = this.reports.length;
    const trees: Batch['trees'] = [];

    while (!this.isOver() && search.nodes < lastNode && this.ms < lastMs) {
      const iteration = unlessTableMissing(() =>
        search.run(Math.min(lastNode, search.nodes + NODES_BETWEEN_CLOCK_CHECKS)),
      );
      this.ms = this.clock() - zero;
      if (iteration === undefined) break;
      if (!iteration) continue;
      this.reports.push(this.report(iteration));
      trees.push(...this.treeUpdate());
      this.recorder?.begin(this.expectedNodes());
    }
    if (search.depth > this.reports.length) trees.push(...this.treeUpdate());

    const depths = this.reports.slice(reported);
    const moments = depths.map(momentOf);
    const result = this.gameOver ?? (this.isOver() ? this.result() : null);
    return {
      nodes: search.nodes,
      ms: this.ms,
      depths,
      trees,
      moments,
      shape: shapeOf(search.effort),
      result,
    };
  }

  private isOver(): boolean {
    return this.gameOver !== null || this.limitReached() !== null;
  }

  private limitReached(): 'depth' | 'nodes' | 'time' | null {
    const { depth = MAX_DEPTH, nodes = Infinity, time = Infinity } = this.job;
    if (this.reports.length >= depth) return 'depth';
    if (this.search.nodes >= nodes) return 'nodes';
    return this.ms >= time ? 'time' : null;
  }

  private treeUpdate(): Batch['trees'] {
    return this.recorder ? [{ depth: this.search.depth, update: this.recorder.takeUpdate() }] : [];
  }

  private expectedNodes(): number {
    const nodes = nodesByDepth(this.reports);
    return Math.round(nodes[nodes.length - 1] * (branchingFactors(nodes).at(-1) ?? 1));
  }

  private report({ depth, moves }: Iteration): DepthReport {
    return {
      depth,
      moves: moves.map(({ move, score, exact, line }) => ({
        move: makeUci(move),
        score: whiteScore(score, this.side),
        bound: whiteBound(exact ? 'exact' : 'upper', this.side),
        line: line.map(makeUci),
      })),
      nodes: this.search.nodes,
      ms: Math.round(this.ms),
    };
  }

  private result(): Result {
    const best = this.reports.at(-1)?.moves[0];
    const limit = this.limitReached() ?? 'depth';
    return {
      fen: this.fen,
      algorithm: this.job.algorithm,
      engine: ENGINE_NAMES.builtin,
      ...(limit === 'depth' ? { outcome: 'depth' } : { outcome: 'budget', limit }),
      bestMove: best?.move ?? null,
      score: best?.score ?? null,
      line: best?.line ?? [],
      depth: this.reports.length,
      ...(this.job.databases && { databaseHits: this.search.effort.databaseHits }),
      nodes: this.search.nodes,
      ms: Math.round(this.ms),
    };
  }
}
