// How an experiment's results are shown: the same in Lab, on the command line and in a report.
import type { Report } from '../figures/html-report';
import type { Exhibit } from '../figures/plot';
import type { DataTable } from '../notation/csv';

export interface Presentation {
  /** The findings, as sentences. */
  facts: string[];
  exhibits(): Exhibit[];
  /** The raw rows. */
  rows(): DataTable;
  /** People script against these. */
  records(): { type: string }[];
  /** Of an experiment that plays games. */
  pgn?: () => string;
}

export interface Results extends Presentation {
  report(): Report;
}

/** React's server renderer is large, so it loads only when a report is written. */
export async function makeReportPage(results: Results): Promise<string> {
  const { makeHtmlReport } = await import('../figures/html-report');
  return makeHtmlReport(results.report());
}
