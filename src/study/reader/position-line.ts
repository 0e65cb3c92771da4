// A line with a board on it: a FEN or EPD, perhaps after a label, perhaps followed by moves.
import { START_FEN } from '../notation/fen';
import { makeCountText } from '../notation/numbers';
import { LIMITS } from '../notation/parsed';
import { unquoted } from './lines';
import type { Piece } from './records';
import { boardIn, HEAD, startsGame } from './shapes';

export const STARTPOS = /^(?:position )?startpos\b/;
const FEN_THEN_REST = /^(\S+ +[wb] +\S+ +\S+(?: +\d+ +\d+)?) +(\S.*)/;
const UCI_MOVES = /^moves\b/;
const NUMBERED_OR_PLAIN = /^\d+ ?[.…]|^[^;"]{2,}$/;
const REMARK = /^\((.*)\)$|^[-–—] (.*)/;
const SIDE_IN_WORDS = /\(?\b(?:(w)hite|(b)lack) to (?:move|play)\b.*/i;
const QUOTED_OR_NEXT_BOARD = /"[^"]*"|[\s,;|](?=(?:[pnbrqk1-8]{1,8}\/){7})/gi;
const COMMENT_IN_LINE = /\s(?:#|\/\/|c\d [^"])/;
const OPENING_QUOTE = /["'`“‘«]$/;
const CLOSING_QUOTE = /["'`”’»][,;.)]{0,3}$/;
const LABEL_TRIMMINGS = /(?:position\s+)?\b(?:fen|epd)\b|[\s"'`“‘«:=*•([-]+$/gi;
const SPACED_RANKS = /^(?:[^\s/]+ ?\/ ?){7}/;
const STOP_AFTER_COUNTERS = /^([^;"]{0,120} \d{1,6} \d{1,6})[.,)\]]$/;

export function positionPieces(whole: string, line: number): Piece[] {
  if (whole.length > LIMITS.lineCharacters) {
    const limit = makeCountText(LIMITS.lineCharacters);
    const text = `The line is longer than the limit of ${limit} characters.`;
    return [{ kind: 'refusal', text, line }];
  }
  const { label, text } = splitLabel(whole.replace(STARTPOS, START_FEN));
  const place = (title: string) => ({ line, ...(title !== '' && { title }) });
  const [, fen = '', rest = ''] = FEN_THEN_REST.exec(text) ?? [];
  if (areMoves(rest)) {
    const game = `[FEN "${fen}"] ${rest.replace(UCI_MOVES, '')}`;
    return [{ kind: 'game', text: game, ...place(label) }];
  }
  if (REMARK.test(rest) && boardIn(rest) < 0 && !/[;"]|^- \d/.test(rest))
    return [{ kind: 'position', text: fen, ...place(label || rest.replace(REMARK, '$1$2')) }];
  return positionsIn(withSide(text, label)).map((part) => ({
    kind: 'position',
    text: unquoted(part),
    ...place(label),
  }));
}

function splitLabel(line: string): { label: string; text: string } {
  const at = Math.max(0, boardIn(line));
  const [before, after] = [line.slice(0, at), line.slice(at)];
  return {
    label: before.replace(LABEL_TRIMMINGS, '').trim(),
    text: tidied(OPENING_QUOTE.test(before) ? after.replace(CLOSING_QUOTE, '') : after),
  };
}

/** Undoes what prose and addresses do to a FEN. */
function tidied(text: string): string {
  const spaced = /\s/.test(text) ? text : text.replace(/_|%20/g, ' ');
  return spaced
    .replace(SPACED_RANKS, (ranks) => ranks.replace(/ /g, ''))
    .replace(STOP_AFTER_COUNTERS, '$1');
}

function areMoves(rest: string): boolean {
  if (UCI_MOVES.test(rest)) return true;
  return NUMBERED_OR_PLAIN.test(rest) && startsGame(rest.slice(0, HEAD)) && boardIn(rest) < 0;
}

/** A bare board takes its side from `Black to move`, before or after it. */
function withSide(text: string, label: string): string {
  const words = SIDE_IN_WORDS.exec(text) ?? SIDE_IN_WORDS.exec(label);
  const board = words && text.replace(SIDE_IN_WORDS, '').trim();
  return words && board && !/\s/.test(board) ? `${board} ${words[1] ? 'w' : 'b'}` : text;
}

/** Cuts before each further board that is in no string and no comment. */
function positionsIn(text: string): string[] {
  const comment = text.search(COMMENT_IN_LINE);
  const cuts = [...(comment < 0 ? text : text.slice(0, comment)).matchAll(QUOTED_OR_NEXT_BOARD)]
    .filter(([found]) => found.length === 1)
    .map(({ index }) => index);
  return [-1, ...cuts].map((cut, i) => text.slice(cut + 1, cuts.at(i)).replace(/[,|] ?$/, ''));
}
