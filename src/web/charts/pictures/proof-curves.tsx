import { line } from 'd3-shape';
import { spreadLabels } from '../../../study/figures/labels';
import { countScale } from '../../../study/figures/scales';
import { makeCountText } from '../../../study/notation/numbers';
import '../charts.css';
import { EFFORT_AXIS_HEIGHT, EffortAxis, EffortCursor, effortScale } from '../effort-axis';
import { ValueAxis } from '../ValueAxis';
import type { PictureKind, PictureProps } from './picture';

const MARGIN = { top: 22, right: 104, left: 50 };
/** Zero and infinity lie off a log scale, so each gets a row of its own. */
const EDGE = 14;
const CURVES = [
  { name: 'Proof', colour: 'var(--won)', dashes: undefined },
  { name: 'Disproof', colour: 'var(--lost)', dashes: '5 3' },
];

/** Proof numbers: the root's two numbers as the search goes on. Either reaching 0 ends it. */
function ProofCurves({
  moments,
  width,
  height,
  heldAt,
  onChooseEffort,
}: PictureProps<'proof-numbers'>) {
  const axisTop = height - EFFORT_AXIS_HEIGHT;
  const points = moments.flatMap(({ nodes, numbers }) => (numbers ? [{ nodes, numbers }] : []));
  const last = points.at(-1);
  const efforts = effortScale(
    points.at(0)?.nodes ?? 1,
    last?.nodes ?? 1,
    undefined,
    MARGIN.left,
    width - MARGIN.right,
  );
  const finite = points.flatMap(({ numbers }) => numbers).filter(Number.isFinite);
  const counts = countScale(Math.max(10, ...finite), MARGIN.top, axisTop - EDGE - 2);
  const y = (number: number): number =>
    number === 0 ? axisTop - 2 : number === Infinity ? MARGIN.top - EDGE : counts.y(number);
  const edges = [0, Infinity].map((number) => ({
    y: y(number),
    label: number === 0 ? '0' : '∞',
    strong: true,
  }));
  const labelYs = spreadLabels(last?.numbers.map(y) ?? [], 14, 8, axisTop - 8);

  return (
    <svg
      className="chart"
      width={width}
      height={height}
      role="img"
      aria-label="The root's proof and disproof numbers against effort"
    >
      <ValueAxis
        name="Work left (log scale)"
        ticks={[...counts.ticks.map((tick) => ({ ...tick, strong: false })), ...edges]}
        left={efforts.left}
        right={efforts.right}
        middle={axisTop / 2}
      />
      {last &&
        CURVES.map(({ name, colour, dashes }, i) => (
          <g key={name} data-series={name}>
            <path
              className="curve"
              d={
                line()(points.map(({ nodes, numbers }) => [efforts.x(nodes), y(numbers[i])])) ?? ''
              }
              stroke={colour}
              strokeWidth={2}
              strokeDasharray={dashes}
            />
            <text className="label halo" x={efforts.x(last.nodes) + 7} y={labelYs[i]} dy="0.35em">
              {name} <tspan className="value">{makeCountText(last.numbers[i])}</tspan>
            </text>
          </g>
        ))}
      <EffortAxis scale={efforts} unit="nodes" y={axisTop} />
      <EffortCursor scale={efforts} height={axisTop} at={heldAt} onChoose={onChooseEffort} />
    </svg>
  );
}

export const proofCurves: PictureKind<'proof-numbers'> = {
  title: 'Proof and disproof numbers',
  term: 'proofNumbers',
  table: ({ moments }) => ({
    columns: ['step', 'nodes', 'proof', 'disproof'],
    rows: moments.map(({ step, nodes, numbers = [] }) => [
      step,
      nodes,
      ...numbers.map((number) => (Number.isFinite(number) ? number : 'infinite')),
    ]),
  }),
  Chart: ProofCurves,
};
