import { makeFen, parseFen } from './fen';
import { accept, type Parsed } from './parsed';

export interface ReadPosition {
  /** Six fields, in canonical form. */
  fen: string;
  id?: string;
  warnings: string[];
}

/** Reads one line of FEN or EPD. Of EPD's operations it uses `id`, `hmvc` and `fmvn`. */
export function parsePosition(line: string): Parsed<ReadPosition> {
  const tokens: string[] = line.match(/"[^"]*"|;|[^\s;]+/g) ?? [];
  const firstOperation = tokens.findIndex(
    (token, i) => token === ';' || (i >= 4 && /^[a-z]\w+$/i.test(token)),
  );
  const fields = firstOperation < 0 ? tokens : tokens.slice(0, firstOperation);
  const operations = operationsOf(tokens.slice(fields.length));
  if (fields.length === 4)
    fields.push(operations.get('hmvc') ?? '0', operations.get('fmvn') ?? '1');

  const read = parseFen(fields.join(' '));
  if (!read.ok) return read;
  const { board, warnings } = read.value;
  const id = operations.get('id');
  return accept({ fen: makeFen(board), warnings, ...(id === undefined ? {} : { id }) });
}

function operationsOf(tokens: string[]): Map<string, string> {
  const operations: string[][] = [[]];
  for (const token of tokens) {
    if (token === ';') operations.push([]);
    else operations[operations.length - 1].push(token.replace(/^"(.*)"$/, '$1'));
  }
  return new Map(operations.map(([opcode, ...operands]) => [opcode, operands.join(' ')]));
}

export interface PositionLine {
  /** From 1. */
  line: number;
  read: Parsed<ReadPosition>;
}

/** Reads every line that is not blank or a `#` comment. A bad line does not stop the rest. */
export function* parsePositionLines(text: string): Generator<PositionLine> {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!/^\s*(#|$)/.test(line)) yield { line: index + 1, read: parsePosition(line) };
  }
}
