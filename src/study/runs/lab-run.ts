// A run of an experiment: what was asked, and the rows so far.
import * as v from 'valibot';
import { version } from '../../../package.json';
import { ENGINE_NAMES, USUAL_EVALUATION } from '../jobs/engines';
import { type Parsed, quote, refuse } from '../notation/parsed';
import { countSchema, parseWith } from '../notation/schemas';
import { digestOf } from '../stats/hash';
import { type EngineId, engineIdSchema } from './contestant';
import type { Experiment } from './experiment';

export const RUN_VERSION = 1;
const MOST_SHARDS = 10_000;

const shardSchema = v.pipe(
  v.object({
    index: countSchema('The shard', 1),
    count: countSchema('The number of shards', 1, MOST_SHARDS),
  }),
  v.check(({ index, count }) => index <= count, 'In --shard I/N, I runs from 1 to N.'),
);
export type Shard = v.InferOutput<typeof shardSchema>;

export const WHOLE: Shard = { index: 1, count: 1 };

export function parseShard(text: string): Parsed<Shard> {
  const parts = text.split('/');
  if (parts.length !== 2) return refuse(`A shard is written I/N, such as 2/8, not ${quote(text)}.`);
  return parseWith(shardSchema, { index: parts[0], count: parts[1] });
}

export const headerSchema = v.object({
  experiment: v.string(),
  /** The same for all shards and repeats of one run. */
  id: v.string(),
  /** Says where the tasks came from. */
  name: v.string(),
  plyscope: v.string(),
  /** One for each contestant. */
  engines: v.array(engineIdSchema),
  settings: v.unknown(),
  /** The tasks of all shards: how many, and a hash of them. */
  total: countSchema('The number of tasks', 1),
  digest: v.string(),
  shard: shardSchema,
});

export type Header<Settings = unknown> = v.InferOutput<typeof headerSchema> & {
  settings: Settings;
};

export interface LabRun<Settings = unknown, Task = unknown, Row = unknown> {
  header: Header<Settings>;
  /** The indices of the shards that it holds. */
  shards: Set<number>;
  /** Both by the task's index in the whole run. */
  tasks: Map<number, Task>;
  rows: Map<number, Row>;
}

export interface Plan<Settings = unknown, Task = unknown> {
  name: string;
  settings: Settings;
  tasks: Task[];
}

/** What a command or a form means if it names no evaluation. It carries on a run of the handwritten one as it began. */
export function usualEvaluation(run?: Header): 'learned' | undefined {
  const isOurs = run?.engines.some(({ name }) => name.startsWith(ENGINE_NAMES.builtin));
  return isOurs && !JSON.stringify(run?.settings).includes('"learned"')
    ? undefined
    : USUAL_EVALUATION;
}

const describeEngine = ({ name, signature }: EngineId): string =>
  signature === undefined ? name : `${name} (signature ${signature})`;

/** Shard I of N takes every Nth task, so that all shards get a like share of the hard ones. */
export function newRun<Settings, Task, Row>(
  experiment: Experiment<Settings, Task, Row>,
  { name, settings, tasks }: Plan<Settings, Task>,
  engines: EngineId[],
  shard = WHOLE,
): LabRun<Settings, Task, Row> {
  const digest = digestOf(tasks.map((task) => experiment.taskKey(task)).join('\n'));
  const id = digestOf(
    JSON.stringify([experiment.id, settings, engines.map(describeEngine), digest]),
  );
  return {
    header: {
      experiment: experiment.id,
      id,
      name,
      plyscope: version,
      engines,
      settings,
      total: tasks.length,
      digest,
      shard,
    },
    shards: new Set([shard.index]),
    tasks: new Map(
      [...tasks.entries()].filter(([index]) => index % shard.count === shard.index - 1),
    ),
    rows: new Map(),
  };
}

export const tasksLeft = <Task>({ tasks, rows }: LabRun<unknown, Task>): [number, Task][] =>
  [...tasks].filter(([index]) => !rows.has(index));

/** In their order. */
export const finishedTasks = <Task, Row>({ tasks, rows }: LabRun<unknown, Task, Row>) =>
  [...rows]
    .sort(([a], [b]) => a - b)
    .map(([index, row]) => ({ index, task: tasks.get(index) as Task, row }));

/** Each as I/N. */
export function missingShards({ header: { shard }, shards }: LabRun): string[] {
  const all = Array.from({ length: shard.count }, (_, i) => i + 1);
  return all.filter((index) => !shards.has(index)).map((index) => `${index}/${shard.count}`);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && (!Array.isArray(value) || value.some(isRecord));

function differences(own: unknown, other: unknown, path: string[] = []): string[] {
  if (isRecord(own) || isRecord(other)) {
    const [a, b] = [own, other].map((value) => (isRecord(value) ? value : {}));
    return Object.keys({ ...a, ...b }).flatMap((key) =>
      differences(a[key], b[key], [...path, key]),
    );
  }
  const [a, b] = [own, other].map((value) => [value].flat().join() || 'none');
  return a === b ? [] : [`${path.join('.')} is ${a}, not ${b}`];
}

export function whyOtherEngines(own: EngineId[], other: EngineId[]): string | null {
  const at = own.findIndex((id, i) => describeEngine(id) !== describeEngine(other.at(i) ?? id));
  if (at < 0) return null;
  const search = other[at].search ?? own[at].search;
  const clause = `its engine is ${describeEngine(own[at])}, not ${describeEngine(other[at])}`;
  return search ? `${clause}: the two have different versions of ${search}` : clause;
}

/** Why the rows of `own` cannot stand beside those of `other`, as a clause about `own`. */
export function whyMismatched(own: Header, other: Header): string | null {
  if (own.experiment !== other.experiment)
    return `it is a run of ${own.experiment}, not ${other.experiment}`;
  const settings = differences(own.settings, other.settings);
  if (settings.length > 0) return `its settings differ: ${settings.slice(0, 4).join('; ')}`;
  if (own.digest !== other.digest)
    return own.total === other.total
      ? 'its positions are different ones'
      : `its positions differ: it has ${own.total}, not ${other.total}`;
  const [a, b] = [own, other].map(({ shard }) =>
    shard.count === 1 ? 'a whole run' : `one of ${shard.count} shards`,
  );
  return whyOtherEngines(own.engines, other.engines) ?? (a === b ? null : `it is ${a}, not ${b}`);
}

/** Adds `part`'s tasks and rows to `run`, or says why not. */
export function mergeInto<Run extends LabRun>(run: Run, part: Run): string | null {
  const mismatch = whyMismatched(part.header, run.header);
  if (mismatch) return mismatch;
  for (const index of part.shards) run.shards.add(index);
  for (const [index, task] of part.tasks) run.tasks.set(index, task);
  for (const [index, row] of part.rows) if (!run.rows.has(index)) run.rows.set(index, row);
  return null;
}

/** What keeps a run from being whole, as sentences. */
export function describeGaps(run: LabRun, units: string): string[] {
  const { count } = run.header.shard;
  const missing = missingShards(run);
  const left = tasksLeft(run);
  const unfinished = [...new Set(left.map(([index]) => (index % count) + 1))].sort((a, b) => a - b);
  const where =
    count > 1 ? `, in shard ${unfinished.map((index) => `${index}/${count}`).join(', ')}` : '';
  return [
    missing.length > 0 &&
      `${missing.length === 1 ? 'Shard' : 'Shards'} ${missing.join(', ')} ${missing.length === 1 ? 'is' : 'are'} missing.`,
    left.length > 0 &&
      `The run is unfinished: ${left.length} of its ${run.header.total} ${units} have no row yet${where}.`,
  ].filter((gap) => gap !== false);
}
