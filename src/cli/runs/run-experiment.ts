// What every experiment's command does: start or resume a run, work through it, and save each row.
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { makeCountText, makeRoughTimeText } from '../../study/notation/numbers';
import { countSchema } from '../../study/notation/schemas';
import type { Contestant } from '../../study/runs/contestant';
import { type Experiment, laneFor } from '../../study/runs/experiment';
import {
  type LabRun,
  newRun,
  parseShard,
  type Plan,
  type Shard,
  tasksLeft,
  WHOLE,
} from '../../study/runs/lab-run';
import { makeProgressText, msLeft, Pool } from '../../study/runs/pool';
import { makeRowLine } from '../../study/runs/run-file';
import { PATIENCE_HELP } from '../engines/engine-choice';
import { searcherFor } from '../engines/searchers';
import {
  checkOption,
  ExitStatus,
  optionValue,
  printRecord,
  tell,
  progressLine,
} from '../io/output';
import { AppendFile } from './append-file';
import { resumeFrom } from './run-files';

export interface RunOptions {
  out?: string;
  jobs?: string;
  shard?: string;
  patience?: string;
  dryRun: boolean;
  json: boolean;
}

/** With fewer tasks for each lane, the run is over about as soon as a guess at its length. */
const WORTH_GUESSING = 100;

export const addRunOptions = (
  command: Command,
  jobs = 'one for each core, or 1 if only time ends a search',
): Command =>
  command
    .option(
      '--out <file>',
      'the run file: each row is added as it ends, and the same command carries on',
    )
    .option('--jobs <n>', `how many searches to run at once (default: ${jobs})`)
    .option('--shard <i/n>', 'do only part I of N; report merges the files')
    .option('--dry-run', 'only say how long it should take', false)
    .option('--patience <ms>', PATIENCE_HELP)
    .option('--json', 'print JSON Lines', false);

/** Call it before reading any input, so that wrong usage is told at once. Searches on the clock get a core to themselves. */
export function parseJobsAndShard(
  { jobs, shard }: Pick<RunOptions, 'jobs' | 'shard'>,
  contestants: Contestant[] = [],
): { jobs: number; shard: Shard } {
  const usual = contestants.some(({ time, depth }) => time && !depth)
    ? 1
    : Math.min(256, availableParallelism());
  return {
    jobs: checkOption(countSchema('The number of jobs', 1, 256), jobs ?? usual),
    shard: shard === undefined ? WHOLE : optionValue(parseShard(shard)),
  };
}

interface RunRequest<Settings, Task, Row> {
  experiment: Experiment<Settings, Task, Row>;
  plan: Plan<Settings, Task>;
  /** One for each contestant, unless all are built in. */
  entrants: { command: string }[];
  /** For messages. */
  labels?: string[];
  /** Called with the run as it starts, and after each row. */
  onChange?: (run: LabRun<Settings, Task, Row>) => Promise<void>;
  /** Ends the run before all its tasks are done. */
  isDecided?: (run: LabRun<Settings, Task, Row>) => boolean;
}

/** Null for a dry run. */
export async function runExperiment<Settings, Task extends { fen: string; id?: string }, Row>(
  { experiment, plan, entrants, labels, onChange, isDecided }: RunRequest<Settings, Task, Row>,
  options: RunOptions,
): Promise<LabRun<Settings, Task, Row> | null> {
  const { jobs, shard } = parseJobsAndShard(options, experiment.contestants(plan.settings));
  const lanes = Array.from({ length: Math.min(jobs, plan.tasks.length) }, () =>
    laneFor(experiment, plan.settings, (own, i) =>
      searcherFor(own, entrants.at(i)?.command ?? own.engine, options.patience),
    ),
  );
  const pool = new Pool(experiment, plan.settings, lanes);
  let file: AppendFile | null = null;
  try {
    if (options.out !== undefined && !options.dryRun) file = await AppendFile.open(options.out);
    const run = newRun(experiment, plan, await pool.identify(labels), shard);
    if (file) resumeFrom(file, experiment, run);
    const left = tasksLeft(run);
    const { units } = experiment;
    if (run.rows.size > 0)
      tell(`${makeProgressText(run.rows.size, run.tasks.size, units)} are done already.`);
    if (options.dryRun || (!isDecided && left.length >= WORTH_GUESSING * lanes.length)) {
      const ms =
        (await pool.guessMs(left.map(([, task]) => task))) /
        Math.min(lanes.length, availableParallelism());
      tell(
        `${makeCountText(left.length)} ${units} should take about ${makeRoughTimeText(ms)}, ${lanes.length} at a time.`,
      );
      if (options.dryRun && options.json)
        printRecord({ type: 'estimate', tasks: left.length, ms: Math.round(ms) });
    }
    if (options.dryRun) return null;

    const meter = progressMeter(run.tasks.size, run.rows.size, units);
    await onChange?.(run);
    await pool
      .work(isDecided?.(run) ? [] : left, {
        async save(index, row) {
          file?.append(makeRowLine(index, row));
          run.rows.set(index, row);
          await onChange?.(run);
          meter.count();
          if (isDecided?.(run)) pool.close();
        },
        failed(task, { message }) {
          process.exitCode = ExitStatus.Refused;
          tell(`${task.id ?? task.fen} was left undone. ${message}`);
        },
      })
      .finally(() => meter.clear());
    return run;
  } finally {
    pool.close();
    await file?.close();
  }
}

const LOG_PAUSE_MS = 30_000;

export function progressMeter(total: number, before: number, units: string) {
  const began = performance.now();
  const line = progressLine(LOG_PAUSE_MS);
  let done = 0;
  const text = (): string => {
    const left = msLeft(done, total - before - done, performance.now() - began);
    return `${makeProgressText(before + done, total, units)}${left === null ? '' : `, about ${makeRoughTimeText(left)} left`}`;
  };
  return {
    count(): void {
      done++;
      line.show(text);
    },
    clear: () => line.clear(),
  };
}
