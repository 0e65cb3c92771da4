// Reading games: speed, and whether time and memory grow in proportion.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { Chess } from 'chess.js';
import { seededRandom } from '../../src/engine/game/random';
import { timedCommand } from './command';
import { openPage, watchLongTasks } from './page';
import { report } from './report';
import { withFolder } from '../scratch';

const DISTINCT_GAMES = 50;
const PLIES = 80;

/** Random games of forty moves, with tags and a comment on every fourth ply. */
function sampleGames(): string[] {
  const random = seededRandom(4);
  return Array.from({ length: DISTINCT_GAMES }, (_, round) => {
    const game = new Chess();
    for (let ply = 1; ply <= PLIES && !game.isGameOver(); ply++) {
      const moves = game.moves();
      game.move(moves[random.below(moves.length)]);
      if (ply % 4 === 0) game.setComment('[%clk 0:03:00]');
    }
    game.setHeader('Round', String(round));
    return `${game.pgn({ maxWidth: 80 })}\n\n`;
  });
}

const withGames = (counts: number[], use: (files: string[]) => Promise<void>): Promise<void> =>
  withFolder((folder) => {
    const sample = sampleGames().join('');
    const files = counts.map((count) => join(folder, `${count}.pgn`));
    files.forEach((file, i) => writeFileSync(file, sample.repeat(counts[i] / DISTINCT_GAMES)));
    return use(files);
  });

function timeCommand(file: string, games: number): void {
  const { stdout, seconds, megabytes } = timedCommand(['positions', file, '--json']);
  const read = stdout.split('"type":"position"').length - 1;
  if (read !== games) throw new Error(`${read} of ${games} games were read.`);
  const size = (statSync(file).size / 2 ** 20).toFixed(0);
  const measured = `${seconds.toFixed(2)} s, ${Math.round(games / seconds)} a second, peak ${megabytes} MB`;
  report(
    `${games} games (${size} MB), command line`,
    measured,
    '≥ 1000 a second',
    games / seconds >= 1000,
  );
}

async function timePage(browser: Browser, url: string, file: string, games: number): Promise<void> {
  const page = await openPage(browser, `${url}#/analyse?depth=4`);
  await page.waitForTimeout(500);
  const reportLongTasks = await watchLongTasks(page);
  const start = performance.now();
  await page.locator('#open-file').setInputFiles(file);
  await page.getByText(`${games.toLocaleString('en')} games`).waitFor({ timeout: 300_000 });
  const seconds = (performance.now() - start) / 1000;
  report(
    `${games} games, in the page`,
    `${seconds.toFixed(2)} s, ${Math.round(games / seconds)} a second`,
    '≥ 1000 a second',
    games / seconds >= 1000,
  );
  await reportLongTasks('Main-thread tasks over 50 ms');
  await page.close();
}

const benchAt = (counts: number[]) => (browser: Browser, url: string) =>
  withGames(counts, async (files) => {
    files.forEach((file, i) => timeCommand(file, counts[i]));
    await timePage(browser, url, files[files.length - 1], counts[counts.length - 1]);
  });

export const benchReader = benchAt([1000, 10_000]);
export const benchBigFile = benchAt([120_000]);
