import {
  ArrowUpDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Pencil,
  Scale,
  Swords,
  X,
} from 'lucide-react';
import { useMemo, useRef } from 'react';
import { NULL_UCI } from '../../../../study/notation/moves';
import { makeLink, startFields } from '../../../../study/views/link-fields';
import { positionOf } from '../../../../study/views/searched-position';
import { GameBoard } from '../../../ui/board/GameBoard';
import { Button, IconButton, IconButtons } from '../../../ui/buttons';
import { LinkButton } from '../../../ui/controls';
import { ExportMenu } from '../../../ui/ExportMenu';
import { MoveBox, MoveLine, useCentredMove } from '../../../ui/moves';
import { onDemand } from '../../../ui/scheduling';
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
import { changeView } from '../state/view';
import { EvaluationBar } from './EvaluationBar';

const PieceWorths = onDemand(() => import('./PieceWorths'));

export function BoardPanel({ analysis }: { analysis: Analysis }) {
  const { job, position, leading, colourOf, chosen, selection } = analysis;
  const { moves, ply, flipped, worths = false } = useAnalyse((state) => state.view);
  const previewed = useAnalyse((state) => state.preview);
  const elsewhere = previewed ?? chosen.at(-1);
  const frame = useRef<HTMLDivElement>(null);
  const isLearned = job.evaluation === 'learned' && analysis.builtin;
  const atRoot = !elsewhere;
  const marks = useAnalyse((state) => state.marks);
  const arrows = useMemo(() => {
    // Beside the review's better move, more than the best reply would be a thicket.
    const moves = marks.length > 0 ? leading.slice(0, 1) : leading;
    return atRoot ? [...marks, ...moves.map((move) => ({ move, colour: colourOf(move) }))] : [];
  }, [atRoot, marks, leading, colourOf]);
  const playable = !previewed && chosen.every(({ uci }) => uci !== NULL_UCI);
  const drawing = async (): Promise<SVGSVGElement | null> => {
    const { boardSvg, gridSvg } = await import('../../../ui/figure');
    const caption = elsewhere
      ? `After ${elsewhere.number}${elsewhere.san}. ${elsewhere.fen}\nIn a line of ${analysis.caption}`
      : `${position.players[position.side]} to move. ${analysis.caption}`;
    const grid = frame.current?.querySelector<SVGSVGElement>('.grid-board');
    if (grid) return gridSvg(grid, caption);
    return frame.current && boardSvg(frame.current, flipped, caption);
  };
  const steppers = [
    [ChevronFirst, 'First move', ply > 0, () => goToPly(0)],
    [ChevronLeft, 'Back', ply > 0 || chosen.length > 0, () => step(-1)],
    [ChevronRight, 'Forward', ply < moves.length || selection, () => step(1)],
    [ChevronLast, 'Last move', ply < moves.length, () => goToPly(moves.length)],
  ] as const;

  return (
    <section className="board-panel" aria-label="Board">
      <div className="board-and-bar">
        {!job.game && <EvaluationBar flipped={flipped} />}
        <div ref={frame} className={elsewhere ? 'board-frame elsewhere' : 'board-frame'}>
          <GameBoard
            shown={elsewhere ?? position}
            lastMove={elsewhere?.uci ?? moves[ply - 1]}
            flipped={flipped}
            arrows={arrows}
            onMove={playable ? playMove : undefined}
          />
          {isLearned && worths && (
            <PieceWorths fen={(elsewhere ?? position).fen} flipped={flipped} />
          )}
        </div>
      </div>
      <div className="board-controls">
        <IconButtons buttons={steppers} />
        <MoveBox id="play-move" label="Type a move" placeholder="Move…" onSubmit={playTypedMove} />
        {job.game ? (
          <LinkButton
            icon={Swords}
            label="Play it"
            title="Play against this search, from here"
            href={makeLink('learn/play', {
              ...startFields({ ...job, fen: position.fen }),
              a: job.algorithm,
            })}
          />
        ) : (
          <>
            <IconButton icon={ArrowUpDown} label="Flip board" onClick={flipBoard} />
            {isLearned && (
              <IconButton
                icon={Scale}
                label="Show what each man is worth"
                className="wide-only"
                aria-pressed={worths}
                onClick={() => changeView({ worths: !worths })}
              />
            )}
            <IconButton icon={Pencil} label="Set up a position" onClick={openEditor} />
          </>
        )}
        <ExportMenu
          title="Board"
          svg={drawing}
          keys={atRoot ? '.candidates li' : '.board-line .move-line'}
        />
      </div>
      <BoardLine analysis={analysis} />
    </section>
  );
}

/** The moves that lead to what the board shows: the game's, or a chosen line of the search. */
function BoardLine({ analysis: { position, chosen, selection } }: { analysis: Analysis }) {
  const { game, size, fen, moves, ply } = useAnalyse((state) => state.view);
  // A game's own panel lists its moves.
  const listed = useAnalyse((state) => state.game !== null);
  const played = useMemo(
    () => positionOf({ game, size, fen, moves: [] }).steps(listed ? [] : moves),
    [game, size, fen, moves, listed],
  );
  const scroller = useCentredMove('left', chosen.at(-1) ?? played[ply - 1]);
  const inSearch = selection && chosen.length > 0;
  const goTo = (length: number): void =>
    inSearch
      ? select({ depth: selection.depth, line: selection.line.slice(0, length) })
      : goToPly(length);
  return (
    <div className={inSearch ? 'board-line elsewhere' : 'board-line'}>
      <div ref={scroller} role="group" aria-label={inSearch ? 'Chosen line' : 'Moves played'}>
        <MoveLine
          steps={inSearch ? chosen : played}
          current={(inSearch ? chosen.length : ply) - 1}
          onChoose={(index) => goTo(index + 1)}
          onPreview={preview}
        />
      </div>
      {inSearch ? (
        <>
          <Button className="link" onClick={() => playOn()}>
            Analyse from here
          </Button>
          <IconButton
            icon={X}
            label="Return to the searched position"
            onClick={() => select(null)}
          />
        </>
      ) : (
        <span className="muted">
          {position.gameOver ? 'Game over' : `${position.players[position.side]} to move`}
        </span>
      )}
    </div>
  );
}
