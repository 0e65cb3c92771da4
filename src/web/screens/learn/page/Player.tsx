import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useStepsLeft } from '../../../storage/app-status';
import { IconButton, IconButtons } from '../../../ui/buttons';
import { useKeys } from '../../../ui/use-keys';
import './player.css';
import { goToStep, stepBy, togglePlaying, turnPage, useLearn } from './store';

const FRAME_MS = 16;

/** Goes to the nearest landmark in a direction, or else to that end. */
function jump(landmarks: number[], direction: 1 | -1): void {
  const { step } = useLearn.getState();
  const next =
    direction > 0 ? landmarks.find((own) => own > step) : landmarks.findLast((own) => own < step);
  goToStep(next ?? direction * Infinity);
}

/** The keys and the clock that move a page's step. */
function usePlayer(last: number, landmarks: number[]) {
  const { step, playing, speed } = useLearn();

  useKeys(
    useMemo(
      () => [
        {
          keys: ['ArrowLeft', 'ArrowRight'],
          does: 'Previous or next step',
          run: (key: string) => stepBy(key === 'ArrowRight' ? 1 : -1),
        },
        {
          keys: ['PageUp', 'PageDown'],
          does: 'The same, and on into the lesson before or after',
          run: (key: string) => turnPage(key === 'PageDown' ? 1 : -1),
        },
        {
          keys: ['p', 'n'],
          does: 'Previous or next cut-off or expansion',
          run: (key: string) => jump(landmarks, key === 'n' ? 1 : -1),
        },
        {
          keys: ['Home', 'End'],
          does: 'First or last step',
          run: (key: string) => goToStep(key === 'End' ? Infinity : 0),
        },
        { keys: [' '], does: 'Play or pause', run: togglePlaying },
      ],
      [landmarks],
    ),
  );

  useEffect(() => {
    useStepsLeft.setState({ before: step, after: last - step });
    return () => useStepsLeft.setState({ before: 0, after: 0 });
  }, [step, last]);

  useEffect(() => {
    if (!playing) return;
    const stride = Math.ceil((speed * FRAME_MS) / 1000);
    const timer = setInterval(
      () => goToStep(useLearn.getState().step + stride, true),
      (1000 * stride) / speed,
    );
    return () => clearInterval(timer);
  }, [playing, speed]);
  return { step, playing, speed };
}

interface Props {
  /** One for each search. */
  sentences: string[];
  last: number;
  /** The steps that are cut-offs or expansions. */
  landmarks: number[];
  board?: ReactNode;
}

/** The slider's ends, as powers of two. */
const SPEEDS = { min: -2, max: 8, step: 0.5 };

/** A step's narration, and the controls that move it. */
export function Player({ sentences, last, landmarks, board }: Props) {
  const { step, playing, speed } = usePlayer(last, landmarks);
  const speedText = `${Number(speed.toPrecision(2))}/s`;

  return (
    <section className="learn-foot" aria-label="Steps">
      <div>
        <div
          className="row narration"
          role="status"
          aria-label="Narration"
          aria-live={playing && speed > 1 ? 'off' : 'polite'}
        >
          {sentences.map((sentence, i) => (
            <p key={i}>{sentence}</p>
          ))}
        </div>
        <div className="row wraps muted transport">
          <IconButtons
            buttons={[
              [ChevronsLeft, 'Previous cut-off or expansion', step > 0, () => jump(landmarks, -1)],
              [ChevronLeft, 'Previous step', step > 0, () => stepBy(-1)],
            ]}
          />
          <IconButton
            icon={playing ? Pause : Play}
            label={playing ? 'Pause' : 'Play'}
            onClick={togglePlaying}
          />
          <IconButton
            icon={ChevronRight}
            label="Next step"
            className="leading"
            disabled={step === last}
            onClick={() => stepBy(1)}
          />
          <IconButton
            icon={ChevronsRight}
            label="Next cut-off or expansion"
            disabled={step === last}
            onClick={() => jump(landmarks, 1)}
          />
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={step}
            onChange={({ target }) => goToStep(target.valueAsNumber)}
          />
          <span className="step-count" style={{ minWidth: `${2 * String(last).length + 2}ch` }}>
            {step} / {last}
          </span>
          <label className="row speed">
            Speed
            <input
              type="range"
              {...SPEEDS}
              aria-label="Speed"
              aria-valuetext={speedText.replace('/s', ' steps a second')}
              value={Math.log2(speed)}
              onChange={({ target }) => useLearn.setState({ speed: 2 ** target.valueAsNumber })}
            />
            <span>{speedText}</span>
          </label>
        </div>
      </div>
      {board}
    </section>
  );
}
