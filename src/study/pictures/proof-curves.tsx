import { type Axis, countAxis } from '../figures/axes';
import { EndLabels, Frame, layOutFrame, Line } from '../figures/Frame';
import { makeCountText } from '../notation/numbers';
import { effortAxis, EffortCursor } from './marks';
import type { PictureKind, PictureProps } from './picture';

/** Zero and infinity lie off a log scale, so each gets a row of its own. */
const EDGE = 14;
const CURVES = [
  { name: 'Proof', colour: 'var(--won)', dashes: undefined },
  { name: 'Disproof', colour: 'var(--lost)', dashes: '5 3' },
];

const numberAxis =
  (largest: number): Axis =>
  (from, to, fontSize) => {
    const title = 'Work left (log scale)';
    const count = countAxis(title, largest, { baseline: false })(from - EDGE, to + EDGE, fontSize);
    const place = (number: number): number =>
      number === 0 ? from : number === Infinity ? to : count(number);
    const edges = [
      { at: from, label: '0', strong: true },
      { at: to, label: '∞', strong: true },
    ];
    return Object.assign(place, { title, ticks: [...count.ticks, ...edges] });
  };

/** Proof numbers: the root's two numbers as the search goes on. Either reaching 0 ends it. */
function ProofCurves({ moments, heldAt, onChooseEffort, ...size }: PictureProps<'proof-numbers'>) {
  const points = moments.flatMap(({ nodes, numbers }) => (numbers ? [{ nodes, numbers }] : []));
  const last = points.at(-1);
  const finite = points.flatMap(({ numbers }) => numbers).filter(Number.isFinite);
  const frame = layOutFrame({
    ...size,
    margin: { left: 50, right: 104, bottom: 2 },
    x: effortAxis('nodes', points.at(0)?.nodes ?? 1, last?.nodes ?? 1),
    y: numberAxis(Math.max(10, ...finite)),
  });
  const { x, y } = frame;
  return (
    <Frame frame={frame} label="The root's proof and disproof numbers against effort">
      {last && (
        <>
          {CURVES.map(({ name, colour, dashes }, i) => (
            <Line
              key={name}
              data-series={name}
              points={points.map(({ nodes, numbers }) => [x(nodes), y(numbers[i])])}
              stroke={colour}
              strokeDasharray={dashes}
            />
          ))}
          <EndLabels
            frame={frame}
            labels={last.numbers.map((number, i) => ({
              end: [x(last.nodes), y(number)],
              rows: [{ name: CURVES[i].name, value: makeCountText(number) }],
            }))}
          />
        </>
      )}
      <EffortCursor frame={frame} at={heldAt} onChoose={onChooseEffort} />
    </Frame>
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
