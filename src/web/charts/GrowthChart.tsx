import type { TreeSize } from '../../engine/search/depth-first/tree-size';
import { countAxis } from '../../study/figures/axes';
import {
  EndLabels,
  Frame,
  layOutFrame,
  Line,
  type Size,
  type Spot,
} from '../../study/figures/Frame';
import type { Growth } from '../../study/jobs/reports';
import { makeCountText, makeShortCountText } from '../../study/notation/numbers';
import { depthAxis, type DepthChoice, DepthColumns } from '../../study/pictures/marks';

interface Props extends Size, DepthChoice {
  growth: Growth;
  /** By depth, or empty until they are known. */
  sizes: TreeSize[];
}

/** Nodes by depth on a log scale, where a straight line is a constant branching factor. */
export function GrowthChart(props: Props) {
  const { growth } = props;
  // A log scale has no place for an engine that counts none.
  const nodes = growth.map((own) => Math.max(1, own.nodes));
  const known = props.sizes.slice(0, nodes.length);
  // Dashed lines are estimates.
  const curves = [
    { name: 'Minimax', dashes: '6 3', values: known.map(({ minimax }) => minimax) },
    { name: 'Minimal tree', dashes: '1.5 2.5', values: known.map(({ minimal }) => minimal) },
    { name: 'This search', values: nodes },
  ].filter(({ values }) => values.length > 0);
  const frame = layOutFrame({
    ...props,
    margin: { left: 50, right: 84 },
    x: depthAxis(growth.at(-1)?.depth ?? 0, props.depthLimit),
    y: countAxis('Nodes (log scale)', Math.max(1000, ...curves.flatMap(({ values }) => values))),
  });
  const { x, y } = frame;
  const tips = growth.map(({ depth, nodes: own, factor }) => {
    const rate = factor === null ? '' : `, branching factor ${factor.toFixed(1)}`;
    return { depth, text: `Depth ${depth}: ${makeCountText(own)} nodes${rate}` };
  });
  const labels = curves.map(({ name, dashes, values }) => {
    const last = values[values.length - 1];
    return {
      end: [x(growth[values.length - 1].depth), y(last)] satisfies Spot,
      rows: [{ name }, { value: (dashes ? '≈ ' : '') + makeShortCountText(last) }],
    };
  });

  return (
    <Frame
      frame={frame}
      label={`Nodes by depth${known.length > 0 ? ', beside minimax and the minimal tree' : ''}`}
      behind={<DepthColumns {...props} frame={frame} tips={tips} />}
    >
      {curves.map(({ name, dashes, values }) => (
        <g key={name} data-series={name} fill="var(--ink)" pointerEvents="none">
          <Line
            points={values.map((value, i) => [x(growth[i].depth), y(value)])}
            stroke={dashes ? 'var(--ink-muted)' : 'var(--ink)'}
            strokeWidth={dashes ? 1.25 : 2}
            strokeDasharray={dashes}
          />
          {!dashes &&
            values.map((value, i) => (
              <circle key={i} cx={x(growth[i].depth)} cy={y(value)} r={Math.min(2.5, x.step / 3)} />
            ))}
        </g>
      ))}
      <EndLabels frame={frame} labels={labels} fontSize={frame.fontSize} />
    </Frame>
  );
}
