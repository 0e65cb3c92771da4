import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { useEffect, useState } from 'react';
import { makeCountText } from '../../../study/notation/numbers';
import { unitOf } from '../../../study/views/comparison';
import { IconButtons } from '../../ui/buttons';
import { LogSlider } from '../../ui/LogSlider';
import { useKeys } from '../../ui/use-keys';
import { changeComparison, useCompare } from './store';

/** A replay crosses each tenfold rise of effort in about three seconds. */
const REPLAY = { ms: 120, growth: 1.1 };

/** The efforts at which some search has news, and the most that any has spent. */
function efforts({ comparison, tracks } = useCompare.getState()) {
  const unit = unitOf(comparison.budget);
  const marks = tracks.flatMap(({ moments }) => moments.map((moment) => Math.ceil(moment[unit])));
  const last = Math.ceil(Math.max(...tracks.map((track) => track[unit])));
  return {
    marks,
    first: Math.min(last, ...marks),
    last,
    at: Math.min(last, comparison.at ?? last),
  };
}

const holdAt = (at: number | null): void => changeComparison({ at: at ?? undefined });

function step(by: 1 | -1): void {
  const { marks, first, last, at } = efforts();
  const next =
    by > 0
      ? Math.min(last, ...marks.filter((mark) => mark > at))
      : Math.max(first, ...marks.filter((mark) => mark < at));
  holdAt(next < last ? next : null);
}

/** One effort for every column. The searches go on while it is held. */
export function Timeline() {
  const state = useCompare();
  const { first, last, at } = efforts(state);
  const isHeld = state.comparison.at !== undefined;
  const [replaying, setReplaying] = useState(false);
  if (replaying && !isHeld) setReplaying(false);
  useEffect(() => {
    if (!replaying) return;
    const timer = setInterval(() => {
      const now = efforts();
      const next = Math.ceil(now.at * REPLAY.growth + 1);
      holdAt(next < now.last ? next : null);
    }, REPLAY.ms);
    return () => clearInterval(timer);
  }, [replaying]);

  const playing = replaying || (!isHeld && state.status === 'searching');
  const toggle = (): void => {
    holdAt(playing || isHeld ? at : first);
    setReplaying(!playing);
  };
  const byHand =
    <Given,>(act: (given: Given) => void) =>
    (given: Given): void => {
      setReplaying(false);
      act(given);
    };
  useKeys([
    { keys: ['p'], does: 'Play or hold the timeline', run: toggle },
    {
      keys: ['[', ']'],
      does: 'Step the timeline',
      run: (key) => byHand(step)(key === '[' ? -1 : 1),
    },
  ]);
  const text = `${makeCountText(at)} of ${makeCountText(last)} ${unitOf(state.comparison.budget)}`;
  return (
    <div className="panel timeline">
      <IconButtons
        buttons={[
          [
            playing ? Pause : Play,
            playing ? 'Hold the timeline' : 'Play the timeline',
            last > 0,
            toggle,
          ],
          [StepBack, 'Previous step', at > first, () => byHand(step)(-1)],
          [StepForward, 'Next step', at < last, () => byHand(step)(1)],
        ]}
      />
      <LogSlider
        {...{ first, last, text }}
        value={at}
        onChange={byHand(holdAt)}
        onStep={byHand(step)}
      />
      <output aria-live="off">{text}</output>
    </div>
  );
}
