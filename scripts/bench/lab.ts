// Lab's pool, and a run of the size of Guid and Bratko's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { goDeep } from '../../src/study/experiments/go-deep/go-deep';
import { unwrap } from '../../src/study/notation/parsed';
import { finishedTasks, newRun } from '../../src/study/runs/lab-run';
import { makeRunFile, parseRunFile } from '../../src/study/runs/run-file';
import { dataPath, hasData } from '../outside-data';
import { CLI } from '../served-app';
import { timedCommand } from './command';
import { report, reportAside } from './report';
import { residentMegabytes } from './resident';
import { withFolder } from '../scratch';

const POSITIONS = 40_000;

export const benchWorkers = (): Promise<void> =>
  withFolder(async (folder) => {
    const words = (name: string, jobs: number) => [
      'go-deep',
      'set:middlegames',
      '--sample',
      '400',
      '--depth',
      '10',
      '--jobs',
      String(jobs),
      '--out',
      join(folder, name),
    ];
    const [one, two] = [1, 2].map((jobs) => timedCommand(words(`${jobs}`, jobs)).seconds);
    report(
      'Two workers over one',
      `${(one / two).toFixed(2)} (${one.toFixed(1)} s, ${two.toFixed(1)} s)`,
      '≥ 1.8',
      one / two >= 1.8,
    );
    // What the machine allows: its two cores may be two threads of one.
    const start = performance.now();
    await Promise.all(
      ['a', 'b'].map((name) =>
        once(spawn(process.execPath, [CLI, ...words(name, 1)], { stdio: 'ignore' }), 'exit'),
      ),
    );
    reportAside(
      'Two separate processes over one',
      ((2000 * one) / (performance.now() - start)).toFixed(2),
    );
  });

/** Real rows to depth 12, repeated, as searching 40,000 would take hours. */
function writeBigRun(folder: string): string {
  const [small, big] = ['small.jsonl', 'big.jsonl'].map((name) => join(folder, name));
  timedCommand(['go-deep', 'set:endgames', '--sample', '40', '--depth', '12', '--out', small]);
  const { run } = unwrap(parseRunFile(readFileSync(small, 'utf8'), goDeep));
  const real = finishedTasks(run);
  const copies = Array.from({ length: POSITIONS }, (_, i) => real[i % real.length]);
  const grown = newRun(
    goDeep,
    { ...run.header, tasks: copies.map(({ task }) => task) },
    run.header.engines,
  );
  copies.forEach(({ row }, i) => grown.rows.set(i, row));
  writeFileSync(big, makeRunFile(grown));
  return big;
}

export const benchBigRun = (browser: Browser, url: string): Promise<void> =>
  withFolder(async (folder) => {
    const file = writeBigRun(folder);
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: 'block',
    });
    const charted = page.locator('[data-series="This run"] circle').first();
    const time = async (name: string, open: () => Promise<unknown>): Promise<void> => {
      const start = performance.now();
      await open();
      await charted.waitFor();
      const seconds = (performance.now() - start) / 1000;
      const megabytes = await residentMegabytes(browser);
      report(
        name,
        `${seconds.toFixed(2)} s, ${megabytes} MB`,
        '< 3 s, 500 MB',
        seconds < 3 && megabytes < 500,
      );
    };
    await page.goto(`${url}#/lab/go-deep?sets=none`);
    const input = page.getByLabel('Open a run file: files');
    await input.waitFor({ state: 'attached' });
    await time('40,000 positions charted, from a file', () => input.setInputFiles(file));
    await page.waitForTimeout(2000);
    await time('40,000 positions charted, after a reload', () => page.reload());
    await page.close();
    const { seconds, megabytes } = timedCommand([
      'report',
      file,
      '--html',
      join(folder, 'report.html'),
    ]);
    reportAside('plyscope report --html on them', `${seconds.toFixed(2)} s, ${megabytes} MB`);
  });

export function benchMasterMoves(): void {
  const input = hasData ? [dataPath('new-york-1924.pgn'), '--sample', '1000'] : ['set:classics'];
  const { stdout, seconds } = timedCommand([
    'master-moves',
    ...input,
    '--depth',
    '3',
    '--jobs',
    '1',
    '--json',
  ]);
  const speed = (JSON.parse(stdout.split('\n')[0]) as { n: number }).n / seconds;
  report(
    'Master moves ranked at depth 3, one core',
    `${speed.toFixed(0)} positions a second, start-up included`,
    '≥ 50',
    speed >= 50,
  );
}
