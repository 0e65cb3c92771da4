// The review of a game: its marks against Stockfish's losses, and its speed in the page.
import type { Browser } from '@playwright/test';
import { gameOfLine } from '../../src/study/notation/pgn/game';
import { makeGamePgn } from '../../src/study/notation/pgn/write';
import { cliRecords } from '../cli-records';
import { openPage, watchLongTasks } from './page';
import { report, reportAside, reportTimes } from './report';
import { labelledGames } from './review-games';
import { playClubGames } from './club-games';

export async function benchMarks(): Promise<void> {
  const games = await labelledGames('held-out');
  const pgns = games.map(({ fen, moves }) => makeGamePgn(gameOfLine(fen, moves)));
  const moves = await cliRecords<{ game: number; ply: number; mark: string }>(
    'move',
    'review',
    pgns,
    [],
  );
  const share = (isOfKind: (loss: number) => boolean) => {
    const own = moves.filter(({ game, ply }) => isOfKind(games[game - 1].labels[ply - 1].loss));
    const marked = own.filter(({ mark }) => mark === '?' || mark === '??').length;
    const percent = (100 * marked) / own.length;
    return { percent, text: `${marked} of ${own.length}, ${percent.toFixed(1)}%` };
  };
  const [grave, sound] = [share((loss) => loss >= 20), share((loss) => loss < 3)];
  reportAside('Games; moves', `${games.length}; ${moves.length}`);
  report('Losing 20 points or more, marked ? or ??', grave.text, '85%', grave.percent >= 85);
  report('Losing under 3 points, marked ? or ??', sound.text, 'under 2%', sound.percent < 2);
}

const [PLIES, TIMED_GAMES] = [80, 3];

/** Each game is pasted into a fresh page, in which no worker has been started or compiled. */
export async function benchReview(browser: Browser, url: string): Promise<void> {
  const games = (await playClubGames(1903, 9)).filter(({ moves }) => moves.length >= PLIES);
  const times: number[][] = [];
  for (const { fen, moves } of games.slice(0, TIMED_GAMES)) {
    const page = await openPage(browser, url);
    const reportLongTasks = await watchLongTasks(page);
    const pgn = makeGamePgn(gameOfLine(fen, moves.slice(0, PLIES)));
    times.push(
      await page.evaluate(async (text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        const start = performance.now();
        const paste = new ClipboardEvent('paste', {
          clipboardData,
          bubbles: true,
          cancelable: true,
        });
        document.querySelector('#position')?.dispatchEvent(paste);
        const own = [];
        for (const stage of ['[data-whole=true]', '[data-review=finished]']) {
          while (!document.querySelector(stage)) await new Promise((go) => setTimeout(go, 20));
          own.push(performance.now() - start);
        }
        return own;
      }, pgn),
    );
    await reportLongTasks('Tasks over 50 ms in a review');
    await page.close();
  }
  reportTimes(
    'The first graph of 40 moves',
    times.map(([first]) => first),
    2000,
    'worst',
  );
  reportTimes(
    'The whole review',
    times.map(([, whole]) => whole),
    15_000,
    'worst',
  );
}
