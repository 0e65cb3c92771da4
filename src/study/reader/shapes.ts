// What a line of input looks like. These only sort lines; the readers decide what is valid.
import { isMoveText } from '../notation/move-text';
import { hasForeignLetter } from '../notation/pgn/languages';
import { Scanner } from '../notation/pgn/scanner';

/** A line shows what it is within this many characters. */
export const HEAD = 400;

/** Damage must not make a board pass for a title, so any one of these will do. */
const BOARD_SIGNS = [
  // Six ranks of anything.
  String.raw`(?:[^\s/.,;"]{1,12} ?/ ?){5}`,
  // Three ranks of men and gaps.
  String.raw`(?<![\w/])(?=[\d/]*[pnbrqk]|\S* [wb]\b)[pnbrqk1-8]+(?:/[pnbrqk1-8]+){2,}(?![\w.])`,
  // The fields that follow a board.
  String.raw`[^\s,;"]+ [wb] (?:[kq]{1,4}|-) (?:-|[a-h][36])(?!\w)`,
];
const BOARD = new RegExp(BOARD_SIGNS.join('|'), 'i');

/** Where the line's FEN starts, or -1. */
export function boardIn(line: string): number {
  if (!line.includes('/') && !/ [wb] /.test(line)) return -1;
  const at = line.slice(0, HEAD).search(BOARD);
  if (at < 0) return -1;
  // The sign may be found after the board's start, or take in the end of a label.
  const opening = /^[^\s/]*["'`“‘«(|:=[]/.exec(line.slice(at, at + HEAD))?.[0];
  if (opening) return at + opening.length;
  const word = /[^\s"'`“‘«(,;|:=[]*$/.exec(line.slice(0, at))?.[0] ?? '';
  return /^\d+\.$/.test(word) ? at : at - word.length;
}

export const isLink = (line: string): boolean =>
  /^[<"'“]?(?:https?:\/\/|file:\/\/|(?:[\w-]+\.)*(?:lichess\.org|chess\.com)\/|\S*#\/(?:analyse|compare)\?)/i.test(
    line,
  );

export const isComment = (line: string): boolean => /^(?:#|%|;|\/\/)/.test(line);

export const isMoveLike = (word: string): boolean => isMoveText(word) || hasForeignLetter(word);

/** Whether the line starts with a tag or with moves, after any comment. */
export function startsGame(line: string): boolean {
  const scanner = new Scanner(line);
  let numbered = false;
  while (scanner.next() === 'number' || (numbered && scanner.kind === 'close'))
    numbered ||= scanner.text.includes('.') || line[scanner.end] === ')';
  const { kind, text } = scanner;
  if (kind === 'tag') return true;
  if (kind === 'end') return numbered;
  if (kind !== 'word') return numbered && kind !== 'result' && kind !== 'glyph';
  // After a move number, a garbled move is still a move.
  return isMoveLike(text) || (numbered && /^\D{1,5}\d\W*$/.test(text));
}

/** Where `1.e4 e5 2.` starts after a label such as `Game 3:`, or -1. */
export function movesAfterLabel(line: string): number {
  const at = line.search(/(?<=[:\s])1\. ?\S{2,7} \S{2,7} 2\./);
  return at > 0 && startsGame(line.slice(at)) ? at : -1;
}

/** Whether a line between records reads as a heading, and not as a record gone wrong. */
export const isHeading = (line: string, afterBlank: boolean): boolean =>
  /:$|^[-=*_~\s]+$|^[-=*]{2,}\s/.test(line) ||
  /^\p{Lu}\p{Ll}+ (?:no\.? ?|#)?\d+\b/u.test(line) ||
  (afterBlank && /^\p{Lu}/u.test(line));
