// What a line of input looks like. These only sort lines; the readers decide what is valid.
import { isMoveText } from '../notation/move-text';
import { hasForeignLetter } from '../notation/pgn/odd-moves';
import { Scanner } from '../notation/pgn/scanner';
import type { LineCursor } from './lines';

/** A line shows what it is within this many characters. */
export const HEAD = 400;

const SIX_RANKS_OF_ANYTHING = String.raw`(?:[^\s/.,;"]{1,12} ?/ ?){5}`;
const THREE_RANKS_OF_MEN = String.raw`(?<![\w/])(?=[\d/]*[pnbrqk]|\S* [wb]\b)[pnbrqk1-8]+(?:/[pnbrqk1-8]+){2,}(?![\w.])`;
const FIELDS_AFTER_A_WORD = String.raw`(?<![^\s,;"])[^\s,;"]+ [wb] (?:[kq]{1,4}|-) (?:-|[a-h][36])(?!\w)`;
/** Damage must not make a board pass for a title, so any one sign will do. */
const BOARD = new RegExp(
  `${SIX_RANKS_OF_ANYTHING}|${THREE_RANKS_OF_MEN}|${FIELDS_AFTER_A_WORD}`,
  'i',
);
const END_OF_LABEL = /^[^\s/]*["'`“‘«(|:=[]|^#?\d+[.)]/;
const BEFORE_BOARD = /[\s"'`“‘«(,;|:=[]/;

/** Where the line's FEN starts, or -1. */
export function boardIn(line: string): number {
  const head = line.slice(0, HEAD);
  if (!head.includes('/') && !/ [wb] /.test(head)) return -1;
  let at = head.search(BOARD);
  if (at < 0) return -1;
  // The sign may be found after the board's start, or take in the end of a label.
  while (at > 0 && !BEFORE_BOARD.test(head[at - 1])) at--;
  return at + (END_OF_LABEL.exec(head.slice(at))?.[0].length ?? 0);
}

const SCHEME = String.raw`(?:https?|file)://`;
const CHESS_SITE = String.raw`(?:[\w-]+\.)*(?:lichess\.org|chess\.com)/`;
const OWN_ROUTE = String.raw`\S*#/(?:analyse|compare)\?`;
const LINK = new RegExp(`^[<"'“]?(?:${SCHEME}|${CHESS_SITE}|${OWN_ROUTE})`, 'i');

export const isLink = (line: string): boolean => LINK.test(line.slice(0, HEAD));

export const isComment = (line: string): boolean => /^(?:#|%|;|\/\/)/.test(line);

export const isMoveLike = (word: string): boolean => isMoveText(word) || hasForeignLetter(word);

const GARBLED_MOVE = /^\D{1,5}\d\W*$/;

/** Whether the line starts with a tag or with moves. */
export function startsGame(line: string): boolean {
  const scanner = new Scanner(line);
  let numbered = false;
  while (scanner.next() === 'number' || (numbered && scanner.kind === 'close'))
    numbered ||= scanner.text.includes('.') || line[scanner.end] === ')';
  const { kind, text } = scanner;
  if (kind === 'tag') return true;
  if (kind === 'word') return isMoveLike(text) || (numbered && GARBLED_MOVE.test(text));
  return numbered && kind !== 'result' && kind !== 'glyph';
}

const TWO_NUMBERED_MOVES = /(?<=[:\s])1\. ?\S{2,7} \S{2,7} 2\./;
const MOVE_AFTER_COLON = /(?<=: ?)1\. ?\S{2,7}(?: \S{2,7})?$/;

/** Where the first move starts after a label such as `Game 3:`, or -1. */
export function movesAfterLabel(line: string): number {
  const at = (TWO_NUMBERED_MOVES.exec(line) ?? MOVE_AFTER_COLON.exec(line))?.index ?? -1;
  return at > 0 && startsGame(line.slice(at)) ? at : -1;
}

const hasBoardInCell = (line: string): boolean =>
  /.[,;\t]"?$/.test(line.slice(0, Math.max(0, boardIn(line))));

const SAMPLE_LINES = 5;
const SAMPLE_CHARACTERS = 10_000;

/** The first few lines of text under the cursor's. */
export function linesBelow({ text, lineEnd }: LineCursor): string[] {
  const lines: string[] = [];
  for (const [line] of text.slice(lineEnd, lineEnd + SAMPLE_CHARACTERS).matchAll(/.+/g)) {
    const isText = /[\p{L}\d]/u.test(line) && (!isComment(line) || hasBoardInCell(line));
    if (isText && lines.push(line) === SAMPLE_LINES) break;
  }
  return lines;
}

// Lines that hold no record: a title is skipped, and a record gone wrong is refused.

const MEN_AND_GAPS = /^(?=.*[pnbrqk])(?=.*\d|.{8})[pnbrqk\d/\\|]{5,}(?:\s|$)/i;
const BOARD_LIKE_WORD = /^(?=\S*[pnbrqk]{3})(?=\S*\d)(?=\S*[/\\|])\S{12}/i;
const LATER_FIELDS = /(?:^|\s)[wb] (?:[KQkq]{1,4}|-) (?:-|[a-h]\d)(?:\s|$)/;
const OPERATION = /(?:^|\s)(?:[ab]m \S+;|id ".*";)/;
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/\d]{3,6}[!?])$/;
const DAMAGE = [MEN_AND_GAPS, BOARD_LIKE_WORD, LATER_FIELDS, OPERATION, SPREADSHEET_ERROR];

/** Whether the line is what is left of a FEN or an EPD. */
export const looksDamaged = (line: string): boolean =>
  DAMAGE.some((sign) => sign.test(line.slice(0, HEAD)));

export const isSpreadsheetError = (line: string): boolean => SPREADSHEET_ERROR.test(line);

/** The header of a list, below which every line should be a record. */
export const isListHeader = (line: string): boolean => /^"?(?:fen|epd)s?"?$/i.test(line);

const RULE = /^[-=*_~\s]+$|^[-=*]{2,}\s/;
const NAME_THEN_NUMBER = /^\p{Lu}\p{Ll}+ (?:no\.? ?|#)?\d+\b/u;
const NUMBER_THEN_NAME = /^\(?\d+[.)] \p{Lu}\p{L}{2}/u;

/** Whether a line between records reads as a heading. `isSetOff` by a blank line or a title. */
export const isHeading = (line: string, isSetOff: boolean): boolean =>
  line.endsWith(':') ||
  [RULE, NAME_THEN_NUMBER, NUMBER_THEN_NAME].some((form) => form.test(line)) ||
  (isSetOff && /^\p{Lu}/u.test(line));

/** Words, with no move or comment among them. */
export const isProse = (line: string): boolean =>
  /\p{L}{3}/u.test(line) &&
  !/[{}]|^[([](?!\d+\))/.test(line) &&
  !line.split(/[\s.]+/).some(isMoveLike);
