// Try again: the board asks for a better move at each of one side's mistakes.
import { X } from 'lucide-react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { boardOf, type Step, stepsOf } from '../../../../study/notation/line';
import { parseTypedMove } from '../../../../study/notation/move-text';
import { makeUci } from '../../../../study/notation/moves';
import { SIDE_NAMES } from '../../../../study/notation/names';
import { SCALES } from '../../../../study/notation/score';
import { type JudgedMove, judgeMove } from '../../../../study/review/review';
import { scoreMove } from '../../../../study/review/reviewer';
import { attemptText, kindOf, moveName } from '../../../../study/review/words';
import type { Searcher } from '../../../../study/runs/searcher';
import { PlayBoard } from '../../../ui/board/PlayBoard';
import { Button, IconButton } from '../../../ui/buttons';
import { Problem } from '../../../ui/controls';
import { MoveBox, MoveLine } from '../../../ui/moves';
import { Panel } from '../../../ui/Panel';
import { type KeyBinding, useKeys } from '../../../ui/use-keys';
import { searcherMaker } from '../../../workers/lanes';
import { causeOf } from '../../../workers/watched-worker';
import { useAnalyse } from '../state/store';
import { exercisesFor, goToMove, mistakeNext, tryAgain } from './actions';
import type { Subject } from './runner';
import { useReview } from './store';

interface Outcome {
  judged?: JudgedMove;
  problem?: string;
}

/** The move as the review would have judged it. Empty while it is being searched. */
function useJudged(subject: Subject, mistake: JudgedMove | null, step: Step | undefined): Outcome {
  const scale = useReview(({ review }) => review?.scale ?? SCALES.stockfish);
  const evaluation = useReview(({ review }) => review?.evaluation);
  const [found, setFound] = useState<Outcome & { step: Step }>();
  const known = useMemo(() => {
    if (!mistake || !step) return undefined;
    if (step.uci === mistake.step.uci) return mistake;
    if (step.uci !== mistake.best[0]) return undefined;
    const depths = mistake.depths.map(([best]): JudgedMove['depths'][0] => [best, best]);
    return {
      ...mistake,
      ...judgeMove({ ...mistake, depths, played: mistake.best }, step, scale),
    };
  }, [mistake, step, scale]);
  const { ply, fen, nodes } = mistake ?? {};
  const needed = step !== undefined && !known;

  useEffect(() => {
    if (!needed || !ply || !fen || !nodes) return;
    let searcher: Searcher | undefined;
    let wanted = true;
    const search = async (): Promise<void> => {
      const make = await searcherMaker(subject.engine);
      if (!wanted) return;
      const game = { ...subject, evaluation };
      const scored = await scoreMove((searcher = make()), game, ply - 1, step.uci, nodes);
      setFound({ step, judged: { ply, fen, ...judgeMove(scored, step, scale) } });
    };
    search()
      .catch((error: unknown) => wanted && setFound({ step, problem: causeOf(error) }))
      .finally(() => searcher?.close());
    return () => {
      wanted = false;
      searcher?.close();
    };
  }, [needed, subject, ply, fen, nodes, step, scale, evaluation]);
  return known ? { judged: known } : found && found.step === step ? found : {};
}

function leave(): void {
  const { ply } = useAnalyse.getState().view;
  goToMove(Math.min(ply + 1, useReview.getState().steps.length));
}

export function Retry({ subject, move }: { subject: Subject; move: JudgedMove | null }) {
  const { flipped, moves, ply } = useAnalyse(({ view }) => view);
  const { steps } = useReview();
  const [attempt, setAttempt] = useState<Step>();
  /** How much of the attempt's line is on the board. */
  const [played, setPlayed] = useState(1);
  const [refusal, setRefusal] = useState('');
  const { judged, problem } = useJudged(subject, move, attempt);
  const fen = ply > 0 ? steps.at(ply - 1)?.fen : subject.fen;
  const line = useMemo(
    () => (judged ? stepsOf(judged.fen, judged.played) : attempt ? [attempt] : []),
    [judged, attempt],
  );
  const shown = line.at(played - 1);
  const isGood = judged !== undefined && !judged.mark;
  const reply = judged?.mark ? line.at(played)?.uci : undefined;
  const mistake = move?.mark && !attempt ? move.step.uci : undefined;
  const arrows = useMemo(
    () => [reply ?? mistake].flatMap((uci) => (uci ? { move: uci, colour: '--blunder' } : [])),
    [reply, mistake],
  );
  const play = useCallback(
    (uci?: string) => {
      setAttempt(uci && fen ? stepsOf(fen, [uci])[0] : undefined);
      setPlayed(1);
      setRefusal('');
    },
    [fen],
  );
  const [plies, mover] = [line.length, move?.side];
  useKeys(
    useMemo(
      (): KeyBinding[] => [
        { keys: ['Escape'], does: 'Go back to the review', run: leave },
        {
          keys: ['m'],
          does: 'Type a move',
          run: () => document.getElementById('play-move')?.focus(),
        },
        {
          keys: ['ArrowLeft', 'ArrowRight'],
          does: 'Step along the line of your move, or take it back',
          run(key) {
            const to = played + (key === 'ArrowLeft' ? -1 : 1);
            if (to === 0) play();
            else if (to <= plies) setPlayed(to);
          },
        },
        {
          keys: [',', '.'],
          does: 'Go to this side’s previous or next mistake',
          run(key) {
            const other = mistakeNext(key === ',' ? -1 : 1, mover);
            if (other) tryAgain(other);
          },
        },
      ],
      [played, plies, mover, play],
    ),
  );
  if (!fen) return null;

  const type = (text: string): boolean => {
    const typed = parseTypedMove(boardOf({ fen, moves: [] }), text);
    if (typed.ok) play(makeUci(typed.value));
    else setRefusal(typed.message);
    return typed.ok;
  };
  const own = exercisesFor(move?.side ?? 0);
  const place = own.findIndex(({ ply: at }) => at === move?.ply) + 1;
  const next = mistakeNext(1, move?.side);
  const side = SIDE_NAMES[move?.side ?? 0];
  return (
    <>
      <section
        className="board-panel"
        aria-label="Board"
        onPointerDown={() => judged?.mark && play()}
      >
        <PlayBoard
          fen={shown?.fen ?? fen}
          lastMove={shown?.uci ?? moves[ply - 1]}
          {...{ flipped, arrows }}
          onMove={attempt || !move?.mark ? undefined : play}
        />
      </section>
      <Panel
        name="Try again"
        area="retry"
        title="Try again"
        note={place > 0 && `${side}’s mistake ${place} of ${own.length}`}
        actions={<IconButton icon={X} label="Back to the review" onClick={leave} />}
      >
        <div className="review-text">
          {move?.mark ? (
            <p>
              {side} played <b>{moveName(move)}</b>. {kindOf(move)}. Find a better move.
            </p>
          ) : (
            <p>
              {move ? 'The review finds no mistake here.' : 'Waiting for the review of this move.'}
            </p>
          )}
          <p className="attempt" role="status" data-good={judged && isGood}>
            {judged && move
              ? attemptText(judged, move)
              : attempt && !problem && `Checking ${attempt.san}…`}
          </p>
          {judged && (
            <MoveLine
              steps={line}
              current={played - 1}
              onChoose={(index) => setPlayed(index + 1)}
              onPreview={() => undefined}
            />
          )}
          <Problem>{problem ?? refusal}</Problem>
          <div className="row">
            {move?.mark && <MoveBox id="play-move" label="Type a move" onSubmit={type} />}
            {attempt && <Button onClick={() => play()}>Try another</Button>}
            {move?.mark && !isGood && (
              <Button onClick={() => play(move.best[0])}>Show the best</Button>
            )}
            <Button
              className={isGood ? 'button primary' : 'button'}
              onClick={() => (next ? tryAgain(next) : leave())}
            >
              {next ? 'Go on to the next' : 'Finish'}
            </Button>
          </div>
        </div>
      </Panel>
    </>
  );
}
