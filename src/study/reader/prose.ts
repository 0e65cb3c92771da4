// Lines that hold no record: a title is skipped, and a record gone wrong is refused.
import { HEAD, isMoveLike } from './shapes';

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
