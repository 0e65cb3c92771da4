// The runs that this browser keeps, and those that have been read into memory.
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { experimentNamed } from '../../../../study/experiments/experiments';
import { bookDigest, formFields } from '../../../../study/experiments/forms';
import { parseAnswerTable } from '../../../../study/experiments/go-deep/answer-table';
import type { Dataset } from '../../../../study/experiments/go-deep/observations';
import { accept, type Parsed, printable, refuse } from '../../../../study/notation/parsed';
import type { Fields } from '../../../../study/notation/query';
import { describeContestant } from '../../../../study/runs/contestant';
import type { Experiment } from '../../../../study/runs/experiment';
import { type Header, type LabRun, usualEvaluation } from '../../../../study/runs/lab-run';
import {
  makeRunFile,
  parseRunFile,
  peekHeader,
  type ReadRun,
} from '../../../../study/runs/run-file';
import { listOf } from '../../../../study/views/link-fields';
import {
  listRuns,
  readRun,
  removeRun,
  type RunCard,
  whyNotStored,
} from '../../../storage/run-shelf';
import { whileAlone } from '../../../storage/tab-lock';
import { saveFile } from '../../../ui/save';
import { complain, setFields, useFields, useView } from './view';

interface Runs {
  /** Null until the shelf has been read. */
  cards: RunCard[] | null;
  /** By key. A run grows in place, and is published as a new object now and then. */
  open: Partial<Record<string, LabRun>>;
  /** By key: other programs' tables of results. They are kept and listed as go-deep runs are. */
  tables: Partial<Record<string, Dataset>>;
}

/** It begins a table's key, and gives the version of what is stored: the text of the user's file. */
export const TABLE_KEY = 'table1-';

export const useRuns = create<Runs>(() => ({ cards: null, open: {}, tables: {} }));
const { getState, setState } = useRuns;

/** Runs that storage would not take, and that live in memory only. */
export const unsaved = new Set<string>();

/** By key: the forms of the runs that were started on this visit. */
export const forms = new Map<string, Fields>();

export const runKey = ({ id, shard }: Header): string =>
  shard.count > 1 ? `${id}-${shard.count}` : id;

export function makeCard({ header, rows }: LabRun): RunCard {
  const key = runKey(header);
  const { experiment, name, total, settings, engines } = header;
  const contestants = experimentNamed(experiment)?.contestants(settings) ?? [];
  const searches = contestants.map((own, i) => describeContestant(own, engines[i]));
  const field =
    searches.length > 2
      ? `${searches.length} contestants`
      : [...new Set(searches)].join(' against ');
  const about = experimentNamed(experiment)?.about?.(settings) ?? field;
  const { made = Date.now(), form = forms.get(key) } =
    getState().cards?.find((card) => card.key === key) ?? {};
  return { key, experiment, name, about, total, done: rows.size, made, form };
}

export const useCards = (experiment: string): RunCard[] =>
  useRuns(({ cards }) => cards)?.filter((card) => card.experiment === experiment) ?? [];

export function useUsualEvaluation() {
  const { run = '' } = useFields();
  const shown = useRuns(({ open }) => open[run]?.header);
  return useMemo(() => usualEvaluation(shown), [shown]);
}

export function publish(run: LabRun): void {
  const card = makeCard(run);
  setState(({ cards, open }) => ({
    cards: [...(cards ?? []).filter(({ key }) => key !== card.key), card],
    open: { ...open, [card.key]: { ...run } },
  }));
}

export const publishTable = (key: string, table: Dataset): void =>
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

export function parseAnyRun(text: string): Parsed<ReadRun> {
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
export async function loadRun(key: string): Promise<Parsed<LabRun | null>> {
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

export const showRun = ({ header }: LabRun): void =>
  setFields({ run: runKey(header), cases: undefined }, header.experiment);

export function saveRunFile(run: LabRun): void {
  const name = `${run.header.experiment}-${runKey(run.header)}.jsonl`;
  saveFile(name, makeRunFile(run), 'application/jsonl');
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
  const fields = run
    ? { ...(form ?? formFields(run)), book: bookDigest(run.header.settings) }
    : form;
  const { overlay, ...before } = useView.getState().fields[experiment] ?? {};
  const cleared = Object.fromEntries(
    Object.keys(fields ? before : {}).map((name) => [name, undefined]),
  );
  setFields({ ...cleared, ...fields, run: key, overlay, cases: undefined }, experiment);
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
