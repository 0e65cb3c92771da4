import { ArrowUpDown, ScanSearch, Undo2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Situation } from '../../../study/games/games';
import { makeLink, situationFields } from '../../../study/views/link-fields';
import { IconButton } from '../buttons';
import { useKeys } from '../use-keys';
import { GameBoard } from './GameBoard';

interface Props extends Omit<ComponentProps<typeof GameBoard>, 'lastMove'> {
  /** It leads to the position that is shown. */
  game: Situation;
  onTakeBack: () => void;
  onFlip: () => void;
  note: ReactNode;
}

/** A board on which moves are played and taken back, for the screens other than Analyse. */
export function BoardColumn({ game, onTakeBack, onFlip, note, ...board }: Props) {
  const line = { ...situationFields(game), flip: board.flipped ? 1 : '' };
  useKeys([
    { keys: ['ArrowLeft'], does: 'Take back a move', run: onTakeBack },
    { keys: ['f'], does: 'Flip the board', run: onFlip },
  ]);
  return (
    <section className="field board-column" aria-label="Board">
      <GameBoard {...board} lastMove={game.moves.at(-1)} />
      <div className="row">
        <span className="panel-note">{note}</span>
        <IconButton
          icon={Undo2}
          label="Take back"
          disabled={game.moves.length === 0}
          onClick={onTakeBack}
        />
        {!game.game && <IconButton icon={ArrowUpDown} label="Flip board" onClick={onFlip} />}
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
