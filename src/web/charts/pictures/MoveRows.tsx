import type { ReactNode } from 'react';
import { MATE_BAND, scoreScale } from '../../../study/figures/scales';
import { makeUci } from '../../../study/notation/moves';
import { whiteScore } from '../../../study/notation/score';
import '../charts.css';
import type { PictureProps } from './picture';

export type Across = (value: number) => number;

interface Props<Row> extends Pick<
  PictureProps<'intervals'>,
  'width' | 'height' | 'side' | 'named' | 'chosenMove' | 'onChooseMove'
> {
  label: string;
  /** Most important first. Those that do not fit are counted. */
  rows: Row[];
  /** The values that the scale must hold for a row. */
  valuesOf: (row: Row) => number[];
  /** Draws a row about y = 0. */
  draw: (row: Row, x: Across, colour: string, rank: number) => ReactNode;
  remark: (row: Row) => string;
  remarkWidth: number;
  /** A vertical line across all rows. */
  rule?: { value: number; name: string };
}

const MARGIN = { top: 18, bottom: 32, left: 64 };
const LEAST_ROW = 19;

/** A row for each root move, over a scale of pawns. */
export function MoveRows<Row extends { move: number }>(props: Props<Row>) {
  const { width, height, side, rows, rule } = props;
  const bottom = height - MARGIN.bottom;
  const room = Math.max(2, Math.min(9, Math.floor((bottom - MARGIN.top) / LEAST_ROW)));
  const shown = rows.slice(0, room);
  const step = (bottom - MARGIN.top) / room;
  const right = width - props.remarkWidth - 10;
  const values = [...shown.flatMap(props.valuesOf), ...(rule ? [rule.value] : [])];
  const scale = scoreScale(
    values.map((value) => whiteScore(value, side)),
    MARGIN.left,
    right,
    60,
  );
  // The scale is made for a vertical axis, with White's best at its start.
  const flip = (place: number): number => MARGIN.left + right - place;
  const x: Across = (value) =>
    Math.max(MARGIN.left, Math.min(right, flip(scale.y(whiteScore(value, side)))));

  return (
    <svg className="chart" width={width} height={height} role="img" aria-label={props.label}>
      <g className="axis" textAnchor="middle">
        {scale.bands.map(({ y, label }) => (
          <g key={label}>
            <rect
              className="band"
              x={flip(y + MATE_BAND)}
              y={MARGIN.top}
              width={MATE_BAND}
              height={bottom - MARGIN.top}
            />
            <text x={flip(y + MATE_BAND / 2)} y={bottom + 27}>
              {label}
            </text>
          </g>
        ))}
        {scale.ticks.map(({ y, label, strong }) => (
          <g key={label} transform={`translate(${flip(y)} 0)`}>
            <line className={strong ? 'baseline' : 'grid'} y1={MARGIN.top} y2={bottom} />
            <text y={bottom + 13}>{label}</text>
          </g>
        ))}
        <text x={(MARGIN.left + right) / 2} y={bottom + 27}>
          Pawns, for White
        </text>
        {rows.length > room && (
          <text x={width - 2} y={bottom + 27} textAnchor="end">
            {rows.length - room} more moves
          </text>
        )}
      </g>
      {shown.map((row, rank) => {
        const { move, label, colour } = props.named(makeUci(row.move));
        return (
          <g
            key={move}
            data-series={label}
            transform={`translate(0 ${MARGIN.top + (rank + 0.5) * step})`}
            onClick={() => props.onChooseMove(move)}
          >
            <rect
              className={move === props.chosenMove ? 'column selected' : 'column'}
              x={6}
              y={-step / 2}
              width={width - 6}
              height={step}
              fillOpacity={0.6}
            />
            <g className="strip">
              <text className="label" x={MARGIN.left - 8} dy="0.35em" textAnchor="end">
                {label}
              </text>
              {props.draw(row, x, `var(${colour})`, rank)}
              <text className="value" x={width - 2} dy="0.35em" textAnchor="end">
                {props.remark(row)}
              </text>
            </g>
          </g>
        );
      })}
      {rule && (
        <g className="strip" transform={`translate(${x(rule.value)} 0)`}>
          <line className="rule" y1={MARGIN.top - 3} y2={bottom} />
          <text className="label small" y={MARGIN.top - 7} textAnchor="middle">
            {rule.name}
          </text>
        </g>
      )}
    </svg>
  );
}

/** A bar between two places, in either order. */
export function Span({
  from,
  to,
  thickness,
  ...paint
}: { from: number; to: number; thickness: number } & Pick<
  React.SVGProps<SVGRectElement>,
  'fill' | 'fillOpacity' | 'stroke' | 'strokeDasharray'
>) {
  return (
    <rect
      x={Math.min(from, to)}
      y={-thickness / 2}
      width={Math.max(1.5, Math.abs(to - from))}
      height={thickness}
      rx={2}
      {...paint}
    />
  );
}
