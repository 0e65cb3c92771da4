import { counted, leavesText } from '../../textbook/story';
import type { Account, Words } from '../best-first/account';
import { defineBestFirst, probeOption } from '../best-first/definition';
import { NONE, ROOT } from '../best-first/stored-tree';
import { ConspiracySearch, IMPOSSIBLE } from './conspiracy';
import { centredBuckets, listedValues } from './scale';

export interface ConspiracyPicture {
  kind: 'conspirators';
  /** From Max's worst to Max's best. Mates, and what cannot be done, are infinite. */
  buckets: { value: number; conspirators: number }[];
  threshold: number;
  likely: [number, number];
  attacked: number | null;
}

function account(search: ConspiracySearch, words: Words): Partial<Account<ConspiracyPicture>> {
  const { tree } = search;
  // In the fine stage one leaf may count as several conspirators.
  const countText = (count: number): string =>
    search.isFine ? counted(count, 'conspirator') : leavesText(count);
  const valueOf = (bucket: number): number => search.scale.valueOf(bucket, search.centre.get());
  const nameOf = (bucket: number): string => words.value(valueOf(bucket));
  const attacked = (): number | null =>
    tree.isLeaf(ROOT) || tree.nextLeaf.get() === NONE ? null : search.attackedBucket();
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
      const rule = search.isFine
        ? `Fine stage: a leaf counts as its ply, for each ${search.scale.grain} centipawns that it must move. `
        : '';
      const secure = `${rule}It takes ${countText(security)} to change the value.`;
      return bucket === null
        ? secure
        : `${secure} Attacking ${nameOf(bucket)}, at threshold ${search.threshold.get()}.`;
    },
    picture: () => ({
      kind: 'conspirators',
      buckets: Array.from({ length: tree.isLeaf(ROOT) ? 0 : search.scale.size }, (_, bucket) => {
        const number = search.numberOf(ROOT, bucket);
        return { value: valueOf(bucket), conspirators: number === IMPOSSIBLE ? Infinity : number };
      }),
      threshold: search.threshold.get(),
      likely: search.likelyRange(),
      attacked: attacked(),
    }),
    facts(node) {
      if (tree.isLeaf(ROOT)) return [];
      const own = search.bucketAt(node);
      const near = [own - 2, own - 1, own + 1, own + 2].filter(
        (bucket) => bucket >= 0 && bucket < search.scale.size,
      );
      return [
        { name: 'Value', text: words.value(search.value.get(node)) },
        ...near.map((bucket) => {
          const number = search.numberOf(node, bucket);
          return {
            name: `To ${nameOf(bucket)}`,
            text: number === IMPOSSIBLE ? 'impossible' : countText(number),
          };
        }),
      ];
    },
    stateOf: (node) => (search.terminal.get(node) ? 'final' : 'open'),
    whyChosen(node) {
      const parent = tree.parentOf(node);
      const bucket = search.attackedBucket();
      const side = words.side(parent);
      return tree.signAt(parent) * (bucket - search.bucketAt(parent)) > 0
        ? `${nameOf(bucket)} was under attack. One move can get ${side} there, and this one took the fewest: ${countText(search.numberOf(node, bucket))}.`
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

const FINER = 5;

export const conspiracyNumbers = defineBestFirst({
  name: 'Conspiracy numbers',
  question: 'How many leaves would have to be wrong?',
  options: {
    probe: probeOption(0),
    grain: {
      kind: 'count',
      name: 'Grain (centipawns)',
      purpose: 'Values closer than this count as one.',
      noun: 'grain',
      least: 1,
      most: 1000,
      usual: 150,
    },
    threshold: {
      kind: 'count',
      name: 'Last threshold',
      purpose: 'Stops once it takes this many leaves to change the value.',
      noun: 'threshold',
      least: 2,
    },
  },
  needs: 'estimates',
  concludes: 'value',
  start(setting, options) {
    const { grain, threshold } = options;
    // A last threshold is a number of leaves, which the fine stage does not count.
    const hasFine = setting.game.hasCentipawns && threshold === undefined;
    const fine = hasFine ? centredBuckets(Math.ceil(grain / FINER)) : undefined;
    const values = setting.game.whole?.values;
    const coarse = values ? listedValues(values, 1) : centredBuckets(grain);
    return new ConspiracySearch(setting, options, { coarse, fine });
  },
  account,
});
