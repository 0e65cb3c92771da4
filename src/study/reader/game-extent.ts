// Where one game ends and the next record begins, whether or not its moves are legal.
import { LIMITS } from '../notation/limits';
import type { Scanner } from '../notation/pgn/scanner';
import { lineAt } from './lines';
import { isProse } from './prose';
import { boardIn, HEAD, isLink, isMoveLike, movesAfterLabel, startsGame } from './shapes';

const FIRST_MOVE = /^1(?:\.(?! ?[.…])| )/;
const NUMBERED_MOVE = /^\d+\.+ ?[KQRBN]?x?[a-h]x?[a-h]?[1-8]\W/;
const NEXT_GAME = /\[Event "|\n\[[A-Z]\w{0,30} "|\n\n1\./g;
/** Some files repeat other tags within one game. */
const ONCE_A_GAME = ['Event', 'FEN'];
const MOST_HEADING_LINES = 4;

/** The end of the game that starts at `start`. It is always beyond it. */
export function endOfGame(text: string, scanner: Scanner, start: number): number {
  const tags = new Set<string>();
  let isPastTags = false;
  let hasMove = false;
  let depth = 0;
  let end = start;
  scanner.seek(start);
  for (; scanner.next() !== 'end'; end = scanner.end) {
    const { kind } = scanner;
    if (end - start > LIMITS.gameCharacters) return skipToNextGame(text, end);
    if (kind === 'tag') {
      const { name } = scanner.tag;
      const repeats =
        tags.has(name) && (ONCE_A_GAME.includes(name) || hasBlankLine(text, end, scanner.start));
      if (isPastTags || repeats) return end;
      tags.add(name);
    } else if (kind === 'result' && depth === 0) return scanner.end;
    else if (kind !== 'comment') {
      const mayEnd = scanner.startsLine && end > start;
      if (mayEnd && startsRecord(text, scanner, hasMove && depth === 0)) return end;
      isPastTags ||= kind === 'word' || kind === 'unclosed-comment';
      hasMove ||=
        kind === 'unclosed-comment' || (kind === 'word' && /\d|^[Oo]-/.test(scanner.text));
      if (kind === 'open') depth++;
      else if (kind === 'close') depth = Math.max(0, depth - 1);
    }
  }
  return Math.max(end, start + 1);
}

/** A game that is refused for its size is not worth scanning. */
function skipToNextGame(text: string, from: number): number {
  NEXT_GAME.lastIndex = from;
  return NEXT_GAME.exec(text)?.index ?? text.length;
}

const hasBlankLine = (text: string, from: number, to: number): boolean =>
  /\n[ \t]*\n/.test(text.slice(from, to));

const opensGame = (line: string): boolean => FIRST_MOVE.test(line) && startsGame(line);
const holdsPosition = (line: string): boolean =>
  isLink(line) || boardIn(line.split(/[{;]/, 1)[0]) >= 0;

/** Whether the line at the scanner starts another record, or is the heading of one. */
function startsRecord(text: string, scanner: Scanner, mayRestart: boolean): boolean {
  const { start, end, kind } = scanner;
  if (kind === 'word' && isMoveLike(scanner.text) && text[end] !== '/') return false;
  const line = lineAt(text, start, HEAD);
  if (mayRestart && opensGame(line)) return true;
  if (NUMBERED_MOVE.test(line)) return false;
  if (holdsPosition(line)) return true;
  if (mayRestart && kind === 'word' && movesAfterLabel(line.split(/[{(]/, 1)[0]) > 0) return true;
  const below = isProse(line) ? lineUnderHeading(text, start) : '';
  return below.startsWith('[') || holdsPosition(below) || (mayRestart && opensGame(below));
}

function lineUnderHeading(text: string, start: number): string {
  const lines = text.slice(start, start + 2 * HEAD).split(/\s*\n\s*/, MOST_HEADING_LINES + 1);
  return lines.slice(1).find((line) => !isProse(line) || holdsPosition(line)) ?? '';
}
