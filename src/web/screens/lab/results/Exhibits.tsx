// A run's charts and tables, each in a panel.
import { List } from 'lucide-react';
import { useState } from 'react';
import {
  type ChartExhibit,
  type Exhibit,
  numberWriters,
  type TableExhibit,
  tableOf,
} from '../../../../study/figures/plot';
import { layOutPlot } from '../../../../study/figures/plot-layout';
import { SeriesChart } from '../../../../study/figures/SeriesChart';
import { makeCountText } from '../../../../study/notation/numbers';
import { Button, IconButton } from '../../../ui/buttons';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { svgIn } from '../../../ui/save';
import { useSize } from '../../../ui/use-size';
import { browse, CasesDialog } from './CasesDialog';

/** A table with more columns takes a whole row of the grid. */
const NARROW_COLUMNS = 7;
const ROWS_AT_ONCE = 300;

function Chart({ exhibit, source }: { exhibit: ChartExhibit; source: string }) {
  const { title, caption, plot } = exhibit;
  const [frame, size, element] = useSize();
  const svg = svgIn(element, `${title}. ${caption} ${source}`);
  const leading = plot.series.findIndex(({ points }) => points.some(({ behind }) => behind));
  // The frame grows with a long legend.
  const minHeight = size.width > 0 ? layOutPlot(plot, size.width, 0, 12).height : 0;
  const actions = (
    <>
      {leading >= 0 && (
        <IconButton
          icon={List}
          label={`What is behind ${title.toLowerCase()}`}
          onClick={() => browse(title, leading, plot.series[leading].points.length - 1)}
        />
      )}
      <ExportMenu title={title} table={() => tableOf(exhibit)} svg={svg} />
    </>
  );
  return (
    <Panel name={title} title={title} actions={actions}>
      <div className="chart-frame" ref={frame} style={{ minHeight }}>
        {size.width > 0 && (
          <SeriesChart
            {...plot}
            {...size}
            onPick={(series, point) =>
              browse(title, plot.series.indexOf(series), series.points.indexOf(point))
            }
          />
        )}
      </div>
      <p className="caption muted">{caption}</p>
    </Panel>
  );
}

/** `source` says in a saved picture what was run. */
export function Exhibits({ exhibits, source }: { exhibits: Exhibit[]; source: string }) {
  return (
    <div className="exhibits">
      {exhibits.map((exhibit) =>
        'plot' in exhibit ? (
          <Chart key={exhibit.title} exhibit={exhibit} source={source} />
        ) : (
          <TablePanel key={exhibit.title} exhibit={exhibit} source={source} />
        ),
      )}
      <CasesDialog exhibits={exhibits} />
    </div>
  );
}

/** A narrower screen scrolls the figure. */
const LEAST_FIGURE_WIDTH = 620;

function TablePanel({ exhibit, source }: { exhibit: TableExhibit; source: string }) {
  const { title, caption, table, wide, figure } = exhibit;
  const [frame, { width }, element] = useSize();
  const svg = svgIn(element, `${title}. ${caption} ${source}`);
  return (
    <div className={wide || table.columns.length > NARROW_COLUMNS ? 'wide' : undefined}>
      <Panel
        name={title}
        title={title}
        actions={<ExportMenu title={title} table={() => table} svg={figure && svg} />}
      >
        {figure ? (
          <div
            className="own-figure"
            ref={frame}
            tabIndex={0}
            role="group"
            aria-label={`${title}: figure`}
          >
            {figure(Math.max(LEAST_FIGURE_WIDTH, width))}
          </div>
        ) : (
          <ExhibitTable {...exhibit} />
        )}
        <p className="caption muted">{caption}</p>
      </Panel>
    </div>
  );
}

function ExhibitTable({ title, table: { columns, rows }, linkAt, bars }: TableExhibit) {
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const shown = rows.slice(0, most);
  const lengths = shown.map((row) => Math.abs(Number(row.at(bars ?? Infinity) ?? 0)));
  const longest = Math.max(1, ...lengths);
  const writers = numberWriters({ columns, rows: shown });
  return (
    <div className="scroller" tabIndex={0} role="group" aria-label={`${title}: rows`}>
      <table className="table exhibit-table" aria-label={title}>
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th key={i} scope="col" className={writers[i] && i !== bars ? 'number' : undefined}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, i) => (
            <tr key={i}>
              {row.map((cell, j) => {
                const text = typeof cell === 'number' ? writers[j]?.(cell) : cell;
                const link = linkAt?.(i, j);
                return (
                  <td key={j} className={writers[j] ? 'number' : undefined}>
                    {j === bars ? (
                      <span className="row bar-cell">
                        <span>{text}</span>
                        <span
                          className={Number(cell) < 0 ? 'negative' : undefined}
                          style={{ width: `${(75 * lengths[i]) / longest}%` }}
                        />
                      </span>
                    ) : link ? (
                      <a href={link}>{text}</a>
                    ) : (
                      text
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > most && (
        <Button onClick={() => setMost(most + ROWS_AT_ONCE)}>
          Show more of {makeCountText(rows.length)} rows
        </Button>
      )}
    </div>
  );
}
