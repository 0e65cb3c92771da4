import { expect, test } from 'vitest';
import { ROOT } from '../../../src/engine/search/best-first/stored-tree';
import { ProbabilityBStar } from '../../../src/engine/search/pbstar/pbstar';
import {
  follow,
  minimax,
  nodesOf,
  randomTree,
  seeds,
  settingFor,
  sourceOf,
  storedPart,
  withSoundIntervals,
} from '../../support/trees';

function searchOf(seed) {
  const root = withSoundIntervals(
    randomTree(seed, { depth: 5, width: 4, least: -20, most: 20 }),
    seed,
  );
  const setting = settingFor(root);
  return { root, search: new ProbabilityBStar(setting, {}) };
}

/** The nodes at or below `top` whose probability breaks a rule. */
function misweighed(search, top) {
  const [forcer, target] = [search.forcer.get(), search.targetVal.get()];
  const chanceAt = ({ row }) => search.optPrb.get(row);
  return nodesOf(top).filter((part) => {
    const chance = chanceAt(part);
    const reached = forcer * minimax(part, part.ply) >= forcer * target;
    if (!(chance >= 0 && chance <= 1) || (chance === 1) !== reached) return true;
    if (part.children.length === 0) return false;
    const chances = part.children.map(chanceAt);
    const forcing = (part.ply % 2 === 0) === forcer > 0;
    const expected = forcing ? Math.max(...chances) : chances.reduce((a, b) => a * b);
    return Math.abs(chance - expected) > 1e-6;
  });
}

test('at every step, realistic values are minimax and probabilities obey their rules', () => {
  const phases = new Set();
  for (const seed of seeds(150)) {
    const { root, search } = searchOf(seed);
    const { tree } = search;
    const conclusion = follow(search, (leaf) => {
      if (leaf === ROOT) return;
      const stored = storedPart(root, tree);
      const wrong = nodesOf(stored).filter(
        (part) => search.value.get(part.row) !== minimax(part, part.ply),
      );
      expect(wrong, `seed ${seed}`).toEqual([]);
      if (leaf === null) return;
      expect(sourceOf(root, tree, leaf).terminal).toBeUndefined();
      const forcer = search.forcer.get();
      phases.add(forcer);
      const top =
        forcer > 0 ? stored : stored.children.find(({ row }) => row === tree.pathTo(leaf)[1]);
      expect(misweighed(search, top), `seed ${seed}`).toEqual([]);
    });
    expect(conclusion).toBe('separated');
    expect(search.standing().value).toBe(minimax(storedPart(root, tree)));
  }
  expect(phases).toEqual(new Set([1, -1]));
});

test.each([1, -1])('no probability rises as the target gets harder for forcer %i', (forcer) => {
  for (const seed of seeds(40)) {
    const { root, search } = searchOf(seed);
    const { tree } = search;
    follow(search);
    const stored = storedPart(root, tree);
    let easier = Array(tree.count).fill(1);
    for (let target = -55; target <= 55; target += 5) {
      search.aim(forcer, forcer * target, ROOT);
      const chances = easier.map((_, row) => search.optPrb.get(row));
      expect(chances.filter((chance, row) => chance > easier[row])).toEqual([]);
      expect(misweighed(search, stored), `seed ${seed}`).toEqual([]);
      easier = chances;
    }
    expect(easier[ROOT]).toBe(0);
  }
});
