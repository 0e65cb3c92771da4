import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { search } from '../../../src/api';
import { entrantsFrom } from '../../../src/cli/runs/contestant-options';
import { lookAt } from '../../../src/engine/textbook/story';
import { plainSettings } from '../../../src/study/jobs/job';
import { JobRun } from '../../../src/study/jobs/run';
import { traceOf } from '../../support/learn';
import { START } from '../../support/positions';

const runOn = (game, fen, settings) =>
  new JobRun({ ...plainSettings('mcts', settings), game, fen, moves: [], pinned: [] });

const THREE = /^(?:...)*([xo])\1\1|^.{0,2}([xo])..\2..\2|^([xo])...\3...\3|^..([xo]).\4.\4/;
const turnIn = (cells) => (cells.replace(/[xo]/g, '').length % 2 ? 'x' : 'o');
const after = (cells, cell) => [...cells].with(cell, turnIn(cells)).join('');

test.each(['x', 'o'])('as %s, never loses at tic-tac-toe to any play, on 50,000 nodes', (mark) => {
  const seen = new Set();
  (function play(cells) {
    if (seen.has(cells)) return;
    seen.add(cells);
    if (THREE.test(cells)) expect(turnIn(cells), cells).not.toBe(mark);
    else if (!cells.includes('.')) return;
    else if (turnIn(cells) === mark)
      play(after(cells, search('tictactoe', cells, { algorithm: 'mcts', nodes: 50_000 }).move - 1));
    else [...cells].forEach((own, cell) => own === '.' && play(after(cells, cell)));
  })('.........');
  expect(seen.size).toBeGreaterThan(100);
});

test('a seed repeats its play-outs, and another seed makes others', () => {
  const results = [7, 7, 8].map(
    (seed) => runOn('connect4', 'start', { nodes: 5000, seed }).advance().result,
  );
  expect(results[1]).toEqual(results[0]);
  expect(results[2].expansions).not.toBe(results[0].expansions);
});

test.each([
  ['connect4', 'start', {}],
  ['tictactoe', 'xx.oo....', { solver: 'off' }],
  [undefined, START, { probe: 0 }],
  [undefined, START, { formula: 'uct' }],
  [undefined, '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1', { solver: 'off' }],
])('on %s %s %j, a node’s visits are its children’s and its own', (game, fen, settings) => {
  const run = runOn(game, fen, { nodes: 10_000, ...settings });
  expect(run.advance().result).toMatchObject({ outcome: 'budget', nodes: 10_000 });
  const { tree, visits } = run.search;
  expect(visits.get(0)).toBeGreaterThan(20);
  for (let node = 1; node < tree.count; node++) {
    if (tree.isLeaf(node)) continue;
    const below = tree.childrenOf(node).reduce((sum, child) => sum + visits.get(child), 0);
    expect(visits.get(node)).toBe(below + 1);
  }
});

test('the solver proves a mate that chess.js confirms', () => {
  const fen = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1';
  const { result } = runOn(undefined, fen, { nodes: 200_000, probe: 0 }).advance();
  expect(result).toMatchObject({ outcome: 'converged', bestMove: 'a1a6', score: { mate: 2 } });
  const chess = new Chess(fen);
  chess.move(result.bestMove);
  const replies = chess.moves({ verbose: true });
  expect(replies.length).toBeGreaterThan(0);
  for (const { after } of replies) expect(new Chess(after).moves().join()).toContain('#');
});

test('the stepper’s sums are UCB1’s, from the totals and visits in the picture', () => {
  const trace = traceOf('((3 12 8) (2 4 6) (14 5 2))', { a: 'mcts', 'a.iterations': '60' });
  const recordOf = (node, at) => {
    const { text, note = text } = lookAt(trace, node, at);
    return note.split('/').map(Number);
  };
  const selections = [...trace.steps.entries()].filter(([, { kind }]) => kind === 'select');
  expect(selections.length).toBeGreaterThan(60);
  for (const [at, { node, text }] of selections) {
    const scoreOf = (child) => {
      const [total, visits] = recordOf(child, at);
      return total / visits + 1.41 * Math.sqrt(Math.log(recordOf(node.parent, at).at(-1)) / visits);
    };
    expect(Math.abs(Number(/= ([\d.]+)/.exec(text)[1]) - scoreOf(node)), text).toBeLessThan(0.011);
    expect(Math.max(...node.parent.children.map(scoreOf)) - scoreOf(node), text).toBeLessThan(
      0.011,
    );
  }
  expect(trace.steps.filter(({ kind }) => kind === 'simulate')).toHaveLength(60);
});

test('the seed of a run’s sample is not that of its searches', () => {
  const options = {
    engine: 'builtin',
    algorithm: 'alphabeta',
    nodes: 9,
    seed: '5',
    contestant: ['mcts seed=3'],
  };
  expect(entrantsFrom(options).map(({ contestant }) => contestant.seed)).toEqual([undefined, 3]);
});
