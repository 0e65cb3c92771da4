// The books that this browser keeps. Each is named by its settings, so the same settings carry on.
import { create } from 'zustand';
import {
  type BookSettings,
  ChessBook,
  makeBookHeader,
  makeGrowthLine,
  parseBookFile,
} from '../../../study/books/chess-book';
import { BookGrower, describeLearning, lineOfGame } from '../../../study/books/grow';
import { unwrap } from '../../../study/notation/parsed';
import { readPiece } from '../../../study/reader/read';
import { Splitter } from '../../../study/reader/split';
import type { Searcher } from '../../../study/runs/searcher';
import { digestOf } from '../../../study/stats/hash';
import { addToRun, listRuns, readRun, removeRun, whyNotStored } from '../../storage/run-shelf';
import { whileAlone } from '../../storage/tab-lock';
import { textOf } from '../../workers/file-text';
import { CORES, workerSearcher } from '../../workers/lanes';
import { causeOf } from '../../workers/watched-worker';
import { complain, setFields, setNotice } from './view';

export interface KeptBook {
  book: ChessBook;
  /** Its file. */
  text: string;
}

/** A book grows in place, and is published under a new object. */
export const useBooks = create<{
  books: Partial<Record<string, KeptBook>> | null;
  growing: { key: string; share: number } | null;
  /** Why a book last stopped short of its size, unless the user paused it. */
  stopped: { key: string; why: string } | null;
}>(() => ({ books: null, growing: null, stopped: null }));
const { getState, setState } = useBooks;

export const bookKey = ({ fen, depth, omega, method }: BookSettings): string =>
  `book-${digestOf(JSON.stringify([fen, depth, omega, method]))}`;

const publish = (kept: KeptBook): void =>
  setState(({ books }) => ({ books: { ...books, [bookKey(kept.book.settings)]: { ...kept } } }));

async function storedBook(key: string): Promise<KeptBook | null> {
  const text = await readRun(key).catch(() => '');
  const read = parseBookFile(text);
  return read.ok ? { book: read.value.book, text } : null;
}

export async function loadBooks(): Promise<void> {
  if (getState().books) return;
  const cards = (await listRuns().catch(() => [])).filter(
    ({ experiment }) => experiment === 'book',
  );
  const entries = await Promise.all(
    cards.map(async ({ key }) => [key, (await storedBook(key)) ?? undefined] as const),
  );
  setState(({ books }) => ({ books: { ...Object.fromEntries(entries), ...books } }));
}

/** Books that storage has refused, and that go on in memory. */
const unsaved = new Set<string>();

async function extend(kept: KeptBook, text: string): Promise<void> {
  const key = bookKey(kept.book.settings);
  kept.text += text;
  if (unsaved.has(key)) return;
  await addToRun(
    { key, experiment: 'book', name: 'Book', about: '', total: 0, done: 0, made: Date.now() },
    text,
  ).catch((error: unknown) => {
    unsaved.add(key);
    complain(
      `${whyNotStored(error)}, so this book is no longer saved as it grows. Save its file before you leave.`,
    );
  });
}

let searchers: Searcher[] = [];

export function stopGrowing(why?: string): void {
  const { growing } = getState();
  if (why && growing && searchers.length > 0) setState({ stopped: { key: growing.key, why } });
  for (const searcher of searchers.splice(0)) searcher.close();
}

async function work(
  settings: BookSettings,
  task: (grower: BookGrower, book: ChessBook, setShare: (share: number) => void) => Promise<void>,
): Promise<void> {
  if (getState().growing) return;
  const key = bookKey(settings);
  const own = (searchers = Array.from({ length: CORES }, workerSearcher));
  const setShare = (share: number): void => setState({ growing: { key, share } });
  setState({ growing: { key, share: 0 }, stopped: null });
  const alone = await whileAlone(key, async () => {
    const kept = (unsaved.has(key) ? getState().books?.[key] : await storedBook(key)) ?? {
      book: new ChessBook(settings),
      text: '',
    };
    if (kept.text === '') await extend(kept, makeBookHeader(settings));
    const grower = new BookGrower(kept.book, own, (growth) => extend(kept, makeGrowthLine(growth)));
    await task(grower, kept.book, (share) => {
      setShare(share);
      publish(kept);
    })
      .catch(
        (error: unknown) =>
          own.length > 0 && complain(`The book has stopped growing. ${causeOf(error)}`),
      )
      .finally(() => publish(kept));
  });
  stopGrowing();
  setState({ growing: null });
  if (!alone) complain('This book is growing in another tab.');
}

export const growBook = (settings: BookSettings, size: number): Promise<void> =>
  work(settings, async (grower, { graph }, setShare) => {
    while (graph.inner.length < size) {
      const whyShort = await grower.growTo(graph.inner.length + 1);
      if (whyShort) {
        stopGrowing(whyShort);
        return;
      }
      setShare(graph.inner.length / size);
    }
  });

export const learnGames = (settings: BookSettings, files: File[]): Promise<void> =>
  work(settings, async (grower, book, setShare) => {
    const pieces = [...new Splitter(unwrap(await textOf(files))).pieces()].filter(
      ({ kind }) => kind !== 'title',
    );
    const counts = { learnt: 0, known: 0, unusable: 0 };
    for (const [i, piece] of pieces.entries()) {
      const reading = readPiece(piece);
      const line = reading.ok ? lineOfGame(book, reading.entry) : null;
      counts[line ? ((await grower.learn(line)) ? 'learnt' : 'known') : 'unusable']++;
      setShare((i + 1) / pieces.length);
    }
    setNotice({ kind: 'info', text: describeLearning(counts) });
  });

export async function deleteBook(key: string): Promise<void> {
  const alone = await whileAlone(key, async () => {
    await removeRun(key).catch((error: unknown) => {
      if (!unsaved.has(key) && getState().books?.[key]) throw error;
    });
    unsaved.delete(key);
    setState(({ books }) => ({ books: { ...books, [key]: undefined }, stopped: null }));
  }).catch((error: unknown) => complain(`${whyNotStored(error)}, so the book was not deleted.`));
  if (alone === false) complain('This book is growing, here or in another tab. Stop it first.');
}

/** A book that is here already is replaced only if the file continues it. */
export async function openBookFile(file: File): Promise<void> {
  const text = await textOf([file]);
  const read = text.ok ? parseBookFile(text.value) : text;
  if (!text.ok || !read.ok) {
    complain(`${file.name} could not be opened. ${read.ok ? '' : read.message}`);
    return;
  }
  const { book, torn, remarks } = read.value;
  const { fen, depth, omega, method } = book.settings;
  const key = bookKey(book.settings);
  const replace = async (): Promise<void> => {
    await deleteBook(key);
    if (getState().books?.[key]) return;
    const kept = { book, text: '' };
    await extend(
      kept,
      torn ? text.value.slice(0, text.value.lastIndexOf('\n') + 1) : `${text.value.trimEnd()}\n`,
    );
    publish(kept);
    setNotice(remarks.length > 0 ? { kind: 'info', text: remarks.join(' ') } : null);
  };
  setFields({ fen, depth: String(depth), omega: String(omega), method, moves: undefined });
  const here = getState().books?.[key]?.book.graph.inner ?? [];
  if (here.every(({ key: own }) => book.graph.nodes.get(own)?.moves.length)) await replace();
  else
    complain(`A book with the same settings is here, and has positions that ${file.name} lacks.`, {
      label: 'Replace it',
      run: () => void replace(),
    });
}
