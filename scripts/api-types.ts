// Writes the API's type declarations beside its code.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const apiTypes: Plugin = {
  name: 'api-types',
  async generateBundle() {
    const { default: typescript } = await import('typescript');
    for (const name of ['index', 'types']) {
      const source = readFileSync(`src/api/${name}.ts`, 'utf8');
      const { outputText } = typescript.transpileDeclaration(source, {});
      this.emitFile({ type: 'asset', fileName: `${name}.d.ts`, source: outputText });
    }
  },
};
