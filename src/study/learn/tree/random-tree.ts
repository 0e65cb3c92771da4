import { type Random, seededRandom } from '../../../engine/game/random';
import type { Definition } from '../../../engine/search/core/definition';
import { accept, type Parsed, refuse } from '../../notation/parsed';
import { makeTreeText, MAX_NODES, TOO_MANY_NODES, type Written } from '../../notation/tree/written';

export interface RandomShape {
  seed: number;
  width: number;
  depth: number;
  needs: Definition['needs'];
  /** Whether chance moves at every second level. */
  isForChance?: boolean;
  /** Whether one leaf is the unknown x. */
  hasX?: boolean;
}

export const MAX_SEED = 999_999;
export const nextSeed = (seed: number): number => (seed + 1) % (MAX_SEED + 1);

const LEAF_VALUES = { leaves: 20, intervals: 20, estimates: 5 };

/** By the number of outcomes. Sums with these can be done in the head. */
const ODDS: Partial<Record<number, string[]>> = {
  2: ['0.5 0.5', '0.9 0.1', '0.8 0.2', '0.75 0.25'],
  3: ['0.5 0.25 0.25', '0.5 0.3 0.2', '0.8 0.1 0.1'],
};

function grow(random: Random, shape: RandomShape, ply: number): [Written, number] {
  const { width, depth, needs } = shape;
  if (ply === depth) {
    if (needs !== 'results') {
      const value = 1 + random.below(LEAF_VALUES[needs]);
      return [{ value, children: [] }, value];
    }
    // Whoever moves last needs only one result to go their way, so theirs is the rarer.
    const lastMoverWins = random.below(2 * width + 1) < 2;
    const value = lastMoverWins === (depth % 2 === 1) ? Infinity : -Infinity;
    return [{ value, terminal: true, children: [] }, value];
  }
  // Proof numbers differ only where the numbers of moves do.
  const count = needs === 'results' && ply > 0 ? 1 + random.below(width) : width;
  const grown = Array.from({ length: count }, () => grow(random, shape, ply + 1));
  const truth = (ply % 2 === 0 ? Math.max : Math.min)(...grown.map(([, value]) => value));
  const node: Written = { children: grown.map(([child]) => child) };
  if (shape.isForChance && ply % 2 === 1) {
    const sets = ODDS[count] ?? [];
    const odds = sets.at(random.below(sets.length))?.split(' ');
    node.kind = 'chance';
    node.children.forEach((child, i) => (child.odds = odds?.[i]));
  }
  const slack = (): number => 1 + random.below(4 * (depth - ply));
  if (ply > 0 && needs === 'intervals')
    node.interval = [Math.max(0, truth - slack()), truth + slack()];
  if (ply > 0 && needs === 'estimates')
    node.value = Math.min(LEAF_VALUES.estimates, Math.max(1, truth - 1 + random.below(3)));
  return [node, truth];
}

/** Links hold only the seed, so the same shape must always give the same tree. */
export function randomTreeText(shape: RandomShape): Parsed<string> {
  let nodes = 0;
  for (let ply = 0; ply <= shape.depth; ply++) nodes += shape.width ** ply;
  if (nodes > MAX_NODES) return refuse(TOO_MANY_NODES);
  const random = seededRandom(shape.seed);
  const [root] = grow(random, shape, 0);
  let leaf = root;
  while (shape.hasX && leaf.children.length > 0)
    leaf = leaf.children[random.below(leaf.children.length)];
  if (shape.hasX) leaf.isVariable = true;
  return accept(makeTreeText(root));
}
