import type { Account, Words } from '../best-first/account';
import { defineBestFirst, probeOption } from '../best-first/definition';
import { ROOT } from '../best-first/stored-tree';
import { MinMaxApproximation } from './minmax';

export interface PenaltyPicture {
  kind: 'penalties';
  /** Cheapest first: the first is entered next. */
  moves: { move: number; value: number; penalty: number; cost: number }[];
}

const costText = (cost: number): string => (Number.isFinite(cost) ? cost.toFixed(2) : '∞');

function account(search: MinMaxApproximation, words: Words): Partial<Account<PenaltyPicture>> {
  const { tree } = search;
  const value = (node: number): string => words.value(search.value.get(node));
  return {
    status: () =>
      search.isSettled()
        ? 'No leaf can change the result any more.'
        : `The cheapest leaf has a total penalty of ${costText(search.pi.get(ROOT))}.`,
    picture: () => ({
      kind: 'penalties',
      moves: tree
        .childrenOf(ROOT)
        .map((node) => ({
          move: tree.moveOf(node),
          value: search.value.get(node),
          penalty: search.w.get(node),
          cost: search.penaltyThrough(node),
        }))
        .sort((a, b) => a.cost - b.cost || 0),
    }),
    facts: (node) => [
      ...(tree.isLeaf(ROOT) ? [] : [{ name: 'Value', text: value(node) }]),
      { name: 'Penalty', text: costText(search.w.get(node)) },
      { name: 'Cheapest leaf below', text: costText(search.pi.get(node)) },
    ],
    stateOf: (node) => (search.pi.get(node) === Infinity ? 'final' : 'open'),
    whyChosen: (node) =>
      `Of ${words.side(tree.parentOf(node))}'s moves, it led to a leaf for the least penalty: ${costText(search.penaltyThrough(node))}.`,
  };
}

export const minMaxApproximation = defineBestFirst({
  name: 'Min/max approximation',
  question: 'Which leaf does the value depend on most?',
  options: { probe: probeOption(0) },
  needs: 'estimates',
  concludes: 'value',
  start: (setting, options) => new MinMaxApproximation(setting, options),
  account,
  legend:
    'A move’s penalty is 0.05, plus more the further its value is from its best sibling’s. Penalties add up along a path.',
});
