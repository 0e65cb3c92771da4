export function printLine(text = ''): void {
  process.stdout.write(`${text}\n`);
}

export function printRecord(record: { type: string } & Record<string, unknown>): void {
  printLine(JSON.stringify(record));
}
