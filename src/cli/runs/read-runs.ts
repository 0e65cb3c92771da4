import { existsSync } from 'node:fs';
import { type Parsed, refuse } from '../../study/notation/parsed';
import type { Experiment } from '../../study/runs/experiment';
import { type LabRun, mergeInto } from '../../study/runs/lab-run';
import { parseRunFile } from '../../study/runs/run-file';
import { ExitStatus } from '../failure';
import { nameOfInput, readText } from '../input';
import { printRecord, tell } from '../output';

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
