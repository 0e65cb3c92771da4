// The JSON records that the command line prints and the page exports. People script against them.
import type { DataTable } from '../notation/csv';
import { SCORE_COLUMNS, scoreCells } from '../notation/score';
import type { Job } from './job';
import { candidatesOf, type DepthReport, type Moment, type Result } from './reports';

export function depthRecord(report: DepthReport, job: Job) {
  const { depth, nodes, ms } = report;
  const candidates = candidatesOf(report, job.lines, job.pinned);
  const lines = candidates.map(({ move, score, line }) => ({ move, score, line }));
  const [{ move: bestMove, score, line }] = lines;
  const several = job.lines + job.pinned.length > 1;
  return { type: 'depth', depth, bestMove, score, line, nodes, ms, ...(several && { lines }) };
}

/** Only chess calls its position `fen`. */
export const positionField = ({ game, fen }: Pick<Result, 'game' | 'fen'>) =>
  game ? { position: fen } : { fen };

export const resultRecord = ({ fen, ...result }: Result, id?: string) => ({
  type: 'result',
  ...positionField({ ...result, fen }),
  ...result,
  id,
});

export function momentsTable(
  searches: readonly { name: string; moments: readonly Moment[] }[],
): DataTable {
  return {
    columns: ['search', 'step', 'nodes', 'ms', 'move', ...SCORE_COLUMNS],
    rows: searches.flatMap(({ name, moments }) =>
      moments.map(({ step, nodes, ms, move, score }) => [
        name,
        step,
        nodes,
        Math.round(ms),
        move,
        ...scoreCells(score),
      ]),
    ),
  };
}
