// The one figure of "Which search, when": a row for each search, and a panel for each kind of position.
import { type Algorithm, ALGORITHMS } from '../../../engine/search/algorithms';
import type { DataTable } from '../../notation/csv';
import { makeShortCountText } from '../../notation/numbers';

/** In centipawns. Each cell has a mean and the ends of its interval, for each budget. */
export interface TrialSummary {
  budgets: number[];
  kinds: { kind: string; positions: number }[];
  /** Best first. The baseline is among them. */
  rows: { search: string; cells: number[][][] }[];
}

interface Props {
  summary: TrialSummary;
  width: number;
  height?: number;
  fontSize?: number;
  /** The searches to stand out. By default, all do. */
  lit?: string[];
}

/** A loss counts as this at most. */
export const MOST_LOSS = 300;
const TICKS = [0, 25, 100, MOST_LOSS];

const nameOf = (search: string): string => ALGORITHMS[search as Algorithm].name;

export const trialTable = ({ budgets, kinds, rows }: TrialSummary): DataTable => ({
  columns: ['Search', 'Positions', 'Nodes', 'Mean loss', 'Low', 'High'],
  rows: rows.flatMap(({ search, cells }) =>
    cells.flatMap((cell, k) =>
      cell.map((own, b) => [nameOf(search), kinds[k].kind, budgets[b], ...own]),
    ),
  ),
});

export function TrialFigure({
  summary: { budgets, kinds, rows },
  width,
  fontSize = 12,
  lit,
  ...given
}: Props) {
  const [left, top, foot, gap] = [11.5, 2, 4.6, 2].map((ems) => ems * fontSize);
  const height = given.height ?? top + foot + 2.3 * fontSize * rows.length;
  const [step, panel] = [(height - top - foot) / rows.length, (width - left) / kinds.length];
  const x = (k: number, loss: number): number =>
    left + k * panel + (panel - gap) * Math.sqrt(Math.max(0, Math.min(1, loss / MOST_LOSS)));
  const baseline = rows.find(({ search }) => search === 'probe');
  const bottom = height - foot;
  const pen = (b: number) => ({ color: `var(--search-${budgets.length - 1 - b})` });
  return (
    <svg
      className="chart"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={fontSize}
      fill="var(--ink)"
      role="img"
      aria-label="The mean loss of each search, by kind of position and budget"
    >
      {rows.map(
        (_, r) =>
          r % 2 === 0 && (
            <rect key={r} y={top + r * step} width={width} height={step} fill="var(--wash)" />
          ),
      )}
      {kinds.map(({ kind, positions }, k) => (
        <g key={kind}>
          <text x={x(k, 0)} y={1.2 * fontSize} fontWeight={600}>
            {kind}{' '}
            <tspan fill="var(--ink-muted)" fontWeight={400}>
              {positions}
            </tspan>
          </text>
          {TICKS.filter((tick) => panel > 9 * fontSize || tick % 100 === 0).map((tick) => (
            <g key={tick}>
              <line
                x1={x(k, tick)}
                x2={x(k, tick)}
                y1={top}
                y2={bottom}
                stroke={`var(--rule-${tick ? 'faint' : 'strong'})`}
              />
              <text
                x={x(k, tick)}
                y={bottom + 1.2 * fontSize}
                textAnchor={tick === MOST_LOSS ? 'end' : 'middle'}
                dx={tick === MOST_LOSS ? 0.9 * fontSize : 0}
                fill="var(--ink-muted)"
              >
                {tick}
              </text>
            </g>
          ))}
          {baseline && (
            <path
              d={`M${x(k, baseline.cells[k][budgets.length - 1][0])},${top}V${bottom}`}
              stroke="var(--ink)"
              strokeDasharray="3 3"
            />
          )}
        </g>
      ))}
      {rows.map(({ search, cells }, r) => (
        <g
          key={search}
          data-series={nameOf(search)}
          transform={`translate(0 ${top + (r + 0.5) * step})`}
        >
          <text
            x={left - 10}
            dy="0.35em"
            textAnchor="end"
            fontWeight={lit?.includes(search) ? 700 : 400}
          >
            {nameOf(search)}
          </text>
          {cells.flatMap((cell, k) =>
            cell.map(([mean, low, high], b) => (
              <g
                key={`${k} ${b}`}
                {...pen(b)}
                opacity={!lit || lit.includes(search) ? 1 : 0.2}
                transform={`translate(0 ${((b + 0.5) / budgets.length - 0.5) * 0.8 * step})`}
              >
                <title>{`${nameOf(search)}, ${kinds[k].kind.toLowerCase()}, ${makeShortCountText(budgets[b])} nodes: ${mean} (${low} to ${high})`}</title>
                <line x1={x(k, low)} x2={x(k, high)} stroke="currentColor" strokeWidth={1.5} />
                <circle
                  cx={x(k, mean)}
                  r={2 + (1.5 * (b + 1)) / budgets.length}
                  fill="currentColor"
                />
              </g>
            )),
          )}
        </g>
      ))}
      <text
        x={(left + width) / 2}
        y={height - 2 * fontSize}
        textAnchor="middle"
        fill="var(--ink-muted)"
      >
        Mean loss in centipawns. Dashed: the probe alone
      </text>
      <text x={(left + width) / 2} y={height - 0.5 * fontSize} textAnchor="middle">
        {budgets.map((nodes, b) => (
          <tspan key={nodes} dx={b && fontSize}>
            <tspan {...pen(b)} fill="currentColor">
              ●
            </tspan>{' '}
            {makeShortCountText(nodes)} nodes
          </tspan>
        ))}
      </text>
    </svg>
  );
}
