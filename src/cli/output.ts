import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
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

export function writeOutput(file: string, text: string): void {
  try {
    writeFileSync(file, text);
  } catch (error) {
    throw new Failure(`Cannot write ${file}: ${causeOfFileError(error)}.`, ExitStatus.Refused);
  }
}
