// What simulated processors cost, and what real threads gain.
import type { Browser } from '@playwright/test';
import { geometricMean, sum } from 'simple-statistics';
import { METHODS } from '../../src/engine/search/parallel/methods';
import { MINIX_NODE_TIME } from '../../src/engine/search/parallel/minix';
import { parsePosition } from '../../src/study/notation/epd';
import { makeShortCountText } from '../../src/study/notation/numbers';
import { unwrap } from '../../src/study/notation/parsed';
import { SCHEMAS, USUAL_MESSAGE } from '../../src/study/parallel/simulation';
import middlegames from '../../src/study/sets/middlegames.json' with { type: 'json' };
import { makeEloText, makeShareText } from '../../src/study/stats/elo';
import { makeLink } from '../../src/study/views/link-fields';
import { playMatch } from './command';
import { MIDDLEGAMES, MORE_MIDDLEGAMES } from './middlegames';
import { openPage } from './page';
import { interleaved, PLYSCOPE, withWarmEngines } from './peers';
import { openProbedPage } from './probed-page';
import type { ParallelProbeScope } from './parallel-probe';
import { report, reportAside } from './report';
import { sampleOf } from './sample';

const POSITIONS = sampleOf([...MIDDLEGAMES, ...MORE_MIDDLEGAMES]);
/** One position's time to depth varies by half. The helpers' plan was chosen on the start of this set. */
const MANY_POSITIONS = sampleOf([
  ...MIDDLEGAMES,
  ...MORE_MIDDLEGAMES,
  ...middlegames.slice(-32).map((epd) => unwrap(parsePosition(epd)).fen),
]);
const SIMULATED = { processors: 256, depth: 8, positions: 6, mostTimes: 5 };
const THREADS = { depth: 16, leastSpeed: 1.8, leastSpeedup: 1.3 };
const MATCH = { openings: 60, ms: 20 };

type Cost = { nodes: number; ms: number };

const speedOf = (costs: Cost[]): number =>
  (1000 * sum(costs.map(({ nodes }) => nodes))) / sum(costs.map(({ ms }) => ms));

export async function benchSimulation(browser: Browser, url: string): Promise<void> {
  const page = await openProbedPage(browser, url, 'scripts/bench/parallel-probe.ts');
  const { processors, depth, positions, mostTimes } = SIMULATED;
  for (const method of SCHEMAS.method.options) {
    const times: number[][] = [];
    // The first position only warms the code up.
    for (const fen of POSITIONS.slice(0, positions + 1)) {
      const job = { fen, moves: [], method, processors, depth, off: [], message: USUAL_MESSAGE };
      times.push(
        await page.evaluate((own) => (globalThis as ParallelProbeScope).probe.race(own), job),
      );
    }
    const [simulated, real] = [0, 1].map((i) => sum(times.slice(1).map((pair) => pair[i])));
    report(
      `${METHODS[method].name}, ${processors} processors, depth ${depth}`,
      `${(simulated / real).toFixed(1)} × a real search of the same nodes`,
      `≤ ${mostTimes} ×`,
      simulated <= mostTimes * real,
    );
  }
  const minix = await page.evaluate(
    (fens) => (globalThis as ParallelProbeScope).probe.minixNode(fens),
    POSITIONS.slice(0, positions),
  );
  reportAside(
    'A node of Minix, in nodes of Phoenix',
    `${minix.toFixed(2)}; simulated as ${MINIX_NODE_TIME}`,
  );
  await page.close();
}

function reportThreads(host: string, [one, two]: Cost[][]): void {
  const { depth, leastSpeed, leastSpeedup } = THREADS;
  const speed = speedOf(two) / speedOf(one);
  const speedup = geometricMean(one.map(({ ms }, i) => ms / two[i].ms));
  report(
    `Two threads' nodes a second, ${host}`,
    `${speed.toFixed(2)} × ${makeShortCountText(speedOf(one))}`,
    `≥ ${leastSpeed} ×`,
    speed >= leastSpeed,
  );
  report(
    `Two threads to depth ${depth}, ${host}`,
    `${speedup.toFixed(2)} × as fast, over ${one.length} positions`,
    `≥ ${leastSpeedup} ×`,
    speedup >= leastSpeedup,
  );
}

/** In Analyse itself, which draws the tree meanwhile. */
async function threadsInChromium(browser: Browser, url: string): Promise<Cost[][]> {
  const page = await openPage(browser, url);
  const search = async (fen: string, threads: number, depth: number): Promise<Cost> => {
    await page.goto(url + makeLink('analyse', { fen, threads, depth, lines: 1 }));
    await page.locator('.progress[data-status=searching]').waitFor();
    const progress = page.locator('.progress[data-status=finished]');
    await progress.waitFor({ timeout: 120_000 });
    const [nodes, ms] = await Promise.all(
      ['data-nodes', 'data-ms'].map((name) => progress.getAttribute(name)),
    );
    return { nodes: Number(nodes), ms: Number(ms) };
  };
  for (const fen of MIDDLEGAMES.slice(-2)) await search(fen, 2, THREADS.depth - 1);
  const costs: Cost[][] = [[], []];
  for (const fen of POSITIONS) {
    for (const threads of [1, 2])
      costs[threads - 1].push(await search(fen, threads, THREADS.depth));
  }
  await page.close();
  return costs;
}

export async function benchThreads(browser: Browser, url: string): Promise<void> {
  await withWarmEngines(
    [PLYSCOPE, PLYSCOPE],
    async (engines) =>
      reportThreads('Node', await interleaved(engines, MANY_POSITIONS, { depth: THREADS.depth })),
    [{}, { Threads: '2' }],
  );
  reportThreads('Chromium', await threadsInChromium(browser, url));
}

export function benchThreadsMatch(): void {
  const { openings, ms } = MATCH;
  const { games, score, elo } = playMatch(
    openings,
    { 'first-threads': 2, time: ms, jobs: 1 },
    '--adjudicate',
  );
  reportAside(
    `Two threads against one, ${games} games at ${ms} ms`,
    `${makeShareText(score)}, Elo ${makeEloText(elo)}`,
  );
}
