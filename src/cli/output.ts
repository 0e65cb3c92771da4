import { once } from 'node:events';
import { ExitStatus } from './failure';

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
