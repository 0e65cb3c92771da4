// From pasted text or a file to the screen. Loaded on demand, with the whole reader.
import { START_FEN } from '../../../study/notation/fen';
import { accept, printable, unwrap } from '../../../study/notation/parsed';
import { splitRoute } from '../../../study/notation/query';
import type { Tally } from '../../../study/reader/collection';
import { type Printout, printoutIn } from '../../../study/reader/printout';
import { readPiece } from '../../../study/reader/read';
import type { Offer, Piece } from '../../../study/reader/records';
import { Splitter } from '../../../study/reader/split';
import { whyTooLarge } from '../../../study/reader/text';
import { makeLink } from '../../../study/views/link-fields';
import { navigate } from '../../routing/address';
import { useVisits } from '../../routing/visits';
import { keepPrintout } from '../../storage/printout-shelf';
import { whyNotStored } from '../../storage/run-shelf';
import type { ReaderApi } from '../../workers/reader.worker';
import { causeOf, WatchedWorker } from '../../workers/watched-worker';
import { nextTask } from '../scheduling';
import type { Notice } from '../../routing/notice';
import { type OpenedFile, useInput, watchLinks } from './store';

/** Text this short is read in less time than a worker takes to start. */
const SHORT_TEXT = 20_000;

const { getState, setState } = useInput;
const notify = (notice: Notice | null): void => getState().receiver?.onNotice(notice);

/** An input that has not yet shown whether it is one record or a list. Newer input cancels it. */
let opening: WatchedWorker<ReaderApi> | null = null;
let filesOpened = 0;

function cancelOpening(): void {
  if (opening) notify(null);
  opening?.terminate();
  opening = null;
}

const SAMPLES = [START_FEN, '[White "A"]\n[Black "B"]\n\n1. e4 {c} e5 (1... c5) 2. Nf3! 1-0'];
let warm = false;

/** The reader's many patterns take tens of milliseconds to compile, which no paste should wait for. */
export async function warmUp(): Promise<void> {
  if (warm) return;
  warm = true;
  // A pattern is compiled twice: for the interpreter, and on its second use to machine code.
  for (const sample of [...SAMPLES, ...SAMPLES]) {
    await nextTask();
    const [piece] = new Splitter(sample).pieces();
    await nextTask();
    readPiece(piece);
  }
}

/** Returns false if short text was refused, and so should stay in the box to be mended. */
export async function openInput(source: string | File[]): Promise<boolean> {
  cancelOpening();
  if (typeof source === 'string' && source.length <= SHORT_TEXT && !printoutIn(source)) {
    const pieces = [...new Splitter(source).pieces()];
    const records = pieces.filter(({ kind }) => kind !== 'title');
    if (records.length === 1)
      return openAlone(records[0], source.trim().includes('\n'), pieces.length - 1);
  }
  void openInWorker(source);
  return true;
}

/** Opens a record that is no part of the listed file. */
async function openAlone(piece: Piece, withLine: boolean, titles: number): Promise<boolean> {
  const loaded = await openPiece(piece, withLine, titles);
  if (loaded) setState({ current: null, listing: false });
  return loaded;
}

async function openPiece(piece: Piece, withLine: boolean, titles = 0): Promise<boolean> {
  const reading = readPiece(piece);
  // Reading a game and drawing it would make one long task.
  const isOvertaken = watchLinks();
  await nextTask();
  if (isOvertaken()) return true;
  const actionsOf = (offers: Offer[]) =>
    offers.map(({ label, piece: offered, byHand }) => ({
      label,
      run: () => (byHand ? setState({ mending: offered.text }) : void openPiece(offered, withLine)),
    }));
  if (!reading.ok) {
    const { line, message, offers, inMoves } = reading.fault;
    const repairs =
      inMoves && piece.kind === 'game'
        ? [{ label: 'Repair the game…', run: () => showRepair(piece.text) }]
        : [];
    notify({
      kind: 'error',
      text: withLine ? `Line ${line}: ${message}` : message,
      actions: [...actionsOf(offers), ...repairs],
    });
    return false;
  }
  const { entry } = reading;
  const { receiver } = getState();
  const refusal = receiver?.whyRefused?.(entry);
  if (refusal) {
    notify({ kind: 'error', text: refusal });
    return false;
  }
  receiver?.onLoad(entry);
  const unseen = titles - Number(entry.game !== null && entry.title === piece.title);
  const skipped = `${titles === 1 ? 'One line was' : `${titles} lines were`} skipped as a title.`;
  const text = [...entry.warnings, ...(unseen > 0 ? [skipped] : [])].join(' ');
  notify(text === '' ? null : { kind: 'info', text, actions: actionsOf(entry.offers) });
  return true;
}

function nameOf(source: string | File[]): string {
  if (typeof source === 'string') return 'Pasted text';
  return printable(source[0].name) + (source.length > 1 ? ` and ${source.length - 1} more` : '');
}

/** A trace's header shows in a file's first bytes, and spares the reader a hundred megabytes. */
async function plainTraces(
  source: string | File[],
): Promise<{ kind: 'trace'; parts: Blob[] } | null> {
  if (typeof source === 'string') return null;
  const heads = await Promise.all(source.map((file) => file.slice(0, SHORT_TEXT).text()));
  if (!heads.every((head) => printoutIn(head) === 'trace')) return null;
  for (const { size } of source) unwrap(whyTooLarge(size) ?? accept(null));
  return { kind: 'trace', parts: source };
}

function shelve(name: string, text: Blob): string {
  const { id, kept } = keepPrintout({ name, text });
  kept.catch((error: unknown) =>
    notify({ kind: 'info', text: `${whyNotStored(error)}, so this will not survive a reload.` }),
  );
  return id;
}

/** A whole game would make a long link of a short one. */
const MOST_CARRIED = 1000;

/** The fields of the search on show, so that the way back to it outlasts a reload. */
function searchLeft(): string | undefined {
  const link = useVisits.getState().visits.analyse?.link;
  return link && link.length <= MOST_CARRIED ? splitRoute(link).query : undefined;
}

function showRepair(score: string): void {
  notify(null);
  setState({ listing: false });
  navigate(
    makeLink('analyse/repair', {
      id: shelve('A damaged game', new Blob([score])),
      back: searchLeft(),
    }),
  );
}

/** Leads to the page of a log, or of one or two traces. */
function showPrintout(
  kind: Printout,
  parts: Blob[],
  source: string | File[],
  beside?: string,
): void {
  const texts = kind === 'log' ? [new Blob(parts.flatMap((part) => [part, '\n']))] : parts;
  if (beside && kind !== 'trace') throw new Error('It is no trace.');
  if (texts.length + Number(beside !== undefined) > 2)
    throw new Error('Open one trace, or two to compare.');
  const isEach = typeof source !== 'string' && source.length === texts.length;
  const ids = texts.map((text, i) => shelve(nameOf(isEach ? [source[i]] : source), text));
  const [id, other] = beside ? [beside, ...ids] : ids;
  cancelOpening();
  navigate(makeLink(`analyse/${kind}`, { id, other, back: searchLeft() }));
}

/** Opens a second trace, to compare with the one of this id. */
export function openBeside(id: string, files: File[]): void {
  cancelOpening();
  void openInWorker(files, id);
}

async function openInWorker(source: string | File[], beside?: string): Promise<void> {
  const name = nameOf(source);
  const worker = new WatchedWorker<ReaderApi>(
    new Worker(new URL('../../workers/reader.worker.ts', import.meta.url), { type: 'module' }),
  );
  const isWanted = () => opening === worker || getState().file?.worker === worker;
  opening = worker;
  notify({
    kind: 'info',
    text: `Reading ${name}…`,
    actions: [{ label: 'Cancel', run: cancelOpening }],
  });
  try {
    const printout =
      (await plainTraces(source)) ??
      (await worker.call(async (reader) => unwrap(await reader.open(source))));
    if (!isWanted()) return;
    if (printout) {
      showPrintout(printout.kind, printout.parts, source, beside);
      return;
    }
    if (beside) throw new Error('It is no trace.');
    let tally: Tally;
    do tally = await worker.call((reader) => reader.advance());
    while (tally.total < 2 && !tally.finished);

    if (tally.total === 1) {
      const piece = await worker.call((reader) => reader.pieceAt(0));
      cancelOpening();
      await openAlone(piece, true, tally.titles);
    } else await adopt({ id: ++filesOpened, name, worker, tally, reading: !tally.finished });
  } catch (error) {
    if (!isWanted()) return;
    if (opening === worker) cancelOpening();
    else setState({ file: null, listing: false });
    worker.terminate();
    notify({ kind: 'error', text: `${name} could not be read. ${sentence(causeOf(error))}` });
  }
}

const sentence = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, '.');

/** Lists the file, opens its first record behind the list, and reads the rest. */
async function adopt(file: OpenedFile): Promise<void> {
  const { worker } = file;
  const first = await worker.call((reader) => reader.firstUsable());
  opening = null;
  notify(null);
  getState().file?.worker.terminate();
  setState({ file, current: null, listing: true });
  if (first >= 0) await openRecord(first);

  const isReading = () => getState().file?.worker === worker && getState().file?.reading;
  while (isReading()) {
    const tally = await worker.call((reader) => reader.advance());
    if (getState().file?.worker === worker)
      setState({ file: { ...file, tally, reading: !tally.finished && isReading() === true } });
  }
}

export async function openRecord(index: number): Promise<void> {
  const { file } = getState();
  if (!file || index < 0 || index >= file.tally.total) return;
  setState({ current: index });
  try {
    const piece = await file.worker.call((reader) => reader.pieceAt(index));
    if (getState().current === index && getState().file?.worker === file.worker)
      await openPiece(piece, true);
  } catch (error) {
    if (getState().file?.worker === file.worker)
      notify({ kind: 'error', text: `The file must be opened again: ${causeOf(error)}.` });
  }
}

export function stopReading(): void {
  const { file } = getState();
  if (file) setState({ file: { ...file, reading: false } });
}

export function closeFile(): void {
  const { file } = getState();
  setState({ file: null, current: null, listing: false });
  file?.worker.terminate();
}
