// A trace of a million nodes, from its file to the tree on screen.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { makeCountText } from '../../src/study/notation/numbers';
import { withFolder } from '../scratch';
import { timedCommand } from './command';
import { MIDDLEGAMES } from './middlegames';
import { report, reportAside } from './report';

const NODES = 1_000_000;
const MOST_SECONDS = 5;

export const benchTrace = (browser: Browser, url: string): Promise<void> =>
  withFolder(async (folder) => {
    const file = join(folder, 'trace.jsonl');
    timedCommand(['analyse', MIDDLEGAMES[0], `--nodes=${NODES}`, '--trace', file]);
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${url}#/analyse?depth=1`);
    await page.locator('[data-status=finished]').waitFor();
    const start = performance.now();
    await page.locator('#open-file').setInputFiles(file);
    await page.locator('.trace canvas').waitFor({ timeout: 120_000 });
    const seconds = (performance.now() - start) / 1000;
    await page.close();
    const size = `${makeCountText(NODES)} nodes, ${Math.round(statSync(file).size / 2 ** 20)} MB`;
    report(
      `A trace of ${size}`,
      `${seconds.toFixed(1)} s`,
      `≤ ${MOST_SECONDS} s`,
      seconds <= MOST_SECONDS,
    );
    const command = timedCommand(['trace', file]);
    reportAside(
      'The same, by plyscope trace',
      `${command.seconds.toFixed(1)} s, ${command.megabytes} MB`,
    );
  });
