import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { adjudicate } from '../../../src/study/experiments/match/game';
import { match, withBothColours } from '../../../src/study/experiments/match/match';
import { balancedOpenings } from '../../../src/study/experiments/match/openings';
import { matchStanding } from '../../../src/study/experiments/match/standing';
import { uciSearcher } from '../../../src/study/runs/uci-searcher';
import { KeptEngine } from '../../../src/study/uci/client';
import { builtinSetup } from '../../support/uci';

function chooseOpenings(seed, length) {
  const source = balancedOpenings(seed);
  return Array.from({ length }, () => source.next().value);
}

async function play(depths, openings, adjudicate = false) {
  const lane = depths.map(() => uciSearcher(new KeptEngine(builtinSetup({ Hash: '1' }))));
  const settings = { contestants: depths.map((depth) => ({ depth })), adjudicate };
  const games = [];
  for (const task of withBothColours(openings))
    games.push({ ...task, ...(await match.perform(task, settings, lane)) });
  return games;
}

test('openings differ from each other, and follow from the seed', () => {
  const lines = (seed) => chooseOpenings(seed, 6).map(({ moves }) => moves.join());
  expect(lines(1)).toEqual(lines(1));
  expect(new Set([...lines(1), ...lines(2)]).size).toBe(12);
});

test('each side has its own limits and its own account, with either colour', async () => {
  const { conduct } = matchStanding(await play([1, 3], chooseOpenings(1, 1)));
  expect(conduct.map(({ meanDepth }) => meanDepth)).toEqual([1, 3]);
});

test.each([
  ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', '1-0', 'checkmate'],
  ['r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1', '0-1', 'checkmate'],
  ['k7/8/8/8/8/8/1q6/K7 w - - 0 1', '1/2-1/2', 'insufficient-material'],
  ['7k/8/8/8/8/8/8/KR6 w - - 99 90', '1/2-1/2', 'fifty-moves'],
])('%s ends %s by %s', async (fen, result, ending) => {
  const [game] = await play([2, 2], [{ fen, moves: [] }]);
  expect(game).toMatchObject({ result, ending });
});

test('a hopeless game is adjudicated only if that is asked for', async () => {
  const openings = [{ fen: 'rn2k1nr/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1', moves: [] }];
  const ending = async (adjudicated) => (await play([1, 1], openings, adjudicated))[0].ending;
  expect(await ending(true)).toBe('adjudication');
  expect(await ending(false)).not.toBe('adjudication');
});

test('a clock loses each move’s time and gains the increment, and the side that runs out forfeits', async () => {
  const heard = [];
  const knight = (ms, ...moves) => ({
    newGame: async () => {},
    async move(job, _, clocks) {
      heard.push(clocks);
      return { move: moves.shift(), score: null, depth: 1, nodes: 1, ms };
    },
  });
  const lane = [knight(100, 'g1f3', 'f3g5', 'g5e4'), knight(450, 'g8f6', 'f6g4', 'g4e5')];
  const settings = { contestants: [{}, {}], clock: { ms: 1000, increment: 50 } };
  const [task] = withBothColours([{ fen: new Chess().fen(), moves: [] }]);
  expect(await match.perform(task, settings, lane)).toMatchObject({
    result: '1-0',
    ending: 'time',
    fault: 'Black ran out of time.',
    moves: ['g1f3', 'g8f6', 'f3g5', 'f6g4', 'g5e4'],
  });
  expect(heard.map(({ wtime, btime }) => `${wtime} ${btime}`)).toEqual([
    '1000 1000',
    '950 1000',
    '950 600',
    '900 600',
    '900 200',
    '850 200',
  ]);
  expect(heard[0]).toMatchObject({ winc: 50, binc: 50 });
});

const times = (count, ...scores) => Array.from({ length: count }, () => scores).flat();

test.each([
  ['both see a win', times(4, { cp: 800 }, { mate: 5 }), '1-0'],
  ['both see a loss', times(8, { mate: -5 }), '0-1'],
  ['only one sees it', times(9, { cp: 800 }, { cp: 100 }), null],
  ['one gives no score', times(40, { cp: 0 }, null), null],
  ['level, but early', times(30, { cp: 0 }), null],
  ['level and late', times(70, { cp: 5 }), '1/2-1/2'],
])('adjudication when %s', (_, scores, result) => {
  expect(adjudicate(scores)).toBe(result);
});
