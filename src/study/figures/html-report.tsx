// A report as one HTML file: no script, and nothing fetched.
import { renderToStaticMarkup } from 'react-dom/server';
import { type Exhibit, numberWriters } from './plot';
import { SeriesChart } from './SeriesChart';

export interface Report {
  title: string;
  /** What was run, and what is wanting. */
  facts: string[];
  sections: { heading: string; exhibits: Exhibit[] }[];
}

const COLOURS = ['0072b2', 'e69f00', '009e73', 'cc79a7', '56b4e9', 'd55e00', '7a63cc', '999933'];
const STYLE = `
:root { --surface: #fff; --ink: #1b1f24; --ink-muted: #555d68; --rule-faint: #ebecee; --rule-strong: #a3a9b1;
  ${COLOURS.map((colour, i) => `--move-${i}: #${colour};`).join(' ')} }
body { max-width: 1180px; margin: 0 auto; padding: 16px; color: var(--ink); background: var(--surface);
  font: 14px/1.45 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums; }
section { display: flex; flex-wrap: wrap; gap: 24px 32px; }
h2 { width: 100%; margin: 32px 0 0; border-bottom: 1px solid var(--rule-strong); }
h3 { margin: 0 0 4px; }
figure { width: 560px; max-width: 100%; margin: 0; break-inside: avoid; overflow-x: auto; }
figure:has(table) { width: 100%; }
figcaption { color: var(--ink-muted); }
svg { max-width: 100%; height: auto; font-size: 12px; }
table { border-collapse: collapse; margin-bottom: 4px; }
th, td { padding: 2px 8px; text-align: right; border-bottom: 1px solid var(--rule-faint); }
:is(th, td):first-child { text-align: left; }`;

/** Charts are laid out for larger text than they get, as the reader's typeface may be wider than ours. */
const ROOM_FOR_TEXT = 14;

function Figure({ exhibit }: { exhibit: Exhibit }) {
  const writers = 'table' in exhibit ? numberWriters(exhibit.table) : [];
  return (
    <figure>
      <h3>{exhibit.title}</h3>
      {'plot' in exhibit ? (
        <SeriesChart {...exhibit.plot} width={560} height={320} fontSize={ROOM_FOR_TEXT} />
      ) : (
        <table>
          <thead>
            <tr>
              {exhibit.table.columns.map((column, i) => (
                <th key={i}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {exhibit.table.rows.map((row, i) => (
              <tr key={i}>
                {row.map((cell, j) => (
                  <td key={j}>{typeof cell === 'number' ? writers[j]?.(cell) : cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <figcaption>{exhibit.caption}</figcaption>
    </figure>
  );
}

export function makeHtmlReport({ title, facts, sections }: Report): string {
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <h1>{title}</h1>
        <ul>
          {facts.map((fact, i) => (
            <li key={i}>{fact}</li>
          ))}
        </ul>
        {sections.map(({ heading, exhibits }) => (
          <section key={heading}>
            <h2>{heading}</h2>
            {exhibits.map((exhibit) => (
              <Figure key={exhibit.title} exhibit={exhibit} />
            ))}
          </section>
        ))}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
