import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../ui/buttons';
import { goToStep, stepBy, togglePlaying, useLearn } from '../store';
import './player.css';
import { jump, usePlayer } from './use-player';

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
  usePlayer(last, landmarks);
  const step = useLearn((state) => state.step);
  const playing = useLearn((state) => state.playing);
  const speed = useLearn((state) => state.speed);
  const speedText = `${Number(speed.toPrecision(2))}/s`;

  return (
    <section className="learn-foot" aria-label="Steps">
      <div>
        <div
          className="narration"
          role="status"
          aria-label="Narration"
          aria-live={playing && speed > 1 ? 'off' : 'polite'}
        >
          {sentences.map((sentence, i) => (
            <p key={i}>{sentence}</p>
          ))}
        </div>
        <div className="transport">
          <IconButton
            icon={ChevronsLeft}
            label="Previous cut-off or expansion"
            disabled={step === 0}
            onClick={() => jump(landmarks, -1)}
          />
          <IconButton
            icon={ChevronLeft}
            label="Previous step"
            disabled={step === 0}
            onClick={() => stepBy(-1)}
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
          <label className="speed">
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
