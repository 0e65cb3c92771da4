// The pictures that have a row for each root move.
import { WHITE } from '../../engine/chess/piece';
import { type Cell, rounded } from '../figures/plot';
import type { DataTable } from '../notation/csv';
import { makeShortCountText } from '../notation/numbers';
import { makeIntervalText, scoreCell, whiteScore } from '../notation/score';
import { MoveRows, Span } from './MoveRows';
import type { PictureData, PictureKind } from './picture';

/** A table with a row for each move. `score` writes a value from White's side. */
export function moveTable<Row extends { move: number }>(
  { picture, named, side }: Omit<PictureData<never>, 'picture'> & { picture: { moves: Row[] } },
  columns: Record<string, (row: Row, score: (value: number) => Cell) => Cell>,
): DataTable {
  const score = (value: number): Cell => scoreCell(whiteScore(value, side));
  return {
    columns: ['move', ...Object.keys(columns)],
    rows: picture.moves.map((row) => [
      named(row.move).label,
      ...Object.values(columns).map((cell) => cell(row, score)),
    ]),
  };
}

/** For a search with no picture of its own: each move's value, and its share of the work. */
export const work: PictureKind<'work'> = {
  title: 'Values and work',
  term: 'effort',
  table: (data) =>
    moveTable(data, {
      value: ({ value }, score) => (value === null ? null : score(value)),
      share_of_work: ({ share }) => rounded(share, 3),
    }),
  Chart: ({ picture, ...props }) => (
    <MoveRows
      {...props}
      label="Each root move's value and share of the work"
      // Only the first rows fit, and the best move may have cost little.
      rows={picture.moves.toSorted((a, b) => (b.value ?? -Infinity) - (a.value ?? -Infinity))}
      values={({ value }) => (value === null ? [] : [value])}
      remark={({ share }) => `${Math.round(100 * share)}% of the work`}
      remarkWidth={96}
      draw={({ value }, x, colour) =>
        value !== null && <circle cx={x(value)} r={5} fill={colour} />
      }
    />
  ),
};

/** B*: an interval for each root move, narrowing until one clears the rest. */
export const intervals: PictureKind<'intervals'> = {
  title: 'Intervals',
  term: 'intervals',
  noted: 'bound was wrong',
  note: ({ picture: { strategy, wrongBounds } }) =>
    `${strategy ? `Strategy: ${strategy}. ` : ''}● would be played now. ✕ left its first interval. Wrong bounds in the tree: ${wrongBounds}.`,
  table: (data) =>
    moveTable(data, {
      worst: ({ low }, score) => score(low),
      realistic: ({ real }, score) => score(real),
      best: ({ high }, score) => score(high),
      left_first_interval: ({ escaped }) => (escaped ? 'yes' : 'no'),
    }),
  Chart({ picture: { moves, strategy }, ...props }) {
    const { side, named, width } = props;
    const best = moves.at(0);
    // Prove-best pushes the best move's worst case up, and disprove-rest a rival's best case down.
    const pushed = strategy && { 'prove-best': 0, 'disprove-rest': 1 }[strategy];
    const heading = (pushed === 0) === (side === WHITE) ? 1 : -1;
    const narrow = width < 450;
    // The move that would be played now may promise little, but it should not drop out of sight.
    const played = moves.toSorted((a, b) => b.real - a.real).at(0);
    return (
      <MoveRows
        {...props}
        label="Each root move's interval"
        rows={[...new Set([...moves.slice(0, 2), ...(played ? [played] : []), ...moves])]}
        values={({ low, high }) => [low, high]}
        remark={({ low, high, escaped }) =>
          `${escaped ? '✕ ' : ''}${narrow ? '' : makeIntervalText(low, high, side)}`
        }
        remarkWidth={narrow ? 14 : 110}
        rule={best && { value: best.low, name: `most hopeful: ${named(best.move).label} at worst` }}
        draw={({ low, real, high, first }, x, colour, rank) => (
          <g fill="none" stroke="var(--ink)">
            <Span ends={first.map(x)} height={14} stroke="var(--rule-strong)" strokeDasharray="2" />
            <Span ends={[x(low), x(high)]} height={10} fill={colour} opacity={0.8} stroke="none" />
            <circle
              cx={x(real)}
              r={real === played?.real ? 4 : 3}
              fill={real === played?.real ? 'var(--ink)' : 'var(--surface)'}
            />
            {rank === pushed && (
              <path
                d="M-15,0H-3M-8,-4L-2,0L-8,4"
                transform={`translate(${x(pushed === 0 ? low : high)} 0) scale(${heading} 1)`}
                strokeWidth={1.75}
              />
            )}
          </g>
        )}
      />
    );
  },
};

/** Probability-based B*: each move's realistic value, and how far its optimism reaches. */
export const probabilities: PictureKind<'probabilities'> = {
  title: 'Values and target',
  term: 'target',
  note: ({ picture }) =>
    `${picture.phase === 'select' ? 'Select' : 'Verify'} phase.  ● realistic  ○ optimistic`,
  table: (data) =>
    moveTable(data, {
      realistic: ({ real }, score) => score(real),
      optimistic: ({ optimistic }, score) => score(optimistic),
      probability: ({ probability }) => probability && Number(probability.toPrecision(3)),
    }),
  Chart({ picture: { moves, target, phase }, ...props }) {
    // After the best move come those with the most chance of overtaking it.
    const rivals = moves.slice(1).sort((a, b) => (b.probability ?? 0) - (a.probability ?? 0));
    const name = phase === 'select' ? 'Target to reach' : 'Target to refute';
    return (
      <MoveRows
        {...props}
        label="Each root move's realistic and optimistic values, against the target"
        rows={[...moves.slice(0, 1), ...rivals]}
        values={({ real, optimistic }) => [real, optimistic]}
        remark={({ probability }) =>
          probability === null ? '' : `${Math.round(100 * probability)}% chance`
        }
        remarkWidth={76}
        rule={target === null ? undefined : { value: target, name }}
        draw={({ real, optimistic, probability }, x, colour) => (
          <g opacity={probability === null ? 0.45 : 1} fill={colour} strokeWidth={1.75}>
            <Span ends={[x(real), x(optimistic)]} height={4} opacity={0.7} />
            <circle cx={x(optimistic)} r={4} fill="var(--surface)" stroke={colour} />
            <circle cx={x(real)} r={5} />
          </g>
        )}
      />
    );
  },
};

/** Min/max approximation: how far each move trails the best, and what entering it costs. */
export const penalties: PictureKind<'penalties'> = {
  title: 'Values and penalties',
  term: 'penalty',
  note: () => 'Own penalty + least below. The top row is entered next.',
  table: (data) =>
    moveTable(data, {
      value: ({ value }, score) => score(value),
      penalty: ({ penalty }) => rounded(penalty, 3),
      cheapest_leaf: ({ cost }) => rounded(cost, 3),
    }),
  Chart({ picture: { moves }, ...props }) {
    const best = Math.max(...moves.map(({ value }) => value));
    return (
      <MoveRows
        {...props}
        label="Each root move's value and penalty"
        rows={moves}
        values={({ value }) => [value]}
        remark={({ penalty, cost }) =>
          Number.isFinite(cost)
            ? `${penalty.toFixed(2)} + ${(cost - penalty).toFixed(2)}`
            : 'exhausted'
        }
        remarkWidth={76}
        rule={moves.length > 0 ? { value: best, name: 'Best value' } : undefined}
        draw={({ value }, x, colour) => (
          <g fill={colour}>
            <Span ends={[x(value), x(best)]} height={3} opacity={0.5} />
            <circle cx={x(value)} r={5} />
          </g>
        )}
      />
    );
  },
};

/** Monte Carlo: each move's mean, the bonus that keeps it in the running, and its visits. */
export const visits: PictureKind<'visits'> = {
  title: 'Visits and means',
  term: 'visits',
  note: ({ picture }) =>
    `${picture.formula.toUpperCase()}.  ● mean  ○ with its bonus. Thicker: more visits`,
  table: (data) =>
    moveTable(data, {
      visits: (row) => row.visits,
      mean_reward: ({ mean }) => rounded(mean, 3),
      bonus: ({ bonus }) => bonus && rounded(bonus, 3),
      value: ({ value }, score) => score(value),
    }),
  Chart({ picture: { moves }, ...props }) {
    const most = Math.max(1, ...moves.map((row) => row.visits));
    return (
      <MoveRows
        {...props}
        label="Each root move's visits, mean and bonus for exploration"
        rows={moves}
        values={({ value, hope }) => [value, hope]}
        remark={(row) =>
          `${makeShortCountText(row.visits)} ${row.visits === 1 ? 'visit' : 'visits'}, wins ${Math.round(100 * row.mean)}%`
        }
        remarkWidth={128}
        draw={({ value, hope, bonus, visits: own }, x, colour) => (
          <g fill={colour} strokeWidth={1.75}>
            <Span
              ends={[x(value), x(hope)]}
              height={1.5 + 12 * Math.sqrt(own / most)}
              opacity={0.7}
            />
            {bonus !== null && (
              <circle cx={x(hope)} r={3.5} fill="var(--surface)" stroke={colour} />
            )}
            <circle cx={x(value)} r={3.5 + 4 * Math.sqrt(own / most)} />
          </g>
        )}
      />
    );
  },
};
