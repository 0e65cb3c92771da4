import { hasDepths } from '../engine/search/algorithms';
import type { Position } from '../study/games/game';
import { ENGINE_NAMES } from '../study/jobs/engines';
import { nested } from '../study/jobs/flat-proof';
import type { Job } from '../study/jobs/job';
import { depthRecord, positionField, resultRecord } from '../study/jobs/records';
import type { Batch, DepthReport, Result } from '../study/jobs/reports';
import { positionIn } from '../study/jobs/run';
import { printable } from '../study/notation/parsed';
import { makeCountText, makeDurationText } from '../study/notation/quantities';
import { makeScoreText } from '../study/notation/score';
import { conclusionOf } from '../study/verdict/conclusion';
import type { ListedPosition } from './input';
import { printLine, printRecord } from './output';

export interface AnalysisPrinter {
  progress: (batch: Batch) => void;
  result: (result: Result) => void;
}

export function jsonPrinter(job: Job, { id }: ListedPosition, withProof: boolean): AnalysisPrinter {
  const { text: fen, writeLine } = positionIn(job);
  return {
    progress({ depths, proof }) {
      for (const report of depths) printRecord(depthRecord(report, job));
      if (proof && withProof)
        printRecord({
          type: 'proof',
          ...positionField({ ...job, fen }),
          moves: nested(proof, writeLine),
        });
    },
    result: (result) => printRecord(resultRecord(result, id)),
  };
}

const COLUMN_WIDTHS = [6, 8, 14, 9];

function printRow(cells: string[], line: string): void {
  printLine(`${COLUMN_WIDTHS.map((width, i) => cells[i].padStart(width)).join('')}  ${line}`);
}

/** Prints the position's heading at once. */
export function tablePrinter(job: Job, { title }: ListedPosition): AnalysisPrinter {
  const position = positionIn(job);
  printLine(`${position.text}  ${printable(title)}`.trimEnd());
  return {
    progress: hasDepths(job.algorithm)
      ? depthPrinter(position, job.lines)
      : momentPrinter(position),
    result(result) {
      const line = hasDepths(job.algorithm) ? '' : position.spell(result.line).text;
      const engine = result.engine === ENGINE_NAMES.builtin ? '' : `${result.engine}: `;
      printLine(`${engine}${conclusionOf(result)}\n${line && `${line}\n`}`);
    },
  };
}

function depthPrinter(position: Position, lines: number): AnalysisPrinter['progress'] {
  let headed = false;
  return ({ depths }) => {
    for (const report of depths) {
      if (!headed) printRow(['Depth', 'Score', 'Nodes', 'Time'], 'Line');
      headed = true;
      printDepth(position, lines, report);
    }
  };
}

function printDepth(
  position: Position,
  lines: number,
  { depth, moves, nodes, ms }: DepthReport,
): void {
  moves.slice(0, lines).forEach(({ score, line }, rank) => {
    const cost = rank === 0 ? [makeCountText(nodes), makeDurationText(ms)] : ['', ''];
    const cells = [rank === 0 ? String(depth) : '', makeScoreText(score), ...cost];
    printRow(cells, position.spell(line).text);
  });
}

/** A row each time the effort has doubled. */
function momentPrinter(position: Position): AnalysisPrinter['progress'] {
  let printedAt = 0;
  return ({ moments }) => {
    for (const { step, nodes, ms, move, score, numbers } of moments) {
      if (nodes < 2 * printedAt) continue;
      if (printedAt === 0)
        printRow(['Step', 'Score', 'Nodes', 'Time'], numbers ? 'Proof, disproof' : 'Move');
      printedAt = nodes;
      const cells = [
        String(step),
        score ? makeScoreText(score) : '',
        makeCountText(nodes),
        makeDurationText(ms),
      ];
      printRow(
        cells,
        numbers?.join(', ').replace('Infinity', '∞') ?? position.spell(move ? [move] : []).text,
      );
    }
  };
}
