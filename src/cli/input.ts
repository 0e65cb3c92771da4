import { createReadStream, existsSync, statSync } from 'node:fs';
import { accept, type Parsed, printable } from '../study/notation/parsed';
import { readPiece } from '../study/reader/read';
import type { Entry, Fault } from '../study/reader/records';
import { Splitter } from '../study/reader/split';
import { decode, whyTooLarge } from '../study/reader/text';
import { ExitStatus, Failure } from './failure';
import { printRecord } from './output';

export const INPUT_HELP =
  'FEN, EPD, PGN, moves, CSV or a link: the text itself, a file, or - for standard input';

/** The records of INPUT, in order. A refused one is reported in its turn, and skipped. */
export async function* readEntries(input: string, json: boolean): AsyncGenerator<Entry> {
  const text = await readText(input);
  if (!text.ok) {
    report({ line: 1, message: text.message, offers: [] }, json);
    return;
  }
  for (const piece of new Splitter(text.value).pieces()) {
    if (piece.kind === 'title') {
      remark(piece.line, `skipped as a title: ${printable(piece.text.slice(0, 60))}`);
      continue;
    }
    const reading = readPiece(piece);
    if (!reading.ok) {
      report(reading.fault, json);
      continue;
    }
    for (const warning of reading.entry.warnings) remark(piece.line, warning);
    yield reading.entry;
  }
}

const remark = (line: number, text: string): void =>
  console.error(`plyscope: line ${line}: ${text}`);

function report({ line, message }: Fault, json: boolean): void {
  process.exitCode = ExitStatus.Refused;
  if (json) printRecord({ type: 'error', message, line });
  else remark(line, message);
}

async function readText(input: string): Promise<Parsed<string>> {
  if (input === '-') return readStream(process.stdin);
  if (!existsSync(input)) {
    const looksLikePath =
      /^(?!https?:)[^\n"[{]*\.(?:pgn|epd|fen|csv|tsv|txt)$|^[\w./~-]+\.[a-z]{2,4}$/i.test(input);
    if (looksLikePath)
      throw new Failure(`There is no file ${printable(input)}.`, ExitStatus.Refused);
    return accept(input);
  }
  try {
    return whyTooLarge(statSync(input).size) ?? (await readStream(createReadStream(input)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EISDIR' ? 'it is a folder' : message;
    throw new Failure(`Cannot read ${input}: ${cause}.`, ExitStatus.Refused);
  }
}

async function readStream(stream: AsyncIterable<Buffer>): Promise<Parsed<string>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    const tooLarge = whyTooLarge((size += chunk.length));
    if (tooLarge) return tooLarge;
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}
