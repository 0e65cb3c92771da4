// A report as one HTML file: no script, and nothing fetched.
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { type DataTable, makeCsv } from '../notation/csv';
import { wrapText } from './labels';
import { type Exhibit, numberWriters } from './plot';
import { SeriesChart } from './SeriesChart';

export interface Report {
  title: string;
  /** What was run, and what is wanting. */
  facts: string[];
  sections: Section[];
  /** With it, the file offers this table as CSV, and each figure as SVG. */
  data?: DataTable;
}

export interface Section {
  heading: string;
  text?: string[];
  /** Named in each of its saved figures. */
  source?: string;
  exhibits: (Exhibit | Drawing)[];
}

/** A figure that is no plot. Its root is an `svg` with a width and a height. */
export interface Drawing {
  title: string;
  caption: string;
  drawing: ReactElement;
  wide?: boolean;
}

const COLOURS = ['0072b2', 'e69f00', '009e73', 'cc79a7', '56b4e9', 'd55e00', '7a63cc', '999933'];
const TOKENS: Record<string, string> = {
  ...{
    surface: '#fff',
    wash: '#f1f2f3',
    selected: '#e1ebf8',
    ink: '#1b1f24',
    'ink-muted': '#555d68',
  },
  ...{
    'rule-faint': '#ebecee',
    'rule-strong': '#a3a9b1',
    danger: '#b3261e',
    won: '#117733',
    lost: '#aa4499',
  },
  ...{ 'search-0': '#1b1f24', 'search-1': '#882255', 'search-2': '#117733', 'search-3': '#332288' },
  ...Object.fromEntries(COLOURS.map((colour, i) => [`move-${i}`, `#${colour}`])),
  'move-none': '#7d8590',
  ...{ rule: '#dcdee1', 'white-side': '#fff' },
  ...{ inaccuracy: '#56b4e9', mistake: '#e69f00', blunder: '#c1272d' },
};
/** The classes of the searches' pictures. */
const MARKS = `.label { fill: var(--ink); font-weight: 600; } .value, .axis text { fill: var(--ink-muted); }
.rule { stroke: var(--ink); stroke-dasharray: 4 3; } .column, .pad { fill: none; }
.best-scores { stroke: var(--ink); stroke-opacity: 0.1; stroke-width: 9; }`;
const STYLE = `
:root { ${Object.entries(TOKENS)
  .map(([name, colour]) => `--${name}: ${colour};`)
  .join(' ')} }
${MARKS}
section > p { width: 100%; margin: -12px 0 0; overflow-wrap: anywhere; }
body { max-width: 1180px; margin: 0 auto; padding: 16px; color: var(--ink); background: var(--surface);
  font: 14px/1.45 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums; }
section { display: flex; flex-wrap: wrap; gap: 24px 32px; }
h2 { width: 100%; margin: 32px 0 0; border-bottom: 1px solid var(--rule-strong); }
h3 { margin: 0 0 4px; }
figure { width: 560px; max-width: 100%; margin: 0; break-inside: avoid; overflow-x: auto; }
figure:has(table), figure.wide { width: 100%; }
figcaption { color: var(--ink-muted); }
svg { max-width: 100%; height: auto; }
figure.wide > svg { min-width: 760px; }
.series-chart { font-size: 12px; }
table { border-collapse: collapse; margin-bottom: 4px; }
th, td { padding: 2px 8px; text-align: right; border-bottom: 1px solid var(--rule-faint); }
:is(th, td):first-child { text-align: left; }`;

/** Charts are laid out for larger text than they get, as the reader's typeface may be wider than ours. */
const ROOM_FOR_TEXT = 14;

const Download = ({
  name,
  type,
  text,
  children,
}: Record<'name' | 'type' | 'text' | 'children', string>) => (
  <a
    download={`plyscope-${name}`}
    href={`data:${type};charset=utf-8,${encodeURIComponent(text.replace(/\p{Cs}/gu, ''))}`}
  >
    {children}
  </a>
);

/** A file that stands alone. Programs other than browsers know no custom properties, so colours are written out. */
function svgFile(drawing: ReactElement, title: string, notes: string[]): string {
  const [width, height] = ['width', 'height'].map((side) =>
    Number(new RegExp(` ${side}="([\\d.]+)"`).exec(renderToStaticMarkup(drawing))?.[1]),
  );
  const room = Math.max(560, width);
  const lines = notes.flatMap((note) => wrapText(note, room, 12));
  const file = (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={room + 24}
      height={height + 50 + 16 * lines.length}
      fontFamily="Inter, system-ui, sans-serif"
      fontSize={12}
    >
      <style>{MARKS}</style>
      <rect width="100%" height="100%" fill="var(--surface)" />
      <text x={12} y={22} fontSize={15} fontWeight={600}>
        {title}
      </text>
      <g transform="translate(12 32)">{drawing}</g>
      {lines.map((line, i) => (
        <text key={i} className="value" x={12} y={height + 52 + 16 * i}>
          {line}
        </text>
      ))}
    </svg>
  );
  return renderToStaticMarkup(file).replace(
    /var\(--([\w-]+)\)/g,
    (_, name: string) => TOKENS[name],
  );
}

/** With `notes`, it can be saved. */
function Figure({ exhibit, notes }: { exhibit: Exhibit | Drawing; notes?: string[] }) {
  const { title, caption } = exhibit;
  const drawing =
    'plot' in exhibit ? (
      <SeriesChart {...exhibit.plot} width={560} height={320} fontSize={ROOM_FOR_TEXT} />
    ) : 'drawing' in exhibit ? (
      exhibit.drawing
    ) : (
      exhibit.figure?.(1100)
    );
  const name = title.toLowerCase().replace(/\W+/g, '-');
  const writers = 'table' in exhibit ? numberWriters(exhibit.table) : [];
  return (
    <figure className={'wide' in exhibit && exhibit.wide ? 'wide' : undefined}>
      <h3>{title}</h3>
      {drawing}
      {'table' in exhibit && !drawing && (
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
      <figcaption>
        {caption}
        {notes && ' '}
        {notes && drawing && (
          <Download
            name={`${name}.svg`}
            type="image/svg+xml"
            text={svgFile(drawing, title, [caption, ...notes])}
          >
            SVG
          </Download>
        )}
        {notes && 'table' in exhibit && (
          <Download name={`${name}.csv`} type="text/csv" text={makeCsv(exhibit.table)}>
            CSV
          </Download>
        )}
      </figcaption>
    </figure>
  );
}

export function makeHtmlReport({ title, facts, sections, data }: Report): string {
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
          {data && (
            <li>
              <Download name="data.csv" type="text/csv" text={makeCsv(data)}>
                All the data, as CSV
              </Download>
            </li>
          )}
        </ul>
        {sections.map(({ heading, text, source = '', exhibits }) => (
          <section key={heading}>
            <h2>{heading}</h2>
            {text?.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
            {exhibits.map((exhibit) => (
              <Figure key={exhibit.title} exhibit={exhibit} notes={data && [source, facts[0]]} />
            ))}
          </section>
        ))}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
