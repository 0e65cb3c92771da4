import { line } from 'd3-shape';
import type { TreeSize } from '../../engine/search/depth-first/tree-size';
import { spreadLabels } from '../../study/figures/labels';
import { countScale } from '../../study/figures/scales';
import { branchingFactors } from '../../study/jobs/reports';
import { makeCountText, makeShortCountText } from '../../study/notation/numbers';
import './charts.css';
import { DEPTH_AXIS_HEIGHT, DepthAxis, DepthColumns, depthScale } from './depth-axis';
import { ValueAxis } from './ValueAxis';

interface Props {
  width: number;
  height: number;
  /** The nodes of each completed depth alone. */
  nodes: number[];
  /** By depth, or empty until they are known. */
  sizes: TreeSize[];
  depthLimit: number | undefined;
  selectedDepth: number | undefined;
  onSelect: (depth: number) => void;
}

const MARGIN = { top: 8, right: 84, left: 50 };

/** Nodes by depth on a log scale, where a straight line is a constant branching factor. */
export function GrowthChart({
  width,
  height,
  nodes,
  sizes,
  depthLimit,
  selectedDepth,
  onSelect,
}: Props) {
  const bottom = height - DEPTH_AXIS_HEIGHT;
  const reached = nodes.length;
  const depths = depthScale(reached, depthLimit, MARGIN.left, width - MARGIN.right);
  const known = sizes.slice(0, reached);
  const curves = [
    { name: 'Minimax', kind: 'minimax', values: known.map(({ minimax }) => minimax) },
    { name: 'Minimal tree', kind: 'minimal', values: known.map(({ minimal }) => minimal) },
    { name: 'This search', kind: 'measured', values: nodes },
  ].filter(({ values }) => values.length > 0);

  const largest = Math.max(1000, ...curves.flatMap(({ values }) => values));
  const { y, ticks } = countScale(largest, MARGIN.top, bottom);
  const path = line<number>((_, i) => depths.x(i + 1), y);
  const labelYs = spreadLabels(
    curves.map(({ values }) => y(values[reached - 1])),
    27,
    MARGIN.top,
    bottom - 18,
  );
  const factors = branchingFactors(nodes);

  const describe = (depth: number): string => {
    const factor = factors[depth - 1];
    const growth = factor === null ? '' : `, branching factor ${factor.toFixed(1)}`;
    return `Depth ${depth}: ${makeCountText(nodes[depth - 1])} nodes${growth}`;
  };

  return (
    <svg
      className="chart"
      width={width}
      height={height}
      role="img"
      aria-label={`Nodes by depth${known.length > 0 ? ', beside minimax and the minimal tree' : ''}`}
    >
      <DepthColumns
        scale={depths}
        reached={reached}
        top={0}
        bottom={bottom + 17}
        selected={selectedDepth}
        describe={describe}
        onSelect={onSelect}
      />
      <ValueAxis
        name="Nodes (log scale)"
        ticks={ticks}
        left={depths.left}
        right={depths.right}
        middle={(MARGIN.top + bottom) / 2}
      />
      {curves.map(({ name, kind, values }, i) => (
        <g key={kind} className={`growth ${kind}`} data-series={name}>
          <path className="curve" d={path(values) ?? ''} />
          {kind === 'measured' &&
            values.map((value, index) => (
              <circle
                key={index}
                cx={depths.x(index + 1)}
                cy={y(value)}
                r={Math.min(2.5, depths.step / 3)}
              />
            ))}
          <g transform={`translate(${depths.x(reached) + 8} ${labelYs[i]})`}>
            <text className="label halo" dy="0.35em">
              {name}
            </text>
            <text className="value halo" y={12} dy="0.35em">
              {kind === 'measured' ? '' : '≈ '}
              {makeShortCountText(values[reached - 1])}
            </text>
          </g>
        </g>
      ))}
      <DepthAxis scale={depths} y={bottom} />
    </svg>
  );
}
