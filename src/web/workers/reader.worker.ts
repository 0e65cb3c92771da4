// Reads a large input away from the page, a slice at a time.
import { accept, type Parsed } from '../../study/notation/parsed';
import {
  Collection,
  LIST_FORMATS,
  type ListFormat,
  type Query,
} from '../../study/reader/collection';
import { type Printout, printoutIn } from '../../study/reader/printout';
import { FILE_BREAK } from '../../study/reader/text';
import { textOf } from './file-text';
import { serve } from './watched-worker';

const SLICE_MS = 60;

let collection = new Collection('');

const api = {
  /** A log or a trace is not read here, but handed back, a part for each file. */
  async open(source: string | File[]): Promise<Parsed<{ kind: Printout; parts: Blob[] } | null>> {
    const text = await textOf(source);
    if (!text.ok) return text;
    const kind = printoutIn(text.value);
    if (kind)
      return accept({ kind, parts: text.value.split(FILE_BREAK).map((part) => new Blob([part])) });
    collection = new Collection(text.value);
    return accept(null);
  },
  advance: () => collection.advance(SLICE_MS, () => performance.now()),
  pieceAt: (index: number) => collection.pieceAt(index),
  firstUsable: () => collection.firstUsable(),
  page(query: Query, from: number, size: number) {
    const matches = collection.matches(query);
    const rows = collection.rowsAt(matches.slice(from, from + size));
    return { matches: matches.length, rows };
  },
  /** A part of an export. Null past the last match. */
  write(query: Query, format: ListFormat, from: number, size: number): string | null {
    const indices = collection.matches(query).slice(from, from + size);
    if (from > 0 && indices.length === 0) return null;
    return (from === 0 ? LIST_FORMATS[format].header : '') + collection.write(indices, format);
  },
};

export type ReaderApi = typeof api;
serve(api);
