/*
 * A run as JSON Lines: a `run` record, a `tasks` record, and then a `row` as each task ends. It is
 * only ever added to, on disk and in the browser alike. Files of one run may be joined end to end.
 */
import * as v from 'valibot';
import { type JsonRecord, lineOf, recordOf } from '../notation/json-lines';
import { accept, type Parsed, printable, refuse } from '../notation/parsed';
import type { Experiment } from './experiment';
import {
  finishedTasks,
  type Header,
  headerSchema,
  type LabRun,
  RUN_VERSION,
  whyMismatched,
} from './lab-run';

export const RUN_FILE_START = '{"type":"run"';

export const isRunFile = (text: string): boolean =>
  /^\s*\{\s*"type"\s*:\s*"run"/.test(text.slice(0, 100));

export const makeRowLine = (index: number, row: unknown): string =>
  lineOf({ type: 'row', index, ...(row as object) });

export const makeTasksLine = ({ header, tasks }: LabRun): string =>
  lineOf({
    type: 'tasks',
    digest: header.digest,
    tasks: [...tasks].map(([index, task]) => ({ index, ...(task as object) })),
  });

export function makeRunFile(run: LabRun): string {
  const { header } = run;
  const headers = [...run.shards].map((index) =>
    lineOf({ type: 'run', version: RUN_VERSION, ...header, shard: { ...header.shard, index } }),
  );
  return [
    ...headers,
    makeTasksLine(run),
    ...finishedTasks(run).map(({ index, row }) => makeRowLine(index, row)),
  ].join('');
}

function parseHeader(record: JsonRecord | null): Parsed<Header> {
  if (record?.type !== 'run') return refuse('Its first line is not a whole run record.');
  if (record.version !== RUN_VERSION)
    return refuse(
      `It has format version ${printable(String(record.version))}, and this Plyscope reads version ${RUN_VERSION}. Update Plyscope.`,
    );
  const header = v.safeParse(headerSchema, record);
  return header.success
    ? accept(header.output)
    : refuse(`Its run record has a damaged field, ${v.getDotPath(header.issues[0]) ?? ''}.`);
}

/** The first line alone, which says what experiment the file is of. */
export function peekHeader(text: string): Parsed<Header> {
  if (!isRunFile(text)) return refuse('It is not a Plyscope run file.');
  return parseHeader(recordOf(text.trimStart().split('\n', 1)[0]));
}

export interface ReadRun<Settings = unknown, Task = unknown, Row = unknown> {
  run: LabRun<Settings, Task, Row>;
  /** What was passed over, as sentences. */
  remarks: string[];
  /** Whether the last line was cut off, as by a crash. */
  torn: boolean;
}

/** A damaged row costs only itself. `known` stands in for a `tasks` record that is lost. */
export function parseRunFile<Settings, Task, Row>(
  text: string,
  { id, schemas }: Experiment<Settings, Task, Row>,
  known?: Map<number, Task>,
): Parsed<ReadRun<Settings, Task, Row>> {
  const withSettings = (header: Parsed<Header>): Parsed<Header<Settings>> => {
    if (!header.ok) return header;
    if (header.value.experiment !== id)
      return refuse(`It is a run of ${printable(header.value.experiment)}, not of ${id}.`);
    const settings = v.safeParse(schemas.settings, header.value.settings);
    return settings.success
      ? accept({ ...header.value, settings: settings.output })
      : refuse(`Its settings are damaged. ${settings.issues[0].message}`);
  };
  const first = withSettings(peekHeader(text));
  if (!first.ok) return first;
  const header = first.value;
  const [tasks, rows] = [new Map<number, Task>(), new Map<number, Row>()];
  const run = { header, shards: new Set<number>(), tasks, rows };
  const indexOf = (record: unknown): number => {
    const index = (record as JsonRecord | null)?.index;
    return typeof index === 'number' && Number.isInteger(index) && index < header.total
      ? index
      : -1;
  };

  const takeTasks = (record: JsonRecord): boolean =>
    record.digest === header.digest &&
    Array.isArray(record.tasks) &&
    record.tasks.every((given) => {
      const task = v.safeParse(schemas.task, given);
      return task.success && indexOf(given) >= 0 && tasks.set(indexOf(given), task.output);
    });
  const takeRow = (record: JsonRecord): boolean => {
    const [index, row] = [indexOf(record), v.safeParse(schemas.row, record)];
    if (row.success && index >= 0 && !rows.has(index)) rows.set(index, row.output);
    return row.success && index >= 0;
  };

  const lines = text.split('\n');
  const damaged: number[] = [];
  for (const [i, line] of lines.entries()) {
    if (line.trim() === '') continue;
    // In joined files, a torn line has the next file's first line stuck to it.
    const joint = line.indexOf(RUN_FILE_START, 1);
    const record = recordOf(line) ?? (joint > 0 ? recordOf(line.slice(joint)) : null);
    if (record?.type === 'run') {
      const other = withSettings(parseHeader(record));
      const mismatch = other.ok ? whyMismatched(other.value, header) : other.message;
      if (!other.ok || mismatch)
        return refuse(`Line ${i + 1} starts another run: ${mismatch ?? ''}`);
      run.shards.add(other.value.shard.index);
    } else if (
      !(record?.type === 'tasks' ? takeTasks(record) : record?.type === 'row' && takeRow(record))
    )
      damaged.push(i + 1);
  }

  const torn = damaged.at(-1) === lines.length && damaged.pop() !== undefined;
  const orphans = [...rows.keys()].filter((index) => !tasks.has(index) && !known?.has(index));
  for (const index of orphans) rows.delete(index);
  const remarks = [
    torn && 'The last line was torn, as by a crash, and was left out.',
    damaged.length > 0 &&
      `Damaged lines were left out: ${damaged.slice(0, 10).join(', ')}${damaged.length > 10 ? ` and ${damaged.length - 10} more` : ''}.`,
    orphans.length > 0 &&
      `${orphans.length} rows were left out, as the record of their tasks is lost. Running the same command again restores it.`,
  ].filter((remark) => remark !== false);
  return accept({ run, remarks, torn });
}
