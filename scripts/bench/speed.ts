// The engine's speed on one thread, with one line and no recording, beside its peers.
import type { Browser } from '@playwright/test';
import { makeShortCountText } from '../../src/study/notation/numbers';
import { makeScoreText, type Score } from '../../src/study/notation/score';
import type { UciClient } from '../../src/study/uci/client';
import { MIDDLEGAMES, MORE_MIDDLEGAMES } from './middlegames';
import { everyEngine, interleaved, searchAfresh, withWarmEngines } from './peers';
import { benchPerft } from './perft';
import { openProbedPage } from './probed-page';
import { median, report, reportAside } from './report';
import { sampleOf } from './sample';
import type { SpeedProbeScope } from './speed-probe';

const POSITIONS = sampleOf([...MIDDLEGAMES, ...MORE_MIDDLEGAMES]);
const SPEED = { ms: 400, leastRatio: 2 };
const DEEP = { depth: 14, mostMs: 1500, giveUpMs: 6000 };
/** Any shallow search may happen on Kb1, so the score must also rise above that of a blind depth. */
const FINE_70 = {
  fen: '8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1',
  move: 'a1b1',
  blindDepth: 12,
  rise: 50,
  ms: 1000,
};

type Cost = { nodes: number; ms: number };

const total = (costs: Cost[], name: keyof Cost): number =>
  costs.reduce((sum, cost) => sum + cost[name], 0);
const speedOf = (costs: Cost[]): number => (1000 * total(costs, 'nodes')) / total(costs, 'ms');

function reportSpeed(host: string, [ours, stockfish]: number[]): void {
  const ratio = ours / stockfish;
  report(
    `Nodes a second in middlegames, ${host}`,
    `${makeShortCountText(ours)}, ${ratio.toFixed(2)} × Stockfish lite's ${makeShortCountText(stockfish)}`,
    `≥ ${SPEED.leastRatio} ×`,
    ratio >= SPEED.leastRatio,
  );
}

async function speedInNode(engines: UciClient[]): Promise<void> {
  const speeds = (await interleaved(engines, POSITIONS, { movetime: SPEED.ms })).map(speedOf);
  reportSpeed('Node', speeds);
  for (let i = 2; i < engines.length; i++)
    reportAside(engines[i].name, makeShortCountText(speeds[i]));
}

async function speedInChromium(browser: Browser, url: string): Promise<void> {
  const page = await openProbedPage(browser, url, 'scripts/bench/speed-probe.ts');
  const race = (fen: string) =>
    page.evaluate((given) => (globalThis as SpeedProbeScope).probe.race(...given), [
      fen,
      SPEED.ms,
    ] as [string, number]);
  for (const fen of MIDDLEGAMES.slice(0, 5)) await race(fen);
  const races: Cost[][] = [];
  for (const fen of POSITIONS) races.push(await race(fen));
  reportSpeed(
    'Chromium',
    [0, 1].map((engine) => speedOf(races.map((costs) => costs[engine]))),
  );
  await page.close();
}

async function timeToDepth(engines: UciClient[]): Promise<void> {
  const { depth, mostMs, giveUpMs } = DEEP;
  const answers = await interleaved(engines, POSITIONS, { depth, movetime: giveUpMs });
  const text = (ms: number): string => (ms === Infinity ? `over ${giveUpMs}` : ms.toFixed(0));
  for (const [i, { name }] of engines.entries()) {
    const times = answers[i].map(({ ms, cutShort }) => (cutShort ? Infinity : ms));
    const measured = `median ${text(median(times))}, worst ${text(Math.max(...times))} ms of ${times.length}`;
    if (i > 0) reportAside(name, measured);
    else
      report(
        `Time to depth ${depth}, one line`,
        measured,
        `median ≤ ${mostMs} ms`,
        median(times) <= mostMs,
      );
  }
}

const centipawnsOf = (score: Score): number => ('cp' in score ? score.cp : score.mate * Infinity);

async function solveFine70(engines: UciClient[]): Promise<void> {
  for (const [i, engine] of engines.entries()) {
    let blind = 0;
    let solved = '';
    await searchAfresh(
      engine,
      FINE_70.fen,
      { movetime: FINE_70.ms },
      ({ depth = 0, found, ms }) => {
        if (!found || ms > FINE_70.ms) return;
        const { move, score } = found.report;
        if (depth <= FINE_70.blindDepth) blind = centipawnsOf(score);
        if (move !== FINE_70.move || centipawnsOf(score) < blind + FINE_70.rise) solved = '';
        else solved ||= `Kb1, ${makeScoreText(score)}, from depth ${depth} and ${ms.toFixed(0)} ms`;
      },
    );
    const measured = solved || 'not solved';
    if (i > 0) reportAside(engine.name, measured);
    else report("Fine's position 70", measured, `≤ ${FINE_70.ms} ms`, solved !== '');
  }
}

export async function benchSpeed(browser: Browser, url: string): Promise<void> {
  await withWarmEngines(everyEngine(), async (engines) => {
    await speedInNode(engines);
    // The older engines prune far less, and would take minutes.
    await timeToDepth(engines.slice(0, 2));
    await solveFine70(engines);
  });
  await speedInChromium(browser, url);
  await benchPerft();
}
