// Endgame tables on the command line: a cache folder, and progress on standard error.
import { existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import envPaths from 'env-paths';
import type { Tablebase } from '../../engine/databases/endgames/tablebase';
import type { Slice } from '../../engine/search/core/run';
import type { BlockStore, StoredFile } from '../../study/endgames/block-file';
import { type BuildProgress, describeBuild } from '../../study/endgames/build-progress';
import { advanceWithTables, type TableCache, TableSupplier } from '../../study/endgames/supplier';
import { replaceFile } from './output';

const SLICE_MS = 20;

const folder = (): string =>
  process.env.PLYSCOPE_CACHE || envPaths('plyscope', { suffix: '' }).cache;
export const fileOf = (name: string): string => join(folder(), `${name}.table`);

/** It stays open for as long as the program runs. */
function openFile(file: string): StoredFile {
  const descriptor = openSync(file, 'r');
  return {
    size: fstatSync(descriptor).size,
    read(from, to) {
      const bytes = new Uint8Array(to - from);
      readSync(descriptor, bytes, 0, bytes.length, from);
      return bytes;
    },
  };
}

export const BLOCKS: BlockStore = {
  open: (name) =>
    Promise.resolve(fileOf(name)).then((file) => (existsSync(file) ? openFile(file) : null)),
  write: (name, parts) => replaceFile(fileOf(name), parts),
  remove: (name) => rm(fileOf(name), { force: true }),
};

const CACHE: TableCache = {
  read: (ending) => readFile(fileOf(ending)),
  write: (ending, bytes) => replaceFile(fileOf(ending), bytes),
  warn: (text) => console.error(`plyscope: ${text}`),
  blocks: BLOCKS,
};

export const supplier = new TableSupplier(CACHE, () => performance.now());

export const RESOURCES = { clock: () => performance.now(), tablebase: supplier.tablebase };

let told = '';

/** Also lets output flow, and a closed pipe be noticed. */
async function pauseFor(building?: BuildProgress | null): Promise<void> {
  if (process.stderr.isTTY) {
    const text = building?.count ? describeBuild(building) : '';
    if (text !== told) process.stderr.write(`\r\x1b[K${(told = text)}`);
  } else if (building?.count && building.ending !== told)
    console.error(`plyscope: building the table of ${(told = building.ending)}`);
  await supplier.ready();
  await setImmediate();
}

export const askTables = <Answer>(ask: (tablebase: Tablebase) => Answer): Promise<Answer> =>
  supplier.ask(ask, pauseFor);

/** A run's slices, without end. Tables are got as it asks for them. */
export async function* slicesOf<News extends object>(run: {
  advance(slice: Slice): News;
}): AsyncGenerator<Awaited<News>, never> {
  for (;;) {
    const slice = advanceWithTables(run, { ms: SLICE_MS }, supplier);
    yield slice as Awaited<News>;
    await pauseFor(slice.building);
  }
}

/** A study's last slice. */
export async function finish<News extends { finished: boolean }>(run: {
  advance(slice: Slice): News;
}): Promise<News> {
  const slices = slicesOf(run);
  for (;;) {
    const { value } = await slices.next();
    if (value.finished) return value;
  }
}
