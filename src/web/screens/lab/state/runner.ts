// Runs one experiment at a time on all cores. It goes on while other screens are visited.
import { create } from 'zustand';
import { experimentNamed } from '../../../../study/experiments/experiments';
import { unwrap } from '../../../../study/notation/parsed';
import type { Experiment } from '../../../../study/runs/experiment';
import { newRun, type Plan, tasksLeft, whyOtherEngines } from '../../../../study/runs/lab-run';
import { msLeft, Pool } from '../../../../study/runs/pool';
import { makeRowLine, makeRunFile } from '../../../../study/runs/run-file';
import { useLabProgress } from '../../../storage/app-status';
import { addToRun, whyNotStored } from '../../../storage/run-shelf';
import { whileAlone } from '../../../storage/tab-lock';
import { CORES, makeLanes } from '../../../workers/lanes';
import { causeOf } from '../../../workers/watched-worker';
import { watched } from './live-games';
import {
  type AnyRun,
  cardOf,
  forms,
  keyOf,
  loadRun,
  publish,
  saveRunFile,
  showRun,
  unsaved,
  useRuns,
} from './runs';
import { complain, currentFields, setNotice } from './view';

type AnyExperiment = Experiment<unknown, unknown, unknown>;
type AnyPool = Pool<unknown, unknown, unknown>;

/** `key` is null while the engines start. */
export const useRunner = create<{ running: { key: string | null; msLeft: number | null } | null }>(
  () => ({ running: null }),
);

/** The work from one Start or Resume to its end. */
interface Stint {
  pool: AnyPool | null;
  stopped: boolean;
  ended: Promise<void>;
}

let stint: Stint | null = null;

class StorageFault extends Error {}

export async function pause(): Promise<void> {
  if (!stint) return;
  stint.stopped = true;
  stint.pool?.close();
  await stint.ended;
}

async function store(run: AnyRun, text: () => string, added: number): Promise<void> {
  if (unsaved.has(keyOf(run.header))) return;
  await addToRun({ ...cardOf(run), done: run.rows.size + added }, text()).catch(
    (error: unknown) => {
      throw new StorageFault(whyNotStored(error));
    },
  );
}

async function work(run: AnyRun, pool: AnyPool): Promise<void> {
  const key = keyOf(run.header);
  const left = tasksLeft(run);
  const [began, before] = [performance.now(), run.rows.size];
  let shownAt = -Infinity;
  const show = (): void => {
    const done = run.rows.size - before;
    shownAt = performance.now();
    publish(run);
    useRunner.setState({
      running: { key, msLeft: msLeft(done, left.length - done, shownAt - began) },
    });
    useLabProgress.setState(run.rows.size / run.tasks.size, true);
  };
  show();
  try {
    await pool.work(left, {
      async save(index, row) {
        await store(run, () => makeRowLine(index, row), 1);
        run.rows.set(index, row);
        // Charting a large run takes time from the searches.
        if (performance.now() - shownAt > Math.max(400, run.rows.size / 10)) show();
      },
      failed: (_, { message }) =>
        complain(`${message} The rest goes on, and Resume will try that one again.`),
    });
    // Rows that were saved side by side each counted without the other.
    await store(run, () => '', 0);
  } finally {
    publish(run);
  }
}

function explain(error: unknown, run: AnyRun | null): void {
  if (!(error instanceof StorageFault) || !run) {
    complain(`The run has stopped. ${causeOf(error)}`);
    return;
  }
  const goOn = (): void => {
    unsaved.add(keyOf(run.header));
    publish(run);
    void resume(run);
  };
  complain(
    `${error.message}, so the run has stopped. What was saved is intact. Delete other runs and resume, or go on in memory and save the file yourself.`,
    { label: 'Go on without saving', run: goOn },
    { label: 'Save the run file', run: () => saveRunFile(run) },
  );
}

async function begin(
  experiment: AnyExperiment,
  settings: unknown,
  runFor: (engines: AnyRun['header']['engines']) => AnyRun,
): Promise<void> {
  const displaced = useRunner.getState().running?.key;
  while (stint) await pause();
  setNotice(null);
  useRunner.setState({ running: { key: null, msLeft: null } });
  const own: Stint = { pool: null, stopped: false, ended: Promise.resolve() };
  let run: AnyRun | null = null;
  const carryOut = async (): Promise<void> => {
    const pool = (own.pool = new Pool(
      experiment,
      settings,
      watched(await makeLanes(experiment, settings, CORES)),
    ));
    if (own.stopped) return;
    const wanted = (run = runFor(await pool.identify()));
    const key = keyOf(wanted.header);
    const other = displaced && displaced !== key && useRuns.getState().open[displaced];
    if (other)
      setNotice({
        kind: 'info',
        text: `The run “${other.header.name}” was paused, since only one runs at a time. Resume carries it on.`,
      });
    const alone = await whileAlone(key, async () => {
      const kept = unwrap(await loadRun(key));
      run = kept ?? wanted;
      if (!kept) await store(wanted, () => makeRunFile(wanted), 0);
      showRun(run);
      await work(run, pool);
    });
    if (!alone)
      complain(
        'This run is going on in another tab. Watch it there, or pause it there and resume it here.',
      );
  };
  stint = own;
  own.ended = carryOut()
    .catch((error: unknown) => {
      if (!own.stopped) explain(error, run);
    })
    .finally(() => {
      own.pool?.close();
      stint = null;
      useRunner.setState({ running: null });
      useLabProgress.setState(null, true);
    });
}

/** A plan that has been run before carries on. */
export function start<Settings, Task>(
  experiment: Experiment<Settings, Task, unknown>,
  plan: Plan<Settings, Task>,
): Promise<void> {
  // Asks the browser not to clear the runs when space is short. It may say no.
  if ('storage' in navigator) navigator.storage.persist().catch(() => false);
  const form = currentFields();
  return begin(experiment, plan.settings, (engines) => {
    const run = newRun(experiment, plan, engines);
    forms.set(keyOf(run.header), form);
    return run;
  });
}

export async function resume(run: AnyRun): Promise<void> {
  const experiment = experimentNamed(run.header.experiment);
  if (!experiment) return;
  await begin(experiment, run.header.settings, (engines) => {
    const mismatch = whyOtherEngines(run.header.engines, engines);
    if (mismatch)
      throw new Error(`New rows would not match the old ones: ${mismatch}. Start a new run.`);
    showRun(run);
    return run;
  });
}
