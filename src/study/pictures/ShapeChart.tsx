import { countAxis, wholeAxis } from '../figures/axes';
import { EndLabels, Frame, layOutFrame, Line, type Size } from '../figures/Frame';
import { textWidth } from '../figures/labels';
import type { Pen } from './EffortChart';

/** How each search spreads its `nodes` over the plies, from ply 1. */
export function ShapeChart({ shapes, ...size }: Size & { shapes: (Pen & { nodes: number[] })[] }) {
  const drawn = shapes.filter(({ nodes }) => nodes.length > 0);
  const deepest = 10 * Math.ceil(Math.max(1, ...drawn.map(({ nodes }) => nodes.length)) / 10);
  const frame = layOutFrame({
    ...size,
    margin: {
      top: 16,
      left: 50,
      right: 14 + Math.max(0, ...drawn.map(({ name }) => textWidth(name, 12))),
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
      {/* The lines all end near the floor, so each is led to its name from its peak. */}
      <EndLabels
        frame={frame}
        x={frame.right + 8}
        labels={drawn.map(({ name, colour, nodes }) => {
          const peak = Math.max(...nodes);
          return {
            end: [x(nodes.indexOf(peak) + 1), y(peak)],
            rows: [{ name }],
            leader: { stroke: `var(${colour})`, strokeOpacity: 0.3 },
          };
        })}
      />
    </Frame>
  );
}
