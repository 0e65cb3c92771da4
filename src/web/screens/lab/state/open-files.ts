import { isRunFile } from '../../../../study/runs/run-file';
import { textOf } from '../../../workers/file-text';
import { importRun } from './runs';
import { complain, setFields, setFiles } from './view';

/** They replace the built-in sets, but for the one that is `kept`. */
export function takePositions(files: File[], kept = 'none'): void {
  setFiles(files);
  setFields({ sets: kept });
}

export async function openRunFiles(files: File[]): Promise<void> {
  for (const file of files) {
    const text = await textOf([file]);
    if (text.ok) await importRun(file.name, text.value);
    else complain(`${file.name} could not be opened. ${text.message}`);
  }
}

/** Dropped files are runs or positions, whichever the first one is. */
export async function openAnyFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const start = await textOf([new File([files[0].slice(0, 200)], '')]).catch(() => null);
  if (start === null) complain(`${files[0].name} could not be read. Drop files, not folders.`);
  else if (start.ok && isRunFile(start.value)) await openRunFiles(files);
  else takePositions(files);
}
