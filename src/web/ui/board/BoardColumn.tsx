import { ArrowUpDown, ScanSearch, Undo2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { GamePosition } from '../../../study/notation/line';
import { makeLink } from '../../../study/views/link-fields';
import { IconButton } from '../buttons';
import { useKeys } from '../use-keys';
import { PlayBoard } from './PlayBoard';

interface Props extends Omit<ComponentProps<typeof PlayBoard>, 'lastMove'> {
  /** It leads to `fen`. */
  game: GamePosition;
  onTakeBack: () => void;
  onFlip: () => void;
  note: ReactNode;
}

/** A board on which moves are played and taken back, for the screens other than Analyse. */
export function BoardColumn({ game, onTakeBack, onFlip, note, ...board }: Props) {
  const line = { fen: game.fen, moves: game.moves.join(), flip: board.flipped ? 1 : '' };
  useKeys([
    { keys: ['ArrowLeft'], does: 'Take back a move', run: onTakeBack },
    { keys: ['f'], does: 'Flip the board', run: onFlip },
  ]);
  return (
    <section className="field board-column" aria-label="Board">
      <PlayBoard {...board} lastMove={game.moves.at(-1)} />
      <div className="row">
        <span className="panel-note">{note}</span>
        <IconButton
          icon={Undo2}
          label="Take back"
          disabled={game.moves.length === 0}
          onClick={onTakeBack}
        />
        <IconButton icon={ArrowUpDown} label="Flip board" onClick={onFlip} />
        <a
          className="icon-button"
          href={makeLink('analyse', line)}
          aria-label="Open in Analyse"
          title="Open in Analyse"
        >
          <ScanSearch size={16} aria-hidden />
        </a>
      </div>
    </section>
  );
}
