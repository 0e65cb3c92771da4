// The runs that this browser keeps, and those that have been read into memory.
import { useEffect } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { experimentNamed } from '../../../../study/experiments/experiments';
import { bookFieldOf, formOf } from '../../../../study/experiments/forms';
import { parseAnswerTable } from '../../../../study/experiments/go-deep/answer-table';
import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import type { Dataset } from '../../../../study/experiments/go-deep/observations';
import { accept, type Parsed, printable, refuse } from '../../../../study/notation/parsed';
import type { Fields } from '../../../../study/notation/query';
import { describeLimits, describeSearch } from '../../../../study/runs/contestant';
import type { Experiment } from '../../../../study/runs/experiment';
import { type Header, type LabRun, mergeInto } from '../../../../study/runs/lab-run';
import {
  makeRunFile,
  parseRunFile,
  peekHeader,
  type ReadRun,
} from '../../../../study/runs/run-file';
import { digestOf } from '../../../../study/stats/hash';
import { listOf } from '../../../../study/views/link-fields';
import {
  addToRun,
  listRuns,
  readRun,
  removeRun,
  type RunCard,
  whyNotStored,
} from '../../../storage/run-shelf';
import { whileAlone } from '../../../storage/tab-lock';
import { saveFile } from '../../../ui/save';
import { complain, setFields, setNotice, useView } from './view';

export type AnyRun = LabRun<unknown, unknown, unknown>;

interface Runs {
  /** Null until the shelf has been read. */
  cards: RunCard[] | null;
  /** By key. A run grows in place, and is published as a new object now and then. */
  open: Partial<Record<string, AnyRun>>;
  /** By key: other programs' tables of results. They are kept and listed as go-deep runs are. */
  tables: Partial<Record<string, Dataset>>;
}

/** It begins a table's key, and gives the version of what is stored: the text of the user's file. */
const TABLE_KEY = 'table1-';

export const useRuns = create<Runs>(() => ({ cards: null, open: {}, tables: {} }));
const { getState, setState } = useRuns;

/** Runs that storage would not take, and that live in memory only. */
export const unsaved = new Set<string>();

/** By key: the forms of the runs that were started on this visit. */
export const forms = new Map<string, Fields>();

export const keyOf = ({ id, shard }: Header<unknown>): string =>
  shard.count > 1 ? `${id}-${shard.count}` : id;

export function cardOf({ header, rows }: AnyRun): RunCard {
  const key = keyOf(header);
  const { experiment, name, total, settings, engines } = header;
  const contestants = experimentNamed(experiment)?.contestants(settings) ?? [];
  const searches = contestants.map((own, seat) =>
    [describeSearch(own, engines[seat]), ...describeLimits(own)].join(', '),
  );
  const about =
    searches.length > 2
      ? `${searches.length} contestants`
      : [...new Set(searches)].join(' against ');
  const { made = Date.now(), form = forms.get(key) } =
    getState().cards?.find((card) => card.key === key) ?? {};
  return { key, experiment, name, about, total, done: rows.size, made, form };
}

export function publish(run: AnyRun): void {
  const card = cardOf(run);
  setState(({ cards, open }) => ({
    cards: [...(cards ?? []).filter(({ key }) => key !== card.key), card],
    open: { ...open, [card.key]: { ...run } },
  }));
}

const publishTable = (key: string, table: Dataset): void =>
  setState(({ tables }) => ({ tables: { ...tables, [key]: table } }));

export async function refreshCards(): Promise<void> {
  const stored = await listRuns().catch(() => []);
  setState(({ cards }) => ({
    cards: [
      ...stored.filter(({ key }) => !unsaved.has(key)),
      ...(cards ?? []).filter(({ key }) => unsaved.has(key)),
    ],
  }));
}

function parseAnyRun(text: string): Parsed<ReadRun<unknown, unknown, unknown>> {
  const header = peekHeader(text);
  if (!header.ok) return header;
  const experiment = experimentNamed(header.value.experiment);
  return experiment
    ? parseRunFile(text, experiment)
    : refuse(
        `It is a run of ${printable(header.value.experiment)}, which this Plyscope does not know.`,
      );
}

/** Reads it afresh, as another tab may have added to it. Null if there is none. */
export async function loadRun(key: string): Promise<Parsed<AnyRun | null>> {
  const text = unsaved.has(key) ? '' : await readRun(key).catch(() => '');
  if (text === '') return accept(unsaved.has(key) ? (getState().open[key] ?? null) : null);
  if (key.startsWith(TABLE_KEY)) {
    const card = (await listRuns()).find((own) => own.key === key);
    const table = parseAnswerTable(text, card?.name ?? '');
    if (table.ok) publishTable(key, table.value.dataset);
    return table.ok ? accept(null) : table;
  }
  const read = parseAnyRun(text);
  if (!read.ok) return refuse(`The stored run could not be read. ${read.message}`);
  publish(read.value.run);
  return accept(read.value.run);
}

export const showRun = ({ header }: AnyRun): void =>
  setFields({ run: keyOf(header), cases: undefined }, header.experiment);

export const saveRunFile = (run: AnyRun): void =>
  saveFile(
    `${run.header.experiment}-${keyOf(run.header)}.jsonl`,
    makeRunFile(run),
    'application/jsonl',
  );

/** A file of a run that is already here, such as another shard, is added to it. */
export async function importRun(name: string, text: string): Promise<void> {
  const read = parseAnyRun(text);
  if (!read.ok) {
    complain(`${name} could not be opened. ${read.message}`);
    return;
  }
  const { run: part, remarks } = read.value;
  const key = keyOf(part.header);
  const alone = await whileAlone(key, async () => {
    const known = await loadRun(key);
    const run = (known.ok ? known.value : null) ?? part;
    const news =
      run === part
        ? part
        : { ...part, rows: new Map([...part.rows].filter(([index]) => !run.rows.has(index))) };
    const adds =
      run === part ||
      news.rows.size > 0 ||
      [...part.shards].some((shard) => !run.shards.has(shard));
    const mismatch = run === part ? null : mergeInto(run, part);
    if (mismatch) {
      complain(`${name} was not added to the run that is here: ${mismatch}.`);
      return;
    }
    publish(run);
    await selectRun(cardOf(run));
    if (remarks.length > 0) setNotice({ kind: 'info', text: `${name}: ${remarks.join(' ')}` });
    if (!adds || unsaved.has(key)) return;
    await addToRun(cardOf(run), makeRunFile(news)).catch((error: unknown) => {
      unsaved.add(key);
      complain(`${whyNotStored(error)}, so ${name} is open only until this page is closed.`);
    });
  });
  if (!alone)
    complain(
      `${name} was not opened, as its run is going on here or in another tab. Pause it first.`,
    );
}

export async function importTable(name: string, text: string): Promise<void> {
  const read = parseAnswerTable(text, name);
  if (!read.ok) {
    complain(`${name} could not be opened. ${read.message}`);
    return;
  }
  const { dataset, faults, remarks } = read.value;
  const [key, total] = [TABLE_KEY + digestOf(text), dataset.observations.length];
  const about = 'A table of results';
  const card = { key, experiment: goDeep.id, name, about, total, done: total, made: Date.now() };
  const refused = faults
    .slice(0, 1)
    .map(
      ({ line, message }) =>
        `Rows refused: ${faults.length}. The first is at line ${line}: ${message}`,
    );
  const notes = [...refused, ...remarks].join(' ');
  setNotice(notes ? { kind: 'info', text: `${name}: ${notes}` } : null);
  if (!getState().cards?.some((own) => own.key === key)) {
    setState(({ cards }) => ({ cards: [...(cards ?? []), card] }));
    // Another tab may have stored it meanwhile.
    await removeRun(key)
      .then(() => addToRun(card, text))
      .catch(() => unsaved.add(key));
  }
  publishTable(key, dataset);
  await selectRun(card);
}

export async function deleteRun(key: string): Promise<void> {
  const alone = await whileAlone(key, async () => {
    await removeRun(key).catch((error: unknown) => {
      if (!unsaved.has(key)) throw error;
    });
    unsaved.delete(key);
    setFields({ run: undefined, cases: undefined });
    setState(({ cards, open, tables }) => ({
      cards: cards?.filter((card) => card.key !== key),
      tables: { ...tables, [key]: undefined },
      open: { ...open, [key]: undefined },
    }));
  }).catch((error: unknown) => complain(`${whyNotStored(error)}, so the run was not deleted.`));
  if (alone === false) complain('This run is going on in another tab. Pause it there first.');
}

/** Shows a run, beside the form that made it. One from a file gets a form made from its settings. */
export async function selectRun({ key, form, experiment }: RunCard): Promise<void> {
  if (!getState().open[key]) await loadRun(key);
  const run = getState().open[key];
  // The forms that version 0.1 kept do not name their books.
  const fields = run ? { ...(form ?? formOf(run)), book: bookFieldOf(run.header.settings) } : form;
  const { overlay, ...before } = useView.getState().fields[experiment] ?? {};
  const cleared = Object.keys(fields ? before : {}).map((name) => [name, undefined] as const);
  setFields(
    { ...Object.fromEntries(cleared), ...fields, run: key, overlay, cases: undefined },
    experiment,
  );
}

/** The runs of a list of keys, as far as they are here and have been read. */
export function useOpenRuns<Settings, Task, Row>(
  { id }: Experiment<Settings, Task, Row>,
  keys = '',
): LabRun<Settings, Task, Row>[] {
  useEffect(() => {
    for (const key of listOf(keys)) {
      const { open, tables } = useRuns.getState();
      if (!open[key] && !tables[key])
        void loadRun(key).then((run) => run.ok || complain(run.message));
    }
  }, [keys]);
  const runs = useRuns(
    useShallow(({ open }) =>
      listOf(keys).flatMap((key) => (open[key]?.header.experiment === id ? [open[key]] : [])),
    ),
  );
  // Each was read by the schemas of the experiment that it names.
  return runs as LabRun<Settings, Task, Row>[];
}
