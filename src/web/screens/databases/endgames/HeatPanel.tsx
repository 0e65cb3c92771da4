import { colourOf, typeOf } from '../../../../engine/chess/piece';
import { withManMoved } from '../../../../study/endgames/table-view';
import { makeSquareName, SIDE_NAMES } from '../../../../study/notation/names';
import { HeatBoard, heatTable } from '../../../charts/HeatBoard';
import { ChartPanel } from '../../../ui/ChartPanel';
import type { useTables } from '../../../workers/use-tables';
import { setFields } from '../view';
import { type Endgame, showPosition } from './use-endgame';

const TYPE_NAMES = ['', 'pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];

export function HeatPanel({
  endgame: { board, men, square, fen, ply },
  answer,
}: {
  endgame: Endgame;
  answer: ReturnType<typeof useTables>;
}) {
  const { heat, table, lookUp } = answer ?? {};
  const complete = lookUp !== undefined && table?.ply === table?.reached;
  const chooser = (
    <select
      aria-label="The man to move about"
      value={makeSquareName(square)}
      onChange={({ target }) => setFields({ man: target.value })}
    >
      {men.map(({ piece, square: own }) => (
        <option key={own} value={makeSquareName(own)}>
          {SIDE_NAMES[colourOf(piece)]}’s {TYPE_NAMES[typeOf(piece)]}, {makeSquareName(own)}
        </option>
      ))}
    </select>
  );
  return (
    <ChartPanel
      area="heat"
      title="Moves to mate, by square"
      term="heatMap"
      note={chooser}
      caption={`The man from ${makeSquareName(square)} in ${fen}`}
      table={() => heatTable(heat, complete)}
    >
      {(size) =>
        heat && table ? (
          <HeatBoard
            {...size}
            cells={heat}
            men={men}
            chosen={square}
            longest={table.reached}
            complete={complete}
            onPick={(to) =>
              showPosition(withManMoved(board, square, to), {
                man: makeSquareName(to),
                ply: ply?.toString(),
              })
            }
          />
        ) : (
          <p className="empty">
            {lookUp
              ? 'Two kings alone always draw.'
              : 'It fills in once this ending’s own analysis begins.'}
          </p>
        )
      }
    </ChartPanel>
  );
}
