// The pictures of BPIP and of fixed-width search, each with a row for a root move.
import { amountText } from '../../engine/search/best-first/account';
import { scoreCell, whiteScore } from '../notation/score';
import { MoveRows, Span } from './MoveRows';
import type { PictureData, PictureKind } from './picture';
import { moveTable } from './root-moves';

/** The share of a distribution, at each end, that the scale need not hold. */
const TAIL = 0.08;

function bulkOf(spikes: [number, number][]): number[] {
  let below = 0;
  return spikes.flatMap(([value, chance]) => {
    const isInside = below + chance > TAIL && below < 1 - TAIL;
    below += chance;
    return isInside ? value : [];
  });
}

export const distributions: PictureKind<'distributions'> = {
  title: 'Distributions',
  term: 'distributions',
  noted: 'in the latest gulp',
  note: ({ picture }) => `U = ${amountText(picture.utility)}.  ● mean. Taller: likelier`,
  table: ({ picture, named, side }) => ({
    columns: ['move', 'mean', 'value', 'probability'],
    rows: picture.moves.flatMap(({ move, mean, spikes }) =>
      spikes.map(([value, chance]) => [
        named(move).label,
        ...[mean, value].map((own) => scoreCell(whiteScore(own, side))),
        Number(chance.toFixed(3)),
      ]),
    ),
  }),
  Chart: ({ picture: { moves }, ...props }) => (
    <MoveRows
      {...props}
      label="Each root move's distribution of values"
      rows={moves}
      values={({ mean, spikes }) => [mean, ...bulkOf(spikes)]}
      remark={({ chosen }) => (chosen > 0 ? `${chosen} in the gulp` : '')}
      remarkWidth={80}
      rule={moves.length > 0 ? { value: moves[0].mean, name: 'Best mean' } : undefined}
      draw={({ mean, spikes }, x, colour) => {
        const tallest = Math.max(...spikes.map(([, chance]) => chance));
        return (
          <g fill={colour}>
            {spikes.map(([value, chance], i) => (
              <Span
                key={i}
                ends={[x(value) - 2, x(value) + 2]}
                height={1 + (16 * chance) / tallest}
                opacity={0.7}
                rx={1}
              />
            ))}
            <circle cx={x(mean)} r={3.5} fill="var(--ink)" stroke="var(--surface)" />
          </g>
        );
      }}
    />
  ),
};

/** Where the judge's move stands in the ranking, from 0; or −1. */
const judgedRank = ({ picture, named, judge }: PictureData<'window'>): number =>
  picture.moves.findIndex(({ move }) => named(move).move === judge?.move);

export const windowed: PictureKind<'window'> = {
  title: 'The window',
  term: 'selectiveWindow',
  wantsJudge: true,
  note(data) {
    const {
      picture: { moves },
      named,
      judge,
    } = data;
    const rank = judgedRank(data);
    if (!judge || rank < 0) return '○ as ranked  ● as searched. Grey: dropped';
    const fate = moves[rank].inWindow ? 'searched' : 'dropped';
    return `${judge.name}’s ${named(moves[rank].move).label} was ranked ${rank + 1} of ${moves.length}, and ${fate}.`;
  },
  table: (data) =>
    moveTable(data, {
      ranked_by: ({ probed }, score) => score(probed),
      value: ({ value, inWindow }, score) => (inWindow ? score(value) : null),
      exact: ({ bound, inWindow }) => (inWindow && bound === 0 ? 'yes' : 'no'),
      in_window: ({ inWindow }) => (inWindow ? 'yes' : 'no'),
    }),
  Chart(props) {
    const ranked = props.picture.moves.map((row, rank) => ({ ...row, rank }));
    const judged = ranked.find(({ rank }) => rank === judgedRank(props));
    const inside = ranked.filter(({ inWindow }) => inWindow);
    const best = inside
      .filter(({ bound }) => bound === 0)
      .sort((a, b) => b.value - a.value)
      .at(0);
    return (
      <MoveRows
        {...props}
        label="The root's moves as they were ranked, inside the window and outside it"
        rows={ranked}
        keeps={[best, judged, ranked.at(inside.length)].filter((row) => row !== undefined)}
        values={({ probed, value }) => [probed, value]}
        remark={(row) =>
          `${row === judged ? '★ ' : ''}${row.rank + 1}${row.inWindow ? '' : ', dropped'}`
        }
        remarkWidth={84}
        rule={
          best && {
            value: best.value,
            name: `${props.named(best.move).label} is best in the window`,
          }
        }
        draw={(row, x, colour) => (
          <g
            fill={row.inWindow ? colour : 'var(--ink-muted)'}
            opacity={row.inWindow || row === judged ? 1 : 0.5}
          >
            <Span ends={[x(row.probed), x(row.value)]} height={3} opacity={0.6} />
            <circle
              cx={x(row.probed)}
              r={3.5}
              fill="var(--surface)"
              stroke={row.inWindow ? colour : 'var(--ink-muted)'}
              strokeWidth={1.5}
            />
            {row.inWindow && <circle cx={x(row.value)} r={row.bound === 0 ? 5 : 3} />}
            {row === judged && (
              <circle cx={x(row.probed)} r={8} fill="none" stroke="var(--ink)" strokeWidth={1.5} />
            )}
          </g>
        )}
      />
    );
  },
};
