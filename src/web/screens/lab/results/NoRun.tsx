import type { ReactNode } from 'react';
import { useRunner } from '../state/runner';
import { selectRun, useRuns } from '../state/runs';
import { useFields, useView } from '../state/view';

/** Stands where a run's bar will be. */
export function NoRun({ title, children }: { title: string; children: ReactNode }) {
  const { run } = useFields();
  const isHere = useRuns(({ cards }) => cards?.some(({ key }) => key === run) ?? true);
  const page = useView((state) => state.page);
  const unfinished = useRuns(({ cards }) =>
    cards?.findLast(({ experiment, done, total }) => experiment === page && done < total),
  );
  const starting = useRunner(({ running }) => running?.key === null);
  const absent =
    'This link’s run is not in this browser. Open its file, or press Start to make it from the form.';
  return (
    <section className="lab-card run-bar" aria-label="Run">
      <div>
        <h2>{title}</h2>
        <p className="muted">
          {starting ? (
            'Starting the engines…'
          ) : !run ? (
            children
          ) : isHere ? (
            'Opening the run…'
          ) : (
            <b role="status">{absent}</b>
          )}
        </p>
      </div>
      {unfinished && !run && !starting && (
        <button
          type="button"
          className="button primary"
          title={unfinished.name}
          onClick={() => void selectRun(unfinished)}
        >
          Open the unfinished run
        </button>
      )}
    </section>
  );
}
