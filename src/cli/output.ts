import { once } from 'node:events';

export function printLine(text = ''): void {
  process.stdout.write(`${text}\n`);
}

export function printRecord(record: { type: string } & Record<string, unknown>): void {
  printLine(JSON.stringify(record));
}

/** Waits while a slow reader catches up, so that output does not pile up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}
