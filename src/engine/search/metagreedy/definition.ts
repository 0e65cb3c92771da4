import { isMate } from '../../game/score';
import type { Account, Words } from '../best-first/account';
import { defineBestFirst, probeOption } from '../best-first/definition';
import { ROOT } from '../best-first/stored-tree';
import { COST } from '../best-first/uncertain';
import { MetaGreedy } from './metagreedy';

export interface GainPicture {
  kind: 'gains';
  cost: number;
  /** How many leaves could change the move by themselves. */
  count: number;
  /** The greatest gains first. `move` is the root's, and `line` the way to the leaf, in words. */
  leaves: { move: number; line: string; gain: number }[];
}

const SHOWN_LEAVES = 9;

function account(search: MetaGreedy, words: Words): Partial<Account<GainPicture>> {
  const { tree, cost } = search;
  const prospects = () => search.prospects().sort((a, b) => b.gain - a.gain);
  const gainOf = (node: number): number | undefined =>
    prospects().find(({ leaf }) => tree.pathTo(leaf).includes(node))?.gain;
  return {
    status() {
      if (tree.isLeaf(ROOT)) return 'Each move is about to be judged.';
      if (isMate(search.value.get(ROOT))) return `It has found ${words.win}.`;
      const gain = prospects().at(0)?.gain;
      if (gain === undefined) return 'No single leaf could change the move, so it stops.';
      return gain > cost
        ? `The best expansion is expected to gain ${words.amount(gain)}, and costs ${words.amount(cost)}.`
        : `No expansion is expected to gain the ${words.amount(cost)} that it costs, so it stops.`;
    },
    picture() {
      const all = prospects();
      const leaves = all.slice(0, SHOWN_LEAVES).map(({ leaf, gain }) => ({
        move: tree.movesTo(leaf)[0],
        line: words.line(leaf),
        gain,
      }));
      return { kind: 'gains', cost, count: all.length, leaves };
    },
    facts(node) {
      if (tree.isLeaf(ROOT)) return [];
      const gain = gainOf(node);
      return [
        { name: 'Value', text: words.value(search.value.get(node)) },
        ...(tree.isLeaf(node)
          ? [{ name: 'Spread', text: words.amount(search.spread.get(node)) }]
          : []),
        {
          name: tree.isLeaf(node) ? 'Expected gain' : 'Best gain below',
          text: gain === undefined ? 'None by one leaf' : words.amount(gain),
        },
      ];
    },
    stateOf: (node) => (search.isFinal.get(node) ? 'final' : 'open'),
    whyChosen: (node) =>
      tree.pathTo(node)[1] === search.bestChild()
        ? 'It had the best prospect of showing that the favourite is worse than the second move.'
        : 'It had the best prospect of showing that a rival is better than the favourite.',
    marked: () =>
      prospects().flatMap(({ leaf, gain }, i) => (i < SHOWN_LEAVES && gain > cost ? leaf : [])),
  };
}

export const metaGreedy = defineBestFirst({
  name: 'Meta-greedy',
  question: 'Is more thought worth its cost?',
  options: { probe: probeOption(2), cost: COST },
  needs: 'intervals',
  concludes: 'move',
  start: (setting, options) => new MetaGreedy(setting, options),
  account,
  legend:
    'A node shows its minimax value. The wider a leaf’s interval, the further its value may move when it is expanded.',
});
