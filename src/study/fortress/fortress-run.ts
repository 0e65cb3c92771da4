// A fortress study, run in slices like any search.
import type { Tablebase } from '../../engine/databases/endgames/tablebase';
import type { Clock, Slice } from '../../engine/search/core/run';
import type { EvaluationId } from '../jobs/engines';
import { evaluationNamed } from '../jobs/evaluations';
import { boardOf, gameOverReason, type GamePosition } from '../notation/line';
import { judge, judgeBriefly, type Judgement } from './judge';
import { adviceOn, type MoveCurve, survey } from './survey';
import { type Allowance, FortressSearcher, type Thinking } from './thinker';
import { centipawnsOf, type Thresholds } from './thresholds';

export interface FortressJob extends GamePosition, Allowance {
  /** Whether to judge the position, to do so only as long as a verdict needs, or to chart its every move. */
  study: 'position' | 'verdict' | 'moves';
  thresholds: Thresholds;
  evaluation?: EvaluationId;
}

export interface FortressBatch {
  nodes: number;
  ms: number;
  /** From 0 to 1. */
  progress: number;
  finished: boolean;
  judgement: Judgement | null;
  moves: MoveCurve[];
  advice: string;
}

export class FortressRun {
  private readonly thinker: FortressSearcher;
  private readonly steps: Thinking<void>;
  private readonly found: Pick<FortressBatch, 'finished' | 'judgement' | 'moves' | 'advice'> = {
    finished: false,
    judgement: null,
    moves: [],
    advice: '',
  };

  constructor(
    job: FortressJob,
    private readonly clock: Clock,
    tablebase: Tablebase,
  ) {
    this.thinker = new FortressSearcher(tablebase, job, evaluationNamed(job.evaluation));
    this.steps = this.study(job);
  }

  advance({ ms = Infinity, nodes }: Slice): FortressBatch {
    const { thinker, found } = this;
    const [zero, lastMs] = [this.clock() - thinker.ms, thinker.ms + ms];
    while (
      nodes !== 0 &&
      !found.finished &&
      thinker.ms < lastMs &&
      thinker.tablebase.wanted === null
    ) {
      found.finished = this.steps.next().done ?? false;
      thinker.ms = this.clock() - zero;
    }
    return {
      ...found,
      nodes: thinker.nodes,
      ms: Math.round(thinker.ms),
      progress: found.finished ? 1 : Math.min(1, thinker.spent),
    };
  }

  private *study(job: FortressJob): Thinking<void> {
    const { thinker, found } = this;
    const board = boardOf(job);
    if (job.study !== 'moves' || gameOverReason(board)) {
      found.judgement = yield* (job.study === 'verdict' ? judgeBriefly : judge)(
        thinker,
        job,
        job.thresholds,
      );
      found.advice = found.judgement.reason;
      return;
    }
    const moves = yield* survey(thinker, job, job.thresholds, (grown) => (found.moves = grown));
    const lead = centipawnsOf(moves[0].curve[moves[0].curve.length - 1]) * (1 - 2 * board.side);
    found.advice = adviceOn(moves, lead, job.thresholds);
  }
}
