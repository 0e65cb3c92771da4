import { useState } from 'react';
import { numberWriters } from '../../../../study/figures/cell-text';
import type { TableExhibit } from '../../../../study/figures/plot';
import { makeCountText } from '../../../../study/notation/quantities';

const ROWS_AT_ONCE = 300;

export function ExhibitTable({ title, table: { columns, rows }, linkAt, bars }: TableExhibit) {
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const shown = rows.slice(0, most);
  const longest = Math.max(
    1,
    ...shown.map((row) => Math.abs(Number(row.at(bars ?? Infinity) ?? 0))),
  );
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
                      <span className="bar-cell">
                        <span>{text}</span>
                        <span
                          className={Number(cell) < 0 ? 'negative' : undefined}
                          style={{ width: `${(75 * Math.abs(Number(cell))) / longest}%` }}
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
        <button type="button" className="button" onClick={() => setMost(most + ROWS_AT_ONCE)}>
          Show more of {makeCountText(rows.length)} rows
        </button>
      )}
    </div>
  );
}
