import type { SlotScale } from '../../study/figures/axes';
import type { FrameLayout } from '../../study/figures/Frame';
import { type Change, classifyChanges } from '../../study/verdict/best-move-changes';

export interface StripMove {
  move: string;
  label: string;
  colour: string;
}

export const STRIP_HEIGHT = 38;
const BADGE_RADIUS = 7;
const BAR_TOP = 2 * BADGE_RADIUS + 3;
const BAR_HEIGHT = STRIP_HEIGHT - BAR_TOP;
export const CHANGE_BADGES: Record<Change, string> = {
  fresh: 'F',
  back2: '2',
  back3: '3',
  older: 'O',
};

/** The best move at each depth, with a badge on every change. */
export function BestMoveStrip({
  best,
  frame,
}: {
  best: StripMove[];
  frame: FrameLayout<SlotScale>;
}) {
  const { x: scale, left, foot } = frame;
  const changes = classifyChanges(best.map(({ move }) => move));
  const starts = best.flatMap((_, index) => (index === 0 || changes[index] ? [index] : []));
  const radius = Math.min(BADGE_RADIUS, Math.max(4.5, scale.step / 2));

  return (
    <g className="strip" transform={`translate(0 ${foot - STRIP_HEIGHT})`}>
      <g className="axis" textAnchor="end">
        <text x={left - 6} y={BADGE_RADIUS} dy="0.35em">
          Change
        </text>
        <text x={left - 6} y={BAR_TOP + BAR_HEIGHT / 2} dy="0.35em">
          Best
        </text>
      </g>
      {starts.map((start, i) => {
        const { label, colour } = best[start];
        const change = changes[start];
        const x = scale(start + 1) - scale.step / 2;
        const width = ((starts.at(i + 1) ?? best.length) - start) * scale.step - 1;
        const fontSize = Math.min(12, (width - 2) / (label.length * 0.62));
        return (
          <g key={start} data-change={change ?? undefined}>
            <rect
              x={x}
              y={BAR_TOP}
              width={width}
              height={BAR_HEIGHT}
              fill={`var(${colour})`}
              fillOpacity={0.28}
            />
            <rect x={x} y={STRIP_HEIGHT - 3} width={width} height={3} fill={`var(${colour})`} />
            {fontSize >= 8 && (
              <text
                className="label"
                x={x + width / 2}
                y={BAR_TOP + BAR_HEIGHT / 2 - 1}
                dy="0.35em"
                textAnchor="middle"
                style={{ fontSize }}
              >
                {label}
              </text>
            )}
            {change && (
              <g
                className={`badge ${change}`}
                transform={`translate(${scale(start + 1)} ${BADGE_RADIUS})`}
              >
                <circle r={radius} />
                <text dy="0.35em" textAnchor="middle" style={{ fontSize: radius + 2 }}>
                  {CHANGE_BADGES[change]}
                </text>
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}
