// Runs one experiment at a time on all cores. It goes on while other screens are visited.
import { create } from 'zustand';
import { experimentNamed } from '../../../../study/experiments/experiments';
import { unwrap } from '../../../../study/notation/parsed';
import type { EngineId } from '../../../../study/runs/contestant';
import type { Experiment } from '../../../../study/runs/experiment';
import {
  type LabRun,
  newRun,
  type Plan,
  tasksLeft,
  whyOtherEngines,
} from '../../../../study/runs/lab-run';
import { msLeft, Pool } from '../../../../study/runs/pool';
import { makeRowLine, makeRunFile } from '../../../../study/runs/run-file';
import { useLabProgress } from '../../../storage/app-status';
import { addToRun, whyNotStored } from '../../../storage/run-shelf';
import { whileAlone } from '../../../storage/tab-lock';
import { CORES, makeLanes } from '../../../workers/lanes';
import { causeOf } from '../../../workers/watched-worker';
import { watched } from './live-games';
import {
  forms,
  loadRun,
  makeCard,
  publish,
  runKey,
  saveRunFile,
  showRun,
  unsaved,
  useRuns,
} from './runs';
import { complain, currentFields, setNotice } from './view';

/** `key` is null while the engines start. */
export const useRunner = create<{ running: { key: string | null; msLeft: number | null } | null }>(
  () => ({ running: null }),
);

/** The work from one Start or Resume to its end. */
interface Session {
  pool: Pool | null;
  stopped: boolean;
  ended: Promise<void>;
}

let session: Session | null = null;

class StorageFault extends Error {}

export async function pause(): Promise<void> {
  if (!session) return;
  session.stopped = true;
  session.pool?.close();
  await session.ended;
}

async function store(run: LabRun, text: () => string, added: number): Promise<void> {
  if (unsaved.has(runKey(run.header))) return;
  const card = { ...makeCard(run), done: run.rows.size + added };
  await addToRun(card, text()).catch((error: unknown) => {
    throw new StorageFault(whyNotStored(error));
  });
}

async function work(run: LabRun, pool: Pool): Promise<void> {
  const key = runKey(run.header);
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

function explain(error: unknown, run: LabRun | null): void {
  if (!(error instanceof StorageFault) || !run) {
    complain(`The run has stopped. ${causeOf(error)}`);
    return;
  }
  const goOn = (): void => {
    unsaved.add(runKey(run.header));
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
  experiment: Experiment,
  settings: unknown,
  runFor: (engines: EngineId[]) => LabRun,
): Promise<void> {
  const displaced = useRunner.getState().running?.key;
  while (session) await pause();
  setNotice(null);
  useRunner.setState({ running: { key: null, msLeft: null } });
  const own: Session = { pool: null, stopped: false, ended: Promise.resolve() };
  let run: LabRun | null = null;
  const openAndWork = async (): Promise<void> => {
    const lanes = watched(await makeLanes(experiment, settings, CORES));
    const pool = (own.pool = new Pool(experiment, settings, lanes));
    if (own.stopped) return;
    const wanted = (run = runFor(await pool.identify()));
    const key = runKey(wanted.header);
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
  session = own;
  own.ended = openAndWork()
    .catch((error: unknown) => {
      if (!own.stopped) explain(error, run);
    })
    .finally(() => {
      own.pool?.close();
      session = null;
      useRunner.setState({ running: null });
      useLabProgress.setState(null, true);
    });
}

/** A plan that has been run before carries on. */
export function start(experiment: Experiment, plan: Plan): Promise<void> {
  // Asks the browser not to clear the runs when space is short. It may say no.
  if ('storage' in navigator) navigator.storage.persist().catch(() => false);
  const form = currentFields();
  return begin(experiment, plan.settings, (engines) => {
    const run = newRun(experiment, plan, engines);
    forms.set(runKey(run.header), form);
    return run;
  });
}

export async function resume(run: LabRun): Promise<void> {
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
