import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo } from 'react';
import { stepsOf } from '../../../../study/notation/line';
import { makeScoreText } from '../../../../study/notation/score';
import type { JudgedMove } from '../../../../study/review/review';
import { costText, outcomeText, pruningText, seenText } from '../../../../study/review/words';
import { Button, IconButtons } from '../../../ui/buttons';
import { MoveLine } from '../../../ui/moves';
import { Panel } from '../../../ui/Panel';
import { Swatch } from '../../../ui/parts';
import { preview } from '../state/actions';
import { useAnalyse } from '../state/store';
import { goToMistake, goToMove, mistakeNext, showLine, tryAgain } from './actions';
import { useReview } from './store';

interface Props {
  move: JudgedMove | null;
  ply: number;
  isInGame: boolean;
}

/** What the review says of one move. */
export function MovePanel({ move, ply, isInGame }: Props) {
  const { steps, review } = useReview();
  const step = isInGame && ply > 0 ? steps.at(ply - 1) : undefined;
  const title = step ? (
    <>
      {step.number + step.san}
      {move?.mark && (
        <>
          <span className={`glyph ${move.mark.name}`}>{move.mark.mark}</span>{' '}
          <span className="mark-name">{move.mark.name}</span>
        </>
      )}
    </>
  ) : isInGame ? (
    'The start'
  ) : (
    'A variation'
  );
  return (
    <Panel
      name="This move"
      area="move"
      title={title}
      note={move && `Depth ${move.losses.length}, ${review?.engine}`}
      actions={
        <IconButtons
          buttons={[
            [ChevronLeft, 'Previous mistake', mistakeNext(-1), () => goToMistake(-1)],
            [ChevronRight, 'Next mistake', mistakeNext(1), () => goToMistake(1)],
          ]}
        />
      }
    >
      <div
        className="scroller review-text"
        tabIndex={0}
        role="group"
        aria-label="The move’s review"
      >
        {move && <Judgement move={move} />}
        {!move && isInGame && (
          <p className="muted">
            {step
              ? 'This move has not been searched yet.'
              : 'Choose a move, or go to the next mistake.'}
          </p>
        )}
        {!isInGame && (
          <p className="muted">
            The review is of the moves that were played.{' '}
            <Button className="link" onClick={() => goToMove(ply)}>
              Back to the game
            </Button>
          </p>
        )}
      </div>
    </Panel>
  );
}

function Judgement({ move }: { move: JudgedMove }) {
  const ahead = useAnalyse(({ view }) => view.ahead);
  const outcome = useMemo(() => move.mark && `${outcomeText(move)} ${pruningText(move)}`, [move]);
  const wasBest = move.best[0] === move.step.uci;
  return (
    <>
      <p>
        {costText(move)} {move.mark && <b className="depth-text">{seenText(move)}</b>}
      </p>
      <div className="review-lines">
        <ReviewLine move={move} kind="played" />
        {!wasBest && <ReviewLine move={move} kind="best" />}
      </div>
      <p className="row">
        {move.mark && <Button onClick={() => tryAgain(move)}>Try again</Button>}
        <Button
          aria-pressed={ahead ?? false}
          title="Searches the position before this move, with the move pinned beside the best ones."
          onClick={() => (ahead ? goToMove(move.ply) : showLine(move, []))}
        >
          Before the move
        </Button>
      </p>
      {outcome && <p className="muted">{outcome}</p>}
    </>
  );
}

function ReviewLine({ move, kind }: { move: JudgedMove; kind: 'best' | 'played' }) {
  const line = move[kind];
  const steps = useMemo(() => stepsOf(move.fen, line), [move.fen, line]);
  const shown = useAnalyse(({ view }) => (view.ahead ? view.selection?.line : undefined)) ?? [];
  const ahead = useAnalyse(({ view }) => view.ahead);
  const isShown = shown.every((uci, i) => uci === line[i]);
  const score = move.depths[move.depths.length - 1][kind === 'best' ? 0 : 1];
  return (
    <>
      <span className="muted">
        {kind === 'best' ? 'Best' : 'Played'}{' '}
        {kind === 'best' && move.mark && !ahead && <Swatch colour="--won" />}
      </span>
      <b>{makeScoreText(score)}</b>
      <MoveLine
        steps={steps}
        current={isShown ? shown.length - 1 : -1}
        onChoose={(index) => showLine(move, line.slice(0, index + 1))}
        onPreview={preview}
      />
    </>
  );
}
