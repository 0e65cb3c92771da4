import { chmodSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { apiTypes } from './scripts/api-types.ts';
import { netLoops } from './scripts/assemble.ts';
import { offlineFiles } from './scripts/offline-files.ts';
import { stockfishFiles } from './scripts/stockfish-files.ts';

const define = await netLoops();

// V8 compiles a module's `const` tables into the code that reads them; a `var` it must look up.
const keepConst = { topLevelVar: false };

// npm marks a command executable only when it links it, and each build replaces the file.
const executable = {
  name: 'executable',
  writeBundle: () => chmodSync('dist/cli/plyscope.js', 0o755),
};

// The first screen's script is cut into parts that each load in a task of their own, as one would be long.
const PARTS = {
  react: /node_modules\/(react|react-dom|scheduler)\//,
  libraries: /node_modules\/(?!.*\.css)/,
  chess: /src\/engine\/chess\//,
  engine: /src\/engine\//,
  study: /src\/study\//,
  app: /./,
};
const groups = Object.entries(PARTS).map(([name, test]) => ({
  name,
  test,
  tags: ['$initial' as const],
}));
const partByPart = {
  name: 'part-by-part',
  transformIndexHtml: {
    order: 'post' as const,
    handler(html: string): string {
      const preloads = /<link rel="modulepreload" crossorigin href="(.*?)">/g;
      const parts = Array.from(html.matchAll(preloads), ([, src]) => src);
      const scripts = parts.map(
        (src) => `<script type="module" crossorigin src="${src}"></script>`,
      );
      return html.replace(preloads, '').replace('<script type="module"', `${scripts.join('')}$&`);
    },
  },
};

// `vite build` makes the web app, and `vite build --ssr` the command line and the API.
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  define,
  plugins: isSsrBuild
    ? [apiTypes, executable]
    : [react(), partByPart, stockfishFiles, offlineFiles],
  worker: { format: 'es', rolldownOptions: { output: keepConst } },
  build: isSsrBuild
    ? {
        outDir: 'dist/cli',
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: {
          input: [
            'src/cli/plyscope.ts',
            'src/cli/engines/search-thread.ts',
            'src/cli/engines/helper-thread.ts',
            'src/api/index.ts',
          ],
          // All in one folder, so that `builtFile` finds the same files from any of them.
          output: { ...keepConst, chunkFileNames: '[name]-[hash].js' },
        },
      }
    : {
        outDir: 'dist/web',
        // The largest is the detector of encodings, which loads with the first file opened.
        chunkSizeWarningLimit: 1200,
        rolldownOptions: { output: { codeSplitting: { groups } } },
        license: { fileName: 'third-party-licences.txt' },
      },
  test: {
    // By default one core is left idle, and two cores are common.
    maxWorkers: '100%',
    // Searches run several times faster when Node itself loads them, and stay compiled from file to file.
    execArgv: ['--import', 'tsx'],
    server: { deps: { external: [/\/src\//] } },
    isolate: false,
    setupFiles: ['test/support/setup.ts'],
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
