import { ArrowUpDown, Undo2 } from 'lucide-react';
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { SIDE_NAMES } from '../../../study/notation/names';
import { PlayBoard } from '../../ui/board/PlayBoard';
import { IconButton } from '../../ui/IconButton';
import { useKeys } from '../../ui/use-keys';
import { changeComparison, flipBoard, useCompare } from './store';
import type { Contest } from './use-contest';

function playMove(move: string): void {
  changeComparison({ moves: [...useCompare.getState().comparison.moves, move] });
}

function takeBack(): void {
  const { moves } = useCompare.getState().comparison;
  if (moves.length > 0) changeComparison({ moves: moves.slice(0, -1) });
}

const KEYS = [
  { keys: ['ArrowLeft'], does: 'Take back the last move', run: takeBack },
  { keys: ['f'], does: 'Flip the board', run: flipBoard },
];

/** The position, with an arrow for each move that a search stands by. */
export function CompareBoard({
  contest: { comparison, position, contestants, colourOf },
}: {
  contest: Contest;
}) {
  useKeys(KEYS);
  const chosen = contestants.flatMap(({ move }) => (move ? [[move, colourOf(move)] as const] : []));
  // The same object for as long as the arrows are the same, so that they are not drawn again.
  const colours = useShallow(() => Object.fromEntries(chosen))(null);
  const arrows = useMemo(
    () => Object.entries(colours).map(([move, colour]) => ({ move, colour })),
    [colours],
  );

  return (
    <section className="compare-board" aria-label="Board">
      <PlayBoard
        fen={position.fen}
        lastMove={comparison.moves.at(-1)}
        flipped={comparison.flipped ?? false}
        arrows={arrows}
        onMove={playMove}
      />
      <div className="row">
        <span className="panel-note">{SIDE_NAMES[position.side]} to move</span>
        <IconButton
          icon={Undo2}
          label="Take back"
          disabled={comparison.moves.length === 0}
          onClick={takeBack}
        />
        <IconButton icon={ArrowUpDown} label="Flip board" onClick={flipBoard} />
      </div>
    </section>
  );
}
