import {
  ArrowUpDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Pencil,
  X,
} from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import { stepsOf } from '../../../../study/notation/line';
import { NULL_UCI } from '../../../../study/notation/moves';
import { SIDE_NAMES } from '../../../../study/notation/names';
import { PlayBoard } from '../../../ui/board/PlayBoard';
import { IconButton } from '../../../ui/buttons';
import { MoveBox, MoveLine } from '../../../ui/moves';
import {
  flipBoard,
  goToPly,
  openEditor,
  playMove,
  playOn,
  playTypedMove,
  preview,
  select,
  step,
} from '../state/actions';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';

export function BoardPanel({ analysis }: { analysis: Analysis }) {
  const { position, leading, colourOf, chosen, selection } = analysis;
  const { moves, ply, flipped } = useAnalyse((state) => state.view);
  const previewed = useAnalyse((state) => state.preview);
  const elsewhere = previewed ?? chosen.at(-1);
  const atRoot = !elsewhere;
  const arrows = useMemo(
    () => (atRoot ? leading.map((move) => ({ move, colour: colourOf(move) })) : []),
    [atRoot, leading, colourOf],
  );
  const playable = !previewed && chosen.every(({ uci }) => uci !== NULL_UCI);

  return (
    <section className="board-panel" aria-label="Board">
      <div className={elsewhere ? 'board-frame elsewhere' : 'board-frame'}>
        <PlayBoard
          fen={elsewhere?.fen ?? position.fen}
          lastMove={elsewhere?.uci ?? moves[ply - 1]}
          flipped={flipped}
          arrows={arrows}
          onMove={playable ? playMove : undefined}
        />
      </div>
      <div className="board-controls">
        <IconButton
          icon={ChevronFirst}
          label="First move"
          disabled={ply === 0}
          onClick={() => goToPly(0)}
        />
        <IconButton
          icon={ChevronLeft}
          label="Back"
          disabled={ply === 0 && chosen.length === 0}
          onClick={() => step(-1)}
        />
        <IconButton
          icon={ChevronRight}
          label="Forward"
          disabled={ply === moves.length && !selection}
          onClick={() => step(1)}
        />
        <IconButton
          icon={ChevronLast}
          label="Last move"
          disabled={ply === moves.length}
          onClick={() => goToPly(moves.length)}
        />
        <MoveBox id="play-move" label="Type a move" onSubmit={playTypedMove} />
        <IconButton icon={ArrowUpDown} label="Flip board" onClick={flipBoard} />
        <IconButton icon={Pencil} label="Set up a position" onClick={openEditor} />
      </div>
      <BoardLine analysis={analysis} />
    </section>
  );
}

/** The moves that lead to what the board shows: the game's, or a chosen line of the search. */
function BoardLine({ analysis: { position, chosen, selection } }: { analysis: Analysis }) {
  const { fen, moves, ply } = useAnalyse((state) => state.view);
  const played = useMemo(() => stepsOf(fen, moves), [fen, moves]);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const current = scroller.current?.querySelector<HTMLElement>('[aria-current]');
    scroller.current?.scrollTo({
      left: (current?.offsetLeft ?? 0) - scroller.current.clientWidth / 2,
    });
  }, [played, ply, chosen]);

  if (selection && chosen.length > 0) {
    const upTo = (length: number): void =>
      select({ depth: selection.depth, line: selection.line.slice(0, length) });
    return (
      <div className="board-line elsewhere">
        <div ref={scroller} role="group" aria-label="Chosen line">
          <MoveLine
            steps={chosen}
            current={chosen.length - 1}
            onChoose={(index) => upTo(index + 1)}
            onPreview={preview}
          />
        </div>
        <button type="button" className="link" onClick={() => playOn()}>
          Analyse from here
        </button>
        <IconButton icon={X} label="Return to the searched position" onClick={() => select(null)} />
      </div>
    );
  }
  return (
    <div className="board-line">
      <div ref={scroller} role="group" aria-label="Moves played">
        <MoveLine
          steps={played}
          current={ply - 1}
          onChoose={(index) => goToPly(index + 1)}
          onPreview={preview}
        />
      </div>
      <span className="muted">
        {position.gameOver ? 'Game over' : `${SIDE_NAMES[position.side]} to move`}
      </span>
    </div>
  );
}
