import type { Experiment } from '../../study/runs/experiment';
import { type LabRun, mergeInto, whyMismatched } from '../../study/runs/lab-run';
import {
  makeRunFile,
  makeTasksLine,
  parseRunFile,
  RUN_FILE_START,
} from '../../study/runs/run-file';
import { ExitStatus, Failure } from '../failure';
import { tell } from '../output';
import type { AppendFile } from './append-file';

/** Begins the file, or adds its rows to `run`. A file of anything else is left as it is. */
export function resumeFrom<Settings, Task, Row>(
  file: AppendFile,
  experiment: Experiment<Settings, Task, Row>,
  run: LabRun<Settings, Task, Row>,
): void {
  const { text, path } = file;
  if (file.isUnbegun(RUN_FILE_START)) {
    file.mend(true);
    file.append(makeRunFile(run));
    return;
  }
  const refusal = (why: string) =>
    new Failure(
      `Cannot carry on with ${path}. ${why} It was left unchanged: repeat the command that began it, or choose another --out.`,
      ExitStatus.Usage,
    );
  const read = parseRunFile(text, experiment, run.tasks);
  if (!read.ok) throw refusal(read.message);
  const { run: saved, remarks, torn } = read.value;
  const { index, count } = run.header.shard;
  const mismatch =
    whyMismatched(saved.header, run.header) ??
    (saved.shards.has(index)
      ? null
      : `it holds shard ${[...saved.shards].join(', ')} of ${count}, not ${index}`);
  if (mismatch) throw refusal(`${mismatch[0].toUpperCase()}${mismatch.slice(1)}.`);

  for (const remark of remarks) tell(`${path}: ${remark}`);
  file.mend(torn);
  if ([...run.tasks.keys()].some((own) => !saved.tasks.has(own))) file.append(makeTasksLine(run));
  mergeInto(run, {
    ...saved,
    shards: run.shards,
    tasks: run.tasks,
    rows: new Map([...saved.rows].filter(([own]) => run.tasks.has(own))),
  });
}
