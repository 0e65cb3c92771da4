// What the lines under a position add to it. The cursor starts on the first of them.
import { parsePosition } from '../notation/epd';
import { parseGame } from '../notation/pgn/parse';
import type { Scanner } from '../notation/pgn/scanner';
import { endOfGame } from './game-extent';
import { countLineBreaks, lineAt, type LineCursor } from './lines';
import type { Piece } from './records';
import { boardIn, HEAD, startsGame } from './shapes';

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
