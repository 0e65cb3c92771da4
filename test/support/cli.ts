import { spawnSync } from 'node:child_process';

// Tables that the tests build are kept for the next test, and out of the user's own cache.
process.env.PLYSCOPE_CACHE = 'node_modules/.cache/plyscope-tables';

export const CLI = 'dist/cli/plyscope.js';

/** Runs the built command line. */
export function plyscope(args, input = '', env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  const records = args.includes('--json')
    ? stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
  return { status, stdout, stderr, records };
}
