import { WHITE } from '../../../engine/chess/piece';
import { makeUci } from '../../../study/notation/moves';
import { makeIntervalText, scoreCell, whiteScore } from '../../../study/notation/score';
import { MoveRows, Span } from './MoveRows';
import type { PictureKind, PictureProps } from './picture';

/** B*: an interval for each root move, narrowing until one clears the rest. */
function Intervals({ picture: { moves, strategy }, ...frame }: PictureProps<'intervals'>) {
  const { side, named, width } = frame;
  const best = moves.at(0);
  // Prove-best pushes the best move's worst case up, and disprove-rest a rival's best case down.
  const pushed = strategy && { 'prove-best': 0, 'disprove-rest': 1 }[strategy];
  const heading = (pushed === 0) === (side === WHITE) ? 1 : -1;
  const narrow = width < 450;
  // The move that would be played now may promise little, but it should not drop out of sight.
  const played = moves.toSorted((a, b) => b.real - a.real).at(0);
  const rows = [...new Set([...moves.slice(0, 2), ...(played ? [played] : []), ...moves])];
  return (
    <MoveRows
      {...frame}
      label="Each root move's interval"
      rows={rows}
      valuesOf={({ low, high }) => [low, high]}
      remark={({ low, high, escaped }) =>
        `${escaped ? '✕ ' : ''}${narrow ? '' : makeIntervalText(low, high, side)}`
      }
      remarkWidth={narrow ? 14 : 110}
      rule={best && { value: best.low, name: `${named(makeUci(best.move)).label} at worst` }}
      draw={({ low, real, high, first }, x, colour, rank) => (
        <>
          <Span
            from={x(first[0])}
            to={x(first[1])}
            thickness={14}
            fill="none"
            stroke="var(--rule-strong)"
            strokeDasharray="2 2"
          />
          <Span from={x(low)} to={x(high)} thickness={10} fill={colour} fillOpacity={0.8} />
          <circle
            cx={x(real)}
            r={real === played?.real ? 4 : 3}
            fill={real === played?.real ? 'var(--ink)' : 'var(--surface)'}
            stroke="var(--ink)"
          />
          {rank === pushed && (
            <path
              d="M-15,0H-3M-8,-4L-2,0L-8,4"
              transform={`translate(${x(pushed === 0 ? low : high)} 0) scale(${heading} 1)`}
              fill="none"
              stroke="var(--ink)"
              strokeWidth={1.75}
            />
          )}
        </>
      )}
    />
  );
}

export const intervals: PictureKind<'intervals'> = {
  title: 'Intervals',
  term: 'intervals',
  noted: 'bound was wrong',
  note: ({ picture: { strategy, wrongBounds } }) =>
    `${strategy ? `Strategy: ${strategy}. ` : ''}${wrongBounds} wrong bounds (✕). ● best realistic value`,
  table: ({ picture, named, side }) => ({
    columns: ['move', 'worst', 'realistic', 'best', 'left_first_interval'],
    rows: picture.moves.map(({ move, low, real, high, escaped }) => [
      named(makeUci(move)).label,
      ...[low, real, high].map((value) => scoreCell(whiteScore(value, side))),
      escaped ? 'yes' : 'no',
    ]),
  }),
  Chart: Intervals,
};
