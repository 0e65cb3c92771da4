import {
  isStandardOpcode,
  makeOperations,
  type Operations,
  readOperations,
  splitOperations,
} from './epd-operations';
import { makeFen, parseFen } from './fen';
import { accept, type Fix, fixesWithin, type Parsed } from './parsed';

export interface ReadPosition {
  /** Six fields, in canonical form. */
  fen: string;
  /** Without `hmvc` and `fmvn`, which are in the FEN. */
  ops: Operations;
  warnings: string[];
  alternatives: Fix[];
}

/** Reads one line of FEN or EPD. */
export function parsePosition(line: string): Parsed<ReadPosition> {
  const { fields, rest } = splitFields(line);
  const withRest = (fen: string) => `${fen} ${rest}`.trim();
  const read = parseFen(fields.join(' '));
  if (!read.ok) return { ...read, fixes: fixesWithin(read.fixes, withRest) };

  const { board, warnings, alternatives } = read.value;
  const { hmvc, fmvn, ...ops } = readOperations(splitOperations(rest), board, warnings);
  if (fields.length < 5 && typeof hmvc === 'number') board.halfmoves = hmvc;
  if (fields.length < 6 && typeof fmvn === 'number') {
    if (fmvn === 0) warnings.push('The move number 0 was read as 1.');
    board.fullmoves = Math.max(1, fmvn);
  }
  return accept({
    fen: makeFen(board),
    ops,
    warnings,
    alternatives: fixesWithin(alternatives, withRest),
  });
}

/** Where the FEN ends. A word that may be a garbled counter stays with it, to be refused. */
function splitFields(line: string): { fields: string[]; rest: string } {
  const fields: string[] = [];
  const hasOperations = /[;"]/.test(line);
  for (const { 0: token, index } of line.matchAll(/;|[^\s;]+/g)) {
    const isWord = /^["A-Za-z]\S/.test(token);
    const ends =
      token === ';' ||
      fields.length > 6 ||
      (fields.length > 0 && isStandardOpcode(token)) ||
      (isWord && (fields.length >= 6 || (fields.length >= 4 && hasOperations)));
    if (ends) return { fields, rest: line.slice(index) };
    if (fields.length > 0 && /^(#|\/\/)/.test(token)) break;
    fields.push(token);
  }
  return { fields, rest: '' };
}

export function makeEpd(fen: string, ops: Operations): string {
  const fields = fen.split(' ');
  const counters = fen.endsWith(' 0 1') ? {} : { hmvc: Number(fields[4]), fmvn: Number(fields[5]) };
  return [...fields.slice(0, 4), ...makeOperations({ ...ops, ...counters })].join(' ');
}
