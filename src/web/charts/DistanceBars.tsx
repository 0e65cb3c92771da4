import { isFiveMan } from '../../engine/databases/endgames/material';
import type { TableView } from '../../study/endgames/table-view';
import { linearAxis, logAxis, slotAxis } from '../../study/figures/axes';
import { Frame, layOutFrame, type Size } from '../../study/figures/Frame';
import type { DataTable } from '../../study/notation/csv';
import { makeCountText, makeShortCountText } from '../../study/notation/numbers';
import { WINNER_COLOURS } from './HeatBoard';
import { Column } from '../../study/pictures/marks';

const FEWEST_PLIES = 20;
const FIFTY_MOVES = 100;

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
export function DistanceBars(props: Size & { table: TableView; onPick?: (ply: number) => void }) {
  const { table, onPick } = props;
  const wins = winsByPly(table);
  const totals = wins.map(([white, black]) => white + black);
  // With five men, the long wins are a millionth of the short ones.
  const isLog = isFiveMan(table.ending);
  const frame = layOutFrame({
    ...props,
    // With room for the larger text of a lesson.
    fontSize: 12,
    margin: { top: 10, left: 64, right: 8 },
    x: slotAxis(`Plies to ${table.metric}`, 0, Math.max(FEWEST_PLIES, wins.length) - 1, 40),
    y: isLog
      ? logAxis('Positions, log scale', 1, Math.max(1, ...totals))
      : linearAxis('Positions', [0, 1, ...totals], { text: makeShortCountText, whole: true }),
  });
  const { x, y } = frame;
  const bar = (plies: number, winner: number, from: number, to: number) =>
    to > from && (
      <rect
        x={x(plies) - x.step / 2 + 0.5}
        y={Math.min(y(to), y(from) - 1)}
        width={Math.max(1, x.step - 1)}
        height={Math.max(1, y(from) - y(to))}
        fill={`var(${WINNER_COLOURS[winner]})`}
      />
    );
  return (
    <Frame frame={frame} label={`Positions by plies to ${table.metric}`}>
      {wins.map(([white, black], plies) => (
        <g key={plies} opacity={plies > table.ply ? 0.18 : 1} onClick={() => onPick?.(plies)}>
          <title>{`${plies} plies: White wins ${makeCountText(white)}, and Black ${makeCountText(black)}`}</title>
          <Column frame={frame} slot={plies} selected={plies === table.ply} data-control />
          <g pointerEvents="none">
            {isLog && black > white && bar(plies, 1, 0, black)}
            {bar(plies, 0, 0, white)}
            {isLog
              ? black <= white && bar(plies, 1, 0, black)
              : bar(plies, 1, white, white + black)}
          </g>
        </g>
      ))}
      {table.metric === 'conversion' && wins.length > FIFTY_MOVES + 1 && (
        <g transform={`translate(${x(FIFTY_MOVES) + x.step / 2})`} pointerEvents="none">
          <line y1={y(0)} y2={y(Math.max(...totals))} stroke="var(--ink)" strokeDasharray="3 3" />
          <text x={-6} y={y(Math.max(...totals)) + 12} textAnchor="end" fill="var(--ink)">
            Beyond this, the fifty-move rule draws
          </text>
        </g>
      )}
    </Frame>
  );
}
