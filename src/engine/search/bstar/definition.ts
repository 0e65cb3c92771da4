import type { Account, Definition, Words } from '../best-first/account';
import { NONE, ROOT, STATE, STEP } from '../best-first/stored-tree';
import { nullMoveBounds } from './bounds';
import { BStar, FIRST_HIGH, FIRST_LOW, HIGH, LOW, REAL, WRONG_BOUNDS } from './bstar';

export interface BStarPicture {
  kind: 'bstar';
  /** Most optimistic first. */
  moves: {
    move: number;
    low: number;
    real: number;
    high: number;
    first: [number, number];
    escaped: boolean;
  }[];
  /** Null before the first expansion, and once a move is separated. */
  strategy: 'prove-best' | 'disprove-rest' | null;
  wrongBounds: number;
}

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

function accountOf(search: BStar, words: Words): Account<BStarPicture> {
  const { tree } = search;
  const intervalOf = (node: number): string =>
    words.interval(tree.get(node, LOW), tree.get(node, HIGH));
  const plan = () => (tree.isLeaf(ROOT) || search.separatedMove() !== NONE ? null : search.plan());
  const escaped = (node: number): boolean => node !== ROOT && search.hasEscaped(node);

  return {
    status() {
      const next = plan();
      if (tree.isLeaf(ROOT)) return 'Each move is about to get an interval.';
      if (tree.childrenOf(ROOT).length === 1) return 'There is only one legal move.';
      if (!next)
        return `At its worst, ${words.move(search.separatedMove())} is as good as any other move at its best.`;
      return next.strategy === 'prove-best'
        ? `Prove-best: trying to lift the worst case of ${words.move(next.best)} past ${words.move(next.rival)}.`
        : `Disprove-rest: trying to push the best case of ${words.move(next.rival)} behind ${words.move(next.best)}.`;
    },
    picture: () => ({
      kind: 'bstar',
      moves: search.rankedMoves().map((node) => ({
        move: tree.moveOf(node),
        low: tree.get(node, LOW),
        real: tree.get(node, REAL),
        high: tree.get(node, HIGH),
        first: [tree.get(node, FIRST_LOW), tree.get(node, FIRST_HIGH)],
        escaped: escaped(node),
      })),
      strategy: plan()?.strategy ?? null,
      wrongBounds: tree.get(STATE, WRONG_BOUNDS),
    }),
    label: intervalOf,
    facts(node) {
      if (tree.get(STATE, STEP) === 0) return [];
      const first = words.interval(tree.get(node, FIRST_LOW), tree.get(node, FIRST_HIGH));
      return [
        { name: 'Interval', text: intervalOf(node) },
        { name: 'Realistic', text: words.value(tree.get(node, REAL)) },
        ...(node === ROOT || tree.isLeaf(node)
          ? []
          : [{ name: 'As a leaf', text: escaped(node) ? `${first}: wrong` : first }]),
      ];
    },
    stateOf: (node) => (search.isOpen(node) ? 'open' : 'final'),
    whyChosen(node) {
      const parent = tree.parentOf(node);
      if (parent !== ROOT)
        return `Of ${words.side(parent)}'s open moves it promised the most, with ${intervalOf(node)}.`;
      const { strategy, proveChance, disproveChance } = search.plan();
      const odds = `Proving the best had a ${percent(proveChance)} chance, and disproving the rest ${percent(disproveChance)}`;
      return `${odds}, so the ${strategy === 'prove-best' ? 'most' : 'second most'} promising move was entered.`;
    },
    marked: () =>
      Array.from({ length: Math.min(tree.count, 20_000) }, (_, node) => node).filter(escaped),
  };
}

export const bStar: Definition<BStarPicture> = {
  name: 'B*',
  question: 'Which move is best?',
  probeDepth: 1,
  start(setting) {
    const search = new BStar(setting, setting.probes, nullMoveBounds(setting.game, setting.probes));
    return { search, account: (words) => accountOf(search, words) };
  },
};
