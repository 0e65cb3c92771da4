import { MAX_MOVES } from '../../game/game';
import { counted, pliesText } from '../../textbook/story';
import type { Account, Words } from '../best-first/account';
import { defineBestFirst, probeOption } from '../best-first/definition';
import { NONE, ROOT } from '../best-first/stored-tree';
import { DEPTH } from '../core/definition';
import { FixedWidth } from './fixed-width';

export interface WindowPicture {
  kind: 'window';
  /** In the order of the ranking. `bound` is 0 for an exact value, and −1 for an upper bound. */
  moves: { move: number; probed: number; value: number; bound: number; inWindow: boolean }[];
}

function account(search: FixedWidth, words: Words): Partial<Account<WindowPicture>> {
  const { tree, rank, inWindow } = search;
  const isDropped = (node: number): boolean => node !== ROOT && !inWindow.get(node);
  const value = (node: number): string =>
    words.bound(search.value.get(node), search.bound.get(node));
  const place = (node: number): string =>
    `${rank.get(node) + 1} of ${tree.childrenOf(tree.parentOf(node)).length}`;
  return {
    status() {
      if (tree.isLeaf(ROOT)) return 'Each move is about to be ranked.';
      const moves = tree.childrenOf(ROOT);
      const dropped = moves.filter(isDropped).length;
      const verb = tree.nextLeaf.get() === NONE ? 'searched' : 'is searching';
      return `It ${verb} ${pliesText(search.depth.get())} deep, and has dropped ${dropped || 'none'} of the root’s ${counted(moves.length, 'move')}.`;
    },
    picture: () => ({
      kind: 'window',
      moves: search.ranking(ROOT).map((node) => ({
        move: tree.moveOf(node),
        probed: search.probed.get(node),
        value: search.value.get(node),
        bound: search.bound.get(node),
        inWindow: !isDropped(node),
      })),
    }),
    label: (node) => (tree.isLeaf(ROOT) ? '' : value(node)),
    facts: (node) => [
      ...(tree.isLeaf(ROOT) ? [] : [{ name: 'Value', text: value(node) }]),
      ...(node === ROOT
        ? []
        : [{ name: 'Ranked', text: `${place(node)}${isDropped(node) ? ', dropped' : ''}` }]),
    ],
    stateOf: (node) => (isDropped(node) ? 'dropped' : search.isFinal.get(node) ? 'final' : 'open'),
    whyChosen: (node) => `It was ranked ${place(node)}, inside the window.`,
  };
}

export const fixedWidth = defineBestFirst({
  name: 'Fixed width',
  question: 'What if only plausible moves are tried?',
  options: {
    width: {
      kind: 'count',
      name: 'Width',
      purpose: 'How many moves of each position’s ranking are searched.',
      noun: 'width',
      least: 1,
      most: MAX_MOVES,
      usual: 12,
    },
    margin: {
      kind: 'count',
      name: 'Threshold',
      purpose: 'Also drops moves that trail the best by more centipawns than this.',
      noun: 'threshold',
      least: 0,
      most: 10_000,
    },
    depth: { ...DEPTH, purpose: 'Searches to this depth alone. Without it, it deepens.' },
    probe: probeOption(1),
  },
  needs: 'estimates',
  concludes: 'move',
  start: (setting, options) => new FixedWidth(setting, options),
  account,
  legend:
    'It ranks a node’s moves by their estimates, and searches only the first few, with alpha-beta.',
});
