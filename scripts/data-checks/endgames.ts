// Our tables against Miguel Ballicora's Gaviota tables.
import { ENDINGS } from '../../src/engine/databases/endgames/endings';
import { cliRecords } from '../cli-records';
import { dataLines } from '../outside-data';
import { check } from '../tally';

/** Built in seconds. `npm run check:endings` does all 35. */
const QUICK = ['KQK', 'KRK', 'KBK', 'KNK', 'KPK', 'KQKR', 'KBNK'];

interface Census {
  ending: string;
  side: string;
  legal: number;
  wins: number;
  draws: number;
  losses: number;
  histogram: number[];
}

const rowsOf = (name: string): string[][] =>
  dataLines(name)
    .slice(1)
    .map((line) => line.split('\t'));

export async function checkEndgames(all: boolean): Promise<void> {
  const endings = all ? ENDINGS : QUICK;
  const samples = rowsOf('endgame-samples.tsv').filter(
    ([, , , ending]) => all || endings.includes(ending),
  );
  const found = await cliRecords<{ result: string; plies: number }>(
    'endgame',
    'endgame',
    samples.map(([fen]) => fen),
    [],
  );
  const wrong = samples.filter(
    ([, result, plies], i) =>
      found.at(i)?.result !== result || found[i].plies !== Math.max(0, Number(plies) || 0),
  );
  check(
    `samples of ${endings.length} endings`,
    wrong.map(([fen]) => fen),
    samples.length,
  );

  const counted = await cliRecords<Census>('census', 'endgame', endings, []);
  const published = rowsOf('endgame-counts.tsv').filter(
    ([ending]) => all || endings.includes(ending),
  );
  const differs = ([ending, side, ...cells]: string[]): boolean => {
    const own = counted.find((census) => census.ending === ending && census.side.startsWith(side));
    const histogram = own?.histogram
      .flatMap((count, plies) => (count > 0 ? [`${plies}:${count}`] : []))
      .join(' ');
    return (
      [own?.legal, own?.wins, own?.draws, own?.losses, histogram].join() !==
      [...cells.slice(0, 4), (cells.at(8) ?? '').replace('-', '')].join()
    );
  };
  check(
    'their counts and histograms',
    published.filter(differs).map((row) => row.slice(0, 2).join(' ')),
    published.length,
  );
}
