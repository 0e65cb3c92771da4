// Reads and writes EPD: a position, and the operations after it. A bad operation is reported, and
// spoils no other.
import type { Board } from '../../engine/chess/board';
import { makeFen, parseFen } from './fen';
import { isMoveText, parseMove } from './move-text';
import { makeSan } from './moves';
import { accept, type Fix, fixesWithin, type Parsed, quote } from './parsed';

type Operand = string | number | string[];

/** By opcode. Moves are in standard algebraic form, and any unknown operation is text. */
export type Operations = Partial<Record<string, Operand>> & {
  bm?: string[];
  am?: string[];
  pv?: string[];
  dm?: number;
  id?: string;
};

interface Operation {
  opcode: string;
  /** As written, quotes included. */
  operands: string[];
}

const STANDARD = /^(bm|am|pv|dm|id|hmvc|fmvn|ce|acd|acn|acs|pm|sm|eco|noop)$/i;
const COMMENT = /^[cv]\d$/;
const OPCODE = /^[A-Za-z]\w{1,30}$/;
// A backslash escapes, unless that would leave the string unclosed.
const TOKEN = /"(?:[^"\\]|\\.)*"(?![^\s;])|"[^"]*"?|“[^”]*”|;|[^\s;]+/g;
/** `#2`, `#-1`, `-M3`. */
const MATE = /^([+-]?)[#M]([+-]?)(\d+)$/;
const TEXT_OPCODE = /^(?:id|eco|nic|[cv]\d)$/;
const GLYPH = /^[+#!?,]+$/;

export const isStandardOpcode = (word: string): boolean => STANDARD.test(word);
const isQuoted = (token: string | undefined): boolean => /^["“]/.test(token ?? '');

function splitOperations(text: string): Operation[] {
  const tokens = text.match(TOKEN) ?? [];
  const operations: Operation[] = [];
  let open: Operation | null = null;
  for (const [i, token] of tokens.entries()) {
    // A semicolon is often left out before a string or a standard opcode.
    const startsAnother =
      open !== null &&
      open.operands.length > 0 &&
      (STANDARD.test(open.opcode) || isQuoted(open.operands.at(-1))) &&
      (STANDARD.test(token) || (COMMENT.test(token) && isQuoted(tokens[i + 1])));
    if (token === ';') open = null;
    else if (open && !startsAnother) open.operands.push(token);
    else {
      const opcode = token.replace(/^(pv):$/i, '$1');
      open = { opcode: STANDARD.test(opcode) ? opcode.toLowerCase() : opcode, operands: [] };
      operations.push(open);
    }
  }
  return operations;
}

const textOf = ({ operands }: Operation): string =>
  operands
    .map((token) =>
      isQuoted(token)
        ? token
            .slice(1)
            .replace(/["”]$/, '')
            .replace(/\\(["\\])/g, '$1')
        : token,
    )
    .join(' ');

function readOperations(list: Operation[], board: Board, warnings: string[]): Operations {
  const read = new Map<string, Operand>();
  let previous = '';
  for (const given of list.flatMap(withMateApart)) {
    const operation = continuing(previous, given, warnings);
    const { opcode } = operation;
    const value = readOperation(operation, board, warnings);
    const earlier = read.get(opcode);
    previous = opcode;
    if (value === null) continue;
    if (earlier === undefined) read.set(opcode, value);
    else if (opcode !== 'pv' && Array.isArray(earlier) && Array.isArray(value))
      read.set(opcode, [...new Set([...earlier, ...value])]);
    else if (earlier !== value) warnings.push(`A second ${opcode} operation was left out.`);
  }
  return Object.fromEntries(read);
}

/** Sets of mates write `dm 2` as `bm #2`. A negative length means that the side to move is mated. */
function withMateApart({ opcode, operands }: Operation): Operation[] {
  const mate = /^[bd]m$/.test(opcode) ? operands.find((word) => MATE.test(word)) : undefined;
  if (!mate) return [{ opcode, operands }];
  const dm = { opcode: 'dm', operands: [mate.replace(MATE, '$1$2$3')] };
  const moves = operands.filter((word) => word !== mate);
  return moves.length > 0 ? [{ opcode, operands: moves }, dm] : [dm];
}

/** `bm Be3; Bd2;` has its semicolon too early. */
function continuing(previous: string, operation: Operation, warnings: string[]): Operation {
  const { opcode, operands } = operation;
  const isMove = isMoveText(opcode) && !(COMMENT.test(opcode) && operands.length > 0);
  if (!isMove || (previous !== 'bm' && previous !== 'am')) return operation;
  warnings.push(`${quote(opcode)} follows a semicolon, and was read as another ${previous} move.`);
  return { opcode: previous, operands: [opcode, ...operands] };
}

function readOperation(operation: Operation, board: Board, warnings: string[]): Operand | null {
  const { opcode, operands } = operation;
  const text = textOf(operation);
  const leaveOut = (cause: string): null => {
    warnings.push(
      `The operation ${quote([opcode, ...operands].join(' '))} was left out: ${cause}.`,
    );
    return null;
  };
  if (!OPCODE.test(opcode)) return leaveOut('it has no opcode');
  if (/^(dm|hmvc|fmvn)$/.test(opcode)) {
    const number = opcode === 'dm' ? /^[+-]?[1-9]\d{0,3}$/ : /^\d{1,6}$/;
    return number.test(text) ? Number(text) : leaveOut('it needs a count');
  }
  if (/^(bm|am|pv)$/.test(opcode)) {
    const words = text.replace(/ ?= ?(?=[QRBN])/g, '=').split(/[\s,]+|\d+\.+/);
    const moves = words.filter((word) => word !== '' && !GLYPH.test(word));
    if (moves.length === 0) return leaveOut('it names no move');
    const sans = readMoves(opcode, moves, board, warnings);
    return sans.length > 0 ? sans : null;
  }
  if (operands.some((token) => /^"(.*[^"])?$/s.test(token)))
    warnings.push(`The text of ${opcode} has no closing quote.`);
  return text;
}

/** `pv` is a line, which ends at its first bad move. The others are sets of moves. */
function readMoves(opcode: string, words: string[], board: Board, warnings: string[]): string[] {
  const isLine = opcode === 'pv';
  const sans: string[] = [];
  for (const word of words) {
    const move = parseMove(board, word);
    if (move.ok) {
      sans.push(makeSan(board, move.value));
      if (isLine) board.play(move.value);
      continue;
    }
    warnings.push(
      `In ${opcode}, ${move.message} ${isLine ? 'The line ends there' : 'It was left out'}.`,
    );
    if (isLine) break;
  }
  if (isLine) sans.forEach(() => board.undo());
  return isLine ? sans : [...new Set(sans)];
}

/** As the standard writes them: opcodes and sets of moves in ASCII order, and only text in quotes. */
const makeOperations = (operations: Operations): string[] =>
  Object.keys(operations)
    .sort()
    .flatMap((opcode) => {
      const value = operations[opcode];
      if (value === undefined) return [];
      const text = (
        Array.isArray(value) && opcode !== 'pv' ? value.toSorted() : [value].flat()
      ).join(' ');
      const isTyped = (word: string) =>
        /^[\w+#=.:-]*$/.test(word) && (/^[\d+.:-]*$/.test(word) || isMoveText(word));
      if (!TEXT_OPCODE.test(opcode) && text.split(' ').every(isTyped))
        return `${`${opcode} ${text}`.trim()};`;
      return `${opcode} "${text.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, ' ')}";`;
    });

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
