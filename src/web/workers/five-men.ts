// The five-man build of this tab. It goes on while the user is on other screens.
import { create } from 'zustand';
import {
  BUILD_COST,
  type FiveManBuild,
  MOST_BUILD_THREADS,
} from '../../study/endgames/five-man-build';
import type { BuildApi } from './build.worker';
import type { TableAnswer, TableQuestion } from './tables.worker';
import { causeOf, WatchedWorker } from './watched-worker';

const LOOK_MS = 300;
/** In gigabytes. With less, the system would end the tab before it refused the memory. */
const LEAST_DEVICE_MEMORY = 2;

interface FiveMen {
  building: { name: string; progress?: FiveManBuild['progress']; isStopping?: boolean } | null;
  /** What a screen wants to see of the build, and what it looks like. */
  question: TableQuestion | null;
  picture: Pick<TableAnswer, 'table' | 'heat'>;
  failure: { name: string; text: string } | null;
  /** Goes up whenever the stored tables change. */
  edition: number;
}

export const useFiveMen = create<FiveMen>(() => ({
  ...{ building: null, question: null, picture: {}, failure: null, edition: 0 },
}));
const { getState, setState } = useFiveMen;

/** Only an isolated page can share memory. */
export const BUILD_THREADS = crossOriginIsolated
  ? Math.min(navigator.hardwareConcurrency, MOST_BUILD_THREADS)
  : 1;

export const tablesChanged = (): void => setState(({ edition }) => ({ edition: edition + 1 }));

const startWorker = () =>
  new WatchedWorker<BuildApi>(
    new Worker(new URL('./build.worker.ts', import.meta.url), { type: 'module' }),
  );

let builder: WatchedWorker<BuildApi> | null = null;

async function checkRoom(): Promise<void> {
  const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
  if (deviceMemory < LEAST_DEVICE_MEMORY)
    throw new Error(`this device has too little memory to spare ${BUILD_COST.memory} MB`);
  const { quota = Infinity, usage = 0 } = isSecureContext ? await navigator.storage.estimate() : {};
  if (quota - usage < 1e6 * BUILD_COST.storage)
    throw new Error(
      `the browser offers less than the ${BUILD_COST.storage} MB of storage that it may need`,
    );
}

const warnOfLeaving = (event: Event): void => event.preventDefault();

export async function startBuild(name: string): Promise<void> {
  if (builder) return;
  const worker = (builder = startWorker());
  setState({ building: { name }, picture: {}, failure: null });
  addEventListener('beforeunload', warnOfLeaving);
  const look = async (): Promise<void> => {
    const { progress, picture } = await worker.call((remote) => remote.look(getState().question));
    setState(({ building }) => ({ building: building && { ...building, progress }, picture }));
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    await look();
  };
  try {
    await checkRoom();
    // Looking ends only when the worker does.
    await Promise.race([worker.call((remote) => remote.run(name, BUILD_THREADS)), look()]);
  } catch (error) {
    const text = `${name} could not be built, as ${causeOf(error)}. The command line can build it, and its file opens here.`;
    setState({ failure: { name, text } });
  } finally {
    worker.terminate();
    builder = null;
    removeEventListener('beforeunload', warnOfLeaving);
    setState({ building: null, picture: {} });
    tablesChanged();
  }
}

export function stopBuild(): void {
  setState(({ building }) => ({ building: building && { ...building, isStopping: true } }));
  builder?.call((remote) => remote.stop()).catch(() => undefined);
}

/** The table's name, or null if the file is no sound table. */
export async function admitTable(file: File): Promise<string | null> {
  const worker = startWorker();
  try {
    return await worker.call((remote) => remote.admit(file));
  } finally {
    worker.terminate();
    tablesChanged();
  }
}
