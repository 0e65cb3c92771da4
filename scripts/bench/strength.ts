// The engine beside version 0.1 as it was released.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { parsePosition } from '../../src/study/notation/epd';
import { unwrap } from '../../src/study/notation/parsed';
import { setText } from '../../src/study/sets/sets';
import { makeEloText, makeShareText } from '../../src/study/stats/elo';
import type { UciClient } from '../../src/study/uci/client';
import { dataLines, hasData, NO_DATA } from '../outside-data';
import { playMatch } from './command';
import { MIDDLEGAMES, MORE_MIDDLEGAMES } from './middlegames';
import { interleaved, PLYSCOPE, withWarmEngines } from './peers';
import { isRight } from './published-move';
import { FIRST_LOSSES, quietLoss } from './quiet';
import { median, report, reportAside } from './report';
import { sampleOf } from './sample';

const RELEASE = { commit: 'd82302a', folder: '.cache/release' };
const MATCH = { openings: 200, ms: 20, leastElo: 200 };
const DEEP = { depth: 14, mostShare: 0.6 };

/** It is built from the repository's history, once, with today's packages. */
function releasedEngine(): string[] {
  const { commit, folder } = RELEASE;
  const program = `${folder}/dist/cli/plyscope.js`;
  if (!existsSync(program)) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${commit} | tar -x -C ${folder}`);
    execSync('npx vite build --ssr --logLevel error', { cwd: folder });
  }
  return [process.execPath, program, 'uci'];
}

/** One position's time swings by a factor of three, so a median needs many. */
async function middlegames(): Promise<string[]> {
  const lines = (await setText('middlegames')).trim().split('\n');
  const more = lines.filter((_, i) => i % 8 === 0).map((line) => unwrap(parsePosition(line)).fen);
  return [...MIDDLEGAMES, ...MORE_MIDDLEGAMES, ...more];
}

async function timeToDepth(engines: UciClient[]): Promise<void> {
  const { depth, mostShare } = DEEP;
  const answers = await interleaved(engines, sampleOf(await middlegames()), {
    depth,
  });
  const [ours, first] = answers.map((own) => median(own.map(({ ms }) => ms)));
  const measured = `${ours.toFixed(0)} ms, ${(ours / first).toFixed(2)} of the release's ${first.toFixed(0)}`;
  report(`Median time to depth ${depth}`, measured, `≤ ${mostShare}`, ours <= mostShare * first);
}

async function winAtChess(engines: UciClient[]): Promise<void> {
  const lines = sampleOf(dataLines('win-at-chess.epd'));
  const fens = lines.map((line) => unwrap(parsePosition(line)).fen);
  const [ours, first] = (await interleaved(engines, fens, { movetime: 100 })).map(
    (own) =>
      own.filter(({ move }, i) => isRight(lines[i], { fen: fens[i], bestMove: move })).length,
  );
  report(
    'Win at Chess at 100 ms',
    `${ours} of ${lines.length}`,
    `≥ the release's ${first}`,
    ours >= first,
  );
}

async function reportQuietLoss(): Promise<void> {
  const [loss, first] = [await quietLoss('alphabeta'), FIRST_LOSSES.alphabeta];
  const most = (2 / 3) * first;
  report(
    'Mean loss in quiet positions',
    `${loss.toFixed(1)}, from ${first}`,
    `≤ ${most.toFixed(1)}`,
    loss <= most,
  );
}

export async function benchLearned(): Promise<void> {
  await withWarmEngines([PLYSCOPE, releasedEngine()], async (engines) => {
    await timeToDepth(engines);
    if (hasData) await winAtChess(engines);
  });
  if (hasData) await reportQuietLoss();
  else console.log(NO_DATA);
}

export function benchRelease(): void {
  const { openings, ms, leastElo } = MATCH;
  const second = releasedEngine()
    .map((word) => `'${word}'`)
    .join(' ');
  const { games, score, elo } = playMatch(openings, { second, time: ms }, '--adjudicate');
  report(
    `${games} games against the release, ${ms} ms a move`,
    makeEloText(elo),
    `≥ +${leastElo} Elo`,
    elo.value >= leastElo,
  );
  reportAside('Score', makeShareText(score));
}
