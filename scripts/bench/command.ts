import { spawnSync } from 'node:child_process';
import type { Standing } from '../../src/study/experiments/match/standing';
import { CLI } from '../served-app';
import { countFromEnvironment, SAMPLE } from './sample';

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

/** `options` are those of `plyscope match`. Each opening is played with both colours. */
export function playMatch(openings: number, options: object, ...flags: string[]) {
  const usual = {
    games: 2 * Math.min(openings, SAMPLE),
    jobs: countFromEnvironment('PLYSCOPE_JOBS', 1),
  };
  const words = Object.entries({ ...usual, ...options }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const { stdout } = timedCommand(['match', '--json', ...words, ...flags]);
  return JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as Standing &
    Record<'first' | 'second', Standing['conduct'][number]>;
}
