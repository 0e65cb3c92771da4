import { existsSync, readFileSync, statSync } from 'node:fs';
import { type Parsed, refuse } from '../../study/notation/parsed';
import type { Experiment } from '../../study/runs/experiment';
import { type LabRun, mergeInto, usualEvaluation, whyMismatched } from '../../study/runs/lab-run';
import {
  makeRunFile,
  makeTasksLine,
  parseRunFile,
  peekHeader,
  RUN_FILE_START,
} from '../../study/runs/run-file';
import { nameOfInput, readText } from '../io/input';
import { ExitStatus, printRecord, tell, usageError } from '../io/output';
import type { AppendFile } from './append-file';

export interface NamedText {
  name: string;
  text: string;
}

export function refuseFile(name: string, message: string, json: boolean, line = 1): void {
  process.exitCode = ExitStatus.Refused;
  if (json) printRecord({ type: 'error', message: `${name}: ${message}`, line, file: name });
  tell(`${name}: ${line > 1 ? `line ${line}: ` : ''}${message}`);
}

async function textOf(file: string): Promise<Parsed<string>> {
  if (file !== '-' && !file.includes('\n') && !existsSync(file))
    return refuse('There is no such file.');
  return readText(file).catch((error: unknown) => refuse((error as Error).message));
}

/** A file that cannot be read is reported, and left out. */
export async function readFiles(files: string[], json: boolean): Promise<NamedText[]> {
  const texts = [];
  for (const file of files) {
    const name = file === '-' || file.includes('\n') ? nameOfInput(file) : file;
    const text = await textOf(file);
    if (text.ok) texts.push({ name, text: text.value });
    else refuseFile(name, text.message, json);
  }
  return texts;
}

/** The first sound file says which run is meant. One of another run is reported, and left out. */
export function mergeFiles<Settings, Task, Row>(
  files: NamedText[],
  experiment: Experiment<Settings, Task, Row>,
  json: boolean,
): LabRun<Settings, Task, Row> | null {
  let first: { name: string; run: LabRun<Settings, Task, Row> } | null = null;
  for (const { name, text } of files) {
    const read = parseRunFile(text, experiment);
    if (!read.ok) {
      refuseFile(name, read.message, json);
      continue;
    }
    const { run, remarks } = read.value;
    first ??= { name, run };
    const mismatch = mergeInto(first.run, run);
    if (mismatch)
      refuseFile(name, `It does not match ${first.name}, and was refused: ${mismatch}.`, json);
    else for (const remark of remarks) tell(`${name}: ${remark}`);
  }
  return first?.run ?? null;
}

/** Of a command that names none, and may be carrying on the run in `out`. */
export function evaluationFor({ out }: { out?: string }): 'learned' | undefined {
  const isFile = out !== undefined && statSync(out, { throwIfNoEntry: false })?.isFile();
  const header = peekHeader(isFile ? readFileSync(out, 'utf8') : '');
  return usualEvaluation(header.ok ? header.value : undefined);
}

/** Begins the file, or adds its rows to `run`. A file of anything else is left as it is. */
export function resumeFrom(file: AppendFile, experiment: Experiment, run: LabRun): void {
  const { text, path } = file;
  if (file.beginIfNew(RUN_FILE_START, () => makeRunFile(run))) return;
  const cannotResume = (why: string) =>
    usageError(
      `Cannot carry on with ${path}. ${why} It was left unchanged: repeat the command that began it, or choose another --out.`,
    );
  const read = parseRunFile(text, experiment, run.tasks);
  if (!read.ok) throw cannotResume(read.message);
  const { run: saved, remarks, torn } = read.value;
  const { index, count } = run.header.shard;
  const mismatch =
    whyMismatched(saved.header, run.header) ??
    (saved.shards.has(index)
      ? null
      : `it holds shard ${[...saved.shards].join(', ')} of ${count}, not ${index}`);
  if (mismatch) throw cannotResume(`${mismatch[0].toUpperCase()}${mismatch.slice(1)}.`);

  for (const remark of remarks) tell(`${path}: ${remark}`);
  file.mend(torn);
  if ([...run.tasks.keys()].some((own) => !saved.tasks.has(own))) file.append(makeTasksLine(run));
  for (const [own, row] of saved.rows) if (run.tasks.has(own)) run.rows.set(own, row);
}
