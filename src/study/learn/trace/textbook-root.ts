import type { TextbookNode } from '../../../engine/textbook/textbook-game';
import { estimateOf, type GameNode, type GameTree } from '../tree/game-tree';

export interface SearchedNode extends TextbookNode {
  node: GameNode;
  children: SearchedNode[];
}

/** What a search is told of a node, for Max. */
export type Telling = (node: GameNode) => Pick<TextbookNode, 'value' | 'interval' | 'terminal'>;

/** The tree as the searches take it: with values for whoever moves first. */
export function textbookRoot(tree: GameTree, tell: Telling = () => ({})): SearchedNode {
  const own = (value: number): number => Math.imul(tree.root.sign, value);
  const convert = (node: GameNode): SearchedNode => {
    const { value = estimateOf(tree, node), interval, terminal = node.terminal } = tell(node);
    const ends = interval?.map(own).sort((a, b) => a - b);
    return {
      node,
      value: own(value),
      interval: ends && [ends[0], ends[1]],
      terminal,
      children: node.children.map(convert),
    };
  };
  return convert(tree.root);
}
