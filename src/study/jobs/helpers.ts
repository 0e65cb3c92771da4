// The threads that help a job's search. A host says how to start one, and calls `help` in it.
import { Effort } from '../../engine/game/effort';
import { memoryWith, SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { switchesWithout } from '../../engine/search/alphabeta/techniques';
import { dismiss, HelperThread, newSignals } from '../../engine/search/alphabeta/threads';
import { TranspositionTable } from '../../engine/search/alphabeta/transposition-table';
import { searchedChess } from '../games/chess';
import { evaluationNamed, prepareEvaluation } from './evaluations';
import { boardOf } from '../notation/line';
import { hasThreads, type Job } from './job';

export interface HelperOrder {
  job: Job;
  only?: readonly number[];
  table: ArrayBufferLike;
  signals: Int32Array;
  /** From 1. */
  helper: number;
}

/** Blocks its thread until another job is begun. */
export async function help({ job, only, table, signals, helper }: HelperOrder): Promise<void> {
  await prepareEvaluation(job.evaluation);
  const memory = memoryWith(new TranspositionTable(table), true);
  const game = searchedChess(boardOf(job), { memory, evaluation: evaluationNamed(job.evaluation) });
  const setting = { game, effort: new Effort(), side: game.board.side, only };
  const use = switchesWithout(job.off, job);
  new HelperThread(game, setting, { use, lines: job.lines }, signals, helper).help();
}

/** Starts a thread, and returns what gives it an order. */
export type StartHelper = (onDeath: (cause: string) => void) => (order: HelperOrder) => void;

/** Why a job's threads could do nothing for it, if so. */
function whyAlone({ game, cut, off, databases }: Job): string | undefined {
  if (game || cut === 'strict') return 'Only the chess search with its techniques has threads';
  if (off.includes('table')) return 'Threads share nothing but the table, which is switched off';
  return databases && 'Threads cannot share the endgame databases';
}

/** It serves one job at a time, and keeps its threads from one to the next. */
export class Helpers {
  /** What the user should be told. The host takes them away. */
  readonly remarks: string[] = [];
  private readonly threads: (ReturnType<StartHelper> | undefined)[] = [];
  private signals: Int32Array | undefined;
  /** Kept, as shared memory is slow to be freed. */
  private memory: SearchMemory | undefined;

  constructor(private readonly start: StartHelper) {}

  /** Lets the last job's helpers go. Returns what the main search needs, if this job has any. */
  enlist(job: Job, given?: SearchMemory, only?: readonly number[]) {
    if (this.signals) dismiss(this.signals);
    const { threads = 1 } = job;
    if (!hasThreads(job)) return undefined;
    const obstacle = whyAlone(job);
    if (obstacle) {
      this.remarks.push(`${obstacle}, so one thread searches.`);
      return undefined;
    }
    const memory = given ?? (this.memory ??= new SearchMemory());
    const [table, signals] = [memory.share(), (this.signals = newSignals())];
    if (!given) memory.clear();
    for (let helper = 1; helper < threads; helper++)
      this.thread(helper)({ job, only, table, signals, helper });
    return { memory, signals };
  }

  /** So that the first search need not wait for them. */
  startFor(threads: number): void {
    for (let helper = 1; helper < threads; helper++) this.thread(helper);
  }

  private thread(helper: number): ReturnType<StartHelper> {
    return (this.threads[helper] ??= this.start((cause) => {
      this.threads[helper] = undefined;
      this.remarks.push(`A helper thread died (${cause}). The search goes on without it.`);
    }));
  }
}
