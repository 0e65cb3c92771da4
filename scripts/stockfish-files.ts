// Puts Stockfish's lite single-threaded build beside the app, under its own names.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import type { Plugin } from 'vite';
import { STOCKFISH_SCRIPT } from '../src/study/jobs/engines.ts';

const { dir: folder, name } = posix.parse(STOCKFISH_SCRIPT);
const require = createRequire(import.meta.url);
const home = dirname(require.resolve('stockfish'));
const packaged = (path: string) => () => readFileSync(join(home, path));

// As `serve` does for our own workers, so that the page can tell a dead Stockfish from a slow one.
const LIFELINE = `// Added by Plyscope:
if (globalThis.importScripts && isSecureContext) {
  const lifeline = crypto.randomUUID();
  navigator.locks.request(lifeline, () => new Promise(() => postMessage({ lifeline })));
}`;
const script = (): string => `${packaged(`bin/${name}.js`)().toString()}\n${LIFELINE}\n`;

const FILES = [
  { file: `${name}.js`, type: 'text/javascript', read: script },
  { file: `${name}.wasm`, type: 'application/wasm', read: packaged(`bin/${name}.wasm`) },
  { file: 'Copying.txt', type: 'text/plain', read: packaged('Copying.txt') },
  // The command line runs the same script, which Node would take for a module of this package.
  { file: 'package.json', type: 'application/json', read: () => '{ "type": "commonjs" }\n' },
];

export const stockfishFiles: Plugin = {
  name: 'stockfish-files',
  generateBundle() {
    for (const { file, read } of FILES)
      this.emitFile({ type: 'asset', fileName: `${folder}/${file}`, source: read() });
  },
  configureServer({ middlewares }) {
    for (const { file, type, read } of FILES) {
      middlewares.use(`/${folder}/${file}`, (_, response) => {
        response.setHeader('Content-Type', type).end(read());
      });
    }
  },
};
