import { makeUci } from '../../../study/notation/moves';
import { scoreCell, whiteScore } from '../../../study/notation/score';
import { MoveRows, Span } from './MoveRows';
import type { PictureKind, PictureProps } from './picture';

/** Probability-based B*: each move's realistic value, and how far its optimism reaches. */
function Probabilities({
  picture: { moves, target, phase },
  ...frame
}: PictureProps<'probabilities'>) {
  // After the best move come those with the most chance of overtaking it.
  const rows = [
    ...moves.slice(0, 1),
    ...moves.slice(1).sort((a, b) => (b.probability ?? 0) - (a.probability ?? 0)),
  ];
  return (
    <MoveRows
      {...frame}
      label="Each root move's realistic and optimistic values, against the target"
      rows={rows}
      valuesOf={({ real, optimistic }) => [real, optimistic]}
      remark={({ probability }) =>
        probability === null ? '' : `${Math.round(100 * probability)}% chance`
      }
      remarkWidth={76}
      rule={
        target === null
          ? undefined
          : { value: target, name: phase === 'select' ? 'Target to reach' : 'Target to refute' }
      }
      draw={({ real, optimistic, probability }, x, colour) => (
        <g opacity={probability === null ? 0.45 : 1}>
          <Span from={x(real)} to={x(optimistic)} thickness={4} fill={colour} fillOpacity={0.7} />
          <circle
            cx={x(optimistic)}
            r={4}
            fill="var(--surface)"
            stroke={colour}
            strokeWidth={1.75}
          />
          <circle cx={x(real)} r={5} fill={colour} />
        </g>
      )}
    />
  );
}

export const probabilities: PictureKind<'probabilities'> = {
  title: 'Values and target',
  term: 'target',
  note: ({ picture }) =>
    `${picture.phase === 'select' ? 'Select' : 'Verify'} phase.  ● realistic  ○ optimistic`,
  table: ({ picture, named, side }) => ({
    columns: ['move', 'realistic', 'optimistic', 'probability'],
    rows: picture.moves.map(({ move, real, optimistic, probability }) => [
      named(makeUci(move)).label,
      ...[real, optimistic].map((value) => scoreCell(whiteScore(value, side))),
      probability && Number(probability.toPrecision(3)),
    ]),
  }),
  Chart: Probabilities,
};
