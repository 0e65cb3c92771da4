// The horizontal axis that all charts by depth share.
import type { ReactNode } from 'react';

export interface DepthScale {
  /** The middle of a depth's column. */
  x: (depth: number) => number;
  step: number;
  last: number;
  left: number;
  right: number;
}

/** With no limit the axis grows four depths at a time, so that lines seldom shift. */
export function depthScale(
  reached: number,
  limit: number | undefined,
  left: number,
  right: number,
): DepthScale {
  const last = Math.min(limit ?? Infinity, Math.max(12, 4 * Math.ceil(reached / 4)));
  const step = (right - left) / last;
  return { x: (depth) => left + (depth - 0.5) * step, step, last, left, right };
}

const depthsUpTo = (last: number): number[] => Array.from({ length: last }, (_, i) => i + 1);

export function DepthAxis({ scale, y }: { scale: DepthScale; y: number }) {
  const every = [1, 2, 5, 10].find((gap) => gap * scale.step >= 20) ?? 20;
  return (
    <g className="axis" transform={`translate(0 ${y})`}>
      {depthsUpTo(scale.last)
        .filter((depth) => depth % every === 0)
        .map((depth) => (
          <text key={depth} x={scale.x(depth)} y={13} textAnchor="middle">
            {depth}
          </text>
        ))}
      <text x={(scale.left + scale.right) / 2} y={27} textAnchor="middle">
        Depth (plies)
      </text>
    </g>
  );
}

export const DEPTH_AXIS_HEIGHT = 32;

interface ColumnsProps {
  scale: DepthScale;
  reached: number;
  top: number;
  bottom: number;
  selected: number | undefined;
  describe: (depth: number) => ReactNode;
  onSelect: (depth: number) => void;
}

/** A column behind each completed depth, to point at and choose. */
export function DepthColumns({
  scale,
  reached,
  top,
  bottom,
  selected,
  describe,
  onSelect,
}: ColumnsProps) {
  return depthsUpTo(reached).map((depth) => (
    <rect
      key={depth}
      className={depth === selected ? 'column selected' : 'column'}
      data-control={depth === selected ? undefined : ''}
      x={scale.x(depth) - scale.step / 2}
      y={top}
      width={scale.step}
      height={Math.max(0, bottom - top)}
      onClick={() => onSelect(depth)}
    >
      <title>{describe(depth)}</title>
    </rect>
  ));
}
