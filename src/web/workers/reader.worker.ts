// Reads a large input away from the page, a slice at a time.
import {
  Collection,
  LIST_FORMATS,
  type ListFormat,
  type Query,
} from '../../study/reader/collection';
import { textOf } from './file-text';
import { serve } from './watched-worker';

const SLICE_MS = 60;

let collection = new Collection('');

const api = {
  /** Why the input is refused as a whole, or null. */
  async open(source: string | File[]): Promise<string | null> {
    const text = await textOf(source);
    if (!text.ok) return text.message;
    collection = new Collection(text.value);
    return null;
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
