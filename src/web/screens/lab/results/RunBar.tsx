import { Download, Pause, Play } from 'lucide-react';
import { makeCsv } from '../../../../study/notation/csv';
import { makeCountText, makeRoughTimeText } from '../../../../study/notation/numbers';
import { type LabRun, missingShards } from '../../../../study/runs/lab-run';
import { makeProgressText } from '../../../../study/runs/pool';
import { makeReportPage, type Results } from '../../../../study/runs/presentation';
import type { RunCard } from '../../../storage/run-shelf';
import { Button, IconButton } from '../../../ui/buttons';
import ActionMenu from '../../../ui/ActionMenu';
import { DeleteButton } from '../../../ui/overlays';
import { saveFile } from '../../../ui/save';
import { pause, resume, useRunner } from '../state/runner';
import { deleteRun, saveRunFile, selectRun, unsaved, useCards, useRuns } from '../state/runs';
import { complain, useFields, useView } from '../state/view';

interface Props {
  /** Absent for another program's table of results. */
  run?: LabRun;
  card: RunCard;
  units: string;
  /** What a reader of the results should know. */
  remarks?: string[];
  results: Results;
}

/** A run's name, its progress, and what can be done with it. */
export function RunBar({ run, card, units, remarks = [], results }: Props) {
  const { key, experiment, name, about, done, total } = card;
  const running = useRunner((state) => (state.running?.key === key ? state.running : null));
  const unfinished = run && done < run.tasks.size;
  const missing = run ? missingShards(run) : [];
  const state = running
    ? running.msLeft === null
      ? 'running'
      : `about ${makeRoughTimeText(running.msLeft)} left`
    : unfinished
      ? 'paused'
      : missing.length > 0
        ? `missing shards: ${missing.join(', ')}`
        : 'finished';
  const { pgn } = results;
  const exports = {
    ...(run && { 'Run file': () => saveRunFile(run) }),
    'Raw rows as CSV': () =>
      saveFile(`${experiment}-rows.csv`, makeCsv(results.rows()), 'text/csv'),
    'Report as HTML': () =>
      void makeReportPage(results)
        .then((page) => saveFile(`${experiment}-report.html`, page, 'text/html'))
        .catch(() => complain('The report could not be made. Reload the page to try again.')),
    ...(pgn && {
      'Games as PGN': () => saveFile(`${experiment}.pgn`, pgn(), 'application/x-chess-pgn'),
    }),
  };
  const notes = [`${about}.`, ...remarks];
  if (unsaved.has(key))
    notes.push('Not kept in this browser: export the run file before you leave.');

  return (
    <section className="lab-card row run-bar" aria-label="Run">
      <div>
        <h2>{name}</h2>
        <p className="muted">{notes.join(' ')}</p>
      </div>
      <div className="run-progress">
        <progress aria-label="Progress" max={total} value={done} />
        <span>
          {makeProgressText(done, total, units)}, {state}
        </span>
      </div>
      <div className="row">
        {(running ?? unfinished) && (
          <IconButton
            labelled
            className={running ? 'run-button' : 'run-button primary'}
            icon={running ? Pause : Play}
            label={running ? 'Pause' : 'Resume'}
            onClick={() => void (running ? pause() : run && resume(run))}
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
          {run && <Button onClick={() => saveRunFile(run)}>Save the run file</Button>}
        </DeleteButton>
      </div>
    </section>
  );
}

/** Stands where a run's bar will be. */
export function NoRun({ question, about }: { question: string; about: string }) {
  const { run } = useFields();
  const isHere = useRuns(({ cards }) => cards?.some(({ key }) => key === run) ?? true);
  const page = useView((state) => state.page);
  const unfinished = useCards(page).findLast(({ done, total }) => done < total);
  const starting = useRunner(({ running }) => running?.key === null);
  const absent =
    'This link’s run is not in this browser. Open its file, or press Start to make it from the form.';
  const linked = isHere ? 'Opening the run…' : <b role="status">{absent}</b>;
  return (
    <section className="lab-card row run-bar" aria-label="Run">
      <div>
        <h2>{question}</h2>
        <p className="muted">{starting ? 'Starting the engines…' : run ? linked : about}</p>
      </div>
      {unfinished && !run && !starting && (
        <Button
          className="button primary"
          title={unfinished.name}
          onClick={() => void selectRun(unfinished)}
        >
          Open the unfinished run
        </Button>
      )}
    </section>
  );
}
