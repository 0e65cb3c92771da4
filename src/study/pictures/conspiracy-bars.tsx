import { WHITE } from '../../engine/chess/piece';
import { countAxis, slotAxis } from '../figures/axes';
import { Frame, Label, layOutFrame, MUTED } from '../figures/Frame';
import { makeShortCountText } from '../notation/numbers';
import { makePawnsText } from '../notation/score';
import { Column } from './marks';
import type { PictureKind, PictureProps } from './picture';
import { useScoreWords } from './game-words';

/** One conspirator is a bar too, so the scale starts a little above the axis. */
const PLINTH = 12;

function bucketText(value: number, side: number, win: string): string {
  const white = side === WHITE ? value : -value;
  if (Number.isFinite(white)) return makePawnsText(white, 1);
  return (white > 0 ? '+' : '−') + win;
}

/** Conspiracy numbers: how many leaves each value would take, and the range still likely. */
function ConspiracyBars({ picture, side, focus, onFocus, ...size }: PictureProps<'conspirators'>) {
  const { buckets, threshold, likely, attacked } = picture;
  const { unit, player, win } = useScoreWords();
  const last = Math.max(0, buckets.length - 1);
  // White's best is on the right.
  const slotOf = (bucket: number): number => (side === WHITE ? bucket : last - bucket);
  const finite = buckets.map(({ conspirators }) => conspirators).filter(Number.isFinite);
  const frame = layOutFrame({
    ...size,
    margin: { top: 30, left: 50, right: 14, bottom: PLINTH },
    x(...place) {
      const slots = slotAxis(
        `Value of the root, in ${unit.toLowerCase()} for ${player}`,
        0,
        last,
      )(...place);
      // From the middle outwards, and clear of the mates at the ends.
      const every = Math.ceil((3.3 * place[2]) / slots.step);
      const isMarked = (i: number): boolean =>
        (i - last / 2) % every === 0 && Math.min(i, last - i) >= every;
      slots.ticks = buckets.flatMap(({ value }, i) =>
        !Number.isFinite(value) || isMarked(i)
          ? [{ at: slots(slotOf(i)), label: bucketText(value, side, win) }]
          : [],
      );
      return slots;
    },
    y: countAxis('Conspirators (log scale)', Math.max(threshold, ...finite), { baseline: false }),
  });
  const { x, y, left, right, foot } = frame;
  const likelyMiddle = x(slotOf((likely[0] + likely[1]) / 2));
  const likelyWidth = (likely[1] - likely[0] + 1) * x.step;
  const likelyRange = buckets.length > 0 && (
    <g className="axis" textAnchor="middle">
      <rect
        x={likelyMiddle - likelyWidth / 2}
        y={2}
        width={likelyWidth}
        height={foot - 2}
        fill="var(--selected)"
      />
      <text x={Math.max(left + 30, Math.min(right - 34, likelyMiddle))} y={14}>
        Likely range
      </text>
    </g>
  );

  return (
    <Frame frame={frame} label="Conspirators needed for each value" behind={likelyRange}>
      {buckets.map(({ value, conspirators }, bucket) => {
        const [middle, top] = [x(slotOf(bucket)), conspirators === 0 ? foot : y(conspirators)];
        const pointedOut = bucket === (focus ?? attacked);
        return (
          <g
            key={bucket}
            data-series={bucketText(value, side, win)}
            onClick={() => onFocus(bucket === focus ? undefined : bucket)}
          >
            <title>{`${bucketText(value, side, win)}: ${Number.isFinite(conspirators) ? `${conspirators} conspirators` : 'impossible'}`}</title>
            <Column frame={frame} slot={slotOf(bucket)} fillOpacity={0.5} />
            <g textAnchor="middle" pointerEvents="none">
              <rect
                x={middle - x.step / 2 + 1.5}
                y={top}
                width={x.step - 3}
                height={foot - top}
                fill={pointedOut ? 'var(--danger)' : 'var(--ink-muted)'}
                fillOpacity={pointedOut ? 1 : conspirators < threshold ? 0.75 : 0.3}
              />
              {(x.step >= 18 || pointedOut) && (
                <Label
                  x={middle}
                  y={Math.abs(top - 8 - y(threshold)) < 7 ? y(threshold) - 4 : top - 4}
                  fontSize={10}
                  {...MUTED}
                >
                  {Number.isFinite(conspirators) ? makeShortCountText(conspirators) : '∞'}
                  {bucket === attacked && '▾'}
                </Label>
              )}
            </g>
          </g>
        );
      })}
      <g pointerEvents="none">
        <line stroke="var(--rule-strong)" x1={left} x2={right} y1={foot} y2={foot} />
        <line className="rule" x1={left} x2={right} y1={y(threshold)} y2={y(threshold)} />
      </g>
    </Frame>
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
