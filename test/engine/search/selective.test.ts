// BPIP, meta-greedy and fixed-width search, against enumeration and brute force.
import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { Effort } from '../../../src/engine/game/effort';
import { seededRandom } from '../../../src/engine/game/random';
import errors from '../../../src/engine/search/best-first/errors.json';
import { Bpip } from '../../../src/engine/search/bpip/bpip';
import { Run } from '../../../src/engine/search/core/run';
import { FixedWidth } from '../../../src/engine/search/fixed-width/fixed-width';
import { MetaGreedy, normalExcess } from '../../../src/engine/search/metagreedy/metagreedy';
import { TextbookGame } from '../../../src/engine/textbook/textbook-game';
import { plainSettings } from '../../../src/study/jobs/job';
import mates from '../../../src/study/sets/mates.json';
import { finish } from '../../support/searches';

const settingOf = (root) => ({ game: new TextbookGame(root), effort: new Effort(), side: 0 });
const leaf = (low, high) => ({ interval: [low, high] });
const inner = (...children) => ({ interval: [0, 9], children });
const leavesOf = (node) => node.children?.flatMap(leavesOf) ?? [node];
const valueOf = (node, read, sign = 1) =>
  node.children
    ? sign * Math.max(...node.children.map((own) => sign * valueOf(own, read, -sign))) + 0
    : read(node);

function randomTree(random, plies, isRoot = true) {
  const low = random.below(8);
  const own = { interval: [low, low + 2 * random.below(4)] };
  if (plies === 0 || (!isRoot && random.below(4) === 0)) return own;
  return { ...own, children: [0, 1].map(() => randomTree(random, plies - 1, false)) };
}

/** The search with all of the tree's inner nodes expanded, and the row of each node. */
function grownWhole(Search, root) {
  const search = new Search(settingOf(root), { cost: 0 });
  const rows = new Map();
  const grow = (node, row) => {
    rows.set(node, row);
    if (!node.children) return;
    Array.from(search.grow(row));
    node.children.forEach((child, i) => grow(child, search.tree.firstChild(row) + i));
  };
  grow(root, 0);
  return { search, rows };
}

describe('BPIP', () => {
  test('has the worked example’s means, U and relevances', () => {
    const root = inner(inner(leaf(0, 4), leaf(2, 6)), leaf(1, 3));
    const { search, rows } = grownWhole(Bpip, root);
    const weights = search.distributions();
    expect(root.children.map((move) => weights.meanOf(rows.get(move)))).toEqual([1.5, 2]);
    expect(weights.utility()).toBe(5 / 8);
    expect(leavesOf(root).map((own) => weights.relevances().get(rows.get(own)))).toEqual([
      1 / 2,
      3 / 8,
      1 / 4,
    ]);
  });

  test('agrees with the enumeration of every joint outcome, on 150 seeded trees', () => {
    const random = seededRandom(7);
    for (let i = 0; i < 150; i++) {
      const root = randomTree(random, 3);
      const leaves = leavesOf(root);
      const worlds = Array.from(
        { length: 2 ** leaves.length },
        (_, bits) => (own) => own.interval[(bits >> leaves.indexOf(own)) & 1],
      );
      const meanIn = (some, node, sign) =>
        some.reduce((sum, read) => sum + valueOf(node, read, sign), 0) / some.length;
      const utilityIn = (some) =>
        meanIn(some, root, 1) - Math.max(...root.children.map((move) => meanIn(some, move, -1)));

      const { search, rows } = grownWhole(Bpip, root);
      const weights = search.distributions();
      expect(weights.chancesOf(0).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      expect(weights.utility()).toBeCloseTo(utilityIn(worlds), 9);
      const relevances = weights.relevances();
      leaves.forEach((own, at) => {
        const changes = [0, 1].map((end) =>
          Math.abs(
            utilityIn(worlds.filter((_, bits) => ((bits >> at) & 1) === end)) - utilityIn(worlds),
          ),
        );
        expect(relevances.get(rows.get(own)) ?? 0).toBeCloseTo((changes[0] + changes[1]) / 2, 9);
      });
    }
  });

  test('has a whole distribution for each class of leaf', () => {
    for (const chances of errors) expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
  });

  test.each(['bpip', 'metagreedy'])('%s thinks less when time costs more', (algorithm) => {
    const fen = 'r1b1r1k1/1pp1n1pp/p1pb1p2/5P2/4P3/1NN5/PPP3PP/R1B2RK1 b - - 0 12';
    const [dear, cheap] = [100_000, 0].map(
      (cost) =>
        finish({
          ...plainSettings(algorithm, { cost, probe: 0, nodes: 20_000 }),
          fen,
          moves: [],
          pinned: [],
        }).result,
    );
    expect(dear).toMatchObject({ outcome: 'satisfied', expansions: 1 });
    expect(cheap.expansions).toBeGreaterThan(10);
  });
});

describe('meta-greedy search', () => {
  test('has the normal loss function of the tables', () => {
    const table = [
      [0, 0.3989],
      [1, 0.0833],
      [2, 0.0085],
      [-1, 1.0833],
    ];
    for (const [z, loss] of table) expect(normalExcess(z)).toBeCloseTo(loss, 4);
  });

  test('gives each leaf the gain that integrating over its value gives, on 100 seeded trees', () => {
    const random = seededRandom(8);
    const middle = ({ interval }) => (interval[0] + interval[1]) / 2;
    for (let i = 0; i < 100; i++) {
      const root = randomTree(random, 3);
      const { search, rows } = grownWhole(MetaGreedy, root);
      const values = (read) => root.children.map((move) => valueOf(move, read, -1));
      const best = values(middle).indexOf(Math.max(...values(middle)));
      const gains = new Map(search.prospects().map((own) => [own.leaf, own.gain]));
      for (const own of leavesOf(root)) {
        let gain = 0;
        for (let z = -5; z < 5; z += 0.02) {
          const x = middle(own) + z * (own.interval[1] - middle(own));
          const then = values((node) => (node === own ? x : middle(node)));
          gain +=
            ((Math.max(...then) - then[best]) * 0.02 * Math.exp((-z * z) / 2)) /
            Math.sqrt(2 * Math.PI);
        }
        expect(gains.get(rows.get(own)) ?? 0).toBeCloseTo(gain, 2);
      }
    }
  });
});

describe('fixed-width search', () => {
  function estimated(random, plies) {
    const children =
      plies > 0 ? Array.from({ length: 4 }, () => estimated(random, plies - 1)) : undefined;
    return { value: random.below(1000) - 500, children };
  }
  /** Minimax over the windows alone. */
  function windowed(node, width, margin, sign = 1) {
    if (!node.children) return node.value;
    const ranked = node.children.toSorted((a, b) => sign * (b.value - a.value));
    const kept = ranked
      .slice(0, width)
      .filter(({ value }) => sign * (ranked[0].value - value) <= margin);
    return sign * Math.max(...kept.map((own) => sign * windowed(own, width, margin, -sign))) + 0;
  }

  test('returns the minimax value of the windows, with or without deepening', () => {
    const random = seededRandom(9);
    for (let i = 0; i < 200; i++) {
      const root = estimated(random, 4);
      const options = {
        width: 1 + (i % 4),
        margin: i % 3 ? 1000 : 200,
        depth: i % 5 ? 4 : undefined,
      };
      const run = new Run(() => new FixedWidth(settingOf(root), options));
      run.advance();
      expect(run.search.standing().value).toBe(windowed(root, options.width, options.margin));
    }
  });

  test('claims no mate that a dropped defence would stop', () => {
    const isMated = (game, moves) =>
      game.isCheckmate() ||
      (moves > 0 &&
        game.moves().length > 0 &&
        game
          .moves()
          .every((reply) =>
            after(game, reply, () =>
              game.moves().some((move) => after(game, move, () => isMated(game, moves - 1))),
            ),
          ));
    function after(game, move, look) {
      game.move(move);
      const seen = look();
      game.undo();
      return seen;
    }
    const claims = mates
      .slice(0, 300)
      .filter((_, i) => i % 10 === 0)
      .flatMap((line) => {
        const fen = `${line.split(' ').slice(0, 4).join(' ')} 0 1`;
        const { result } = finish({
          ...plainSettings('fixed-width', { width: 2, depth: 3 }),
          fen,
          moves: [],
          pinned: [],
        });
        const game = new Chess(fen);
        return Math.abs(result.score.mate) === 2
          ? [after(game, result.bestMove, () => isMated(game, 1))]
          : [];
      });
    expect(claims.length).toBeGreaterThan(0);
    expect(claims).not.toContain(false);
  });
});
