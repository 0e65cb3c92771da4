import { makeUci } from '../../../study/notation/moves';
import { scoreCell, whiteScore } from '../../../study/notation/score';
import { MoveRows } from './MoveRows';
import type { PictureKind, PictureProps } from './picture';

/** For a search with no picture of its own: each move's value, and its share of the work. */
function Work({ picture: { moves }, ...frame }: PictureProps<'work'>) {
  return (
    <MoveRows
      {...frame}
      label="Each root move's value and share of the work"
      rows={moves}
      valuesOf={({ value }) => (value === null ? [] : [value])}
      remark={({ share }) => `${Math.round(100 * share)}% of the work`}
      remarkWidth={96}
      draw={({ value }, x, colour) =>
        value !== null && <circle cx={x(value)} r={5} fill={colour} />
      }
    />
  );
}

export const work: PictureKind<'work'> = {
  title: 'Values and work',
  term: 'effort',
  table: ({ picture, named, side }) => ({
    columns: ['move', 'value', 'share_of_work'],
    rows: picture.moves.map(({ move, value, share }) => [
      named(makeUci(move)).label,
      value === null ? null : scoreCell(whiteScore(value, side)),
      Number(share.toFixed(3)),
    ]),
  }),
  Chart: Work,
};
