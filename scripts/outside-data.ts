// Position sets that are not part of the project, for checks and benchmarks.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = process.env.PLYSCOPE_DATA ?? '../shared/data';

export const NO_DATA = `Not run: there is no folder ${FOLDER} of outside positions (set PLYSCOPE_DATA).`;
export const hasData = existsSync(FOLDER);
export const dataPath = (name: string): string => join(FOLDER, name);

export const dataLines = (name: string): string[] =>
  readFileSync(dataPath(name), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');
