import type { Account, Definition, Words } from '../best-first/account';
import { ROOT } from '../best-first/stored-tree';
import { COST, MinMaxApproximation, PENALTY, VALUE } from './minmax';

export interface PenaltyPicture {
  kind: 'minmax';
  /** Cheapest first: the first is entered next. */
  moves: { move: number; value: number; penalty: number; cost: number }[];
}

const costText = (cost: number): string => (Number.isFinite(cost) ? cost.toFixed(2) : '∞');

function accountOf(search: MinMaxApproximation, words: Words): Account<PenaltyPicture> {
  const { tree } = search;
  const value = (node: number): string => words.value(tree.get(node, VALUE));
  return {
    status: () =>
      search.isSettled()
        ? 'No leaf can change the result any more.'
        : `The cheapest leaf has a total penalty of ${costText(tree.getFloat(ROOT, COST))}.`,
    picture: () => ({
      kind: 'minmax',
      moves: tree
        .childrenOf(ROOT)
        .map((node) => ({
          move: tree.moveOf(node),
          value: tree.get(node, VALUE),
          penalty: tree.getFloat(node, PENALTY),
          cost: search.costThrough(node),
        }))
        .sort((a, b) => a.cost - b.cost || 0),
    }),
    label: value,
    facts: (node) => [
      ...(tree.isLeaf(ROOT) ? [] : [{ name: 'Value', text: value(node) }]),
      { name: 'Penalty', text: costText(tree.getFloat(node, PENALTY)) },
      { name: 'Cheapest leaf below', text: costText(tree.getFloat(node, COST)) },
    ],
    stateOf: (node) => (tree.getFloat(node, COST) === Infinity ? 'final' : 'open'),
    whyChosen: (node) =>
      `Of ${words.side(tree.parentOf(node))}'s moves, it led to a leaf for the least penalty: ${costText(search.costThrough(node))}.`,
  };
}

export const minMaxApproximation: Definition<PenaltyPicture> = {
  name: 'Min/max approximation',
  question: 'Which leaf does the value depend on most?',
  probeDepth: 0,
  start(setting) {
    const search = new MinMaxApproximation(setting, setting.probes);
    return { search, account: (words) => accountOf(search, words) };
  },
};
