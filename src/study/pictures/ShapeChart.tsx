import { countAxis, wholeAxis } from '../figures/axes';
import { Frame, layOutFrame, Line, type Size } from '../figures/Frame';
import { textWidth } from '../figures/labels';
import type { Pen } from './EffortChart';

const KEY_WIDTH = 26;

/** How each search spreads its `nodes` over the plies, from ply 1. */
export function ShapeChart({ shapes, ...size }: Size & { shapes: (Pen & { nodes: number[] })[] }) {
  const drawn = shapes.filter(({ nodes }) => nodes.length > 0);
  const deepest = 10 * Math.ceil(Math.max(1, ...drawn.map(({ nodes }) => nodes.length)) / 10);
  const frame = layOutFrame({
    ...size,
    margin: {
      top: 16,
      left: 50,
      right: 20 + KEY_WIDTH + Math.max(0, ...drawn.map(({ name }) => textWidth(name, 12))),
    },
    x: wholeAxis('Ply', [0, deepest]),
    y: countAxis('Nodes (log scale)', Math.max(10, ...drawn.flatMap(({ nodes }) => nodes))),
  });
  const { x, y } = frame;

  return (
    <Frame frame={frame} label="Nodes at each ply, for each search">
      {drawn.map(({ name, colour, dashes, nodes }) => (
        <Line
          key={name}
          data-series={name}
          points={nodes.map((count, ply) => [x(ply + 1), y(count)])}
          stroke={`var(${colour})`}
          strokeDasharray={dashes}
        />
      ))}
      {/* The lines share their peak and their floor, so labels at their ends could not tell them apart. */}
      {drawn.map(({ name, colour, dashes }, i) => (
        <g key={name} transform={`translate(${frame.right + 8} ${frame.top + 18 * i})`}>
          <Line
            points={[
              [0, 0],
              [KEY_WIDTH, 0],
            ]}
            stroke={`var(${colour})`}
            strokeDasharray={dashes}
          />
          <text className="label" x={KEY_WIDTH + 6} dy="0.35em">
            {name}
          </text>
        </g>
      ))}
    </Frame>
  );
}
