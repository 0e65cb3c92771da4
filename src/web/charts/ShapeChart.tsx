import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { spreadLabels } from '../../study/figures/labels';
import { countScale } from '../../study/figures/scales';
import './charts.css';
import type { Pen } from './EffortChart';
import { ValueAxis } from './ValueAxis';

interface Props {
  width: number;
  height: number;
  /** Each search's nodes at each ply, from ply 1. */
  shapes: (Pen & { nodes: number[] })[];
}

const MARGIN = { top: 16, right: 14, bottom: 32, left: 50 };

/** How each search spreads its nodes over the plies. */
export function ShapeChart({ width, height, shapes }: Props) {
  const bottom = height - MARGIN.bottom;
  const drawn = shapes.filter(({ nodes }) => nodes.length > 0);
  const deepest = 10 * Math.ceil(Math.max(1, ...drawn.map(({ nodes }) => nodes.length)) / 10);
  const x = scaleLinear([0, deepest], [MARGIN.left, width - MARGIN.right]);
  const { y, ticks } = countScale(
    Math.max(10, ...drawn.flatMap(({ nodes }) => nodes)),
    MARGIN.top,
    bottom,
  );
  const path = line<number>((_, i) => x(i + 1), y);
  const labelXs = spreadLabels(
    drawn.map(({ nodes }) => x(nodes.length)),
    12,
    MARGIN.left,
    width - 6,
  );

  return (
    <svg
      className="chart"
      width={width}
      height={height}
      role="img"
      aria-label="Nodes at each ply, for each search"
    >
      <ValueAxis
        name="Nodes (log scale)"
        ticks={ticks}
        left={MARGIN.left}
        right={width - MARGIN.right}
        middle={(MARGIN.top + bottom) / 2}
      />
      {drawn.map(({ tag, colour, dashes, nodes }, i) => (
        <g key={tag} data-series={tag}>
          <path
            className="curve"
            d={path(nodes) ?? ''}
            stroke={`var(${colour})`}
            strokeWidth={2}
            strokeDasharray={dashes}
          />
          <text
            className="label halo"
            x={labelXs[i] + 6}
            y={y(nodes[nodes.length - 1]) - 5}
            textAnchor="middle"
          >
            {tag}
          </text>
        </g>
      ))}
      <g className="axis" textAnchor="middle">
        {x.ticks(width / 70).map((ply) => (
          <text key={ply} x={x(ply)} y={bottom + 14}>
            {ply}
          </text>
        ))}
        <text x={(MARGIN.left + width) / 2} y={bottom + 27}>
          Ply
        </text>
      </g>
    </svg>
  );
}
