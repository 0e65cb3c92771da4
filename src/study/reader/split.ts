// Works out what an input is, and cuts it into records. Kinds may be mixed, except for a table.
import { parsePosition } from '../notation/epd';
import { LIMITS } from '../notation/limits';
import { quote } from '../notation/parsed';
import { parseGame } from '../notation/pgn/parse';
import { Scanner } from '../notation/pgn/scanner';
import { makeCountText } from '../notation/quantities';
import { endOfGame } from './game-extent';
import { lineAt, LineCursor } from './lines';
import { positionPieces } from './position-line';
import type { Piece } from './records';
import { boardIn, HEAD, isComment, isHeading, isLink, movesAfterLabel, startsGame } from './shapes';
import { layoutOf, rowPieces } from './table';
import { cleaned, unquoted } from './text';

const KINDS = 'a FEN, EPD, PGN, a list of moves, a CSV or an analysis link';
/** Text that has shown no record after this many lines is not chess. */
const MOST_TITLES = 1000;

export class Splitter {
  private readonly cursor: LineCursor;
  private readonly scanner: Scanner;
  private records = 0;
  private afterBlank = false;

  constructor(input: string) {
    this.cursor = new LineCursor(cleaned(input));
    this.scanner = new Scanner(this.cursor.text);
  }

  /** How much has been cut, from 0 to 1. */
  get progress(): number {
    return Math.min(1, this.cursor.offset / Math.max(1, this.cursor.text.length));
  }

  /** Yields at least one piece that is not a title. */
  *pieces(): Generator<Piece> {
    let titles: Piece[] = [];
    for (const piece of this.cut()) {
      if (piece.kind === 'title') {
        if (titles.push(piece) > MOST_TITLES && this.records === 0) break;
        continue;
      }
      if (++this.records > LIMITS.records) {
        yield refusal(
          `The rest is past the limit of ${makeCountText(LIMITS.records)} records.`,
          piece.line,
        );
        return;
      }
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
      const indent = cursor.rest.search(/\S/);
      if (indent >= 0) cursor.moveTo(cursor.offset + indent);
      const head = lineAt(cursor.text, cursor.offset, HEAD).trim();
      const layout =
        head !== '' &&
        this.records === 0 &&
        layoutOf(
          lineAt(cursor.text, cursor.offset - indent, LIMITS.lineCharacters),
          this.nextText(),
        );
      if (layout && (layout.names.length > 0 || !isComment(head))) {
        if (layout.names.length > 0) cursor.nextLine();
        else cursor.moveTo(cursor.offset - indent);
        yield* rowPieces(cursor, layout);
      } else if (head === '' || isComment(head) || /^[,;"[\]\s]+$/.test(head)) cursor.nextLine();
      else yield* this.cutRecord(head);
      this.afterBlank = head === '';
    }
  }

  /** Cuts what starts at the cursor, and moves past it. */
  private *cutRecord(head: string): Generator<Piece> {
    const { cursor, scanner } = this;
    const { line } = cursor;
    if (this.skipStray()) return;
    const hasBoard = !isLink(head) && scanner.kind !== 'tag' && boardIn(head.split('{', 1)[0]) >= 0;
    if (!hasBoard && (startsGame(head) || head.startsWith('{'))) {
      yield* gamesIn(this.takeGame(), line);
      return;
    }

    const text = unquoted(cursor.rest.trim().replace(/(?<=["'”]),$/, ''));
    const label = movesAfterLabel(head);
    cursor.nextLine();
    if (isLink(text)) yield { kind: 'link', text: text.trim(), line };
    else if (hasBoard || /^(?:position )?startpos\b/.test(text))
      yield* this.cutPosition(text, line);
    else if (startsGame(text.slice(0, HEAD))) yield { kind: 'game', text, line };
    else if (label > 0)
      yield {
        kind: 'game',
        text: text.slice(label),
        line,
        title: text.slice(0, label).replace(/[\s:]+$/, ''),
      };
    else if (this.records === 0 || isHeading(head, this.afterBlank) || this.nextIsTag())
      yield { kind: 'title', text: head, line };
    else yield notARecord(head, line);
  }

  /** Passes a comment or a result that belongs to no game's moves. */
  private skipStray(): boolean {
    const { cursor, scanner } = this;
    scanner.seek(cursor.offset);
    const kind = scanner.next();
    const { end } = scanner;
    const following = cursor.text.slice(end, end + HEAD);
    const opensMoves =
      /^[ \t]*\n?[ \t]*[^\s[]/.test(following) &&
      startsGame(lineAt(following.trimStart(), 0, HEAD));
    const isStray =
      kind === 'comment'
        ? !opensMoves
        : kind === 'result' && this.records > 0 && /^\s*(?:$|[\n[{])/.test(following);
    if (isStray) cursor.moveTo(end);
    return isStray;
  }

  private takeGame(): string {
    const { cursor } = this;
    const start = cursor.offset;
    cursor.moveTo(endOfGame(cursor.text, this.scanner, start));
    return cursor.text.slice(start, cursor.offset);
  }

  /** The cursor is on the line after the position's. */
  private *cutPosition(first: string, line: number): Generator<Piece> {
    const { cursor } = this;
    let text = first;
    const following = lineAt(cursor.text, cursor.offset, HEAD);
    const hasOpenQuote = text.split('"', HEAD).length % 2 === 0;
    if (hasOpenQuote && following.includes('"') && boardIn(following) < 0) {
      text += ` ${cursor.rest}`;
      cursor.nextLine();
    } else if (
      !text.includes(';') &&
      /^\s*\d/.test(following) &&
      boardIn(following) < 0 &&
      startsGame(following)
    ) {
      // Moves directly under a FEN are played from it, unless they are a whole game.
      const position = parsePosition(text);
      const end = endOfGame(cursor.text, this.scanner, cursor.offset);
      const game = `[FEN "${text}"]\n${cursor.text.slice(cursor.offset, end)}`;
      const alone = parseGame(cursor.text.slice(cursor.offset, end));
      if (position.ok && !(alone.ok && alone.value.warnings.length === 0)) {
        cursor.moveTo(end);
        yield { kind: 'game', text: game, line };
        return;
      }
    }
    yield* positionPieces(text, line);
  }

  private nextIsTag(): boolean {
    const { text, offset } = this.cursor;
    return /^\s*\[\w+ "/.test(text.slice(offset, offset + HEAD));
  }

  /** The next line that is neither blank nor a comment. */
  private nextText(): string {
    const { text, lineEnd } = this.cursor;
    const lines = text.slice(lineEnd, lineEnd + LIMITS.lineCharacters / 10).split('\n');
    return lines.find((line) => /[\p{L}\d]/u.test(line) && !isComment(line)) ?? '';
  }
}

/** Lines of unnumbered moves are one game, unless they only make sense as one game each. */
function* gamesIn(text: string, line: number): Generator<Piece> {
  const lines = /^[^.[{(]*\n[^.[{(]*$/.test(text.slice(0, HEAD * 10)) ? text.split('\n') : [];
  const filled = lines.filter((moves) => moves.trim() !== '');
  const areSeveral =
    filled.length > 1 &&
    !parseGame(text).ok &&
    filled.slice(0, 20).filter((moves) => parseGame(moves).ok).length >
      Math.min(20, filled.length) * 0.6;
  if (!areSeveral) yield { kind: 'game', text, line };
  else {
    for (const [i, moves] of lines.entries())
      if (moves.trim() !== '' && !isComment(moves.trim()))
        yield { kind: 'game', text: moves, line: line + i };
  }
}

const refusal = (text: string, line: number): Piece => ({ kind: 'refusal', text, line });

const notARecord = (text: string, line: number): Piece =>
  refusal(`${quote(text)} is not ${KINDS}.`, line);
