// A book as JSON Lines: a `book` record, and then a `growth` record for each step. It is only added to.
import * as v from 'valibot';
import { version } from '../../../package.json';
import { accept, type Parsed, printable, refuse } from '../notation/parsed';
import { lineOf, recordOf } from '../runs/json-lines';
import {
  type BookSettings,
  bookSettingsSchema,
  ChessBook,
  type Growth,
  growthSchema,
} from './chess-book';

const VERSION = 1;

export const BOOK_FILE_START = '{"type":"book"';
export const makeBookHeader = (settings: BookSettings): string =>
  lineOf({ type: 'book', version: VERSION, plyscope: version, settings });
export const makeGrowthLine = (growth: Growth): string => lineOf({ type: 'growth', ...growth });

export interface ReadBook {
  book: ChessBook;
  /** Whether the last line was cut off, as by a crash. */
  torn: boolean;
  remarks: string[];
}

/** A damaged line costs itself, and what grew from it. */
export function parseBookFile(text: string): Parsed<ReadBook> {
  const [first, ...lines] = text.split('\n');
  const header = recordOf(first);
  if (header?.type !== 'book') return refuse('It is not a Plyscope book.');
  if (header.version !== VERSION)
    return refuse(
      `It has format version ${printable(String(header.version))}, and this Plyscope reads version ${VERSION}. Update Plyscope.`,
    );
  const settings = v.safeParse(bookSettingsSchema, header.settings);
  if (!settings.success) return refuse(`Its settings are damaged. ${settings.issues[0].message}`);

  const book = new ChessBook(settings.output);
  const damaged = lines.flatMap((line, i) => {
    try {
      if (line.trim()) book.add(v.parse(growthSchema, recordOf(line)));
      return [];
    } catch {
      return [i + 2];
    }
  });
  book.graph.backUp();
  const torn = damaged.at(-1) === lines.length + 1 && damaged.pop() !== undefined;
  return accept({
    book,
    torn,
    remarks:
      damaged.length > 0
        ? [
            `Lines that are damaged, or that grew from a damaged one, were left out: ${damaged.length}, from line ${damaged[0]}.`,
          ]
        : [],
  });
}
