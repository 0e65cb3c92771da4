import type { ReactNode } from 'react';
import { useRunner } from '../state/runner';
import { useRuns } from '../state/runs';
import { useFields } from '../state/view';

/** Stands where a run's bar will be. */
export function NoRun({ title, children }: { title: string; children: ReactNode }) {
  const { run } = useFields();
  const isHere = useRuns(({ cards }) => cards?.some(({ key }) => key === run) ?? true);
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
    </section>
  );
}
