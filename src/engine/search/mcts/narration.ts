// Plain UCT on a small tree, in four steps to an iteration: select, expand, simulate and back up.
import { isMate } from '../../game/score';
import {
  finishTree,
  type NodeSpec,
  type GameNode,
  type GameTree,
  isLeaf,
  sideName,
  staticValue,
  valueText,
} from '../../textbook/game-tree';
import {
  counted,
  listText,
  type Step,
  type Story,
  type StorySettings,
  StoryWriter,
} from '../../textbook/story';
import { TextbookGame, type TextbookNode } from '../../textbook/textbook-game';
import { settingFor } from '../best-first/narrator';
import { ROOT } from '../best-first/stored-tree';
import type { Narration } from '../core/definition';
import { Run } from '../core/run';
import { formulaText, MonteCarlo, type RewardScale } from './mcts';

export const USUAL_EXPLORATION = 1.41;
const USUAL = { iterations: 20, c: USUAL_EXPLORATION, seed: 1 };
type Settings = StorySettings & Partial<typeof USUAL>;

const short = (number: number): string => String(Number(number.toFixed(2)));

/** The first player's worst value in the tree is worth 0, and its best 1. */
function rewardsIn({ range, root: { sign } }: GameTree): RewardScale {
  const [worst, best] = sign > 0 ? range : [-range[1], -range[0]];
  return {
    rewardOf: (value) =>
      isMate(value) ? Number(value > 0) : best > worst ? (value - worst) / (best - worst) : 0.5,
    valueOf: (reward) => worst + reward * (best - worst),
  };
}

/** Each adds a node to a tree that is grown. */
const MOST_GROWN = 300;

interface GameSpec extends TextbookNode {
  spec: NodeSpec;
  children: GameSpec[];
}

/** A small game in whole, for the side at the root. Its nodes are made when they are first asked for. */
function wholeGame(spec: NodeSpec, sign: number): GameSpec {
  let children: GameSpec[] | undefined;
  const { terminal, value = 0, board } = spec;
  return {
    spec: { ...spec, folded: undefined, value: terminal ? value : undefined },
    terminal,
    value: terminal ? Math.imul(sign, value) : 0,
    get children() {
      return (children ??= board?.unfold().map((child) => wholeGame(child, sign)) ?? []);
    },
  };
}

const nodeAfter = <Node extends { children: Node[] }>(from: Node, moves: number[]): Node =>
  moves.reduce((node, move) => node.children[move - 1], from);

/** The nodes that UCT adds. It tries moves in order, so those of a node are its first few. */
function grownBy(search: MonteCarlo, iterations: number, game: GameSpec): NodeSpec {
  new Run(() => search).advance({ steps: iterations + 1 });
  const copy = (row: number, { spec, children }: GameSpec): NodeSpec => ({
    ...spec,
    children: search.tree
      .childrenOf(row)
      .flatMap((child, i) => (search.visits.get(child) > 0 ? copy(child, children[i]) : [])),
  });
  return copy(ROOT, game);
}

/** A small game is played out to its end, and its tree is what the search grows. */
function tell(drawn: GameTree, settings: Settings): Story {
  const { iterations = USUAL.iterations, c = USUAL.c, seed = USUAL.seed } = settings;
  const game = drawn.root.board && wholeGame(drawn.root, drawn.root.sign);
  const scale = rewardsIn(game ? { ...drawn, range: [0, 0] } : drawn);
  const start = (): MonteCarlo =>
    new MonteCarlo(
      { ...settingFor(drawn), ...(game && { game: new TextbookGame(game) }) },
      { formula: 'uct', exploration: c, solves: false, seed, scale },
    );
  const grown = game && finishTree(grownBy(start(), iterations, game), drawn.root.sign, drawn);
  const [tree, search] = [grown ?? drawn, start()];
  const { tree: stored, visits } = search;
  const isEnd = (node: GameNode): boolean => (grown ? node.terminal : isLeaf(node));
  const given = (node: GameNode): string =>
    isEnd(node) ? valueText(tree, staticValue(tree, node)) : '';
  const writer = new StoryWriter(tree, given);
  const nodeOf = (row: number): GameNode => nodeAfter(tree.root, stored.movesTo(row));
  const [first, second] = [1, -1].map((sign) => sideName(tree, sign * tree.root.sign));
  const show = (row: number): void => {
    const [node, n] = [nodeOf(row), visits.get(row)];
    const record = row === ROOT ? String(n) : `${short(n * search.meanOf(row))}/${n}`;
    const texts = isEnd(node) ? { text: given(node), note: record } : { text: record };
    writer.show(node, { state: 'open', weight: n, ...texts });
  };
  let work = 0;
  const say = (kind: Step['kind'], node: GameNode, text: string, more?: Partial<Step>): void =>
    writer.say({ kind, node, text, lines: [kind], work, ...more });

  const run = new Run(() => search);
  run.advance({ steps: 1 });
  show(ROOT);
  const [least, most] = tree.range.map((value) => valueText(tree, value));
  const rewards =
    least === most
      ? 'A win is worth 1, a draw ½ and a loss 0'
      : `Values from ${least} to ${most} count as rewards from 0 to 1 for ${sideName(tree, 1)}, and from 1 to 0 for ${sideName(tree, -1)}`;
  say(
    'start',
    tree.root,
    `${rewards}. A move shows the total reward of the side that makes it, over its visits`,
  );
  while (work < iterations) {
    const leaf = stored.nextLeaf.get();
    const [path, node, isNew] = [stored.pathTo(leaf), nodeOf(leaf), visits.get(leaf) === 0];
    work++;
    // Each choice among tried moves is a step, so that its sums can be checked against the picture.
    for (const row of path.slice(1, isNew ? -1 : undefined)) {
      const parent = stored.parentOf(row);
      const rivals = stored.childrenOf(parent).filter((other) => other !== row);
      const scoreOf = (other: number): number => search.meanOf(other) + search.bonusOf(other);
      const scores = rivals
        .sort((a, b) => scoreOf(b) - scoreOf(a))
        .map((other) => `${scoreOf(other).toFixed(2)} for ${nodeOf(other).name}`);
      const against = rivals.length > 0 ? `, against ${listText(scores)}` : '';
      say(
        'select',
        nodeOf(row),
        `${sideName(tree, nodeOf(parent).sign)} selects ${nodeOf(row).title}, which scores ${formulaText(search, row)}${against}`,
        { among: nodeOf(parent).children },
      );
    }
    if (isNew) {
      show(leaf);
      say('expand', node, `${node.title} has not been tried, so it joins the search’s tree`);
    }
    run.advance({ steps: 1 });
    const { moves, reward } = search.simulation;
    const rewarded = `a reward of ${short(reward)} for ${first}, and ${short(1 - reward)} for ${second}`;
    if (game) {
      const from = nodeAfter(game, stored.movesTo(leaf));
      const { value = 0, board } = nodeAfter(from, moves).spec;
      const result = value === 0 ? 'a draw' : `a win for ${sideName(tree, Math.sign(value))}`;
      const how =
        moves.length > 0
          ? `${counted(moves.length, 'random move')} from ${node.title} ${moves.length > 1 ? 'lead' : 'leads'} to`
          : `${node.title} ends the game with`;
      say('simulate', node, `${how} ${result}: ${rewarded}`, {
        value: reward,
        playOut: board?.grid,
      });
    } else {
      const end = nodeAfter(node, moves);
      const how =
        moves.length > 0
          ? `Random play from ${node.title} ends at ${end.title}`
          : `${node.title} is a leaf`;
      say('simulate', end, `${how}, worth ${given(end)}: ${rewarded}`, { value: reward });
    }
    path.forEach(show);
    say(
      'back-up',
      node,
      `Each move on the path gains a visit and its maker’s reward, so ${nodeOf(path[1]).title} now has a total of ${short(visits.get(path[1]) * search.meanOf(path[1]))} from ${counted(visits.get(path[1]), 'visit')}`,
    );
  }
  const best = search.bestChild();
  // The most visited move ends as the thickest branch.
  for (const { look } of writer.history.flat()) look.weight &&= look.weight / visits.get(best);
  say(
    'end',
    tree.root,
    `After ${counted(work, 'iteration')} ${first} plays the most visited move, ${nodeOf(best).title}, with ${counted(visits.get(best), 'visit')} and a mean reward of ${short(search.meanOf(best))}`,
  );
  return { grown, steps: writer.steps, history: writer.history, best: nodeOf(best) };
}

export const narration: Narration = {
  options: {
    iterations: {
      name: 'Iterations',
      purpose: 'How many play-outs to make.',
      noun: 'number of iterations',
      least: 1,
      most: 2000,
      placeholder: String(USUAL.iterations),
    },
    c: {
      name: 'Exploration',
      purpose: 'The formula’s c. More tries the worse moves more often.',
      noun: 'exploration',
      placeholder: String(USUAL.c),
    },
    seed: {
      name: 'Seed',
      purpose: 'The same seed gives the same play-outs.',
      noun: 'seed',
      least: 0,
      most: 2 ** 31 - 1,
      placeholder: String(USUAL.seed),
    },
  },
  work: 'Iterations',
  whyNot({ root }, { iterations = 0, c = 0 }: Settings) {
    if (c < 0) return 'The exploration cannot be negative.';
    return root.board && iterations > MOST_GROWN
      ? `On a small game the stepper shows up to ${MOST_GROWN} iterations. Analyse has no limit.`
      : null;
  },
  pseudocode: () => [
    ['start', 'for each iteration:'],
    ['select', '  while all moves are tried, take'],
    ['select', '    the best Q + c √(ln N / n)'],
    ['expand', '  add the first untried move'],
    ['simulate', '  play at random to the end'],
    ['back-up', '  add its reward along the path'],
    ['end', 'return the most visited move'],
  ],
  tell,
};
