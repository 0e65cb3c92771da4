// Prints and writes the results of a run.
import type { Command } from 'commander';
import { makePgnDate } from '../../study/experiments/match/game-views';
import type { Report } from '../../study/figures/html-report';
import { makeCsv } from '../../study/notation/csv';
import { printable } from '../../study/notation/parsed';
import type { LabRun } from '../../study/runs/lab-run';
import { type Presentation, reportOf } from '../../study/runs/presentation';
import {
  ExitStatus,
  Failure,
  printExhibit,
  printLine,
  printRecord,
  writeOutput,
} from '../io/output';

export interface ExportOptions {
  html?: string;
  csv?: string;
  pgn?: string;
  json: boolean;
}

export const addExportOptions = (command: Command): Command =>
  command
    .option('--html <file>', 'write every figure and table as one page')
    .option('--csv <file>', 'write the raw rows');

export async function writeReport(file: string, report: Report): Promise<void> {
  const { makeHtmlReport } = await import('../../study/figures/html-report');
  await writeOutput(file, makeHtmlReport(report));
}

export async function exportRun<Settings, Task, Row>(
  shown: Presentation<Settings, Task, Row>,
  run: LabRun<Settings, Task, Row>,
  { html, csv, pgn }: ExportOptions,
): Promise<void> {
  if (csv) await writeOutput(csv, makeCsv(shown.rows(run)));
  if (html) await writeReport(html, reportOf(shown, run));
  if (pgn && !shown.pgn)
    throw new Failure(`A run of ${shown.experiment.id} has no games to write.`, ExitStatus.Usage);
  if (pgn && shown.pgn) await writeOutput(pgn, shown.pgn(run, makePgnDate(new Date())));
}

export async function present<Settings, Task, Row>(
  shown: Presentation<Settings, Task, Row>,
  run: LabRun<Settings, Task, Row> | null,
  options: ExportOptions,
): Promise<void> {
  if (!run) return;
  await exportRun(shown, run, options);
  if (options.json) {
    shown.records(run).forEach(printRecord);
    return;
  }
  // Lists of every position or game go first, so that the totals stay in view.
  const tables = shown.exhibits(run).filter((exhibit) => 'table' in exhibit);
  tables.sort((a, b) => Number(!a.linkAt) - Number(!b.linkAt)).forEach(printExhibit);
  printLine(['', ...shown.facts(run).map(printable)].join('\n'));
}
