// Runs the comparison on one position or on a whole list, and saves its report.
import { create } from 'zustand';
import { compare, type Compared, type Hosts } from '../../../study/compare/compare';
import { rawTable, totalsTable } from '../../../study/compare/tables';
import { makeCsv } from '../../../study/notation/csv';
import { makeCountText, makeRoughTimeText } from '../../../study/notation/numbers';
import type { Comparison } from '../../../study/views/comparison';
import { Button } from '../../ui/buttons';
import { Problem } from '../../ui/controls';
import { type OpenedFile, useInput } from '../../ui/input/store';
import { Dialog } from '../../ui/overlays';
import { TableHead } from '../../ui/parts';
import { saveFile } from '../../ui/save';
import { SearchWorker } from '../../workers/search-driver';
import { loadStockfish } from '../../workers/stockfish-driver';
import { causeOf } from '../../workers/watched-worker';

/** The command line takes any number. */
const MOST_POSITIONS = 200;

interface ReportState {
  wanted: { title: string; comparison: Comparison }[];
  done: Compared[];
  /** Null unless it is running. */
  stop: (() => void) | null;
  msEach: number;
  failure: string;
}

/** It outlasts the dialog, and goes on behind it. */
const useReport = create<ReportState>(() => ({
  wanted: [],
  done: [],
  stop: null,
  msEach: 0,
  failure: '',
}));
const { getState, setState } = useReport;

async function carryOn(): Promise<void> {
  const worker = new SearchWorker();
  let hosts: Hosts | undefined;
  const stop = (): void => {
    worker.terminate();
    hosts?.stockfish.close();
    if (getState().stop === stop) setState({ stop: null });
  };
  getState().stop?.();
  setState({ stop, failure: '' });
  try {
    hosts = {
      stockfish: (await (await loadStockfish()).prepareStockfish())(),
      async search(job, onBatch) {
        await worker.call((remote) => remote.start(job, 'outline'));
        for (let isOver = false; !isOver;) {
          const batch = await worker.call((remote) => remote.advance({ ms: 100 }));
          onBatch(batch);
          isOver = batch.result !== null;
        }
        return (await worker.call((remote) => remote.view({ step: null, line: [] })))?.picture;
      },
    };
    for (const { title, comparison } of getState().wanted.slice(getState().done.length)) {
      const began = performance.now();
      if (getState().stop !== stop) break;
      const compared = await compare(title, comparison, hosts);
      if (getState().stop === stop)
        setState(({ done }) => ({ done: [...done, compared], msEach: performance.now() - began }));
    }
  } catch (error) {
    if (getState().stop === stop) setState({ failure: `The report stopped: ${causeOf(error)}` });
  }
  stop();
}

function begin(wanted: ReportState['wanted']): void {
  setState({ wanted, done: [] });
  void carryOn();
}

async function beginList({ worker }: OpenedFile, comparison: Comparison): Promise<void> {
  try {
    const { rows } = await worker.call((reader) =>
      reader.page({ words: '', onlyProblems: false }, 0, MOST_POSITIONS),
    );
    begin(
      rows.flatMap(({ fen, title }) =>
        fen ? { title, comparison: { ...comparison, fen, moves: [] } } : [],
      ),
    );
  } catch (error) {
    setState({ failure: `The list must be opened again: ${causeOf(error)}.` });
  }
}

async function saveHtml(all: Compared[]): Promise<void> {
  const { makeComparisonReport } = await import('../../../study/compare/report');
  saveFile('comparison.html', makeComparisonReport(all), 'text/html');
}

export default function ReportDialog({
  comparison,
  onClose,
}: {
  comparison: Comparison;
  onClose: () => void;
}) {
  const { wanted, done, stop, msEach, failure } = useReport();
  const file = useInput((state) => state.file);
  const listed = Math.min(MOST_POSITIONS, file?.tally.total ?? 0);
  const { columns, rows } = totalsTable(done);
  const left = wanted.length - done.length;
  return (
    <Dialog title="Report" onClose={onClose}>
      <div className="compare-report">
        <p>
          A report is one HTML file, with a table and figures for each position and in total, and
          with their CSV and SVG. It uses the searches and the budget on the screen.
          {!file && ' For several positions, first paste them or open a file.'}
        </p>
        <div className="row">
          {file && (
            <Button
              className="button primary"
              disabled={stop !== null}
              onClick={() => void beginList(file, comparison)}
            >
              Start on {listed < file.tally.total ? 'the first' : 'all'} {makeCountText(listed)}{' '}
              positions
            </Button>
          )}
          <Button
            className={file ? 'button' : 'button primary'}
            disabled={stop !== null}
            onClick={() => begin([{ title: '', comparison }])}
          >
            Start on this position
          </Button>
        </div>
        {wanted.length > 0 && (
          <div className="row">
            <progress aria-label="Positions compared" value={done.length} max={wanted.length} />
            <span role="status">
              {done.length} of {wanted.length} compared
              {stop && done.length > 0 && `, about ${makeRoughTimeText(left * msEach)} left`}
            </span>
            {left > 0 && (
              <Button onClick={stop ?? (() => void carryOn())}>{stop ? 'Stop' : 'Continue'}</Button>
            )}
            <Button disabled={done.length === 0} onClick={() => void saveHtml(done)}>
              Save the report
            </Button>
            <Button
              disabled={done.length === 0}
              onClick={() => saveFile('comparison.csv', makeCsv(rawTable(done)), 'text/csv')}
            >
              Save data as CSV
            </Button>
          </div>
        )}
        <Problem>{failure}</Problem>
        {rows.length > 0 && (
          <table className="table" aria-label="Totals">
            <TableHead columns={columns} />
            <tbody>
              {rows.map((row) => (
                <tr key={row[0]}>
                  {row.map((cell, i) => (
                    <td key={i}>{typeof cell === 'number' ? cell.toLocaleString('en') : cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </Dialog>
  );
}
