// Goals on games given by their rules, against a recursion that shares no code with the searches.
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { search as searchGame } from '../../../src/api';
import { nested } from '../../../src/study/jobs/flat-proof';
import { RETI, START, search } from '../../support/positions';

/** A position is the path to it, which decides its moves and its value for the first player. */
function randomGame(seed) {
  const hash = (path) =>
    [...path].reduce((sum, move) => Math.imul(sum ^ +move, 2654435761) >>> 7, seed * 7919);
  const value = (path) => (path ? value(path.slice(0, -1)) + (hash(path) % 121) - 60 : 0);
  const moves = (path) => ['1', '2', '3'].slice(0, 1 + (hash(path) % 3));
  const rules = {
    moves,
    play: (path, move) => path + move,
    result: () => null,
    evaluate: (path) => (path.length % 2 ? -1 : 1) * value(path),
  };
  const forces = (path, gain, plies) => {
    const below = (move) => forces(path + move, gain, plies);
    if (path.length % 2) return moves(path).every(below);
    return (path !== '' && value(path) >= gain) || (path.length < plies && moves(path).some(below));
  };
  return { rules, forces };
}

test.each(['proof', 'pn2', 'dfpn'])('%s decides a gain as brute force does', (algorithm) => {
  const answers = new Set();
  for (let seed = 1; seed <= 150; seed++) {
    const { rules, forces } = randomGame(seed);
    const [goal, depth] = [1 + (seed % 60), 1 + (seed % 7)];
    const { outcome } = searchGame(rules, '', { algorithm, goal, depth });
    expect(outcome, `seed ${seed}`).toBe(forces('', goal, depth) ? 'proved' : 'disproved');
    answers.add(outcome);
  }
  expect(answers.size).toBe(2);
});

test('a proved gain has every defence, stays within its plies, and claims no mate', () => {
  const { result, proof } = search(RETI, { algorithm: 'proof', goal: 250, depth: 5 });
  expect(result).toMatchObject({
    outcome: 'proved',
    bestMove: 'h5f7',
    score: null,
    goal: 250,
    plies: 5,
  });
  const game = new Chess(RETI);
  const replay = (replies, ply) => {
    const moves = Object.keys(replies);
    expect(ply).toBeLessThanOrEqual(5);
    if (moves.length > 0) expect(moves).toHaveLength(ply % 2 ? game.moves().length : 1);
    for (const move of moves) {
      game.move(move);
      replay(replies[move], ply + 1);
      game.undo();
    }
  };
  replay(nested(proof), 0);
});

test.each([
  [START, {}, 'disproved'],
  ['4k3/8/8/3q4/4P3/8/8/4K2R w - - 0 1', { depth: 1 }, 'proved'],
  ['r3k3/2N4p/8/8/8/8/P7/4K3 b - - 0 1', { attacker: 'white' }, 'proved'],
  ['r3k3/2N4p/8/8/8/8/P7/4K3 b - - 0 1', {}, 'disproved'],
])('a pawn in %s with %o is %s', (fen, settings, outcome) => {
  const { result } = search(fen, { algorithm: 'proof', goal: 100, ...settings });
  expect(result.outcome).toBe(outcome);
  expect(result.probeNodes).toBeLessThan(result.nodes);
});
