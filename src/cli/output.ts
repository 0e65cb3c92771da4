import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { type Exhibit, tableOf } from '../study/figures/plot';
import type { DataTable } from '../study/notation/csv';
import { printable } from '../study/notation/parsed';
import { causeOfFileError, ExitStatus, Failure } from './failure';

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
export async function replaceFile(file: string, data: string | Uint8Array): Promise<void> {
  // Loaded late, since it takes over Ctrl-C, which a long loop would then not hear.
  const { writeFile } = await import('atomically');
  // Given the data in any other form, it takes a write that a full disk cut short for a whole one.
  await writeFile(file, Readable.from([data]), { timeout: 0 });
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
    throw new Failure(`Cannot write ${file}: ${causeOfFileError(error)}.`, ExitStatus.Refused);
  }
}
