import { makeUci } from '../../../study/notation/moves';
import { scoreCell, whiteScore } from '../../../study/notation/score';
import { MoveRows, Span } from './MoveRows';
import type { PictureKind, PictureProps } from './picture';

/** Min/max approximation: how far each move trails the best, and what entering it costs. */
function Penalties({ picture: { moves }, ...frame }: PictureProps<'penalties'>) {
  const best = Math.max(...moves.map(({ value }) => value));
  return (
    <MoveRows
      {...frame}
      label="Each root move's value and penalty"
      rows={moves}
      valuesOf={({ value }) => [value]}
      remark={({ penalty, cost }) =>
        Number.isFinite(cost)
          ? `${penalty.toFixed(2)} + ${(cost - penalty).toFixed(2)}`
          : 'exhausted'
      }
      remarkWidth={76}
      rule={moves.length > 0 ? { value: best, name: 'Best value' } : undefined}
      draw={({ value }, x, colour) => (
        <>
          <Span from={x(value)} to={x(best)} thickness={3} fill={colour} fillOpacity={0.5} />
          <circle cx={x(value)} r={5} fill={colour} />
        </>
      )}
    />
  );
}

export const penalties: PictureKind<'penalties'> = {
  title: 'Values and penalties',
  term: 'penalty',
  note: () => 'Own penalty + least below. The top row is entered next.',
  table: ({ picture, named, side }) => ({
    columns: ['move', 'value', 'penalty', 'cheapest_leaf'],
    rows: picture.moves.map(({ move, value, penalty, cost }) => [
      named(makeUci(move)).label,
      scoreCell(whiteScore(value, side)),
      ...[penalty, cost].map((sum) => (Number.isFinite(sum) ? Number(sum.toFixed(3)) : null)),
    ]),
  }),
  Chart: Penalties,
};
