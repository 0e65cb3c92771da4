import { Frame, layOutFrame, type Size } from '../figures/Frame';
import { wholeAxis } from '../figures/axes';
import { textWidth } from '../figures/labels';
import { makeShortCountText } from '../notation/numbers';

interface Spent {
  nodes: number;
  probeNodes?: number;
}

/** A search's own nodes are solid, and those of its probes pale. */
export const EffortBar = ({ nodes, probeNodes = 0, scale }: Spent & { scale: number }) => (
  <g fill="var(--ink-muted)">
    <rect y={-5} width={scale * nodes} height={10} fillOpacity={0.3} />
    <rect y={-5} width={Math.max(1, scale * (nodes - probeNodes))} height={10} />
  </g>
);

/** A bar for each search, with its words beneath. */
export function EffortBars({
  rows,
  ...size
}: Size & { rows: (Spent & { name: string; words: string })[] }) {
  const frame = layOutFrame({
    ...size,
    margin: { left: 12 + Math.max(...rows.map(({ name }) => textWidth(name, 12))), right: 24 },
    x: wholeAxis(
      'Nodes: solid in the search’s own tree, pale in probes',
      [0, 1, ...rows.map(({ nodes }) => nodes)],
      makeShortCountText,
    ),
    y: (bottom, top) =>
      Object.assign((row: number) => top + ((row + 0.35) * (bottom - top)) / rows.length, {
        title: '',
        ticks: [],
      }),
  });
  const { x, y, left } = frame;
  return (
    <Frame frame={frame} label="How each search spent its nodes">
      {rows.map((row, i) => (
        <g key={row.name} transform={`translate(${left} ${y(i)})`}>
          <text className="label" x={-8} dy="0.35em" textAnchor="end">
            {row.name}
          </text>
          <EffortBar {...row} scale={x(1) - x(0)} />
          <text className="value" y={18}>
            {row.words}
          </text>
        </g>
      ))}
    </Frame>
  );
}
