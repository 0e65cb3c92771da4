import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/chess/movegen';
import { isStockSacrifice } from '../../src/engine/search/alphabeta/stock-sacrifices';
import { criticalErrors, withGames } from '../../src/study/experiments/selective/selective';
import { someOfEach } from '../../src/study/experiments/which-search/which-search';
import { plainSettings } from '../../src/study/jobs/job';
import { boardOf } from '../../src/study/notation/line';
import { makeUci } from '../../src/study/notation/moves';
import { plyscope } from '../support/cli';
import { finish } from '../support/searches';

describe('stock sacrifices', () => {
  const GIFT = 'rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 0 7';
  const known = (fen) => {
    const board = boardOf({ fen, moves: [] });
    return legalMoves(board)
      .filter((move) => isStockSacrifice(board, move))
      .map(makeUci);
  };

  test('the Greek gift is known for either colour, and not without its knight', () => {
    expect(known(GIFT)).toEqual(['d3h7']);
    expect(known('r2qk2r/ppp2ppp/2nb1n2/1B1p4/3Pp3/4P3/PPPN1PPP/R1BQ1RK1 b kq - 0 8')).toEqual([
      'd6h2',
    ]);
    expect(known(GIFT.replace('2NB1N2', '2NB4'))).toEqual([]);
  });

  test('with the switch on, it is found at a lesser depth', () => {
    const [off, on] = ['off', 'on'].map((sacrifices) =>
      finish({
        ...plainSettings('alphabeta', { depth: 7, sacrifices }),
        fen: GIFT,
        moves: [],
        pinned: [],
      }).depths.findIndex(({ moves }) => moves[0].move === 'd3h7'),
    );
    expect(on).toBeGreaterThan(-1);
    expect(on).toBeLessThan(off < 0 ? Infinity : off);
  });
});

describe('which search, when', () => {
  test('takes as many of each kind as there are, up to the count, and none twice', () => {
    const trials = ['Mates', 'Mates', ...Array(10).fill('Quiet')].map((kind, fen) => ({
      kind,
      fen,
    }));
    expect(someOfEach(trials, 3).map(({ fen }) => fen)).toEqual([0, 2, 1, 5, 8]);
  });

  test('finds no loss in a mate in one, and refuses a bad budget', () => {
    const mate = '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - dm 1;';
    const { records } = plyscope(['which-search', '-', '--budgets', '3000', '--json'], mate);
    const trials = records.filter(({ type }) => type === 'trial');
    expect(trials.map(({ algorithm }) => algorithm)).toEqual(
      expect.arrayContaining(['probe', 'bpip', 'sss']),
    );
    expect(
      trials.filter(({ kind, move, loss }) => kind !== 'Mates' || move !== 'd1d8' || loss !== 0),
    ).toEqual([]);
    expect(plyscope(['which-search', '--budgets', 'many']).stderr).toContain('A budget must be');
  });
});

describe('selective search', () => {
  test.each([
    [[0, -250, -260], 1],
    [[0, -150, -300], 0],
    [[-300, -900], 0],
    [[900, 500], 0],
    [[900, 100, -150], 2],
  ])('the scores %j hold %i critical errors', (seen, count) =>
    expect(criticalErrors(seen)).toBe(count),
  );

  test.each([
    [0, 0],
    [6, 3],
    [7, 4],
    [500, 49],
  ])('%i games start from %i positions', (games, starts) =>
    expect(withGames(Array(49).fill({}), games).filter(({ plays }) => plays)).toHaveLength(starts),
  );

  test('a narrow window misses a quiet mate, and full width against itself scores a half', () => {
    const position = '2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - bm Qg6;';
    const flags = ['--widths', '2', '--depths', '3', '--games', '2', '--nodes', '2000', '--json'];
    const [narrow, full] = plyscope(['selective', '-', ...flags], position).records;
    expect(narrow).toMatchObject({ width: 2, games: 2, found: [{ depth: 3, count: 0, n: 1 }] });
    expect(full).toMatchObject({ width: null, score: { value: 50 }, found: [{ count: 1 }] });
  });
});
