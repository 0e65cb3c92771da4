// Where one game ends and the next record begins, whether or not its moves are legal.
import type { Scanner } from '../notation/pgn/scanner';
import { lineAt } from './lines';
import { boardIn, HEAD, isLink, isMoveLike, startsGame } from './shapes';

const FIRST_MOVE = /^1(?:\.(?! ?[.…])| )/;

/** The end of the game that starts at `start`. It is always beyond it. */
export function endOfGame(text: string, scanner: Scanner, start: number): number {
  const tags = new Set<string>();
  let moves = 0;
  let depth = 0;
  let end = start;
  scanner.seek(start);
  for (; scanner.next() !== 'end'; end = scanner.end) {
    const { kind } = scanner;
    if (kind === 'tag') {
      const { name } = scanner.tag;
      const repeats =
        tags.has(name) &&
        (name === 'Event' || name === 'FEN' || hasBlankLine(text, end, scanner.start));
      if (moves > 0 || repeats) return end;
      tags.add(name);
    } else if (kind === 'unclosed-comment' || (kind === 'result' && depth <= 0)) {
      if (kind === 'result') return scanner.end;
      moves++;
    } else if (kind !== 'comment') {
      if (scanner.startsLine && end > start && startsRecord(text, scanner, moves > 0 && depth <= 0))
        return end;
      if (kind === 'word') moves++;
      else if (kind === 'open') depth++;
      else if (kind === 'close') depth = Math.max(0, depth - 1);
    }
  }
  return Math.max(end, start + 1);
}

const hasBlankLine = (text: string, from: number, to: number): boolean =>
  /\n\s*\n/.test(text.slice(from, to));

/** Whether the line at the scanner starts another record, or is the title of one. */
function startsRecord(
  text: string,
  { start, kind, text: token }: Scanner,
  mayRestart: boolean,
): boolean {
  if (kind === 'word' && isMoveLike(token) && text[start + token.length] !== '/') return false;
  const line = lineAt(text, start, HEAD);
  if (mayRestart && FIRST_MOVE.test(line) && startsGame(line)) return true;
  if (isLink(line) || boardIn(line.split(/[{;]/, 1)[0]) >= 0) return true;
  if (line.split(/[\s.{]+/).some(isMoveLike) || !/^[^{}()[\]]*\p{L}{3}[^{}]*$/u.test(line))
    return false;
  const following = text.slice(start + line.length, start + line.length + HEAD).trimStart();
  return following.startsWith('[') || FIRST_MOVE.test(following);
}
