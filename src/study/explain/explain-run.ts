// Explains changes of best move, in slices like any search.
import { hasOption } from '../../engine/search/algorithms';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import type { Technique } from '../../engine/search/alphabeta/techniques';
import type { Slice } from '../../engine/search/core/run';
import type { Thinking } from '../fortress/thinker';
import type { Resources } from '../games/game';
import { engineOf } from '../jobs/engines';
import { hasThreads, type Job } from '../jobs/job';
import type { DepthReport } from '../jobs/reports';
import { positionIn, reportDepth, runOf } from '../jobs/run';
import { moveSan } from '../notation/line';
import { unwrap } from '../notation/parsed';
import { type Change, type Delay, findChange, findDelay, PRUNING, type Research } from './change';
import { partingPly, whatChanged, whatHappened, whereItHappened, whyNotSooner } from './sentences';

export interface Explanation {
  depth: number;
  from: string;
  to: string;
  kind: Change['kind'];
  /** Starts with the move that fell or rose. */
  line: string[];
  /** The ply of `line` from which it differs from that of the depth before. */
  partsAt: number;
  /** Null while the searches without pruning are running. */
  cause: Delay['cause'] | null;
  hiddenBy: Technique[];
  seenAt: number;
  settledAt: number;
  words: { what: string; where: string; why: string; evaluation: string };
}

export interface ExplainJob {
  job: Job;
  /** The job's own, up to the depth at which the move changed. */
  depths: DepthReport[];
}

export interface ExplainBatch {
  finished: boolean;
  explanation: Explanation | null;
}

/** Between looks at the clock. */
const STRIDE = 2048;

let memory: SearchMemory | undefined;

export class ExplainRun {
  private readonly steps: Thinking<void>;
  private readonly found: ExplainBatch = { finished: false, explanation: null };

  constructor(
    { job, depths }: ExplainJob,
    private readonly resources: Required<Pick<Resources, 'clock' | 'tablebase'>>,
  ) {
    this.steps = this.explain(job, depths);
  }

  advance({ ms = Infinity, nodes }: Slice): ExplainBatch {
    const { clock, tablebase } = this.resources;
    const end = clock() + ms;
    while (nodes !== 0 && !this.found.finished && clock() < end && tablebase.wanted === null)
      this.found.finished = this.steps.next().done ?? false;
    return { ...this.found };
  }

  private *explain(job: Job, depths: DepthReport[]): Thinking<void> {
    const { text: fen, side } = positionIn(job);
    const research =
      engineOf(job) === 'builtin' && !hasThreads(job) ? this.research(job) : undefined;
    const change = yield* findChange(depths.slice(-2), side, research);
    const { depth, kind, from, to } = change;
    const chosen = depths.map(({ moves }) => moves[0].move);
    const [mover, other] = kind === 'refuted' ? [from, to] : [to, from];
    const [rival, rivalName] =
      kind !== 'close' && mover[0].bound === 'exact'
        ? [mover[0], `depth ${depth - 1}’s line`]
        : [other[1], `the line of ${moveSan(fen, other[1].move)}`];
    const explanation: Explanation = {
      ...{ depth, from: from[0].move, to: to[1].move, kind },
      line: mover[1].line,
      partsAt: partingPly(mover),
      cause: null,
      hiddenBy: [],
      seenAt: depths[chosen.indexOf(to[1].move)].depth,
      settledAt: depth,
      words: {
        what: whatHappened(fen, side, change),
        where: whereItHappened(fen, depth, mover),
        why: '',
        evaluation: whatChanged(job, mover[1], rival, rivalName),
      },
    };
    this.found.explanation = explanation;
    yield;

    const suspects = hasOption(job.algorithm, 'off') ? PRUNING : [];
    const on = suspects.filter((technique) => !job.off.includes(technique));
    let delay: Delay = { cause: kind === 'close' ? 'none' : 'other-engine' };
    if (research && kind !== 'close') delay = yield* findDelay(change, chosen, on, research);
    this.found.explanation = {
      ...explanation,
      ...(delay.cause === 'pruning' ? delay : { cause: delay.cause }),
      words: { ...explanation.words, why: whyNotSooner(fen, change, delay) },
    };
  }

  private research(job: Job): Research {
    const position = positionIn(job);
    const { tablebase } = this.resources;
    return {
      side: position.side,
      *search({ depth, off = [], only, nodes, enough }) {
        (memory ??= new SearchMemory()).clear();
        const again = { ...job, depth, nodes, time: undefined, off: [...job.off, ...off] };
        const setting = only ? { only: [unwrap(position.readMove(only))] } : {};
        const run = runOf(again, { memory, tablebase }, setting);
        const depths: DepthReport[] = [];
        while (!run.ending && !enough?.(depths)) {
          run.advance({ nodes: STRIDE, steps: 1 });
          const { iteration } = run.search;
          if (iteration && iteration.depth > depths.length)
            depths.push(reportDepth(iteration, run, position));
          yield;
        }
        return depths;
      },
    };
  }
}

export const sentenceOf = ({ words: { what, where, why, evaluation } }: Explanation): string =>
  [what, where, why, evaluation].join(' ');
