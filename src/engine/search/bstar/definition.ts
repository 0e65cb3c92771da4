import { percent } from '../../textbook/story';
import type { Account, Words } from '../best-first/account';
import { defineBestFirst, probeOption } from '../best-first/definition';
import { NONE, ROOT } from '../best-first/stored-tree';
import { BStar } from './bstar';

export interface BStarPicture {
  kind: 'intervals';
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

function account(search: BStar, words: Words): Partial<Account<BStarPicture>> {
  const { tree } = search;
  const intervalOf = (node: number): string =>
    words.interval(search.low.get(node), search.high.get(node));
  const plan = () => (tree.isLeaf(ROOT) || search.separatedMove() !== NONE ? null : search.plan());
  const escaped = (node: number): boolean => node !== ROOT && search.hasEscaped(node);

  return {
    status() {
      const next = plan();
      if (tree.isLeaf(ROOT)) return 'Each move is about to get an interval.';
      if (tree.childrenOf(ROOT).length === 1) return 'There is only one legal move.';
      if (!next)
        return `At its worst, ${words.move(search.separatedMove())} is as good as any other move at its best.`;
      const stage = search.isCautious ? ', with cautious bounds' : '';
      return next.strategy === 'prove-best'
        ? `Prove-best${stage}: trying to lift the worst case of ${words.move(next.best)} past ${words.move(next.rival)}.`
        : `Disprove-rest${stage}: trying to push the best case of ${words.move(next.rival)} behind ${words.move(next.best)}.`;
    },
    picture: () => ({
      kind: 'intervals',
      moves: search.rankedMoves().map((node) => ({
        move: tree.moveOf(node),
        low: search.low.get(node),
        real: search.value.get(node),
        high: search.high.get(node),
        first: [search.firstLow.get(node), search.firstHigh.get(node)],
        escaped: escaped(node),
      })),
      strategy: plan()?.strategy ?? null,
      wrongBounds: search.wrongBounds.get(),
    }),
    label: intervalOf,
    facts(node) {
      if (tree.step.get() === 0) return [];
      const first = words.interval(search.firstLow.get(node), search.firstHigh.get(node));
      return [
        { name: 'Interval', text: intervalOf(node) },
        { name: 'Realistic', text: words.value(search.value.get(node)) },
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

export const bStar = defineBestFirst({
  name: 'B*',
  question: 'Which move is best?',
  options: { probe: probeOption(1) },
  needs: 'intervals',
  concludes: 'move',
  start: (setting, options) => new BStar(setting, options),
  account,
});
