// The lanes of one or two methods on one time axis, and the stretch that is chosen in them.
import { useMemo } from 'react';
import type { Performance } from '../../../../study/parallel/lanes';
import { describeTechniques } from '../../../../study/parallel/simulation';
import { positionOf } from '../../../../study/views/searched-position';
import { Problem } from '../../../ui/controls';
import { useFields } from '../state/view';
import { LanesPanel } from './LanesPanel';
import './processors.css';
import { StretchPanel } from './StretchPanel';
import { type Simulated, useReply, useSimulated } from './use-simulated';
import { choiceIn, parseLanesJob, spanIn } from './view';

export function Processors() {
  const fields = useFields();
  const asked = parseLanesJob(fields);
  const text = asked.ok ? JSON.stringify(asked.value) : null;
  const simulated = useSimulated(text);
  const isWaiting = text !== null && JSON.stringify(simulated?.job) !== text;
  const fault = asked.ok ? !isWaiting && simulated?.performances : asked;
  return (
    <>
      <section className="lab-card run-bar" aria-label="About the lanes">
        <h2>Where do the extra processors go?</h2>
        {fault && !fault.ok ? (
          <Problem>{fault.message}</Problem>
        ) : (
          <p className="muted" role="status">
            {isWaiting
              ? 'Simulating…'
              : 'The real search, in simulated time. Click a stretch to see its subtree, and drag across the lanes to zoom in.'}
          </p>
        )}
      </section>
      {simulated?.performances.ok && (
        <Lanes
          {...simulated}
          performances={simulated.performances.value}
          isStale={isWaiting || !asked.ok}
        />
      )}
    </>
  );
}

type LanesProps = Omit<Simulated, 'performances'> & {
  performances: Performance[];
  isStale: boolean;
};

function Lanes({ job, worker, performances, isStale }: LanesProps) {
  const fields = useFields();
  const position = useMemo(() => positionOf(job), [job]);
  const end = Math.max(...performances.map(({ time }) => time));
  const span = spanIn(fields, end);
  const choice = choiceIn(
    fields,
    performances.map(({ processors }) => processors),
  );
  const activity = useReply(worker, 'activity', choice);
  const caption = `${position.fen}, to depth ${job.depth}, ${describeTechniques(job.off)}.`;
  return (
    <div className="processors" data-stale={isStale || undefined}>
      {performances.map((performance, index) => (
        <LanesPanel
          key={index}
          {...{ worker, index, performance, position, span, end, caption }}
          chosen={
            choice?.[0] === index && activity
              ? { processor: choice[1], span: activity.span }
              : undefined
          }
        />
      ))}
      <StretchPanel
        {...{ job, position, activity }}
        performance={choice ? performances[choice[0]] : undefined}
        processor={choice?.[1] ?? 0}
      />
    </div>
  );
}
