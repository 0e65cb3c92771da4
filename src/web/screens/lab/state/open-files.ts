import { parseAnswerTable } from '../../../../study/experiments/go-deep/answer-table';
import { goDeep } from '../../../../study/experiments/go-deep/go-deep';
import { isRunFile } from '../../../../study/runs/run-file';
import { textOf } from '../../../workers/file-text';
import { importRun, importTable } from './runs';
import { complain, takePositions, useView } from './view';

/** Enough of a file to hold a table's header and first rows. */
const START_BYTES = 16_384;

const takesTables = (): boolean => useView.getState().page === goDeep.id;

export async function openRunFiles(files: File[]): Promise<void> {
  for (const file of files) {
    const text = await textOf([file]);
    if (!text.ok) complain(`${file.name} could not be opened. ${text.message}`);
    else if (takesTables() && !isRunFile(text.value)) await importTable(file.name, text.value);
    else await importRun(file.name, text.value);
  }
}

/** Files are results or positions, whichever the first one is. */
export async function openAnyFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const start = await textOf([new File([files[0].slice(0, START_BYTES)], '')]).catch(() => null);
  const text = start?.ok ? start.value : '';
  if (start === null) complain(`${files[0].name} could not be read. Drop files, not folders.`);
  else if (isRunFile(text) || (takesTables() && parseAnswerTable(text, '').ok))
    await openRunFiles(files);
  else takePositions(files);
}
