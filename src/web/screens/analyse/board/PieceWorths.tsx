import { useMemo } from 'react';
import { fileOf, rankOf } from '../../../../engine/chess/piece';
import { learned } from '../../../../study/jobs/learned';
import { boardOf } from '../../../../study/notation/line';
import { makeSquareName } from '../../../../study/notation/names';
import './piece-worths.css';

/** On each man, in pawns: how much worse the net finds the position for its side without it. */
export default function PieceWorths({ fen, flipped }: { fen: string; flipped: boolean }) {
  const worths = useMemo(() => learned.worths(boardOf({ fen, moves: [] })), [fen]);
  return (
    <ul className="piece-worths" aria-label="What the net thinks each man is worth, in pawns">
      {worths.map(({ square, centipawns }) => {
        const seen = flipped ? square ^ 63 : square;
        const text = (centipawns / 100)
          .toFixed(1)
          .replace(/^-(?=0\.0)/, '')
          .replace('-', '−');
        return (
          <li
            key={square}
            aria-label={`${makeSquareName(square)}: ${text}`}
            style={{ gridArea: `${8 - rankOf(seen)} / ${1 + fileOf(seen)}` }}
          >
            {text}
          </li>
        );
      })}
    </ul>
  );
}
