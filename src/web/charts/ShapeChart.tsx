import { countAxis, wholeAxis } from '../../study/figures/axes';
import { Frame, Label, layOutFrame, Line } from '../../study/figures/Frame';
import { spreadLabels } from '../../study/figures/labels';
import type { Size } from '../ui/use-size';
import './charts.css';
import type { Pen } from './EffortChart';

/** How each search spreads its `nodes` over the plies, from ply 1. */
export function ShapeChart({ shapes, ...size }: Size & { shapes: (Pen & { nodes: number[] })[] }) {
  const drawn = shapes.filter(({ nodes }) => nodes.length > 0);
  const deepest = 10 * Math.ceil(Math.max(1, ...drawn.map(({ nodes }) => nodes.length)) / 10);
  const frame = layOutFrame({
    ...size,
    margin: { top: 16, left: 50, right: 14 },
    x: wholeAxis('Ply', [0, deepest]),
    y: countAxis('Nodes (log scale)', Math.max(10, ...drawn.flatMap(({ nodes }) => nodes))),
  });
  const { x, y } = frame;
  // The lines all end near the floor, so their labels spread sideways.
  const ends = drawn.map(({ nodes }) => x(nodes.length));
  const labelXs = spreadLabels(ends, 12, frame.left, frame.width - 6);

  return (
    <Frame frame={frame} label="Nodes at each ply, for each search">
      {drawn.map(({ tag, colour, dashes, nodes }, i) => (
        <g key={tag} data-series={tag} textAnchor="middle">
          <Line
            points={nodes.map((count, ply) => [x(ply + 1), y(count)])}
            stroke={`var(${colour})`}
            strokeDasharray={dashes}
          />
          <Label className="label" x={labelXs[i] + 6} y={y(nodes[nodes.length - 1]) - 5}>
            {tag}
          </Label>
        </g>
      ))}
    </Frame>
  );
}
