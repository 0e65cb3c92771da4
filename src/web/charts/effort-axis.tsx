// The horizontal axis of the charts against effort.
import { scaleLog } from 'd3-scale';
import { makeShortCountText } from '../../study/notation/numbers';

export type EffortUnit = 'nodes' | 'ms';

export interface EffortScale {
  x: (effort: number) => number;
  invert: (x: number) => number;
  ticks: number[];
  left: number;
  right: number;
}

/** Logarithmic, and in whole powers of ten unless the end is known, so that it seldom shifts. */
export function effortScale(
  first: number,
  reached: number,
  limit: number | undefined,
  left: number,
  right: number,
): EffortScale {
  const from = Math.floor(Math.log10(Math.max(1, first)));
  const end = Math.max(
    10 ** (from + 1),
    limit ?? 10 ** Math.ceil(Math.log10(Math.max(1, reached))),
  );
  const scale = scaleLog([10 ** from, end], [left, right]).clamp(true);
  const powers = Math.floor(Math.log10(end)) - from;
  const every = Math.ceil((34 * powers) / Math.max(1, right - left));
  const ticks = Array.from(
    { length: Math.floor(powers / every) + 1 },
    (_, i) => 10 ** (from + i * every),
  );
  return {
    x: (effort) => scale(Math.max(1, effort)),
    invert: (x) => scale.invert(x),
    ticks,
    left,
    right,
  };
}

export const EFFORT_AXIS_HEIGHT = 32;
const NAMES = {
  nodes: 'Nodes, probes included (log scale)',
  ms: 'Own computing time, ms (log scale)',
};

export function EffortAxis({
  scale,
  unit,
  y,
}: {
  scale: EffortScale;
  unit: EffortUnit;
  y: number;
}) {
  return (
    <g className="axis" transform={`translate(0 ${y})`} textAnchor="middle">
      {scale.ticks.map((tick) => (
        <g key={tick} transform={`translate(${scale.x(tick)} 0)`}>
          <line className="baseline" y2={3} />
          <text y={14}>{makeShortCountText(tick)}</text>
        </g>
      ))}
      <text x={(scale.left + scale.right) / 2} y={27}>
        {NAMES[unit]}
      </text>
    </g>
  );
}

interface CursorProps {
  scale: EffortScale;
  height: number;
  /** The effort at which the view is held. */
  at: number | undefined;
  onChoose: ((effort: number) => void) | undefined;
}

/** Marks the moment on show, and lets a click choose another. */
export function EffortCursor({ scale, height, at, onChoose }: CursorProps) {
  return (
    <>
      {at !== undefined && (
        <line className="cursor" x1={scale.x(at)} x2={scale.x(at)} y2={height} />
      )}
      {onChoose && (
        <rect
          data-control
          className="pad"
          x={scale.left}
          width={Math.max(0, scale.right - scale.left)}
          height={Math.max(0, height)}
          onClick={({ clientX, currentTarget }) =>
            onChoose(
              scale.invert(scale.left + clientX - currentTarget.getBoundingClientRect().left),
            )
          }
        />
      )}
    </>
  );
}
