import { describe, expect, test } from 'vitest';
import { search } from '../../src/api';
import { movesIn } from '../../src/engine/game/game';
import { seededRandom } from '../../src/engine/game/random';
import { GAMES } from '../../src/study/games/all-games';
import { plainSettings } from '../../src/study/jobs/job';
import { JobRun } from '../../src/study/jobs/run';
import { plyscope } from '../support/cli';

const EXACT = ['alphabeta', 'minimax', 'bstar', 'conspiracy', 'proof', 'pn2', 'dfpn'];
const read = (game, fen, size) => GAMES[game].read({ fen, moves: [], size });
const solve = (game, fen, size, algorithm = 'alphabeta') =>
  new JobRun({ ...plainSettings(algorithm), game, fen, size, moves: [], pinned: [] }).advance()
    .result;

/** `value` is 1, 0 or −1 for the side to move, and `after` gives that of a move. */
function expectExact(game, fen, size, value, after) {
  for (const algorithm of EXACT) {
    const found = search(game, fen, { algorithm, size, nodes: 5_000_000 });
    expect(found.outcome, `${algorithm} on ${fen}`).not.toBe('budget');
    if (/proved/.test(found.outcome)) expect(found.outcome === 'proved').toBe(value === 1);
    if (found.outcome !== 'disproved')
      expect(after(found.move), `${algorithm} on ${fen}`).toBe(value);
  }
}

describe('Connect Four', () => {
  // By brute force on a grid of letters, sharing nothing with the game's own rules.
  function gridOf(played, width) {
    const columns = Array(width).fill('');
    [...played].forEach((column, i) => (columns[column - 1] += 'ry'[i % 2]));
    return columns;
  }
  const hasFour = (played, width) =>
    /(\w)(\1{3}|(.{7}\1){3}|(.{8}\1){3}|(.{6}\1){3})/.test(
      gridOf(played, width)
        .map((column) => column.padEnd(8))
        .join(''),
    );
  const open = (played, width, height) =>
    hasFour(played, width)
      ? []
      : gridOf(played, width).flatMap((column, i) => (column.length < height ? i + 1 : []));
  function valueOf(played, width, height) {
    const moves = open(played, width, height);
    if (moves.length === 0) return hasFour(played, width) ? -1 : 0;
    return Math.max(...moves.map((move) => 0 - valueOf(played + move, width, height)));
  }

  test('has Tromp’s numbers of positions after each ply', () => {
    const game = read('connect4', 'start').value.open();
    const seen = Array.from({ length: 9 }, () => new Set());
    (function visit(ply) {
      const key = game.position.key.join();
      if (seen[ply].has(key)) return;
      seen[ply].add(key);
      for (const move of ply < 8 ? movesIn(game) : []) {
        game.play(move);
        visit(ply + 1);
        game.undo();
      }
    })(0);
    expect(seen.map(({ size }) => size)).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
  });

  test('ends a game just when there are four in a row, on any board', () => {
    const random = seededRandom(20);
    for (let i = 0; i < 200; i++) {
      const [width, height] = [8 - random.below(5), 7 - random.below(5)];
      let played = '';
      for (let moves = [1]; moves.length > 0; moves = open(played, width, height))
        played += moves[random.below(moves.length)];
      expect(read('connect4', played, `${width}x${height}`).value?.ending).toBe(
        hasFour(played, width) ? 'loss' : 'draw',
      );
    }
  });

  test('every exact search agrees with brute force on seeded endings', () => {
    const random = seededRandom(4);
    const values = new Set();
    for (let found = 0; found < 20;) {
      let played = '';
      for (let moves = [1]; moves.length > 0 && played.length < 13; moves = open(played, 5, 4))
        played += moves[random.below(moves.length)];
      if (hasFour(played, 5)) continue;
      found++;
      const value = valueOf(played, 5, 4);
      values.add(value);
      expectExact('connect4', played, '5x4', value, (move) => 0 - valueOf(played + move, 5, 4));
    }
    expect(values.size).toBe(3);
  });

  test.each(['4x4', '5x4', '4x5'])('is drawn on %s', (size) => {
    expect(solve('connect4', 'start', size)).toMatchObject({
      outcome: 'converged',
      winner: 'draw',
    });
  });

  test.runIf(process.env.PLYSCOPE_LONG)(
    'is won by the second player on ply 24 on 6x4',
    () => {
      const { winner, score, line } = solve('connect4', 'start', '6x4');
      expect([winner, score, line.length]).toEqual(['second', { mate: -12 }, 24]);
      expect(hasFour(line.join(''), 6)).toBe(true);
    },
    120_000,
  );

  test('agrees with the first of Pons’s easy endings: lost to the opponent’s last disc', () => {
    const { winner, line } = solve('connect4', '2252576253462244111563365343671351441');
    expect([winner, line.length]).toEqual(['first', 4]);
  });

  test.each([
    ['4444444', '7x6', 'Move 7 is in column 4, which is full.'],
    ['46', '5x4', 'Move 2 is in column 6, and the columns run from 1 to 5.'],
    ['12121212', '7x6', 'Move 8 comes after four in a row has ended the game.'],
    ['start', '9x7', 'A size is columns by rows'],
    ['e4', '7x6', 'A position is start'],
  ])('refuses %s on %s', (fen, size, message) => {
    expect(read('connect4', fen, size).message).toContain(message);
  });
});

describe('Nim', () => {
  const valueOf = (heaps) => (heaps.reduce((sum, heap) => sum ^ heap) === 0 ? -1 : 1);
  function after(heaps, move) {
    const [heap, taken] = move.split(':').map(Number);
    return -valueOf(heaps.with(heap - 1, heaps[heap - 1] - taken));
  }
  const random = seededRandom(1901);
  const heapsOf = (count, most) => Array.from({ length: count }, () => 1 + random.below(most));

  test('every exact search finds Bouton’s rule', () => {
    for (const heaps of [[1, 2, 3], [2, 2], ...Array.from({ length: 8 }, () => heapsOf(3, 3))])
      expectExact('nim', heaps.join(), undefined, valueOf(heaps), (move) => after(heaps, move));
  });

  test('alpha-beta finds it in larger heaps, through its table', () => {
    for (const heaps of [[1, 3, 5, 7], ...Array.from({ length: 10 }, () => heapsOf(5, 6))]) {
      const { winner, bestMove } = solve('nim', heaps.join(' '));
      expect(winner).toBe(valueOf(heaps) > 0 ? 'first' : 'second');
      expect(after(heaps, bestMove)).toBe(valueOf(heaps));
    }
  });

  test('with several lines, it converges only once each has its result', () => {
    const job = {
      ...plainSettings('alphabeta', { lines: 3 }),
      game: 'nim',
      fen: '3,4,5',
      moves: [],
      pinned: [],
    };
    const { moves } = new JobRun(job).advance().depths.at(-1);
    expect(moves.slice(0, 3).map(({ score }) => Math.sign(score.mate))).toEqual([1, -1, -1]);
  });

  test.each(['3,,5', '-1', '1,1,1,1,1,1,1,1,1', '121'])('refuses %s', (fen) => {
    expect(read('nim', fen).ok).toBe(false);
  });
});

test('the command line takes a size for Connect Four alone', () => {
  const run = (...words) => plyscope([...words, '--json']);
  const small = ['--game', 'connect4', '--size', '4x4'];
  expect(run('perft', 'start', ...small, '--depth', '5').records).toMatchObject([
    { leaves: 4 ** 5 - 4 },
  ]);
  expect(run('compare', '121212', ...small, '--algorithm', 'bstar,proof').records).toMatchObject([
    ...Array(2).fill({ position: '121212', size: '4x4', bestMove: '1', winner: 'first' }),
    ...Array(2).fill({ type: 'referee', bestMove: '1', outcome: 'wins' }),
  ]);
  expect(run('analyse', '3,4,5', '--game', 'nim').records.at(-1)).toMatchObject({
    bestMove: '1:2',
  });
  expect(run('analyse', '3,4,5', '--game', 'nim', '--size', '4x4').status).toBe(2);
});

test.each([
  ['a move in the eighth column', '8', /Best move Y\d/],
  ['a seventh disc in one column', '1111111', /Best move Y\d/],
  ['a game won in the eighth column', '8181818', /won|wins/],
])('the conclusion reads %s on the board that was searched', (_, position, conclusion) => {
  const board = ['--game', 'connect4', '--size', '8x7'];
  const { status, stdout } = plyscope(['analyse', position, ...board, '--depth', '3']);
  expect(status).toBe(0);
  expect(stdout).toMatch(conclusion);
});
