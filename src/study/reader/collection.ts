// An input of many records, read in slices and then searched. Only the pieces are kept: a record
// is read again whenever it is shown.
import { makeCsvRows } from '../notation/csv';
import { makeEpd } from '../notation/epd';
import { makeLineText, stepsOf } from '../notation/line';
import { printable } from '../notation/parsed';
import { describeGame, type Tags } from '../notation/pgn/game';
import { Scanner } from '../notation/pgn/scanner';
import { readPiece } from './read';
import type { Entry, Piece } from './records';
import { Splitter } from './split';

/** Entries as files that the reader reads back. */
export const LIST_FORMATS = {
  csv: {
    type: 'text/csv',
    header: makeCsvRows([['id', 'fen', 'bm', 'am', 'dm', 'pv', 'moves']]),
    row({ title, fen, start, moves, ops: { bm, am, dm, pv }, ply }: Entry): string {
      const setUp = start === fen || ply === 0 ? '' : `[FEN "${start}"] `;
      const line = moves.length > 0 ? setUp + makeLineText(stepsOf(start, moves)) : '';
      const lists = [bm, am].map((sans) => sans?.join(' ') ?? '');
      return makeCsvRows([[title, fen, ...lists, dm ?? '', pv?.join(' ') ?? '', line]]);
    },
  },
  epd: {
    type: 'text/plain',
    header: '',
    row: ({ title, fen, ops }: Entry): string =>
      `${makeEpd(fen, { ...ops, id: title || undefined })}\n`,
  },
};

export type ListFormat = keyof typeof LIST_FORMATS;

export type Outcome = 'loaded' | 'repaired' | 'refused';

export interface Tally extends Record<Outcome, number> {
  total: number;
  games: number;
  titles: number;
  /** Spent on reading. */
  ms: number;
  /** From 0 to 1. */
  progress: number;
  finished: boolean;
}

export interface Row {
  index: number;
  line: number;
  outcome: Outcome;
  title: string;
  detail: string;
  /** What was repaired, or why it was refused. */
  remark: string;
  fen: string | null;
}

export interface Query {
  words: string;
  onlyProblems: boolean;
}

const OPENING_PLIES = 6;

/** Without case or accents, so that `reti` finds Réti. */
const folded = (text: string): string =>
  (/[^ -~]/.test(text) ? text.normalize('NFD').replace(/\p{M}/gu, '') : text).toLowerCase();

export class Collection {
  private readonly splitter: Splitter;
  private readonly unread: Generator<Piece>;
  private readonly pieces: Piece[] = [];
  private readonly outcomes: Outcome[] = [];
  /** What a search looks in. */
  private readonly keys: string[] = [];
  private readonly counts = { loaded: 0, repaired: 0, refused: 0, games: 0, titles: 0, ms: 0 };
  private finished = false;
  /** The matches of the last query, among the records that it has seen. */
  private found = { query: '', seen: 0, indices: [] as number[] };

  /** The rows last asked for. A list asks for them again and again while the file is read. */
  private listed = new Map<number, Row>();

  constructor(text: string) {
    this.splitter = new Splitter(text);
    this.unread = this.splitter.pieces();
  }

  /** Reads on for about `ms` milliseconds. */
  advance(ms: number, clock: () => number): Tally {
    const start = clock();
    while (!this.finished && clock() - start < ms) {
      const next = this.unread.next();
      if (next.done) this.finished = true;
      else if (next.value.kind === 'title') this.counts.titles++;
      else this.add(next.value);
    }
    this.counts.ms += clock() - start;
    const { counts, pieces, finished, splitter } = this;
    return { ...counts, total: pieces.length, progress: splitter.progress, finished };
  }

  private add(piece: Piece): void {
    const reading = readPiece(piece);
    const entry = reading.ok ? reading.entry : null;
    const outcome = entry ? (entry.warnings.length > 0 ? 'repaired' : 'loaded') : 'refused';
    const text = Object.values(entry?.game?.tags ?? tagsOf(piece));
    const key = [piece.id, piece.title, ...(text.length > 0 ? text : [piece.text.slice(0, 1000)])];
    this.pieces.push(piece);
    this.outcomes.push(outcome);
    this.keys.push(folded(key.join(' ')));
    this.counts[outcome]++;
    if (piece.kind === 'game') this.counts.games++;
  }

  pieceAt(index: number): Piece {
    return this.pieces[index];
  }

  /** The first record that was not refused, or -1. */
  firstUsable(): number {
    return this.outcomes.findIndex((outcome) => outcome !== 'refused');
  }

  /** Every word must occur. `#12` finds the twelfth record. */
  matches({ words, onlyProblems }: Query): number[] {
    const query = JSON.stringify([words, onlyProblems]);
    if (query !== this.found.query) this.found = { query, seen: 0, indices: [] };
    const { found, keys, outcomes } = this;
    const number = /^\s*#(\d+)\s*$/.exec(words)?.[1];
    const wanted = folded(words).split(/[\s,]+/);
    for (; found.seen < keys.length; found.seen++) {
      const key = keys[found.seen];
      if (onlyProblems && outcomes[found.seen] === 'loaded') continue;
      const fits = number
        ? found.seen + 1 === Number(number)
        : wanted.every((word) => key.includes(word));
      if (fits) found.indices.push(found.seen);
    }
    return found.indices;
  }

  rowsAt(indices: number[]): Row[] {
    const rows = indices.map((index) => this.listed.get(index) ?? this.rowAt(index));
    this.listed = new Map(rows.map((row) => [row.index, row]));
    return rows;
  }

  private rowAt(index: number): Row {
    const piece = this.pieces[index];
    const reading = readPiece(piece);
    const place = { index, outcome: this.outcomes[index] };
    if (!reading.ok) {
      const { line, message } = reading.fault;
      const title = describeGame(tagsOf(piece)).title || (piece.id ?? piece.title ?? '');
      const detail = title !== '' || piece.kind === 'refusal' ? '' : startOf(piece);
      return { ...place, line, title, detail, remark: message, fen: null };
    }
    const { line, title, fen, warnings } = reading.entry;
    // Games with no names are told apart by their first moves.
    const opening = title === '' && reading.entry.ply > 0 ? `${openingOf(reading.entry)} · ` : '';
    const detail = opening + detailOf(reading.entry);
    return { ...place, line, title, detail, remark: warnings.join(' '), fen };
  }

  /** These records as lines of a file. A refused one is left out. */
  write(indices: number[], format: ListFormat): string {
    const readings = indices.map((index) => readPiece(this.pieces[index]));
    return readings
      .map((reading) => (reading.ok ? LIST_FORMATS[format].row(reading.entry) : ''))
      .join('');
  }
}

const startOf = ({ text }: Piece): string => printable(text.slice(0, 120).replace(/\s+/g, ' '));

const openingOf = ({ start, moves }: Entry): string =>
  makeLineText(stepsOf(start, moves.slice(0, OPENING_PLIES)));

/** Even a game that is refused has these. */
function tagsOf({ kind, text }: Piece): Tags {
  const tags = new Map<string, string>();
  const scanner = new Scanner(text);
  while (kind === 'game' && scanner.next() === 'tag') tags.set(scanner.tag.name, scanner.tag.value);
  return Object.fromEntries(tags);
}

function detailOf({ game, ply, fen, ops }: Entry): string {
  if (!game || (ply === 0 && Object.keys(game.tags).length < 2)) {
    const asked = ['bm', 'am', 'dm'].flatMap((opcode) => {
      const value = ops[opcode];
      return value === undefined ? [] : `${opcode} ${[value].flat().join(' ')}`;
    });
    return [...asked, fen].join(' · ');
  }
  const moves = Math.ceil(ply / 2);
  const { Result = '*', ECO } = game.tags;
  const result = Result === '*' ? '' : Result.replace(/1\/2/g, '½');
  const length = `${moves} ${moves === 1 ? 'move' : 'moves'}`;
  return [result, describeGame(game.tags).occasion, ECO?.replace('?', ''), length]
    .filter(Boolean)
    .join(' · ');
}
