import { percent } from '../../textbook/story';
import type { Account, Words } from '../best-first/account';
import { defineBestFirst, probeOption } from '../best-first/definition';
import { NONE, ROOT } from '../best-first/stored-tree';
import { LEAST_PROBABILITY, ProbabilityBStar } from './pbstar';

export interface ProbabilityPicture {
  kind: 'probabilities';
  phase: 'select' | 'verify';
  target: number | null;
  /** Best realistic value first. The verify phase weighs that move alone. */
  moves: { move: number; real: number; optimistic: number; probability: number | null }[];
}

function account(search: ProbabilityBStar, words: Words): Partial<Account<ProbabilityPicture>> {
  const { tree } = search;
  const forcer = (): number => search.forcer.get();
  const hasTarget = (): boolean => tree.childrenOf(ROOT).length > 1;
  const target = (): string => words.value(search.targetVal.get());
  const real = (node: number): string => words.value(search.realVal.get(node));
  const probabilityOf = (node: number): number | null => {
    const weighed = forcer() > 0 || tree.pathTo(node)[1] === search.mainChild(ROOT);
    return hasTarget() && weighed ? search.optPrb.get(node) : null;
  };

  return {
    status() {
      if (tree.isLeaf(ROOT))
        return 'Each move is about to get a realistic and an optimistic value.';
      if (!hasTarget()) return 'There is only one legal move.';
      const best = search.mainChild(ROOT);
      if (tree.nextLeaf.get() === NONE) {
        // Verify may have lowered the best move since select last weighed its rivals.
        return `Select found no rival, and verify no refutation, with a ${percent(LEAST_PROBABILITY)} chance.`;
      }
      const stage = search.isCautious ? ', with cautious bounds' : '';
      return forcer() > 0
        ? `Select${stage}: which of ${words.side(ROOT)}'s moves can reach ${target()}?`
        : `Verify${stage}: can ${words.side(best)} hold ${words.move(best)} to ${target()}, behind the second best?`;
    },
    picture: () => ({
      kind: 'probabilities',
      phase: forcer() > 0 ? 'select' : 'verify',
      target: hasTarget() ? search.targetVal.get() : null,
      moves: search.rankedMoves().map((node, rank) => ({
        move: tree.moveOf(node),
        real: search.realVal.get(node),
        optimistic: search.optVal(rank === 0 ? forcer() : 1).get(node),
        probability: probabilityOf(node),
      })),
    }),
    facts(node) {
      if (tree.isLeaf(ROOT)) return [];
      const probability = probabilityOf(node);
      return [
        { name: 'Realistic', text: real(node) },
        { name: 'Optimistic', text: words.value(search.optVal(forcer()).get(node)) },
        ...(probability === null
          ? []
          : [{ name: 'Probability', text: `${percent(probability)} of reaching ${target()}` }]),
      ];
    },
    stateOf: (node) => (search.open.get(node) ? 'open' : 'final'),
    whyChosen(node) {
      const parent = tree.parentOf(node);
      if (parent === ROOT && forcer() < 0) return 'It was the best move, and so the one to verify.';
      return tree.signAt(parent) === forcer()
        ? `${words.side(parent)} was forcing, and this move was the likeliest to reach ${target()}: ${percent(search.optPrb.get(node))}.`
        : `It was ${words.side(parent)}'s best open defence by realistic value, ${real(node)}.`;
    },
  };
}

export const probabilityBStar = defineBestFirst({
  name: 'Probability-based B*',
  question: 'Which move is probably best?',
  options: { probe: probeOption(1) },
  needs: 'intervals',
  concludes: 'move',
  start: (setting, options) => new ProbabilityBStar(setting, options),
  account,
  legend:
    'A node shows its realistic value. The further its interval reaches past a target, the better its chance of getting there.',
});
