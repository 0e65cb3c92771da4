import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { parsePositionLines, type ReadPosition } from '../study/notation/epd';
import { ExitStatus, Failure } from './failure';
import { printRecord } from './output';

export const INPUT_HELP = 'a FEN, a file of FEN or EPD lines, or - for standard input';

/** The positions in INPUT, in order. A refused line is reported in its turn, and skipped. */
export async function* readPositions(input: string, json: boolean): AsyncGenerator<ReadPosition> {
  const refuse = (message: string, line: number): void => {
    process.exitCode = ExitStatus.Refused;
    if (json) printRecord({ type: 'error', message, line });
    else console.error(`plyscope: line ${line}: ${message}`);
  };

  let empty = true;
  for (const { line, read } of parsePositionLines(await readText(input))) {
    empty = false;
    if (!read.ok) {
      refuse(read.message, line);
      continue;
    }
    for (const warning of read.value.warnings) console.error(`plyscope: line ${line}: ${warning}`);
    yield read.value;
  }
  if (empty) refuse('The input holds no position.', 1);
}

async function readText(input: string): Promise<string> {
  if (input === '-') return decode(await buffer(process.stdin));
  if (!existsSync(input)) {
    const looksLikePath = /^\S*\.[a-z]{2,4}$/i.test(input);
    if (looksLikePath) throw new Failure(`There is no file ${input}.`, ExitStatus.Refused);
    return input;
  }
  try {
    return decode(await readFile(input));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EISDIR' ? 'it is a folder' : message;
    throw new Failure(`Cannot read ${input}: ${cause}.`, ExitStatus.Refused);
  }
}

/** UTF-8, or UTF-16 as PowerShell and Notepad write it. */
function decode(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
