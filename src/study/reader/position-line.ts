// A line with a board on it: a FEN or EPD, perhaps after a label, perhaps followed by moves.
import { START_FEN } from '../notation/fen';
import { LIMITS } from '../notation/limits';
import { makeCountText } from '../notation/quantities';
import type { Piece } from './records';
import { boardIn, HEAD, startsGame } from './shapes';
import { unquoted } from './text';

const FEN_THEN_MOVES =
  /^(\S+ +[wb] +\S+ +\S+(?: +\d+ +\d+)?) +(?:moves\b(.*)|(\d+ ?[.…].*|[^;"]{4,}$))/;
const ANOTHER_BOARD = /\s(?=(?:[pnbrqk1-8]{1,8}\/){7})/i;

export function positionPieces(whole: string, line: number): Piece[] {
  if (whole.length > LIMITS.lineCharacters) {
    const limit = makeCountText(LIMITS.lineCharacters);
    return [
      { kind: 'refusal', text: `The line is longer than the limit of ${limit} characters.`, line },
    ];
  }
  const spelled = whole.replace(/^(?:position )?startpos\b/, START_FEN);
  const at = Math.max(0, boardIn(spelled.slice(0, HEAD)));
  const opensQuote = /["'`“‘«]$/.test(spelled.slice(0, at));
  const text = tidied(
    opensQuote ? spelled.slice(at).replace(/["'`”’»][,;.)]*$/, '') : spelled.slice(at),
  );
  const label = spelled
    .slice(0, at)
    .replace(/(?:position\s+)?\b(?:fen|epd)\b|[\s"'`“‘«:=*•([-]+$/gi, '')
    .trim();
  const common = { line, ...(label !== '' && { title: label }) };

  const [, fen, listed, bare] = (FEN_THEN_MOVES.exec(text) ?? []) as (string | undefined)[];
  if (
    listed !== undefined ||
    (bare !== undefined &&
      !/^\d+( \d+)?$/.test(bare) &&
      startsGame(bare.slice(0, HEAD)) &&
      boardIn(bare.slice(0, HEAD)) < 0)
  )
    return [{ kind: 'game', text: `[FEN "${fen}"] ${listed ?? bare}`, ...common }];
  const parts = /["#]|\bc\d /.test(text) ? [text] : text.split(ANOTHER_BOARD);
  return parts.map((part) => ({ kind: 'position', text: unquoted(part), ...common }));
}

/** Undoes what prose and addresses do to a FEN. */
function tidied(text: string): string {
  const spaced = /\s/.test(text) ? text : text.replace(/_|%20/g, ' ');
  return spaced
    .replace(/^(?:[^\s/]+ ?\/ ?){7}/, (ranks) => ranks.replace(/ /g, ''))
    .replace(/(?<=^[^;"]{0,120} \d{1,6} \d{1,6})[.,)\]]$/, '');
}
