import { Download, Pause, Play, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Report } from '../../../../study/figures/html-report';
import { type DataTable, makeCsv } from '../../../../study/notation/csv';
import { makeCountText, makeRoughTimeText } from '../../../../study/notation/quantities';
import { missingShards } from '../../../../study/runs/lab-run';
import { ActionMenu } from '../../../ui/ActionMenu';
import { Dialog } from '../../../ui/Dialog';
import { IconButton } from '../../../ui/IconButton';
import { saveFile } from '../../../ui/save';
import { pause, resume, useRunner } from '../state/runner';
import { type AnyRun, cardOf, deleteRun, keyOf, saveRunFile, unsaved } from '../state/runs';
import { complain } from '../state/view';

interface Props {
  run: AnyRun;
  units: string;
  /** What a reader of the results should know. */
  remarks?: string[];
  rows: () => DataTable;
  report: () => Report;
  /** Further things to save, by their names in the menu. */
  extras?: Record<string, () => void>;
}

/** A run's name, its progress, and what can be done with it. */
export function RunBar({ run, units, remarks = [], rows, report, extras }: Props) {
  const { header, tasks } = run;
  const key = keyOf(header);
  const running = useRunner((state) => (state.running?.key === key ? state.running : null));
  const [deleting, setDeleting] = useState(false);
  const { done, total, about } = cardOf(run);
  const missing = missingShards(run).map((shard) => `${shard}/${header.shard.count}`);
  const state = running
    ? running.msLeft === null
      ? 'running'
      : `about ${makeRoughTimeText(running.msLeft)} left`
    : done < tasks.size
      ? 'paused'
      : missing.length > 0
        ? `missing shards: ${missing.join(', ')}`
        : 'finished';
  const saveReport = async (): Promise<void> => {
    const { makeHtmlReport } = await import('../../../../study/figures/html-report');
    saveFile(`${header.experiment}-report.html`, makeHtmlReport(report()), 'text/html');
  };
  const exports = {
    'Run file': () => saveRunFile(run),
    'Raw rows as CSV': () => saveFile(`${header.experiment}-rows.csv`, makeCsv(rows()), 'text/csv'),
    'Report as HTML': () =>
      void saveReport().catch(() =>
        complain('The report could not be made. Reload the page to try again.'),
      ),
    ...extras,
  };

  return (
    <section className="lab-card run-bar" aria-label="Run">
      <div>
        <h2>{header.name}</h2>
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
        {!running && done < tasks.size && (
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
        <IconButton
          icon={Trash2}
          label="Delete the run"
          disabled={running !== null}
          onClick={() => setDeleting(true)}
        />
      </div>
      {deleting && (
        <Dialog title="Delete this run?" onClose={() => setDeleting(false)}>
          <div className="command-box">
            <p>
              Its {makeCountText(done)} finished {units} will be gone from this browser.
            </p>
            <div className="row">
              <button type="button" className="button" onClick={() => saveRunFile(run)}>
                Save the run file
              </button>
              <button
                type="button"
                className="button primary"
                onClick={() => void deleteRun(key).then(() => setDeleting(false))}
              >
                Delete
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </section>
  );
}
