// How an experiment's results are shown: the same in Lab, on the command line and in a report.
import type { Report } from '../figures/html-report';
import type { Exhibit } from '../figures/plot';
import type { DataTable } from '../notation/csv';
import type { Experiment } from './experiment';
import { gapsOf, type LabRun } from './lab-run';

export interface Presentation<Settings, Task, Row> {
  experiment: Experiment<Settings, Task, Row>;
  title: string;
  /** The findings, as sentences. */
  facts(run: LabRun<Settings, Task, Row>): string[];
  exhibits(run: LabRun<Settings, Task, Row>): Exhibit[];
  /** The raw rows. */
  rows(run: LabRun<Settings, Task, Row>): DataTable;
  /** People script against these. */
  records(run: LabRun<Settings, Task, Row>): { type: string }[];
  /** Of an experiment that plays games. `date` is as PGN writes it. */
  pgn?(run: LabRun<Settings, Task, Row>, date: string): string;
}

export const reportOf = <Settings, Task, Row>(
  shown: Presentation<Settings, Task, Row>,
  run: LabRun<Settings, Task, Row>,
): Report => ({
  title: `${shown.title}: ${run.header.name}`,
  facts: [...shown.facts(run), ...gapsOf(run, shown.experiment.units)],
  sections: [{ heading: 'Results', exhibits: shown.exhibits(run) }],
});
