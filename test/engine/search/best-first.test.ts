// What every best-first search must do, whichever it is.
import { describe, expect, test } from 'vitest';
import { ALGORITHM_IDS, ALGORITHMS, seeksProof } from '../../../src/engine/search/algorithms';
import { NONE, ROOT } from '../../../src/engine/search/best-first/stored-tree';
import { JobRun } from '../../../src/study/jobs/run';
import { jobAt, START, search } from '../../support/positions';

const ENDING = '8/5pk1/6p1/8/3R4/6P1/r4PK1/8 b - - 0 1';
const MATE_IN_2 = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1';
const MATE_IN_4 = 'r6k/6pp/8/6N1/2Q5/8/6PP/7K w - - 0 1';
const ONE_MOVE = '7k/8/8/8/8/8/6q1/7K w - - 0 1';
const PAWNS = '8/5k2/8/5p2/5P2/8/4K3/8 w - - 0 1';
const QUEENS = [
  'qqqqkqqq/qq6/8/8/8/8/QQ6/QQQQKQQQ w',
  'qqqqkqqq/1rq2qr1/2n2n2/8/8/2N2N2/1RQ2QR1/QQQQKQQQ w',
  'q2k2q1/2nqn2b/1n1P1n1b/2rnr2Q/1NQ1QN1Q/3Q3B/2RQR2B/Q2K2Q1 w',
];
const POSITIONS = [ENDING, MATE_IN_2, MATE_IN_4, ONE_MOVE, PAWNS];

const WORDS = {
  move: (node) => `move ${node}`,
  value: (value) => `${value}`,
  interval: (low, high) => `${low} to ${high}`,
  bound: (value, sign) => `${value} by ${sign}`,
  amount: (size) => `${size}`,
  line: (node) => `line ${node}`,
  win: 'mate',
  side: (node) => `side ${node}`,
};

/** Its `search` is there from the start, before it has anything to show. */
const start = (job, history = false) => {
  const own = new JobRun(job, {}, undefined, history);
  return { job, search: own.run.search, advance: (slice) => own.advance(slice) };
};

function inSlices(run, budget) {
  const moments = [];
  for (;;) {
    const batch = run.advance(budget);
    moments.push(...batch.moments);
    if (batch.result) return { ...batch, moments };
  }
}

/** All that can be read of a search: its cells, and what it makes of them. */
function snapshot({ search }) {
  const { tree } = search;
  const mainChildren = Array.from({ length: tree.count }, (_, node) => search.mainChild(node));
  return JSON.stringify([
    tree.cells.subarray(0, tree.cellOf(tree.count, 0)).join(),
    mainChildren,
    search.standing(),
  ]);
}

/** Everything that the account says, of the nodes nearest the root and the leaves in hand. */
function everythingSaid({ job, search }) {
  const { tree } = search;
  const account = ALGORITHMS[job.algorithm].account(search, WORDS);
  const next = tree.nextLeaf.get();
  const path = next === NONE ? [] : tree.pathTo(next);
  const nodes = [ROOT, ...tree.childrenOf(ROOT), ...path, tree.count - 1];
  const picture = account.picture();
  const foci = [undefined, ...(picture.buckets?.keys() ?? [])];
  const marked = foci.flatMap((focus) => account.marked?.(focus) ?? []);
  expect(marked.filter((node) => !(node >= 0 && node < tree.count))).toEqual([]);
  return JSON.stringify(
    [
      account.status(),
      picture,
      nodes.map((node) => [account.label(node), account.facts(node), account.stateOf(node)]),
      path.slice(1).map((node) => account.whyChosen(node)),
    ],
    (_, value) => (Number.isNaN(value) ? 'NaN' : value),
  );
}

test('the time limit holds inside a probe', () => {
  // A clock that gains a millisecond at every look, and probes of many thousand nodes.
  let now = 0;
  const job = jobAt(QUEENS[0], { algorithm: 'bstar', probe: 2, time: 5 });
  const { result } = new JobRun(job, { clock: () => now++ }).advance();
  expect(result).toMatchObject({ outcome: 'budget', limit: 'time' });
  expect(result.nodes).toBeLessThan(5 * 512);
});

test.each(QUEENS)('quiescence does not explode on %s', (fen) => {
  expect(search(fen, { depth: 1, nodes: 30_000 }).result.outcome).toBe('depth');
  expect(search(fen, { algorithm: 'bstar', nodes: 300_000 }).result.bestMove).not.toBeNull();
});

describe.each(ALGORITHM_IDS.filter((id) => ALGORITHMS[id].account && !ALGORITHMS[id].isBaseline))(
  '%s',
  (algorithm) => {
    const jobs = POSITIONS.map((fen) => jobAt(fen, { algorithm, nodes: 4000 }));

    test('neither slices nor history change what it finds', () => {
      for (const job of jobs) {
        const whole = start(job).advance();
        expect(whole.result.nodes).toBeGreaterThan(0);
        expect(inSlices(start(job), { nodes: 37 })).toEqual(whole);
        expect(inSlices(start(job, true), { steps: 1 })).toEqual(whole);
      }
    });

    test('it never passes a node limit, and stops for it only when it is reached', () => {
      for (const nodes of [1, 2, 19, 20, 21, 100, 333, 1000, 2001]) {
        const { result } = search(ENDING, { algorithm, nodes });
        expect(result.nodes).toBeLessThanOrEqual(nodes);
        if (result.outcome === 'budget') expect(result).toMatchObject({ limit: 'nodes', nodes });
      }
    });

    test('a small memory cap ends it in good order', () => {
      // Less than a user may ask for: PN² and df-pn take minutes to fill a megabyte.
      const memory = 1 / 256;
      const { result } = start({
        ...jobAt(START, { algorithm, nodes: 200_000 }),
        memory,
      }).advance();
      expect(result).toMatchObject({ outcome: 'budget', limit: 'memory' });
      expect(result.stored * 4 * 7).toBeLessThan(memory * 2 ** 20);
      expect(result.bestMove === null).toBe(seeksProof(algorithm));
    });

    test('winding shows each step as it was, and does the search no harm', () => {
      for (const job of jobs) {
        const plain = start(job);
        const seen = new Map();
        let batch = plain.advance({ steps: 0 });
        for (let step = 0; !batch.result; step++) {
          if (step < 20 || step % 9 === 0) seen.set(step, snapshot(plain));
          batch = plain.advance({ steps: 1 });
        }

        const run = start(job, true);
        const { tree } = run.search;
        let result = null;
        // These slices end in the middle of expansions too.
        while (!result) {
          ({ result } = run.advance({ nodes: 700 }));
          tree.wind(tree.journal.lastStep >> 1);
        }
        expect(result).toEqual(batch.result);
        for (const step of [...[...seen.keys()].reverse(), ...seen.keys()]) {
          tree.wind(step);
          expect(snapshot(run) === seen.get(step), `${job.fen} at step ${step}`).toBe(true);
        }
        tree.wind(Infinity);
        expect(snapshot(run) === snapshot(plain), job.fen).toBe(true);
      }
    });

    test('its account has something sensible to say at every step', () => {
      for (const job of jobs) {
        const run = start(job, true);
        const { tree } = run.search;
        const { expansions } = run.advance().result;
        for (let step = 0; step <= expansions + 1; step++) {
          tree.wind(step);
          expect(tree.step.get()).toBe(Math.min(step, expansions));
          expect(everythingSaid(run), `${job.fen} at step ${step}`).not.toMatch(
            /NaN|undefined|(move|side) -1/,
          );
        }
      }
    });
  },
);
