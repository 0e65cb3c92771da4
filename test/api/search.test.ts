import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALGORITHMS, search } from '../../src/api';

const nim = {
  moves: (heaps) =>
    heaps.flatMap((size, heap) => Array.from({ length: size }, (_, i) => [heap, i + 1])),
  play: (heaps, [heap, take]) => heaps.with(heap, heaps[heap] - take),
  result: (heaps) => (heaps.some(Boolean) ? null : 'loss'),
};
const nimSum = (heaps) => heaps.reduce((sum, size) => sum ^ size);
const heapsOf = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 });

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
const noughts = {
  moves: (cells) => [...cells].flatMap((cell, i) => (cell === '.' ? [i] : [])),
  play: (cells, i) => [...cells].with(i, noughts.moves(cells).length % 2 ? 'x' : 'o').join(''),
  result: (cells) =>
    LINES.some((line) => /xxx|ooo/.test([...line].map((i) => cells[i]).join('')))
      ? 'loss'
      : cells.includes('.')
        ? null
        : 'draw',
};

test.each(['minimax', 'alphabeta', 'conspiracy', 'proof', 'pn2', 'dfpn', 'minmax'])(
  '%s plays Nim as Bouton’s theorem says',
  (algorithm) =>
    fc.assert(
      fc.property(heapsOf, (heaps) => {
        const { value, move, outcome } = search(nim, heaps, { algorithm });
        expect(outcome).not.toBe('budget');
        expect(value === Infinity).toBe(nimSum(heaps) !== 0);
        if (nimSum(heaps) !== 0) expect(nimSum(nim.play(heaps, move))).toBe(0);
      }),
      { seed: 1, numRuns: 25 },
    ),
);

test.each(['bstar', 'pbstar'])('%s follows a good evaluation', (algorithm) => {
  const rules = { ...nim, evaluate: (heaps) => (nimSum(heaps) ? 500 : -500) };
  expect(search(rules, [3, 4, 5], { algorithm })).toMatchObject({
    outcome: 'separated',
    move: [0, 2],
  });
});

test('noughts and crosses has its known tree, and is a draw', () => {
  const start = '.........';
  const steps = [];
  search(noughts, start, {
    algorithm: 'minimax',
    depth: 4,
    onStep: (own) => steps.push(own.nodes),
  });
  expect(steps.map((nodes, i) => nodes - (steps[i - 1] ?? 0))).toEqual([9, 81, 585, 3609]);
  expect(search(noughts, start)).toMatchObject({ outcome: 'converged', value: 0, step: 9 });
  expect(search(noughts, 'xo.......', { algorithm: 'proof' }).outcome).toBe('proved');
  expect(search(noughts, 'x...o....', { algorithm: 'proof' }).outcome).toBe('disproved');
  expect(search(noughts, 'xxxoo....')).toMatchObject({ outcome: 'game-over', value: -Infinity });
});

/** The probe alone never looks further. */
const DEEPENING = ALGORITHMS.filter((algorithm) => algorithm !== 'probe');

test.each(DEEPENING)('%s keeps to its nodes, and reports rising steps', (algorithm) => {
  const steps = [];
  const onStep = ({ step }) => steps.push(step);
  const { outcome, nodes } = search(nim, [7, 8, 9], { algorithm, nodes: 600, onStep });
  expect(outcome).toMatch(/budget|separated/);
  expect(nodes).toBeLessThanOrEqual(600);
  expect(steps.length).toBeGreaterThan(0);
  expect(steps).toEqual([...new Set(steps)].sort((a, b) => a - b));
});

test.each(ALGORITHMS)('%s takes its moves from a Set as from an array', (algorithm) => {
  const rules = { ...nim, moves: (heaps) => new Set(nim.moves(heaps)) };
  expect(search(rules, [2, 3], { algorithm })).toEqual(search(nim, [2, 3], { algorithm }));
});

test.each(DEEPENING)('%s takes no line that was cut short for a result', (algorithm) => {
  // The first player may draw at once, or win at the end of a corridor.
  const corridor = (length) => ({
    moves: (ply) => (ply === 0 ? ['draw', 'on'] : ['on']),
    play: (ply, move) => (move === 'draw' ? -1 : ply + 1),
    result: (ply) => (ply < 0 ? 'draw' : ply === length ? 'loss' : null),
  });
  const [long, short] = [121, 119].map((length) =>
    search(corridor(length), 0, { algorithm, nodes: 50_000 }),
  );
  // B* trusts the evaluation, which sees no difference long before the limit.
  if (long.outcome === 'separated') expect(long.step).toBeLessThan(119);
  else {
    expect(long.outcome).toBe('budget');
    expect(short).toMatchObject({ move: 'on', value: Infinity });
  }
});

test.each([
  [{}, { algorithm: 'oracle' }, 'There is no algorithm "oracle"'],
  [{}, { algoritm: 'proof' }, 'There is no option "algoritm"'],
  [{}, { onStep: true }, 'onStep must be a function'],
  [{}, 'proof', 'The options must be an object'],
  [{ play: undefined }, {}, 'no function play()'],
  [{ moves: () => undefined }, {}, 'moves() gave undefined'],
  [{ moves: async () => [[0, 1]] }, { algorithm: 'pbstar' }, 'moves() gave [object Promise]'],
  [{}, { depth: 0 }, 'The depth must be'],
  [{ result: () => null }, {}, 'moves() gave no move'],
  [{ result: () => true }, {}, 'result() gave true'],
  [{ evaluate: () => undefined }, {}, 'evaluate() gave undefined'],
  [{ moves: () => Array(300).fill([0, 1]) }, {}, 'the most is 256'],
])('a wrong rule or option is named: %j %j', (change, options, message) =>
  expect(() => search({ ...nim, ...change }, [2], options)).toThrow(message),
);
