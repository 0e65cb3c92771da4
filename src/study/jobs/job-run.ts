import { type Deepening, type Iteration, MAX_DEPTH } from '../../engine/search/alphabeta/deepening';
import type { Recorder } from '../../engine/trace/recorder';
import type { TreeUpdate } from '../../engine/trace/rows';
import { makeFen } from '../notation/fen';
import { type GameOverReason, gameOverReason } from '../notation/game-end';
import { makeUci } from '../notation/moves';
import { whiteBound, whiteScore } from '../notation/score';
import { branchingFactors } from '../verdict/growth';
import type { Job } from './job';
import { boardOf, searchOf } from './job-search';
import { type DepthReport, nodesByDepth, type Outcome, type Result } from './reports';
import { type Budget, type Clock, NODES_BETWEEN_CLOCK_CHECKS } from './slices';

/** What one slice of a search brought. */
export interface Batch {
  nodes: number;
  ms: number;
  depths: DepthReport[];
  trees: { depth: number; update: TreeUpdate }[];
  /** In the last batch only. */
  result: Result | null;
}

/** A job, run in slices. Neither their size nor recording changes what it finds. */
export class JobRun {
  private readonly search: Deepening;
  private readonly fen: string;
  private readonly side: number;
  private readonly gameOver: GameOverReason | null;
  private readonly reports: DepthReport[] = [];
  private ms = 0;

  constructor(
    private readonly job: Job,
    private readonly clock: Clock,
    private readonly recorder: Recorder | null = null,
  ) {
    const board = boardOf(job);
    this.fen = makeFen(board);
    this.side = board.side;
    this.gameOver = gameOverReason(board);
    this.search = searchOf(job);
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

    while (!this.outcome() && search.nodes < lastNode && this.ms < lastMs) {
      const iteration = search.run(Math.min(lastNode, search.nodes + NODES_BETWEEN_CLOCK_CHECKS));
      this.ms = this.clock() - zero;
      if (!iteration) continue;
      this.reports.push(this.report(iteration));
      trees.push(...this.treeUpdate());
      this.recorder?.begin(this.expectedNodes());
    }
    if (search.depth > this.reports.length) trees.push(...this.treeUpdate());

    const outcome = this.outcome();
    const result = outcome && this.result(outcome);
    return {
      nodes: search.nodes,
      ms: this.ms,
      depths: this.reports.slice(reported),
      trees,
      result,
    };
  }

  private outcome(): Outcome | null {
    const { depth = MAX_DEPTH, nodes = Infinity, time = Infinity } = this.job;
    if (this.gameOver) return 'game-over';
    if (this.reports.length >= depth) return 'depth';
    return this.search.nodes >= nodes || this.ms >= time ? 'budget' : null;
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

  private result(outcome: Outcome): Result {
    const { gameOver } = this;
    const best = this.reports.at(-1)?.moves[0];
    const finalScore = gameOver && (gameOver === 'checkmate' ? { mate: 0 } : { cp: 0 });
    return {
      fen: this.fen,
      algorithm: this.job.algorithm,
      outcome,
      ...(gameOver && { reason: gameOver }),
      bestMove: best?.move ?? null,
      score: best?.score ?? finalScore,
      line: best?.line ?? [],
      depth: this.reports.length,
      nodes: this.search.nodes,
      ms: Math.round(this.ms),
    };
  }
}
