// What commands print and write, and how they fail.
import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import type { GenericSchema } from 'valibot';
import { type Exhibit, tableOf } from '../../study/figures/plot';
import type { DataTable } from '../../study/notation/csv';
import { type Parsed, printable } from '../../study/notation/parsed';
import { parseWith } from '../../study/notation/schemas';

export const ExitStatus = { Done: 0, Refused: 1, Usage: 2 } as const;

/** Ends a command with a message and an exit status. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const usageError = (message: string): Failure => new Failure(message, ExitStatus.Usage);
export const refusal = (message: string): Failure => new Failure(message, ExitStatus.Refused);

/** The value of an option, or else a usage error. */
export function optionValue<T>(parsed: Parsed<T>): T {
  if (!parsed.ok) throw usageError(parsed.message);
  return parsed.value;
}

export const checkOption = <T>(schema: GenericSchema<unknown, T>, given: unknown): T =>
  optionValue(parseWith(schema, given));

const FILE_CAUSES: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file has reached the largest size allowed',
  EISDIR: 'it is a folder',
  ENOENT: 'its folder does not exist',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
};

export function causeOfFileError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FILE_CAUSES[code] ?? message;
}

export function printLine(text = ''): void {
  process.stdout.write(`${text}\n`);
}

export function printRecord(record: { type: string } & Record<string, unknown>): void {
  printLine(JSON.stringify(record));
}

/** Reports that the work on one line of the input failed. The rest goes on. */
export function reportError(line: number, message: string, json: boolean): void {
  process.exitCode = ExitStatus.Refused;
  if (json) printRecord({ type: 'error', message, line });
  else console.error(`plyscope: line ${line}: ${message}`);
}

/** Waits while a slow reader catches up, so that output does not pile up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

/** A message for the person at the terminal. It may quote a file, so controls are taken out. */
export const tell = (text: string): void => console.error(`plyscope: ${printable(text)}`);

/** A terminal gets one line, rewritten. A log gets a line now and then. */
export function progressLine(logPauseMs = 2000) {
  const { isTTY } = process.stderr;
  let shownAt = performance.now();
  return {
    show(text: () => string): void {
      if (performance.now() - shownAt < (isTTY ? 200 : logPauseMs)) return;
      shownAt = performance.now();
      process.stderr.write(isTTY ? `\r\x1b[K${text()}` : `plyscope: ${text()}\n`);
    },
    clear(): void {
      if (isTTY) process.stderr.write('\r\x1b[K');
    },
  };
}

/** Words are set to the left, and numbers to the right. */
export function printTable({ columns, rows }: DataTable): void {
  const cells = [columns, ...rows].map((row) => row.map((cell) => printable(String(cell ?? ''))));
  const widths = columns.map((_, i) =>
    cells.reduce((most, row) => Math.max(most, row[i].length), 0),
  );
  const isText = columns.map((_, i) => rows.every((row) => typeof row[i] === 'string'));
  for (const row of cells)
    printLine(
      row
        .map((cell, i) => (isText[i] ? cell.padEnd(widths[i]) : cell.padStart(widths[i])))
        .join('  ')
        .trimEnd(),
    );
}

export function printExhibit(exhibit: Exhibit): void {
  const table = tableOf(exhibit);
  if (table.rows.length === 0) return;
  printLine(`\n${exhibit.title}. ${printable(exhibit.caption)}\n`);
  printTable(table);
}

/** Whole or not at all, so that a failure leaves the file that was there. */
export async function replaceFile(
  file: string,
  data: string | Uint8Array | Uint8Array[],
): Promise<void> {
  // Loaded late, since it takes over Ctrl-C, which a long loop would then not hear.
  const { writeFile } = await import('atomically');
  // Given the data in any other form, it takes a write that a full disk cut short for a whole one.
  await writeFile(file, Readable.from([data].flat()), { timeout: 0 });
}

export async function writeOutput(file: string, text: string): Promise<void> {
  try {
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    const isStream =
      /^\/(dev\/(std|fd\/)|proc\/)/.test(file) ||
      statSync(file, { throwIfNoEntry: false })?.isFile() === false;
    if (isStream) writeFileSync(file, text);
    else await replaceFile(file, text);
  } catch (error) {
    throw refusal(`Cannot write ${file}: ${causeOfFileError(error)}.`);
  }
}
