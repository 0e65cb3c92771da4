import type { Account, Definition, Words } from '../best-first/account';
import { NEXT_LEAF, NONE, ROOT, STATE } from '../best-first/stored-tree';
import { nullMoveBounds } from '../bstar/bounds';
import {
  FORCER,
  LEAST_PROBABILITY,
  OPEN,
  optimisticFor,
  PROBABILITY,
  ProbabilityBStar,
  REAL,
  TARGET,
} from './pbstar';

export interface ProbabilityPicture {
  kind: 'pbstar';
  phase: 'select' | 'verify';
  target: number | null;
  /** Best realistic value first. The verify phase weighs that move alone. */
  moves: { move: number; real: number; optimistic: number; probability: number | null }[];
}

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

function accountOf(search: ProbabilityBStar, words: Words): Account<ProbabilityPicture> {
  const { tree } = search;
  const forcer = (): number => tree.get(STATE, FORCER);
  const hasTarget = (): boolean => tree.childrenOf(ROOT).length > 1;
  const target = (): string => words.value(tree.get(STATE, TARGET));
  const real = (node: number): string => words.value(tree.get(node, REAL));
  const probabilityOf = (node: number): number | null => {
    const weighed = forcer() > 0 || tree.pathTo(node)[1] === search.mainChild(ROOT);
    return hasTarget() && weighed ? tree.getFloat(node, PROBABILITY) : null;
  };

  return {
    status() {
      if (tree.isLeaf(ROOT))
        return 'Each move is about to get a realistic and an optimistic value.';
      if (!hasTarget()) return 'There is only one legal move.';
      const best = search.mainChild(ROOT);
      if (tree.get(STATE, NEXT_LEAF) === NONE) {
        return `Neither a rival nor a refutation of ${words.move(best)} has a ${percent(LEAST_PROBABILITY)} chance.`;
      }
      return forcer() > 0
        ? `Select: which of ${words.side(ROOT)}'s moves can reach ${target()}?`
        : `Verify: can ${words.side(best)} hold ${words.move(best)} to ${target()}, behind the second best?`;
    },
    picture: () => ({
      kind: 'pbstar',
      phase: forcer() > 0 ? 'select' : 'verify',
      target: hasTarget() ? tree.get(STATE, TARGET) : null,
      moves: search.rankedMoves().map((node, rank) => ({
        move: tree.moveOf(node),
        real: tree.get(node, REAL),
        optimistic: tree.get(node, optimisticFor(rank === 0 ? forcer() : 1)),
        probability: probabilityOf(node),
      })),
    }),
    label: real,
    facts(node) {
      if (tree.isLeaf(ROOT)) return [];
      const probability = probabilityOf(node);
      return [
        { name: 'Realistic', text: real(node) },
        { name: 'Optimistic', text: words.value(tree.get(node, optimisticFor(forcer()))) },
        ...(probability === null
          ? []
          : [{ name: 'Probability', text: `${percent(probability)} of reaching ${target()}` }]),
      ];
    },
    stateOf: (node) => (tree.get(node, OPEN) ? 'open' : 'final'),
    whyChosen(node) {
      const parent = tree.parentOf(node);
      if (parent === ROOT && forcer() < 0) return 'It was the best move, and so the one to verify.';
      return tree.signAt(parent) === forcer()
        ? `${words.side(parent)} was forcing, and this move was the likeliest to reach ${target()}: ${percent(tree.getFloat(node, PROBABILITY))}.`
        : `It was ${words.side(parent)}'s best open defence by realistic value, ${real(node)}.`;
    },
  };
}

export const probabilityBStar: Definition<ProbabilityPicture> = {
  name: 'Probability-based B*',
  question: 'Which move is probably best?',
  probeDepth: 1,
  start(setting) {
    const search = new ProbabilityBStar(
      setting,
      setting.probes,
      nullMoveBounds(setting.game, setting.probes),
    );
    return { search, account: (words) => accountOf(search, words) };
  },
};
