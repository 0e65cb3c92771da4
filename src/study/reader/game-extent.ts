// Where one game ends and the next record begins, whether or not its moves are legal.
import { parsePosition } from '../notation/epd';
import { LIMITS } from '../notation/parsed';
import { parseGame } from '../notation/pgn/parse';
import type { Scanner } from '../notation/pgn/scanner';
import { countLineBreaks, lineAt, type LineCursor } from './lines';
import type { Piece } from './records';
import {
  boardIn,
  HEAD,
  isComment,
  isLink,
  isMoveLike,
  isProse,
  movesAfterLabel,
  startsGame,
} from './shapes';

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

// Lines of unnumbered moves are one game, unless they only make sense as one game each.

const SAMPLE_LINES = 20;
const LEAST_SHARE_OF_GAMES = 0.6;

function mayBeBareGames(text: string): boolean {
  const head = text.slice(0, HEAD * 10);
  return head.includes('\n') && !/[.[{(]/.test(head);
}

function areSeveral(text: string): boolean {
  const sample = text.split(/\n\s*/, SAMPLE_LINES).filter((line) => line.trim() !== '');
  const games = sample.filter((line) => parseGame(line).ok);
  const mostAreGames = sample.length > 1 && games.length > sample.length * LEAST_SHARE_OF_GAMES;
  return mostAreGames && !parseGame(text).ok;
}

export function* gamesIn(game: Piece): Generator<Piece> {
  if (!mayBeBareGames(game.text) || !areSeveral(game.text)) {
    yield game;
    return;
  }
  for (const [i, text] of game.text.split('\n').entries())
    if (text.trim() !== '' && !isComment(text.trim()))
      yield { kind: 'game', text, line: game.line + i };
}

// What the lines under a position add to it. The cursor starts on the first of them.

const ENDS_AS_FEN = /\/\w+ [wb] [KQkq-]{1,4} (?:-|[a-h][36])(?: \d+ \d+)?$/;
const ONLY_FIELDS = /^(?:[\w-]{1,4} ){0,4}(?:-|\d+|[a-h][36])$/;
const LEAD_IN = /^\s*(?:(?:moves?|solution|line|pgn|answer) ?:\s*)?/i;
const RESULT_AT_END = /(?:\*|[01]-[01]|1\/2|½)$/;

/** The position's line, joined to the next if a string or the FEN itself is wrapped. */
export function takeWrapped(first: string, cursor: LineCursor): string {
  const next = lineAt(cursor.text, cursor.offset, HEAD).trim();
  const hasOpenQuote = first.split('"', HEAD).length % 2 === 0;
  const closesQuote = hasOpenQuote && next.includes('"') && boardIn(next) < 0;
  const endsFen = ONLY_FIELDS.test(next) && ENDS_AS_FEN.test(`${first.slice(-HEAD)} ${next}`);
  if (!closesQuote && !endsFen) return first;
  const joined = `${first} ${cursor.rest}`;
  cursor.nextLine();
  return joined;
}

/** The game that the moves under a FEN make with it, or null if they are a record of their own. */
export function takeGameFrom(position: Piece, cursor: LineCursor, scanner: Scanner): Piece | null {
  const { text, offset } = cursor;
  const leadIn = LEAD_IN.exec(text.slice(offset, offset + HEAD))?.[0] ?? '';
  const start = offset + leadIn.length;
  const head = lineAt(text, start, HEAD);
  const opensMoves = !head.startsWith('[') && boardIn(head) < 0 && startsGame(head);
  if (!opensMoves || /[;"]/.test(position.text) || !parsePosition(position.text).ok) return null;

  const end = endOfGame(text, scanner, start);
  const moves = text.slice(start, end);
  if (!/\p{L}/u.test(moves)) return null;
  const blankLines = '\n'.repeat(countLineBreaks(leadIn));
  const game = `[FEN "${position.text}"]\n${blankLines}${moves}`;
  if (!followFen(moves, game, blankLines === '')) return null;
  cursor.moveTo(end);
  return { ...position, kind: 'game', text: game };
}

function followFen(moves: string, game: string, areDirectlyUnder: boolean): boolean {
  const alone = parseGame(moves);
  const standAlone = alone.ok && alone.value.warnings.length === 0;
  if (!parseGame(game).ok) return !standAlone && areDirectlyUnder && /^\d/.test(moves);
  return !standAlone || (areDirectlyUnder && !RESULT_AT_END.test(moves.slice(-3)));
}
