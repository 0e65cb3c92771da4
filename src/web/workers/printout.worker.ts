// Reads logs and traces away from the page.
import { transfer } from 'comlink';
import { listSearch } from '../../study/logs/logged-search';
import { type LoggedSearch, readLog } from '../../study/logs/read-log';
import { accept, type Parsed, refuse } from '../../study/notation/parsed';
import { checkTrace, type TraceCheck } from '../../study/traces/check';
import { partingOf, type TraceParting } from '../../study/traces/parting';
import { readTrace } from '../../study/traces/read-trace';
import type { SearchTrace } from '../../study/traces/trace';
import { serve } from './watched-worker';

export interface CheckedTraces {
  /** One or two. */
  files: { name: string; trace: SearchTrace; check: TraceCheck }[];
  parting: TraceParting | null;
}

let searches: LoggedSearch[] = [];

const api = {
  async readTraces(given: { name: string; text: Blob }[]): Promise<Parsed<CheckedTraces>> {
    const files: CheckedTraces['files'] = [];
    for (const { name, text } of given) {
      const trace = readTrace(await text.text());
      if (!trace.ok) return refuse(`${name} could not be read. ${trace.message}`);
      files.push({ name, trace: trace.value, check: checkTrace(trace.value) });
    }
    const parting = files.length > 1 ? partingOf(files[0].trace, files[1].trace) : null;
    const columns = files.flatMap(({ trace }) =>
      Object.values(trace).filter((own) => ArrayBuffer.isView(own)),
    );
    return transfer(
      accept({ files, parting }),
      columns.map(({ buffer }) => buffer),
    );
  },
  /** Returns how many searches it has. */
  async readLog(text: Blob): Promise<number> {
    searches = readLog(await text.text());
    return searches.length;
  },
  list: (from: number, size: number) => searches.slice(from, from + size).map(listSearch),
  searchAt: (index: number) => searches[index],
};

export type PrintoutApi = typeof api;
serve(api);
