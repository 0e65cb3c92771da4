// A row for each root move, over a scale of pawns, and the marks that such rows are made of.
import type { ComponentProps, ReactNode } from 'react';
import { scoreAxis } from '../figures/axes';
import { Frame, layOutFrame } from '../figures/Frame';
import { whiteScore } from '../notation/score';
import type { PictureProps } from './picture';
import { textWidth } from '../figures/labels';
import { useScoreWords } from './game-words';

interface Props<Row> extends Omit<PictureProps<never>, 'picture'> {
  label: string;
  /** Most important first. Those that do not fit are counted. */
  rows: Row[];
  /** Rows that take the place of later ones, if there is no room for all. */
  keeps?: Row[];
  /** The values that the scale must hold for a row. */
  values: (row: Row) => number[];
  /** Draws a row about y = 0. `x` places a value. */
  draw: (row: Row, x: (value: number) => number, colour: string, rank: number) => ReactNode;
  remark: (row: Row) => string;
  remarkWidth: number;
  /** A vertical line across all rows. */
  rule?: { value: number; name: string };
}

/** In pixels: all of the height that is not rows, and the least that a row needs. */
const [MARGINS, LEAST_ROW] = [50, 19];
/** In a narrower picture, a row's figures are shown on hover alone. */
const LEAST_FOR_REMARKS = 420;

export function MoveRows<Row extends { move: number }>(props: Props<Row>) {
  const { width, height, side, rows, rule } = props;
  const room = Math.max(2, Math.min(9, Math.floor((height - MARGINS) / LEAST_ROW)));
  const step = (height - MARGINS) / room;
  const remarks = width >= LEAST_FOR_REMARKS;
  const fitting = [...new Set([...(props.keeps ?? []), ...rows])].slice(0, room);
  const shown = rows.filter((row) => fitting.includes(row));
  const values = [...shown.flatMap(props.values), ...(rule ? [rule.value] : [])];
  const scores = values.map((value) => whiteScore(value, side));
  const frame = layOutFrame({
    ...props,
    margin: { top: 17, left: 64, right: remarks ? props.remarkWidth + 10 : 16 },
    x: scoreAxis(scores, useScoreWords(), 60),
    y: (_, top) =>
      Object.assign((rank: number) => top + (rank + 0.5) * step, { title: '', ticks: [] }),
  });
  const { left, right, top, bottom } = frame;
  const x = (value: number): number =>
    Math.max(left, Math.min(right, frame.x(whiteScore(value, side))));

  return (
    <Frame frame={frame} label={props.label}>
      {rows.length > room && (
        <text className="value" x={width - 2} y={height - 5.5} textAnchor="end">
          {rows.length - room} more{remarks && ' moves'}
        </text>
      )}
      {shown.map((row, rank) => {
        const { move, label, colour } = props.named(row.move);
        return (
          <g
            key={move}
            data-series={label}
            transform={`translate(0 ${frame.y(rank)})`}
            onClick={() => props.onChooseMove(move)}
          >
            <title>{`${label} ${props.remark(row)}`}</title>
            <rect
              className={move === props.chosenMove ? 'column selected' : 'column'}
              x={6}
              y={-step / 2}
              width={width - 6}
              height={step}
              fillOpacity={0.6}
            />
            <g className="strip">
              <text className="label" x={left - 8} dy="0.35em" textAnchor="end">
                {label}
              </text>
              {props.draw(row, x, `var(${colour})`, rank)}
              <text className="value" x={width - 2} dy="0.35em" textAnchor="end">
                {remarks && props.remark(row)}
              </text>
            </g>
          </g>
        );
      })}
      {rule && (
        <g className="strip" transform={`translate(${x(rule.value)} 0)`}>
          <line className="rule" y1={top - 3} y2={bottom} />
          <text
            className="label small"
            y={top - 6}
            x={Math.min(0, width - x(rule.value) - textWidth(rule.name, 11) / 2 - 4)}
            textAnchor="middle"
          >
            {rule.name}
          </text>
        </g>
      )}
    </Frame>
  );
}

interface SpanProps extends ComponentProps<'rect'> {
  /** In either order. */
  ends: number[];
  height: number;
}

/** A bar between two places. */
export const Span = ({ ends: [a, b], ...bar }: SpanProps) => (
  <rect
    x={Math.min(a, b)}
    y={-bar.height / 2}
    width={Math.max(1.5, Math.abs(b - a))}
    rx={2}
    {...bar}
  />
);
