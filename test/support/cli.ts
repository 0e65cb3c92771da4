import { spawnSync } from 'node:child_process';

export const CLI = 'dist/cli/plyscope.js';

/** Runs the built command line. */
export function plyscope(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    encoding: 'utf8',
  });
  const records = args.includes('--json')
    ? stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
  return { status, stdout, stderr, records };
}
