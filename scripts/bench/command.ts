import { spawnSync } from 'node:child_process';
import { CLI } from '../served-app';

const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

/** Times the whole of a command, start-up included. */
export function timedCommand(words: string[], env: Record<string, string> = {}) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import', REPORT_PEAK, CLI, ...words],
    { encoding: 'utf8', maxBuffer: 2 ** 28, env: { ...process.env, ...env } },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`plyscope ${words[0]} failed: ${stderr}`);
  return {
    stdout,
    stderr,
    seconds,
    megabytes: Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024),
  };
}
