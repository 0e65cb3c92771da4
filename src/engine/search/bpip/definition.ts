import { isMate } from '../../game/score';
import { counted } from '../../textbook/story';
import type { Account, Words } from '../best-first/account';
import { defineBestFirst, probeOption } from '../best-first/definition';
import { NONE, ROOT } from '../best-first/stored-tree';
import { COST, type Spike } from '../best-first/uncertain';
import { Bpip } from './bpip';

export interface DistributionPicture {
  kind: 'distributions';
  /** U, in centipawns. */
  utility: number;
  /** Best mean first. `chosen` counts its leaves in the latest gulp. */
  moves: { move: number; mean: number; spikes: Spike[]; chosen: number }[];
}

/** Smaller chances are not drawn. */
const LEAST_SHOWN = 0.004;

function account(search: Bpip, words: Words): Partial<Account<DistributionPicture>> {
  const { tree, relevance } = search;
  const inGulp = (): number[] =>
    [...Array(tree.count).keys()].filter(
      (node) =>
        node !== ROOT && search.gulp.get() > 0 && search.gulpOf.get(node) === search.gulp.get(),
    );
  const utility = (): string => words.amount(search.utility.get(ROOT));
  const isOpenLeaf = (node: number): boolean => tree.isLeaf(node) && !search.isFinal.get(node);
  return {
    status() {
      if (tree.isLeaf(ROOT)) return 'Each move is about to get a distribution.';
      if (isMate(search.value.get(ROOT))) return `It has found ${words.win}.`;
      const size = search.gulpSize.get();
      if (search.utility.get(ROOT) === 0) return 'No leaf could change the move: U = 0.';
      if (size === 0) return `U = ${utility()}, but no leaf that matters can be expanded.`;
      return tree.nextLeaf.get() === NONE && search.utility.get(ROOT) <= size * search.cost
        ? `Knowing every leaf would gain U = ${utility()}, and the next gulp would cost ${words.amount(size * search.cost)}, so it stops.`
        : `Knowing every leaf would gain U = ${utility()}. Gulp ${search.gulp.get()} takes the ${size === 1 ? 'most relevant leaf' : counted(size, '', 'most relevant leaves')}.`;
    },
    picture() {
      const weights = search.distributions();
      const chosen = inGulp().map((leaf) => tree.pathTo(leaf)[1]);
      const moves = tree.childrenOf(ROOT).map((node) => ({
        move: tree.moveOf(node),
        mean: search.valueAt(node),
        spikes: Array.from(weights.chancesOf(node), (chance, i): Spike => [
          search.unsqueeze(weights.grid[i]),
          chance,
        ]).filter(([, chance]) => chance >= LEAST_SHOWN),
        chosen: chosen.filter((move) => move === node).length,
      }));
      moves.sort((a, b) => b.mean - a.mean);
      return { kind: 'distributions', utility: search.utility.get(ROOT), moves };
    },
    note: (node) =>
      node === ROOT && !tree.isLeaf(ROOT)
        ? `U ${utility()}`
        : isOpenLeaf(node) && node !== ROOT
          ? `rel. ${words.amount(relevance.get(node))}`
          : undefined,
    facts: (node) =>
      tree.isLeaf(ROOT)
        ? []
        : [
            { name: 'Mean', text: words.value(search.valueAt(node)) },
            { name: 'By minimax', text: words.value(search.value.get(node)) },
            ...(isOpenLeaf(node)
              ? [{ name: 'Relevance', text: words.amount(relevance.get(node)) }]
              : []),
          ],
    stateOf: (node) => (search.isFinal.get(node) ? 'final' : 'open'),
    whyChosen: (node) =>
      tree.isLeaf(node)
        ? `Knowing it was expected to change U by ${words.amount(relevance.get(node))}, its relevance.`
        : 'One of the most relevant leaves lay below it.',
    marked: inGulp,
  };
}

export const bpip = defineBestFirst({
  name: 'BPIP',
  question: 'What might a deeper search say?',
  options: { probe: probeOption(1), cost: COST },
  needs: 'intervals',
  concludes: 'move',
  start: (setting, options) => new Bpip(setting, options),
  account,
  legend:
    'A leaf may be worth either end of its interval, with even chances. A node shows the mean of its distribution.',
});
