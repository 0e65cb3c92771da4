import { ArrowUpDown, ScanSearch, Undo2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type GamePosition, makeLink } from '../../../study/jobs/link-fields';
import { PlayBoard } from '../../ui/board/PlayBoard';
import { IconButton } from '../../ui/IconButton';
import { useKeys } from '../../ui/use-keys';

interface Props {
  game: GamePosition;
  /** After the game's moves. */
  fen: string;
  best?: string;
  onMove: (move: string) => void;
  onTakeBack: () => void;
  note: ReactNode;
}

export function BoardColumn({ game, fen, best, onMove, onTakeBack, note }: Props) {
  const [flipped, setFlipped] = useState(false);
  const arrows = useMemo(() => (best ? [{ move: best, colour: '--move-0' }] : []), [best]);
  useKeys([
    { keys: ['ArrowLeft'], does: 'Take back a move', run: onTakeBack },
    { keys: ['ArrowRight'], does: 'Play the best move', run: () => best && onMove(best) },
    { keys: ['f'], does: 'Flip the board', run: () => setFlipped(!flipped) },
  ]);
  return (
    <section className="board-column" aria-label="Board">
      <PlayBoard
        fen={fen}
        lastMove={game.moves.at(-1)}
        flipped={flipped}
        arrows={arrows}
        onMove={onMove}
      />
      <div className="row">
        <span className="panel-note">{note}</span>
        <IconButton
          icon={Undo2}
          label="Take back"
          disabled={game.moves.length === 0}
          onClick={onTakeBack}
        />
        <IconButton icon={ArrowUpDown} label="Flip board" onClick={() => setFlipped(!flipped)} />
        <a
          className="icon-button"
          href={makeLink('analyse', { fen: game.fen, moves: game.moves.join() })}
          aria-label="Open in Analyse"
          title="Open in Analyse"
        >
          <ScanSearch size={16} aria-hidden />
        </a>
      </div>
    </section>
  );
}
