// Starts the comparison on one position or on a whole list, and saves its report.
import { useState } from 'react';
import { counted } from '../../../engine/textbook/story';
import type { Compared } from '../../../study/compare/compare';
import { columnNames } from '../../../study/compare/summary';
import { rawTable, totalsTable } from '../../../study/compare/tables';
import { numberWriters } from '../../../study/figures/plot';
import { makeCsv } from '../../../study/notation/csv';
import { makeCountText, makeRoughTimeText } from '../../../study/notation/numbers';
import { together } from '../../../study/verdict/material';
import { type Comparison, unitOf } from '../../../study/views/comparison';
import type { ReportPlan } from '../../storage/report-shelf';
import { Button } from '../../ui/buttons';
import { Problem } from '../../ui/controls';
import { Dialog } from '../../ui/overlays';
import { TableHead } from '../../ui/parts';
import { saveFile } from '../../ui/save';
import { beginReport, carryOn, deleteReport, useReport } from './report-store';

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
  const { ready, list, plan, done, stop, failure, unkept } = useReport();
  const [asking, setAsking] = useState<{ verb: string; act: () => unknown } | null>(null);
  const ask = (verb: string, act: () => unknown): void =>
    done.length > 0 ? setAsking({ verb, act }) : void act();
  const start = (wanted: ReportPlan['wanted']): void => ask('Replace', () => beginReport(wanted));
  const listed = list?.positions.map(({ title, fen }) => ({
    title,
    comparison: { ...comparison, fen, moves: [] },
  }));
  const busy = !ready || stop !== null;
  return (
    <Dialog title="Report" onClose={onClose}>
      <div className="compare-report">
        <p>
          A report is one HTML file, with a table and figures for each position and in total, and
          with their CSV and SVG. A new one uses the searches and the budget on the screen.{' '}
          {list
            ? `Your list is from: ${list.name}.`
            : 'For several positions, first paste them or open a file.'}
        </p>
        <div className="row">
          {listed && (
            <Button className="button primary" disabled={busy} onClick={() => start(listed)}>
              Start on {list?.isCut ? 'the first' : 'all'} {counted(listed.length, 'position')}
            </Button>
          )}
          <Button
            className={list ? 'button' : 'button primary'}
            disabled={busy}
            onClick={() => start([{ title: '', comparison }])}
          >
            Start on this position
          </Button>
          {(plan ?? list) && (
            <Button
              disabled={busy}
              onClick={() => setAsking({ verb: 'Delete', act: deleteReport })}
            >
              Delete…
            </Button>
          )}
        </div>
        {asking && (
          <div className="row" role="alert">
            <b>
              {asking.verb}{' '}
              {together.format([
                ...(plan
                  ? [`the report below, with ${counted(done.length, 'position')} done`]
                  : []),
                ...(list && asking.act === deleteReport ? ['your list'] : []),
              ])}
              ?
            </b>
            <Button onClick={() => setAsking(null)}>Cancel</Button>
            <Button
              onClick={() => {
                setAsking(null);
                asking.act();
              }}
            >
              {asking.verb}
            </Button>
          </div>
        )}
        {plan && <Standing plan={plan} />}
        <Problem>{failure || unkept}</Problem>
        <Totals done={done} />
      </div>
    </Dialog>
  );
}

/** It names its own searches, since those on the screen may have changed. */
function Standing({ plan: { wanted } }: { plan: ReportPlan }) {
  const { done, stop, msEach } = useReport();
  const { columns, budget } = wanted[0].comparison;
  const left = wanted.length - done.length;
  return (
    <>
      <p className="muted">
        This report is of {together.format(columnNames(columns))}, at {makeCountText(budget.amount)}{' '}
        {unitOf(budget)} each.
      </p>
      <div className="row">
        <progress aria-label="Positions compared" value={done.length} max={wanted.length} />
        <span role="status">
          {done.length} of {wanted.length} compared
          {stop && msEach > 0 && `, about ${makeRoughTimeText(left * msEach)} left`}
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
    </>
  );
}

function Totals({ done }: { done: Compared[] }) {
  const table = totalsTable(done);
  const writers = numberWriters(table);
  return (
    table.rows.length > 0 && (
      <div className="totals" tabIndex={0} role="group" aria-label="Totals">
        <table className="table">
          <TableHead columns={table.columns} />
          <tbody>
            {table.rows.map((row) => (
              <tr key={row[0]}>
                {row.map((cell, i) => (
                  <td key={i}>{typeof cell === 'number' ? writers[i]?.(cell) : cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    )
  );
}
