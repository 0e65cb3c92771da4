import { Download, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Report } from '../../../../study/figures/html-report';
import { type DataTable, makeCsv } from '../../../../study/notation/csv';
import { makeCountText, makeRoughTimeText } from '../../../../study/notation/numbers';
import { missingShards } from '../../../../study/runs/lab-run';
import type { RunCard } from '../../../storage/run-shelf';
import { IconButton } from '../../../ui/buttons';
import { ActionMenu, DeleteButton } from '../../../ui/overlays';
import { saveFile } from '../../../ui/save';
import { pause, resume, useRunner } from '../state/runner';
import { type AnyRun, deleteRun, saveRunFile, selectRun, unsaved, useRuns } from '../state/runs';
import { complain, useFields, useView } from '../state/view';

interface Props {
  /** Absent for another program's table of results. */
  run?: AnyRun;
  card: RunCard;
  units: string;
  /** What a reader of the results should know. */
  remarks?: string[];
  rows: () => DataTable;
  report: () => Report;
  /** Further things to save, by their names in the menu. */
  extras?: Record<string, () => void>;
}

/** A run's name, its progress, and what can be done with it. */
export function RunBar({ run, card, units, remarks = [], rows, report, extras }: Props) {
  const { key, experiment, name, about, done, total } = card;
  const running = useRunner((state) => (state.running?.key === key ? state.running : null));
  const unfinished = run && done < run.tasks.size;
  const missing = run
    ? missingShards(run).map((shard) => `${shard}/${run.header.shard.count}`)
    : [];
  const state = running
    ? running.msLeft === null
      ? 'running'
      : `about ${makeRoughTimeText(running.msLeft)} left`
    : unfinished
      ? 'paused'
      : missing.length > 0
        ? `missing shards: ${missing.join(', ')}`
        : 'finished';
  const saveReport = async (): Promise<void> => {
    const { makeHtmlReport } = await import('../../../../study/figures/html-report');
    saveFile(`${experiment}-report.html`, makeHtmlReport(report()), 'text/html');
  };
  const exports = {
    ...(run && { 'Run file': () => saveRunFile(run) }),
    'Raw rows as CSV': () => saveFile(`${experiment}-rows.csv`, makeCsv(rows()), 'text/csv'),
    'Report as HTML': () =>
      void saveReport().catch(() =>
        complain('The report could not be made. Reload the page to try again.'),
      ),
    ...extras,
  };

  return (
    <section className="lab-card run-bar" aria-label="Run">
      <div>
        <h2>{name}</h2>
        <p className="muted">
          {[
            `${about}.`,
            ...remarks,
            ...(unsaved.has(key)
              ? ['Not kept in this browser: export the run file before you leave.']
              : []),
          ].join(' ')}
        </p>
      </div>
      <div className="run-progress">
        <progress aria-label="Progress" max={total} value={done} />
        <span>
          {makeCountText(done)} of {makeCountText(total)} {units}, {state}
        </span>
      </div>
      <div className="row">
        {running && (
          <IconButton
            labelled
            className="run-button"
            icon={Pause}
            label="Pause"
            onClick={() => void pause()}
          />
        )}
        {!running && unfinished && (
          <IconButton
            labelled
            className="run-button primary"
            icon={Play}
            label="Resume"
            onClick={() => void resume(run)}
          />
        )}
        <ActionMenu actions={exports}>
          <IconButton labelled icon={Download} label="Export the run" />
        </ActionMenu>
        <DeleteButton
          label="Delete the run"
          disabled={running !== null}
          loss={`Its ${makeCountText(done)} finished ${units} will be gone from this browser.`}
          onDelete={() => deleteRun(key)}
        >
          {run && (
            <button type="button" className="button" onClick={() => saveRunFile(run)}>
              Save the run file
            </button>
          )}
        </DeleteButton>
      </div>
    </section>
  );
}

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
