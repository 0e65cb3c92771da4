import { describe, expect, test } from 'vitest';
import { pliesToMate } from '../../../src/engine/game/score';
import { ROOT } from '../../../src/engine/search/best-first/stored-tree';
import { DepthFirstProofSearch } from '../../../src/engine/search/proof/dfpn';
import { PnSquared } from '../../../src/engine/search/proof/pn-squared';
import { isSoundProof } from '../../../src/engine/search/proof/proof';
import { INFINITY, ProofNumberSearch } from '../../../src/engine/search/proof/proof-numbers';
import { TextbookGame } from '../../../src/engine/textbook/textbook-game';
import {
  fewestConspirators,
  follow,
  minimax,
  nodesOf,
  randomTree,
  seeds,
  settingFor,
  smallestConspiracies,
  sourceOf,
  storedPart,
} from '../../support/trees';

const numbersAt = ({ pn, dn }, row) =>
  [pn, dn].map((column) => (column.get(row) >= INFINITY ? Infinity : column.get(row)));
const node = (name, ...children) => ({ name, children });
const [WON, LOST, UNKNOWN] = [{ value: 1, terminal: true }, { value: -1, terminal: true }, {}];
const largeTree = (seed) => randomTree(seed, { depth: 8, width: 4, least: -3, most: 3 });

/** Whether the attacker wins within so many plies. */
function wins(source, rootAttacks, plies = Infinity, ply = 0) {
  if (source.terminal) return rootAttacks ? source.value > 0 : source.value < 0;
  if (ply === plies) return false;
  const won = (child) => wins(child, rootAttacks, plies, ply + 1);
  return (ply % 2 === 0) === rootAttacks ? source.children.some(won) : source.children.every(won);
}

/** The proof's longest line, or NaN if it does not hold. */
function replay(source, { replies }, rootAttacks, ply = 0) {
  if (source.terminal) return replies.length === 0 && wins(source, rootAttacks) ? 0 : NaN;
  const needed = (ply % 2 === 0) === rootAttacks ? 1 : source.children.length;
  if (replies.length !== needed || new Set(replies.map(({ move }) => move)).size !== needed)
    return NaN;
  return (
    1 +
    Math.max(
      ...replies.map((reply) =>
        replay(source.children[reply.move - 1], reply, rootAttacks, ply + 1),
      ),
    )
  );
}

test('the worked example comes out step for step', () => {
  const root = node(
    'R',
    node('A', node('A1', WON, UNKNOWN), node('A2', LOST, LOST)),
    node('B', node('B1', UNKNOWN, WON), node('B2', node('B21', WON), LOST), node('B3', WON)),
  );
  const search = new ProofNumberSearch(settingFor(root), { rootAttacks: true, mobility: false });
  const steps = [];
  const conclusion = follow(search, (leaf) => {
    if (leaf !== ROOT) steps.push(`(${numbersAt(search, ROOT)})`);
    if (leaf !== null) steps.push(sourceOf(root, search.tree, leaf).name);
  });
  expect(steps.join(' ')).toBe(
    'R (1,2) A (1,2) B (2,2) A1 (1,2) A2 (3,1) B1 (2,1) B2 (2,1) B21 (1,1) B3 (0,Infinity)',
  );
  expect(conclusion).toBe('proved');
  expect(search.tree.childrenOf(ROOT).map((row) => numbersAt(search, row))).toEqual([
    [Infinity, 0],
    [0, Infinity],
  ]);
});

test.each([true, false])(
  'unit numbers are conspiracy numbers (root attacks: %s)',
  (rootAttacks) => {
    const win = rootAttacks ? 1 : -1;
    const valueOf = (leaf) => (!leaf.terminal ? 0 : wins(leaf, rootAttacks) ? win : -win);
    for (const seed of seeds(100)) {
      const root = randomTree(seed, { depth: 4, width: 3, least: -3, most: 3 });
      const search = new ProofNumberSearch(settingFor(root), { rootAttacks, mobility: false });
      follow(search, (leaf) => {
        const stored = storedPart(root, search.tree);
        const parts = nodesOf(stored);
        expect(
          parts.map(({ row }) => numbersAt(search, row)),
          `seed ${seed}`,
        ).toEqual(
          parts.map((part) => [win, -win].map((value) => fewestConspirators(part, value, valueOf))),
        );
        if (leaf === null) return;
        // The most-proving leaf is in a smallest proof and in a smallest disproof.
        for (const value of [win, -win]) {
          expect(
            smallestConspiracies(stored, value, valueOf)
              .flat()
              .map(({ row }) => row),
          ).toContain(leaf);
        }
      });
    }
  },
);

describe.each([
  ['PN', ProofNumberSearch, {}],
  ['PN from unit numbers', ProofNumberSearch, { mobility: false }],
  ['PN²', PnSquared, {}],
  ['df-pn', DepthFirstProofSearch, {}],
  ['df-pn from unit numbers', DepthFirstProofSearch, { mobility: false }],
  ['df-pn with a tiny table', DepthFirstProofSearch, { tableBytes: 1 }],
])('%s', (_, Search, options) => {
  test.each([true, false])(
    'agrees with minimax at every solved node (root attacks: %s)',
    (rootAttacks) => {
      const conclusions = new Set();
      for (const seed of seeds(40)) {
        const root = largeTree(seed);
        const search = new Search(settingFor(root), { rootAttacks, ...options });
        const conclusion = follow(search, () => {
          const wrong = nodesOf(storedPart(root, search.tree)).filter(({ row, source, ply }) => {
            const [proof, disproof] = numbersAt(search, row);
            if (
              (proof === 0) !== (disproof === Infinity) ||
              (disproof === 0) !== (proof === Infinity)
            )
              return true;
            return proof * disproof > 0
              ? false
              : wins(source, rootAttacks, Infinity, ply) !== (proof === 0);
          });
          expect(wrong.length, `seed ${seed}`).toBe(0);
        });
        conclusions.add(conclusion);
        expect(conclusion).toBe(
          (rootAttacks ? minimax(root) > 0 : minimax(root) < 0) ? 'proved' : 'disproved',
        );
        if (conclusion !== 'proved') continue;
        const proof = search.proof();
        expect(replay(root, proof, rootAttacks)).toBe(proof.plies);
        expect(pliesToMate(search.standing().value)).toBe(proof.plies);
        expect(isSoundProof(new TextbookGame(root), proof, rootAttacks)).toBe(true);
      }
      expect(conclusions.size).toBe(2);
    },
  );

  test('a line limit finds every win within it, and never disproves a longer one', () => {
    const seen = new Set();
    for (const seed of seeds(30)) {
      const root = largeTree(seed);
      for (const longestLine of [1, 2, 3, 5, 6, 7]) {
        const rootAttacks = seed % 2 === 0;
        const conclusion = follow(
          new Search(settingFor(root), { rootAttacks, depth: longestLine, ...options }),
        );
        expect(conclusion === 'proved', `seed ${seed}`).toBe(wins(root, rootAttacks, longestLine));
        seen.add(`${wins(root, rootAttacks) ? 'won' : 'not won'}, ${conclusion}`);
      }
    }
    expect([...seen].sort()).toEqual([
      'not won, disproved',
      'not won, line-length',
      'won, line-length',
      'won, proved',
    ]);
  });

  test('a leaf that cannot be expanded is no disproof', () => {
    const search = new Search(settingFor(node('R', LOST, UNKNOWN)), {
      rootAttacks: true,
      ...options,
    });
    expect(follow(search)).toBe('line-length');
  });
});

test('df-pn makes up for a tiny table with more work', () => {
  const nodesWith = (options) =>
    seeds(20).reduce((sum, seed) => {
      const setting = settingFor(largeTree(seed));
      follow(new DepthFirstProofSearch(setting, { rootAttacks: true, ...options }));
      return sum + setting.effort.nodes;
    }, 0);
  expect(nodesWith({ tableBytes: 1 })).toBeGreaterThan(nodesWith({}));
});
