// Run files, tables of results and positions that the user opens or drops.
import {
  parseAnswerTable,
  type ReadAnswers,
} from '../../../../study/experiments/go-deep/answer-table';
import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import type { Parsed } from '../../../../study/notation/parsed';
import { mergeInto } from '../../../../study/runs/lab-run';
import { isRunFile, makeRunFile, type ReadRun } from '../../../../study/runs/run-file';
import { digestOf } from '../../../../study/stats/hash';
import { addToRun, removeRun, whyNotStored } from '../../../storage/run-shelf';
import { whileAlone } from '../../../storage/tab-lock';
import { textOf } from '../../../workers/file-text';
import {
  loadRun,
  makeCard,
  parseAnyRun,
  publish,
  publishTable,
  runKey,
  selectRun,
  TABLE_KEY,
  unsaved,
  useRuns,
} from './runs';
import { complain, setNotice, takePositions, useView } from './view';

/** Enough of a file to hold a table's header and first rows. */
const START_BYTES = 16_384;

const takesTables = (): boolean => useView.getState().page === goDeep.id;

/** A file of a run that is already here, such as another shard, is added to it. */
async function importRun(name: string, { run: part, remarks }: ReadRun): Promise<void> {
  const key = runKey(part.header);
  const alone = await whileAlone(key, async () => {
    const loaded = await loadRun(key);
    const known = loaded.ok ? loaded.value : null;
    const rows = new Map([...part.rows].filter(([index]) => !known?.rows.has(index)));
    const adds = !known || rows.size > 0 || [...part.shards].some((own) => !known.shards.has(own));
    const mismatch = known && mergeInto(known, part);
    if (mismatch) {
      complain(`${name} was not added to the run that is here: ${mismatch}.`);
      return;
    }
    const run = known ?? part;
    publish(run);
    await selectRun(makeCard(run));
    if (remarks.length > 0) setNotice({ kind: 'info', text: `${name}: ${remarks.join(' ')}` });
    if (!adds || unsaved.has(key)) return;
    await addToRun(makeCard(run), makeRunFile({ ...part, rows })).catch((error: unknown) => {
      unsaved.add(key);
      complain(`${whyNotStored(error)}, so ${name} is open only until this page is closed.`);
    });
  });
  if (!alone)
    complain(
      `${name} was not opened, as its run is going on here or in another tab. Pause it first.`,
    );
}

async function importTable(text: string, { dataset, faults, remarks }: ReadAnswers): Promise<void> {
  const { name } = dataset;
  const [key, total] = [TABLE_KEY + digestOf(text), dataset.observations.length];
  const about = 'A table of results';
  const card = { key, experiment: goDeep.id, name, about, total, done: total, made: Date.now() };
  const first = faults.at(0);
  const refused = first
    ? [`Rows refused: ${faults.length}. The first is at line ${first.line}: ${first.message}`]
    : [];
  const notes = [...refused, ...remarks].join(' ');
  setNotice(notes ? { kind: 'info', text: `${name}: ${notes}` } : null);
  if (!useRuns.getState().cards?.some((own) => own.key === key)) {
    useRuns.setState(({ cards }) => ({ cards: [...(cards ?? []), card] }));
    // Another tab may have stored it meanwhile.
    await removeRun(key)
      .then(() => addToRun(card, text))
      .catch(() => unsaved.add(key));
  }
  publishTable(key, dataset);
  await selectRun(card);
}

/** Parses a file's text, or complains and gives null. */
export async function readFile<T>(file: File, parse: (text: string) => Parsed<T>) {
  const text = await textOf([file]);
  const read = text.ok ? parse(text.value) : text;
  if (!read.ok) complain(`${file.name} could not be opened. ${read.message}`);
  return text.ok && read.ok ? { text: text.value, value: read.value } : null;
}

export async function openRunFiles(files: File[]): Promise<void> {
  for (const file of files) {
    const read = await readFile<ReadRun | ReadAnswers>(file, (text) =>
      takesTables() && !isRunFile(text) ? parseAnswerTable(text, file.name) : parseAnyRun(text),
    );
    if (!read) continue;
    const { text, value } = read;
    await ('run' in value ? importRun(file.name, value) : importTable(text, value));
  }
}

/** Files are results or positions, whichever the first one is. */
export async function openAnyFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const start = await textOf([new File([files[0].slice(0, START_BYTES)], '')]).catch(() => null);
  const text = start?.ok ? start.value : '';
  if (start === null) complain(`${files[0].name} could not be read. Drop files, not folders.`);
  else if (isRunFile(text) || (takesTables() && parseAnswerTable(text, '').ok))
    await openRunFiles(files);
  else takePositions(files);
}
