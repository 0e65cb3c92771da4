import type { Account, Definition, Words } from '../best-first/account';
import { NEXT_LEAF, NONE, ROOT, STATE } from '../best-first/stored-tree';
import { CENTRE, ConspiracySearch, FINAL, IMPOSSIBLE, THRESHOLD, VALUE } from './conspiracy';
import { centredBuckets } from './scale';

export const DEFAULT_GRAIN = 150;

export interface ConspiracyPicture {
  kind: 'conspiracy';
  /** From Max's worst to Max's best. Mates, and what cannot be done, are infinite. */
  buckets: { value: number; conspirators: number }[];
  threshold: number;
  likely: [number, number];
  attacked: number | null;
}

const leaves = (count: number): string => `${count} ${count === 1 ? 'leaf' : 'leaves'}`;

function accountOf(search: ConspiracySearch, words: Words): Account<ConspiracyPicture> {
  const { tree, scale } = search;
  const valueOf = (bucket: number): number => scale.valueOf(bucket, tree.get(STATE, CENTRE));
  const nameOf = (bucket: number): string => words.value(valueOf(bucket));
  const attacked = (): number | null =>
    tree.isLeaf(ROOT) || tree.get(STATE, NEXT_LEAF) === NONE ? null : search.attackedBucket();
  const conspirators = (node: number, bucket: number): number[] =>
    tree.isLeaf(node)
      ? [node]
      : search.conspiringChildren(node, bucket).flatMap((child) => conspirators(child, bucket));

  return {
    status() {
      if (tree.isLeaf(ROOT)) return 'Each move is about to get a value.';
      const security = search.security();
      if (security === IMPOSSIBLE) return 'No number of leaves could change the value.';
      const bucket = attacked();
      const secure = `It takes ${leaves(security)} to change the value.`;
      return bucket === null
        ? secure
        : `${secure} Attacking ${nameOf(bucket)}, at threshold ${tree.get(STATE, THRESHOLD)}.`;
    },
    picture: () => ({
      kind: 'conspiracy',
      buckets: Array.from({ length: tree.isLeaf(ROOT) ? 0 : scale.size }, (_, bucket) => {
        const number = search.numberOf(ROOT, bucket);
        return { value: valueOf(bucket), conspirators: number === IMPOSSIBLE ? Infinity : number };
      }),
      threshold: tree.get(STATE, THRESHOLD),
      likely: search.likelyRange(),
      attacked: attacked(),
    }),
    label: (node) => words.value(tree.get(node, VALUE)),
    facts(node) {
      if (tree.isLeaf(ROOT)) return [];
      const own = search.bucketAt(node);
      const near = [own - 2, own - 1, own + 1, own + 2].filter(
        (bucket) => bucket >= 0 && bucket < scale.size,
      );
      return [
        { name: 'Value', text: words.value(tree.get(node, VALUE)) },
        ...near.map((bucket) => {
          const number = search.numberOf(node, bucket);
          return {
            name: `To ${nameOf(bucket)}`,
            text: number === IMPOSSIBLE ? 'impossible' : leaves(number),
          };
        }),
      ];
    },
    stateOf: (node) => (tree.get(node, FINAL) ? 'final' : 'open'),
    whyChosen(node) {
      const parent = tree.parentOf(node);
      const bucket = search.attackedBucket();
      const side = words.side(parent);
      return tree.signAt(parent) * (bucket - search.bucketAt(parent)) > 0
        ? `${nameOf(bucket)} was under attack. One move can get ${side} there, and this one took the fewest: ${leaves(search.numberOf(node, bucket))}.`
        : `${nameOf(bucket)} was under attack. All of ${side}'s better moves must fall to it, and this was the first.`;
    },
    marked(focus) {
      const bucket = focus ?? attacked();
      if (bucket === null || tree.isLeaf(ROOT) || search.numberOf(ROOT, bucket) === IMPOSSIBLE)
        return [];
      return conspirators(ROOT, bucket);
    },
  };
}

export const conspiracyNumbers: Definition<ConspiracyPicture> = {
  name: 'Conspiracy numbers',
  question: 'How many leaves would have to be wrong?',
  probeDepth: 0,
  start(setting, { grain = DEFAULT_GRAIN, threshold }) {
    const search = new ConspiracySearch(setting, setting.probes, centredBuckets(grain), threshold);
    return { search, account: (words) => accountOf(search, words) };
  },
};
