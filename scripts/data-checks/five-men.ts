// Our five-man tables against published figures: Scid's longest mates, and Syzygy's counts and conversions.
import { cliRecords } from '../cli-records';
import { check } from '../tally';

/** In moves, with the first-named side to move and winning. */
const LONGEST_MATES = {
  KRBKR: 65,
  KRNKR: 37,
  KBBKN: 78,
  KQKBB: 81,
  KQKBN: 53,
  KQKNN: 72,
  KQKRB: 70,
  KBNKN: 107,
};
const LONGEST_CONVERSIONS = { KRBKR: 59, KQKRB: 42 };

/** The mover's wins, draws and losses, with mirror images counted once. */
const COUNTS = [
  ['KRBKR', 'white', 29_293_190, 41_749_233, 34_793],
  ['KRBKR', 'black', 691_427, 76_713_757, 4_138_110],
  ['KQKRB', 'white', 48_516_144, 17_432_454, 2_189_584],
  ['KQKRB', 'black', 27_505_714, 34_075_728, 9_495_774],
] as const;

const POSITIONS = {
  mate: { 'k7/7r/3K4/8/6B1/8/4R3/8 w': 129, '6Bk/8/8/7N/8/7K/6n1/8 w': 213 },
  conversion: { '8/3B4/8/1R6/5r2/8/3K4/5k2 w': 117 },
};

interface Census {
  ending: string;
  side: string;
  histogram: number[];
  distinct: { wins: number; draws: number; losses: number };
}

const longestWin = (census?: Census): number =>
  ((census?.histogram.findLastIndex((count, plies) => count > 0 && plies % 2 === 1) ?? -1) + 1) / 2;

export async function checkFiveMen(): Promise<void> {
  for (const metric of ['mate', 'conversion'] as const) {
    const longest = Object.entries(metric === 'mate' ? LONGEST_MATES : LONGEST_CONVERSIONS);
    const options = ['--metric', metric];
    const counted = await cliRecords<Census>(
      'census',
      'endgame',
      longest.map(([ending]) => ending),
      options,
    );
    const censusOf = (ending: string, side: string) =>
      counted.find((own) => own.ending === ending && own.side === side);
    const wrong = longest.filter(
      ([ending, moves]) => longestWin(censusOf(ending, 'white')) !== moves,
    );
    check(
      `five men: the longest wins by ${metric}`,
      wrong.map(([ending]) => `${ending} has ${longestWin(censusOf(ending, 'white'))}`),
      longest.length,
    );
    const miscounted = COUNTS.filter(
      ([ending, side, ...counts]) =>
        Object.values(censusOf(ending, side)?.distinct ?? {}).join() !== counts.join(),
    );
    check(
      'their counts',
      miscounted.map((row) => row.join(' ')),
      COUNTS.length,
    );
    const positions = Object.entries(POSITIONS[metric]);
    const found = await cliRecords<{ plies: number }>(
      'endgame',
      'endgame',
      positions.map(([fen]) => fen),
      options,
    );
    check(
      'their record positions',
      positions.flatMap(([fen, plies], i) => (found.at(i)?.plies === plies ? [] : fen)),
      positions.length,
    );
  }
}
