import { ArrowUpDown, ScanSearch, Undo2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { GamePosition } from '../../../study/notation/line';
import { makeLink } from '../../../study/views/link-fields';
import { PlayBoard } from '../../ui/board/PlayBoard';
import { IconButton } from '../../ui/buttons';
import { useKeys } from '../../ui/use-keys';
import { setFields, useFields } from './view';

interface Props {
  game: GamePosition;
  /** After the game's moves. */
  fen: string;
  best?: string;
  /** Absent when no move may be played. */
  onMove?: (move: string) => void;
  onTakeBack: () => void;
  note: ReactNode;
}

export function BoardColumn({ game, fen, best, onMove, onTakeBack, note }: Props) {
  const flipped = useFields().flip === '1';
  const flip = (): void => setFields({ flip: flipped ? undefined : '1' });
  const line = { fen: game.fen, moves: game.moves.join(), flip: flipped ? 1 : '' };
  const arrows = useMemo(() => (best ? [{ move: best, colour: '--move-0' }] : []), [best]);
  useKeys([
    { keys: ['ArrowLeft'], does: 'Take back a move', run: onTakeBack },
    { keys: ['ArrowRight'], does: 'Play the best move', run: () => best && onMove?.(best) },
    { keys: ['f'], does: 'Flip the board', run: flip },
  ]);
  return (
    <section className="field board-column" aria-label="Board">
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
        <IconButton icon={ArrowUpDown} label="Flip board" onClick={flip} />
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
