import { useEffect, useMemo } from 'react';
import { useStepsLeft } from '../../../storage/steps-left';
import { useKeys } from '../../../ui/use-keys';
import { goToStep, stepBy, togglePlaying, turnPage, useLearn } from '../store';

const FRAME_MS = 16;

/** Goes to the nearest landmark in a direction, or else to that end. */
export function jump(landmarks: number[], direction: 1 | -1): void {
  const { step } = useLearn.getState();
  const next =
    direction > 0 ? landmarks.find((own) => own > step) : landmarks.findLast((own) => own < step);
  goToStep(next ?? direction * Infinity);
}

/** The keys and the clock that move a page's step. */
export function usePlayer(last: number, landmarks: number[]): void {
  const step = useLearn((state) => state.step);
  const playing = useLearn((state) => state.playing);
  const speed = useLearn((state) => state.speed);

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
}
