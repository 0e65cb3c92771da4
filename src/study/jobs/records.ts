// The JSON records that the command line prints and the page exports. People script against them.
import type { Job } from './job';
import { candidatesOf, type DepthReport, type Result } from './reports';

export function depthRecord(report: DepthReport, job: Job) {
  const { depth, nodes, ms } = report;
  const candidates = candidatesOf(report, job.lines, job.pinned);
  const lines = candidates.map(({ move, score, line }) => ({ move, score, line }));
  const [{ move: bestMove, score, line }] = lines;
  const several = job.lines + job.pinned.length > 1;
  return { type: 'depth', depth, bestMove, score, line, nodes, ms, ...(several && { lines }) };
}

export const resultRecord = (result: Result, id?: string) => ({ type: 'result', ...result, id });
