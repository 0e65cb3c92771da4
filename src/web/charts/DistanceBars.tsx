import { scaleLinear } from 'd3-scale';
import type { TableView } from '../../study/endgames/table-view';
import type { DataTable } from '../../study/notation/csv';
import { makeCountText, makeShortCountText } from '../../study/notation/numbers';
import type { Size } from '../ui/use-size';
import './charts.css';
import { WINNER_COLOURS } from './HeatBoard';
import { ValueAxis } from './ValueAxis';

const [LEFT, TOP, BOTTOM] = [64, 10, 36];
const FEWEST_PLIES = 20;

/** By plies: the positions that White wins, and those that Black does. */
export const winsByPly = ({ census, reached }: TableView): number[][] =>
  Array.from({ length: reached + 1 }, (_, plies) =>
    [0, 1].map((winner) => census[winner ^ (1 - (plies % 2))].histogram.at(plies) ?? 0),
  );

export const spreadTable = (table?: TableView): DataTable => ({
  columns: ['plies', 'white wins', 'black wins'],
  rows: table ? winsByPly(table).map((own, plies) => [plies, ...own]) : [],
});

/** How many positions lie at each distance from mate. Those beyond the ply shown are pale. */
export function DistanceBars({
  table,
  onPick,
  width,
  height,
}: Size & { table: TableView; onPick?: (ply: number) => void }) {
  const wins = winsByPly(table);
  const x = scaleLinear([0, Math.max(FEWEST_PLIES, wins.length)], [LEFT + 4, width - 8]);
  const y = scaleLinear(
    [0, Math.max(1, ...wins.map(([white, black]) => white + black))],
    [height - BOTTOM, TOP],
  ).nice(4);
  const unit = x(1) - x(0);
  return (
    <svg
      className="chart"
      width={width}
      height={height}
      role="img"
      aria-label="Positions by plies to mate"
    >
      <ValueAxis
        name="Positions"
        left={LEFT}
        right={width - 8}
        middle={(height - BOTTOM) / 2}
        ticks={y
          .ticks(4)
          .filter(Number.isInteger)
          .map((value) => ({ y: y(value), label: makeShortCountText(value), strong: value === 0 }))}
      />
      {wins.map(([white, black], plies) => (
        <g key={plies} opacity={plies > table.ply ? 0.18 : 1} onClick={() => onPick?.(plies)}>
          <title>{`${plies} plies: White wins ${makeCountText(white)}, and Black ${makeCountText(black)}`}</title>
          <rect
            className={`column ${plies === table.ply ? 'selected' : ''}`}
            x={x(plies)}
            y={TOP}
            width={unit}
            height={y(0) - TOP}
            data-control
          />
          {[
            [0, white],
            [white, white + black],
          ].map(
            ([from, to], winner) =>
              to > from && (
                <rect
                  key={winner}
                  x={x(plies) + 0.5}
                  y={Math.min(y(to), y(from) - 1)}
                  width={Math.max(1, unit - 1)}
                  height={Math.max(1, y(from) - y(to))}
                  fill={`var(${WINNER_COLOURS[winner]})`}
                  pointerEvents="none"
                />
              ),
          )}
        </g>
      ))}
      <g className="axis" textAnchor="middle">
        {x
          .ticks(width / 70)
          .filter((plies) => Number.isInteger(plies) && x(plies + 1) <= width)
          .map((plies) => (
            <text key={plies} x={x(plies + 0.5)} y={height - BOTTOM + 15}>
              {plies}
            </text>
          ))}
        <text x={(LEFT + width) / 2} y={height - 5}>
          Plies to mate
        </text>
      </g>
    </svg>
  );
}
