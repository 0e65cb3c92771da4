// Works out what an input is, and cuts it into records. Kinds may be mixed, except for a table.
import { LIMITS, quote } from '../notation/parsed';
import { Scanner } from '../notation/pgn/scanner';
import { endOfGame, gamesIn, takeGameFrom, takeWrapped } from './game-extent';
import { JSON_START, jsonPieces } from './json';
import { cleaned, lineAt, LineCursor, unquoted } from './lines';
import { linksWithin, splitLinks } from './link';
import { positionPieces, STARTPOS } from './position-line';
import type { Piece } from './records';
import {
  boardIn,
  HEAD,
  isComment,
  isHeading,
  isLink,
  isListHeader,
  isSpreadsheetError,
  linesBelow,
  looksDamaged,
  movesAfterLabel,
  startsGame,
} from './shapes';
import { detectLayout, type Layout, namesChess } from './table-layout';
import { rowPieces } from './table-rows';
import { FILE_BREAK, TOO_MANY_RECORDS } from './text';

const KINDS = 'a FEN, EPD, PGN, a list of moves, a CSV, games in JSON or an analysis link';
/** Text that has shown no record after this many lines is not chess. */
const MOST_TITLES = 1000;
const PUNCTUATION = /^[,;"[\]\s]+$|^\.$/;
const COMMA_AFTER_QUOTE = /(?<=["'”]),$/;
const NUMBER_SIGN_LABEL = /^#\d/;
const TAG_AHEAD = /^\s*\[\w+ "/;
const MOVES_AHEAD = /^[ \t]*\n?[ \t]*[^\s[]/;
const NO_MOVES_AHEAD = /^\s*(?:$|[\n[{])/;
/** A line that is no tag, no comment, no part of laid-out JSON and no later move of a game. */
const RECORD_LINE = /^[ \t]*(?:1\.(?!\.)|\{"|[^\s\d"[\]{}#%;/])/gm;

/** Cutting millions of records takes a minute, so their lines are counted first. */
function hasTooManyRecords(input: string): boolean {
  if (input.length < 2 * LIMITS.records) return false;
  let count = 0;
  RECORD_LINE.lastIndex = 0;
  while (count <= LIMITS.records && RECORD_LINE.test(input)) count++;
  return count > LIMITS.records;
}

export class Splitter {
  /** How much has been cut, from 0 to 1. */
  progress = 0;

  constructor(private readonly input: string) {}

  /** Yields at least one piece that is not a title. */
  *pieces(): Generator<Piece> {
    const { input } = this;
    let records = hasTooManyRecords(input) ? Infinity : 0;
    let done = 0;
    for (const file of records === 0 ? input.split(FILE_BREAK) : []) {
      const splitter = new FileSplitter(file);
      for (const piece of splitter.pieces()) {
        if (piece.kind !== 'title' && ++records > LIMITS.records) break;
        this.progress = (done + splitter.progress * file.length) / Math.max(1, input.length);
        yield piece;
      }
      done += file.length;
    }
    this.progress = 1;
    if (records > LIMITS.records) yield refusal(TOO_MANY_RECORDS, 1);
  }
}

class FileSplitter {
  private readonly cursor: LineCursor;
  private readonly scanner: Scanner;
  private records = 0;
  /** Whether the line above is blank or a title. */
  private isSetOff = false;
  private underListHeader = false;
  /** The last line that was tried as the start of a table. */
  private triedLine = 0;

  constructor(input: string) {
    this.cursor = new LineCursor(cleaned(input));
    this.scanner = new Scanner(this.cursor.text);
  }

  get progress(): number {
    return Math.min(1, this.cursor.offset / Math.max(1, this.cursor.text.length));
  }

  *pieces(): Generator<Piece> {
    let titles: Piece[] = [];
    for (const piece of this.cut()) {
      if (piece.kind === 'title') {
        if (titles.push(piece) > MOST_TITLES && this.records === 0) break;
        continue;
      }
      this.records++;
      yield* titles;
      yield { title: titles.at(-1)?.text, ...piece };
      titles = [];
    }
    if (this.records > 0) yield* titles;
    else if (titles.length > 0) yield notARecord(titles[0].text, titles[0].line);
    else yield refusal(`There is no position here. Give ${KINDS}.`, 1);
  }

  private *cut(): Generator<Piece> {
    const { cursor } = this;
    while (!cursor.done) {
      const start = cursor.offset;
      cursor.moveTo(start + Math.max(0, cursor.rest.search(/\S/)));
      const head = lineAt(cursor.text, cursor.offset, HEAD).trim();
      if (head !== '' && JSON_START.test(cursor.text.slice(cursor.offset, cursor.offset + HEAD))) {
        yield* jsonPieces(cursor);
        continue;
      }
      const layout = head === '' ? null : this.layoutAt(start, head);
      if (layout) yield* this.cutTable(layout, start, head);
      else if (head === '' || isSilent(head)) {
        // What is left of a line after a game is not a blank line.
        this.isSetOff = head === '' && (start === 0 || cursor.text[start - 1] === '\n');
        cursor.nextLine();
      } else if (!this.skipStray(head)) {
        for (const piece of this.cutRecord(head)) {
          this.isSetOff = piece.kind === 'title';
          yield piece;
        }
      }
    }
  }

  private layoutAt(start: number, head: string): Layout | null {
    const { cursor } = this;
    if (this.records > 0 || cursor.line === this.triedLine || cursor.line > MOST_TITLES)
      return null;
    this.triedLine = cursor.line;
    const layout = detectLayout(
      lineAt(cursor.text, start, LIMITS.lineCharacters),
      linesBelow(cursor),
    );
    return layout && (layout.names.length > 0 || !isSilent(head)) ? layout : null;
  }

  private *cutTable(layout: Layout, start: number, head: string): Generator<Piece> {
    const { cursor } = this;
    const hasHeader = layout.names.length > 0;
    // It may as well be a row gone wrong, so it is reported.
    if (hasHeader && !namesChess(layout.names))
      yield { kind: 'title', text: head, line: cursor.line };
    if (hasHeader) cursor.nextLine();
    else cursor.moveTo(start);
    for (const piece of rowPieces(cursor, layout)) yield { title: undefined, ...piece };
  }

  /** Passes a comment or a result that belongs to no game's moves. */
  private skipStray(head: string): boolean {
    const { cursor, scanner } = this;
    scanner.seek(cursor.offset);
    const kind = scanner.next();
    const ahead = cursor.text.slice(scanner.end, scanner.end + HEAD);
    const opensMoves = () =>
      MOVES_AHEAD.test(ahead) && startsGame(lineAt(ahead.trimStart(), 0, HEAD));
    const isNote = kind === 'comment' && head.startsWith('{');
    const isStray = isNote
      ? !opensMoves()
      : kind === 'result' && this.records > 0 && NO_MOVES_AHEAD.test(ahead);
    if (isStray) cursor.moveTo(scanner.end);
    return isStray;
  }

  /** Cuts what starts at the cursor, and moves past it. The scanner is on its first token. */
  private cutRecord(head: string): Iterable<Piece> {
    const { cursor, scanner } = this;
    const { line } = cursor;
    if (scanner.kind === 'tag' || head.startsWith('{')) return this.cutGames();
    const hasBoard = !isLink(head) && boardIn(head.split('{', 1)[0]) >= 0;
    if (!hasBoard && startsGame(head)) return this.cutGames();
    const label = hasBoard || isLink(head) ? -1 : movesAfterLabel(head);
    if (label > 0 && unquoted(head) === head && !this.namesNextRecord(head)) {
      cursor.moveTo(cursor.offset + label);
      return this.cutGames(head.slice(0, label).replace(/[\s:]+$/, ''));
    }

    const text = unquoted(this.takeLine().replace(COMMA_AFTER_QUOTE, '')).trim();
    const links = isLink(text) ? splitLinks(text) : linksWithin(text);
    if (links.length > 0) return links.map((link) => ({ kind: 'link', text: link, line }));
    if (hasBoard || STARTPOS.test(text)) return this.cutPosition(text, line);
    if (startsGame(text.slice(0, HEAD))) return [{ kind: 'game', text, line }];
    if (!this.isTitle(head)) return [notARecord(head, line)];
    this.underListHeader ||= isListHeader(head);
    return [{ kind: 'title', text: head, line }];
  }

  private takeLine(): string {
    const { rest } = this.cursor;
    this.cursor.nextLine();
    return rest.trim();
  }

  private cutGames(title?: string): Iterable<Piece> {
    const { cursor } = this;
    const { offset, line } = cursor;
    cursor.moveTo(endOfGame(cursor.text, this.scanner, offset));
    const text = cursor.text.slice(offset, cursor.offset);
    return gamesIn({ kind: 'game', text, line, ...(title && { title }) });
  }

  /** The cursor is on the line after the position's. */
  private cutPosition(first: string, line: number): Piece[] {
    const pieces = positionPieces(takeWrapped(first, this.cursor), line);
    const isAlone = pieces.length === 1 && pieces[0].kind === 'position';
    const game = isAlone && takeGameFrom(pieces[0], this.cursor, this.scanner);
    return game ? [game] : pieces;
  }

  /** `Chapter 2: 1.e4 c5` above a game or a position is its title. */
  private namesNextRecord(head: string): boolean {
    const [below = ''] = /\s2\./.test(head) ? [] : linesBelow(this.cursor);
    return below.startsWith('1.') || TAG_AHEAD.test(below) || boardIn(below) >= 0;
  }

  /** The cursor is on the line after it. */
  private isTitle(head: string): boolean {
    if (looksDamaged(head)) return false;
    const { text, offset } = this.cursor;
    const isPreamble = this.records === 0 && !this.underListHeader;
    const isAboveTag = TAG_AHEAD.test(text.slice(offset, offset + HEAD));
    return isPreamble || isAboveTag || isHeading(head, this.isSetOff);
  }
}

/** A comment or stray punctuation, which is passed without a word. */
function isSilent(head: string): boolean {
  const isNumberedPosition = NUMBER_SIGN_LABEL.test(head) && boardIn(head) >= 0;
  if (isNumberedPosition || isSpreadsheetError(head)) return false;
  return isComment(head) || PUNCTUATION.test(head);
}

const refusal = (text: string, line: number): Piece => ({ kind: 'refusal', text, line });

const notARecord = (text: string, line: number): Piece =>
  refusal(`${quote(text)} is not ${KINDS}.`, line);
