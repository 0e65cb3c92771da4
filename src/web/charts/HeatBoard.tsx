import { colourOf, fileOf, rankOf, typeOf, WHITE } from '../../engine/chess/piece';
import type { Metric } from '../../engine/databases/endgames/material';
import { movesToMate } from '../../study/endgames/look-up';
import type { HeatCell } from '../../study/endgames/table-view';
import type { DataTable } from '../../study/notation/csv';
import { makeSquareName, SIDE_NAMES } from '../../study/notation/names';
import type { Size } from '../../study/figures/Frame';

interface Props extends Size {
  cells: (HeatCell | null)[];
  men: { piece: number; square: number }[];
  /** The square of the man that is tried everywhere. */
  chosen: number;
  /** The distance at which the colour is palest. */
  longest: number;
  /** Whether a square without a winner is known to be drawn. */
  complete: boolean;
  metric?: Metric;
  onPick?: (square: number) => void;
}

export const WINNER_COLOURS = ['--move-0', '--move-5'];
const MARGIN = 16;

const describeCell = (cell: HeatCell | null, complete: boolean, metric: Metric): string =>
  !cell
    ? 'no position'
    : cell.winner === null
      ? complete
        ? 'drawn'
        : 'not reached'
      : `${SIDE_NAMES[cell.winner]} ${metric === 'mate' ? 'mates' : 'converts'} in ${movesToMate(cell.plies)}`;

export const heatTable = (
  cells: Props['cells'] | undefined,
  complete: boolean,
  metric: Metric = 'mate',
): DataTable => ({
  columns: ['square', 'result'],
  rows: (cells ?? []).map((cell, square) => [
    makeSquareName(square),
    describeCell(cell, complete, metric),
  ]),
});

/** A board with the result on every square that one man could stand on. Black's wins have a minus. */
export function HeatBoard(props: Props) {
  const { cells, men, chosen, longest, complete, metric = 'mate', onPick, width, height } = props;
  const unit = Math.floor((Math.min(width, height) - MARGIN - 4) / 8);
  const left = MARGIN + Math.floor((width - MARGIN - 8 * unit) / 2);
  return (
    <svg
      className="chart heat-board"
      width={width}
      height={height}
      role="img"
      aria-label={`Moves to ${metric} with the chosen man on each square`}
    >
      {cells.map((cell, square) => {
        const man = square === chosen ? undefined : men.find((own) => own.square === square);
        const isWhite = man && colourOf(man.piece) === WHITE;
        const winner = cell?.winner ?? null;
        const text = !cell
          ? ''
          : winner === null
            ? complete
              ? '='
              : ''
            : `${winner === WHITE || cell.plies === 0 ? '' : '−'}${movesToMate(cell.plies) || (metric === 'mate' ? '#' : 0)}`;
        return (
          <g
            key={square}
            data-square={makeSquareName(square)}
            transform={`translate(${left + unit * fileOf(square)} ${2 + unit * (7 - rankOf(square))})`}
            textAnchor="middle"
            fontSize={0.38 * unit}
            fontWeight={600}
            cursor={onPick && cell ? 'pointer' : undefined}
            onClick={() => cell && onPick?.(square)}
          >
            <title>{`${makeSquareName(square)}: ${describeCell(cell, complete, metric)}`}</title>
            <rect
              width={unit - 1}
              height={unit - 1}
              fill={`var(${winner === null ? (cell ? '--wash' : '--rule') : WINNER_COLOURS[winner]})`}
              fillOpacity={
                cell && winner !== null ? 0.65 - (0.5 * cell.plies) / Math.max(1, longest) : 1
              }
            />
            {man && (
              <circle
                cx={unit / 2}
                cy={unit / 2}
                r={0.36 * unit}
                fill={isWhite ? 'white' : 'black'}
                stroke="var(--ink)"
              />
            )}
            {square === chosen && (
              <rect
                x={1}
                y={1}
                width={unit - 3}
                height={unit - 3}
                fill="none"
                stroke="var(--ink)"
                strokeWidth={2}
              />
            )}
            <text
              x={unit / 2}
              y={unit / 2}
              dy="0.35em"
              fill={man ? (isWhite ? 'black' : 'white') : 'var(--ink)'}
            >
              {man ? ' PNBRQK'[typeOf(man.piece)] : text}
            </text>
          </g>
        );
      })}
      <g className="axis" textAnchor="middle">
        {Array.from('abcdefgh', (file, i) => (
          <g key={file}>
            <text x={left + unit * (i + 0.5)} y={8 * unit + 14}>
              {file}
            </text>
            <text x={left - 8} y={unit * (7.5 - i) + 6}>
              {i + 1}
            </text>
          </g>
        ))}
      </g>
    </svg>
  );
}
