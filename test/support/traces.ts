import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import ts from 'typescript';

export const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';

const EXAMPLES = {
  python: { file: 'examples/connect4_trace.py', run: (code) => ['python3', '-c', code] },
  typescript: {
    file: 'examples/chess-trace.ts',
    run: (code) => [
      process.execPath,
      '--input-type=module',
      '-e',
      ts.transpile(code, { target: 'ESNext', module: 'ESNext' }),
      '-',
    ],
  },
};

/** The trace that an example prints, with the bug planted if one is given. */
export function exampleTrace(language, words, [right, wrong] = ['', '']) {
  const { file, run } = EXAMPLES[language];
  const code = readFileSync(file, 'utf8');
  if (!code.includes(right)) throw new Error(`${file} has no ${right}`);
  const [program, ...rest] = run(code.replace(right, wrong));
  const { stdout, stderr, error } = spawnSync(program, [...rest, ...words], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error || stderr) throw error ?? new Error(stderr);
  return stdout;
}
