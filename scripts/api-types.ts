// Writes the API's type declarations beside its code, as one file that imports nothing.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import type { Option } from '../src/engine/search/core/definition';

const union = (names: readonly string[]): string => names.map((name) => `'${name}'`).join(' | ');

function typeOf(option: Option): string {
  if (option.kind === 'count') return 'number';
  return option.kind === 'choice'
    ? union(option.choices)
    : `(${union(Object.keys(option.switches))})[]`;
}

/** The types that follow from the lists of searches and games. */
async function derivedTypes(): Promise<string[]> {
  const { tsImport } = await import('tsx/esm/api');
  const load = (path: string): Promise<unknown> => tsImport(path, pathToFileURL('./').href);
  const { ALGORITHM_IDS, OPTIONS } = (await load(
    './src/engine/search/algorithms.ts',
  )) as typeof import('../src/engine/search/algorithms');
  const { GAME_IDS } = (await load(
    './src/study/games/all-games.ts',
  )) as typeof import('../src/study/games/all-games');
  const fields = Object.entries(OPTIONS).map(
    ([name, option]) =>
      `  /** ${option.name}. ${option.purpose} */\n  ${name}?: ${typeOf(option)};\n`,
  );
  return [
    `type Algorithm = ${union(ALGORITHM_IDS)};`,
    `type GameId = ${union(GAME_IDS)};`,
    `interface SearchOptions {\n${fields.join('')}}`,
  ];
}

export const apiTypes: Plugin = {
  name: 'api-types',
  async generateBundle() {
    const { default: typescript } = await import('typescript');
    const declare = (path: string): string =>
      typescript.transpileDeclaration(readFileSync(path, 'utf8'), {}).outputText;
    const [rules] = /interface Rules<[^]*?\n\}/.exec(declare('src/engine/game/rules.ts')) ?? [];
    const index = declare('src/api/index.ts').replace(/^import .*\n/gm, '');
    const source = [...(await derivedTypes()), rules, index].join('\n');
    this.emitFile({ type: 'asset', fileName: 'index.d.ts', source });
  },
};
