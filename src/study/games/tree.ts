// A typed tree as a game, for the command line and the API. A move is the child's name.
import { isMate } from '../../engine/game/score';
import { type Algorithm, ALGORITHMS, DEFAULT_ALGORITHM } from '../../engine/search/algorithms';
import {
  type GameNode,
  type GameTree,
  hasChance,
  isLeaf,
  isUnknown,
  mapTree,
  staticValue,
  withPasses,
} from '../../engine/textbook/game-tree';
import {
  intervalsIn,
  type SearchedNode,
  TextbookGame,
  textbookRoot,
} from '../../engine/textbook/textbook-game';
import { accept, quote, refuse } from '../notation/parsed';
import { parseTree } from '../notation/tree/typed-tree';
import type { GameDefinition, Position } from './game';

export const cannotHandleChance = (algorithm: Algorithm): string =>
  `${ALGORITHMS[algorithm].name} cannot handle chance nodes`;

/** It counts the nodes whose values were read in place of their moves. */
class TypedGame extends TextbookGame {
  readonly whole: { height: number; values: number[] };
  readonly read = new Set<GameNode>();

  constructor(
    tree: GameTree,
    private readonly hasDepths: boolean,
  ) {
    const intervalAt = intervalsIn(tree);
    const isFinal = (node: GameNode): boolean => isLeaf(node) && !isUnknown(node);
    super(
      textbookRoot(tree, (node) => ({
        interval: intervalAt(node),
        terminal: isFinal(node) && !node.interval,
      })),
    );
    const values = tree.nodes.map((node) =>
      Math.imul(tree.root.sign || 1, staticValue(tree, node)),
    );
    this.whole = { height: tree.height, values: [...new Set(values)].sort((a, b) => a - b) };
  }

  override evaluate(): number {
    const { node } = this.current as SearchedNode;
    if (this.hasDepths || isLeaf(node)) this.read.add(node);
    return super.evaluate();
  }
}

const isWin = ({ value = 0 }: GameNode): boolean => isMate(value);

/** Beside W and L, a number is no win. */
const resultsOnly = (tree: GameTree): GameTree =>
  tree.nodes.some(isWin)
    ? mapTree(tree, (node) =>
        isWin(node) || isUnknown(node) ? {} : { value: 0, interval: undefined },
      )
    : tree;

function positionIn(text: string, tree: GameTree, hasDepths: boolean): Position {
  const { root, unit } = tree;
  const sign = root.sign || 1;
  let game: TypedGame | undefined;
  return {
    text,
    side: Number(sign < 0),
    ending: null,
    open: () => (game = new TypedGame(tree, hasDepths)),
    readMove(name) {
      const move = root.children.findIndex((child) => child.name === name) + 1;
      return move > 0 ? accept(move) : refuse(`The root has no move ${quote(name)}.`);
    },
    writeLine(line) {
      let node = root;
      return line.flatMap((move) => ((node = node.children[move - 1]).isPass ? [] : node.name));
    },
    spell: (line) => ({ moves: [...line], text: line.join(' ') }),
    tree: {
      scoreOf: (value, plies) =>
        isMate(value)
          ? { mate: Math.sign(sign * value) * Math.ceil(plies / 2) }
          : { cp: Math.round((100 * sign * value) / unit) + 0 },
      valueOf: (value) => (isMate(value) ? null : Number(((sign * value) / unit).toFixed(9)) + 0),
      hasWins: tree.nodes.some(isWin),
      leavesRead: () => game?.read.size ?? 0,
    },
  };
}

export const tree: GameDefinition = {
  name: 'Typed tree',
  players: ['Max', 'Min'],
  win: { noun: 'a win', verb: 'wins' },
  notation: 'a tree in the stepper’s notation',
  describeEnding: () => '',
  read({ fen, algorithm }) {
    const read = parseTree(fen);
    if (!read.ok) return read;
    const { hasDepths, isForChance, concludes } = ALGORITHMS[algorithm ?? DEFAULT_ALGORITHM];
    if (read.value.nodes.some(({ isVariable }) => isVariable))
      return refuse('The leaf x has no value. Give it one, or open the tree in the stepper.');
    if (algorithm && !isForChance && hasChance(read.value))
      return refuse(`${cannotHandleChance(algorithm)}. Use expectimax or star1.`);
    const own = concludes === 'proof' ? resultsOnly(read.value) : read.value;
    return accept(positionIn(fen.trim(), hasDepths ? own : withPasses(own), hasDepths));
  },
};
