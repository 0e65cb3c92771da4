import { WHITE } from '../../../engine/chess/piece';
import { countScale } from '../../../study/figures/scales';
import { makeShortCountText } from '../../../study/notation/numbers';
import { makePawnsText } from '../../../study/notation/score';
import '../charts.css';
import { ValueAxis } from '../ValueAxis';
import type { PictureKind, PictureProps } from './picture';

const MARGIN = { top: 30, right: 6, bottom: 32, left: 50 };
/** One conspirator is a bar too, so the scale starts a little above the axis. */
const PLINTH = 12;

function bucketText(value: number, side: number): string {
  const white = side === WHITE ? value : -value;
  if (Number.isFinite(white)) return makePawnsText(white, 1);
  return white > 0 ? '+Mate' : '−Mate';
}

/** Conspiracy numbers: how many leaves each value would take, and the range still likely. */
function ConspiracyBars({
  picture,
  width,
  height,
  side,
  focus,
  onFocus,
}: PictureProps<'conspirators'>) {
  const { buckets, threshold, likely, attacked } = picture;
  const bottom = height - MARGIN.bottom;
  const right = width - MARGIN.right;
  const step = (right - MARGIN.left) / Math.max(1, buckets.length);
  const x = (bucket: number): number =>
    MARGIN.left + step * (side === WHITE ? bucket : buckets.length - 1 - bucket);
  const finite = buckets.map(({ conspirators }) => conspirators).filter(Number.isFinite);
  const { y, ticks } = countScale(Math.max(threshold, ...finite), MARGIN.top, bottom - PLINTH);
  const likelyLeft = Math.min(...likely.map(x));
  const likelyWidth = (likely[1] - likely[0] + 1) * step;
  const every = step >= 18 ? 2 : 4;

  return (
    <svg
      className="chart"
      width={width}
      height={height}
      role="img"
      aria-label="Conspirators needed for each value"
    >
      {buckets.length > 0 && (
        <g className="axis">
          <rect
            x={likelyLeft}
            y={2}
            width={likelyWidth}
            height={bottom - 2}
            fill="var(--selected)"
          />
          <text
            x={Math.max(MARGIN.left + 30, Math.min(right - 34, likelyLeft + likelyWidth / 2))}
            y={14}
            textAnchor="middle"
          >
            Likely range
          </text>
        </g>
      )}
      <ValueAxis
        name="Leaves (log scale)"
        ticks={ticks.map((tick) => ({ ...tick, strong: false }))}
        left={MARGIN.left}
        right={right}
        middle={(MARGIN.top + bottom) / 2}
      />
      {buckets.map(({ value, conspirators }, bucket) => {
        const top = conspirators === 0 ? bottom : y(conspirators);
        const pointedOut = bucket === (focus ?? attacked);
        const isEnd = !Number.isFinite(value);
        return (
          <g
            key={bucket}
            data-series={bucketText(value, side)}
            transform={`translate(${x(bucket)} 0)`}
            onClick={() => onFocus(bucket === focus ? undefined : bucket)}
          >
            <title>{`${bucketText(value, side)}: ${Number.isFinite(conspirators) ? `${conspirators} conspirators` : 'impossible'}`}</title>
            <rect
              data-control
              className="column"
              y={MARGIN.top}
              width={step}
              height={bottom - MARGIN.top}
              fillOpacity={0.5}
            />
            <g className="axis" textAnchor="middle">
              <rect
                x={1.5}
                y={top}
                width={step - 3}
                height={bottom - top}
                fill={pointedOut ? 'var(--danger)' : 'var(--ink-muted)'}
                fillOpacity={pointedOut ? 1 : conspirators < threshold ? 0.75 : 0.3}
              />
              {(step >= 18 || pointedOut) && (
                <text
                  className="halo"
                  x={step / 2}
                  y={Math.abs(top - 8 - y(threshold)) < 7 ? y(threshold) - 4 : top - 4}
                  fontSize={10}
                >
                  {Number.isFinite(conspirators) ? makeShortCountText(conspirators) : '∞'}
                  {bucket === attacked && '▾'}
                </text>
              )}
              {(isEnd ||
                (bucket % every === every - 1 && bucket > 2 && bucket < buckets.length - 3)) && (
                <text x={isEnd && x(bucket) > width / 2 ? step / 2 - 4 : step / 2} y={bottom + 13}>
                  {bucketText(value, side)}
                </text>
              )}
            </g>
          </g>
        );
      })}
      <g className="axis">
        <line className="baseline" x1={MARGIN.left} x2={right} y1={bottom} y2={bottom} />
        <line className="rule" x1={MARGIN.left} x2={right} y1={y(threshold)} y2={y(threshold)} />
        <text x={(MARGIN.left + right) / 2} y={bottom + 27} textAnchor="middle">
          Value of the root, in pawns for White
        </text>
      </g>
    </svg>
  );
}

export const conspiracyBars: PictureKind<'conspirators'> = {
  title: 'Conspirators for each value',
  term: 'conspirators',
  noted: 'conspiring leaf',
  note: ({ picture }) => `Threshold ${picture.threshold} (dashed). ▾ under attack`,
  table: ({ picture, side }) => ({
    columns: ['centipawns', 'conspirators', 'likely'],
    rows: picture.buckets.map(({ value, conspirators }, bucket) => [
      Number.isFinite(value)
        ? side === WHITE
          ? value
          : -value
        : `mate by ${value > 0 === (side === WHITE) ? 'White' : 'Black'}`,
      Number.isFinite(conspirators) ? conspirators : 'impossible',
      bucket >= picture.likely[0] && bucket <= picture.likely[1] ? 'yes' : 'no',
    ]),
  }),
  Chart: ConspiracyBars,
};
