// Prints and writes the results of a run.
import type { Command } from 'commander';
import { type ResultOptions, runResults } from '../../study/experiments/experiments';
import { makeCsv } from '../../study/notation/csv';
import { printable } from '../../study/notation/parsed';
import type { LabRun } from '../../study/runs/lab-run';
import { makeReportPage, type Results } from '../../study/runs/presentation';
import { printExhibit, printLine, printRecord, usageError, writeOutput } from '../io/output';

export interface ExportOptions extends ResultOptions {
  html?: string;
  csv?: string;
  pgn?: string;
  json: boolean;
}

export const addExportOptions = (command: Command): Command =>
  command
    .option('--html <file>', 'write every figure and table as one page')
    .option('--csv <file>', 'write the raw rows');

export async function writeExports(results: Results, { html, csv }: ExportOptions): Promise<void> {
  if (csv) await writeOutput(csv, makeCsv(results.rows()));
  if (html) await writeOutput(html, await makeReportPage(results));
}

export async function present(run: LabRun | null, options: ExportOptions): Promise<void> {
  if (!run) return;
  const results = runResults(run, options);
  await writeExports(results, options);
  if (options.pgn) {
    if (!results.pgn) throw usageError(`A run of ${run.header.experiment} has no games to write.`);
    await writeOutput(options.pgn, results.pgn());
  }
  if (options.json) {
    results.records().forEach(printRecord);
    return;
  }
  // Lists of every position or game go first, so that the totals stay in view.
  const tables = results.exhibits().filter((exhibit) => 'table' in exhibit);
  tables.sort((a, b) => Number(!a.linkAt) - Number(!b.linkAt)).forEach(printExhibit);
  printLine(['', ...results.facts.map(printable)].join('\n'));
}
