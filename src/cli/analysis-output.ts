import type { Job } from '../study/jobs/job';
import { boardOf } from '../study/jobs/job-search';
import { depthRecord, resultRecord } from '../study/jobs/records';
import type { DepthReport, Result } from '../study/jobs/reports';
import { makeGameOverText } from '../study/notation/game-end';
import { makeLineText, stepsOf } from '../study/notation/line';
import { printable } from '../study/notation/parsed';
import { makeCountText, makeDurationText } from '../study/notation/quantities';
import { makeScoreText } from '../study/notation/score';
import { printLine, printRecord } from './output';

export interface AnalysisPrinter {
  depth: (report: DepthReport) => void;
  result: (result: Result) => void;
}

export function jsonPrinter(job: Job, id: string | undefined): AnalysisPrinter {
  return {
    depth: (report) => printRecord(depthRecord(report, job)),
    result: (result) => printRecord(resultRecord(result, id)),
  };
}

const COLUMN_WIDTHS = [5, 8, 14, 9];

function printRow(cells: string[], line: string): void {
  printLine(`${COLUMN_WIDTHS.map((width, i) => cells[i].padStart(width)).join('')}  ${line}`);
}

/** Prints the position's heading at once. */
export function tablePrinter(job: Job, id: string | undefined): AnalysisPrinter {
  printLine(id === undefined ? job.fen : `${job.fen}  ${printable(id)}`);
  return {
    depth({ depth, moves, nodes, ms }) {
      if (depth === 1) printRow(['Depth', 'Score', 'Nodes', 'Time'], 'Line');
      moves.slice(0, job.lines).forEach(({ score, line }, rank) => {
        const cost = rank === 0 ? [makeCountText(nodes), makeDurationText(ms)] : ['', ''];
        const cells = [rank === 0 ? String(depth) : '', makeScoreText(score), ...cost];
        printRow(cells, makeLineText(stepsOf(job.fen, line)));
      });
    },
    result(result) {
      printLine(`${summary(job, result)}\n`);
    },
  };
}

function summary(job: Job, { reason, score, line, depth, outcome, nodes }: Result): string {
  if (reason) return makeGameOverText(reason, boardOf(job).side);
  const cut =
    outcome === 'budget' ? ` The budget ran out after ${makeCountText(nodes)} nodes.` : '';
  if (!score) return `No depth was completed.${cut}`;
  return `Best move ${stepsOf(job.fen, line)[0].san}, ${makeScoreText(score)} at depth ${depth}.${cut}`;
}
