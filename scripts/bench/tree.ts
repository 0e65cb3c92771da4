// What recording a tree costs, and drawing it.
import type { Browser } from '@playwright/test';
import { makeShortCountText } from '../../src/study/notation/numbers';
import { MIDDLEGAMES } from './middlegames';
import type { ProbeScope } from './probe';
import { openProbedPage } from './probed-page';
import { report, reportTimes } from './report';

const NODES = 1_000_000;

export async function benchTree(browser: Browser, url: string): Promise<void> {
  const page = await openProbedPage(browser, url, 'scripts/bench/probe.ts');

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

  for (const folded of [false, true]) {
    const { nodes, times } = await page.evaluate(
      (given) => (globalThis as ProbeScope).probe.redrawTimes(...given),
      [MIDDLEGAMES[1], folded] as [string, boolean],
    );
    const kind = folded ? 'folded' : 'unfolded';
    reportTimes(`Redraw of ${makeShortCountText(nodes)} nodes, ${kind}`, times, 16, 'median');
  }
  await page.close();
}
