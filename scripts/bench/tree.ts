// What recording a tree costs, and drawing it.
import type { Browser } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { makeShortCountText } from '../../src/study/notation/quantities';
import { MIDDLEGAMES } from './middlegames';
import { openPage } from './page';
import type { ProbeScope } from './probe';
import { report, reportTimes } from './report';

const NODES = 1_000_000;

async function bundleProbe(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: 'scripts/bench/probe.ts', formats: ['es'] },
      rolldownOptions: { output: { topLevelVar: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

export async function benchTree(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser, url);
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.addScriptTag({ type: 'module', content: await bundleProbe() });
  await page.waitForFunction('globalThis.probe');

  const time = (fen: string, record: boolean) =>
    page.evaluate((given) => (globalThis as ProbeScope).probe.searchTime(...given), [
      fen,
      NODES,
      record,
    ] as [string, number, boolean]);
  await time(MIDDLEGAMES[0], true);
  let [plain, recorded] = [0, 0];
  for (const fen of MIDDLEGAMES.slice(0, 5)) {
    plain += await time(fen, false);
    recorded += await time(fen, true);
  }
  const speed = (ms: number): string => makeShortCountText((5 * NODES * 1000) / ms);
  const cost = 100 * (1 - plain / recorded);
  report(
    'Speed lost to recording',
    `${cost.toFixed(0)}% (${speed(plain)} to ${speed(recorded)} nodes/s)`,
    '≤ 25%',
    cost <= 25,
  );

  const { rows, times } = await page.evaluate(
    (fen) => (globalThis as ProbeScope).probe.redrawTimes(fen),
    MIDDLEGAMES[1],
  );
  reportTimes(`Redraw of an unfolded ${makeShortCountText(rows)}-node tree`, times, 16, 'median');
  await page.close();
}
