// Plain UCT on a small tree, in four steps to an iteration: select, expand, simulate and back up.
import { isMate } from '../../game/score';
import {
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
import { settingFor } from '../best-first/narrator';
import { ROOT } from '../best-first/stored-tree';
import type { Narration } from '../core/definition';
import { Run } from '../core/run';
import { MonteCarlo, type RewardScale } from './mcts';

const USUAL = { iterations: 20, c: 1.41, seed: 1 };
type Settings = StorySettings & Partial<typeof USUAL>;

const short = (number: number): string => String(Number(number.toFixed(2)));

/** The selection formula, with a tried move's numbers filled in. */
export function formulaText(search: MonteCarlo, node: number): string {
  const { visits, tree, options } = search;
  const [mean, n, all] = [search.meanOf(node), visits.get(node), visits.get(tree.parentOf(node))];
  const bonus =
    options.formula === 'uct'
      ? `√(ln ${all} / ${n})`
      : `${Number(search.prior.get(node).toPrecision(2))} × √${all} / ${1 + n}`;
  return `${mean.toFixed(2)} + ${options.exploration} × ${bonus} = ${(mean + search.bonusOf(node)).toFixed(2)}`;
}

/** The first player's worst value in the tree is worth 0, and its best 1. */
function rewardsIn({ range, root: { sign } }: GameTree): RewardScale {
  const [worst, best] = sign > 0 ? range : [-range[1], -range[0]];
  return {
    rewardOf: (value) =>
      isMate(value) ? Number(value > 0) : best > worst ? (value - worst) / (best - worst) : 0.5,
    valueOf: (reward) => worst + reward * (best - worst),
  };
}

function tell(tree: GameTree, settings: Settings): Story {
  const { iterations = USUAL.iterations, c = USUAL.c, seed = USUAL.seed } = settings;
  const scale = rewardsIn(tree);
  const search = new MonteCarlo(settingFor(tree), {
    formula: 'uct',
    exploration: c,
    solves: false,
    seed,
    scale,
  });
  const { tree: stored, visits } = search;
  const given = (node: GameNode): string =>
    isLeaf(node) ? valueText(tree, staticValue(tree, node)) : '';
  const writer = new StoryWriter(tree, given);
  const follow = (from: GameNode, moves: number[]): GameNode =>
    moves.reduce((node, move) => node.children[move - 1], from);
  const nodeOf = (row: number): GameNode => follow(tree.root, stored.movesTo(row));
  const [first, second] = [1, -1].map((sign) => sideName(tree, sign * tree.root.sign));
  const show = (row: number): void => {
    const [node, n] = [nodeOf(row), visits.get(row)];
    const record = row === ROOT ? String(n) : `${short(n * search.meanOf(row))}/${n}`;
    const texts = isLeaf(node) ? { text: given(node), note: record } : { text: record };
    writer.show(node, { state: 'open', weight: n / iterations, ...texts });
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
      ? 'A win is worth 1 and a loss 0'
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
      const scores = rivals.map(
        (other) =>
          `${nodeOf(other).name} ${(search.meanOf(other) + search.bonusOf(other)).toFixed(2)}`,
      );
      const against = rivals.length > 0 ? `, against ${listText(scores)}` : '';
      say(
        'select',
        nodeOf(row),
        `${sideName(tree, nodeOf(parent).sign)} selects ${nodeOf(row).title}, which scores ${formulaText(search, row)}${against}`,
      );
    }
    if (isNew) {
      show(leaf);
      say('expand', node, `${node.title} has not been tried, so it joins the search’s tree`);
    }
    run.advance({ steps: 1 });
    const { moves, reward } = search.simulation;
    const end = follow(node, moves);
    const how =
      moves.length > 0
        ? `Random play from ${node.title} ends at ${end.title}`
        : `${node.title} is a leaf`;
    say(
      'simulate',
      end,
      `${how}, worth ${given(end)}: a reward of ${short(reward)} for ${first}, and ${short(1 - reward)} for ${second}`,
    );
    path.forEach(show);
    say(
      'back-up',
      node,
      `Each move on the path gains a visit and its maker’s reward, so ${nodeOf(path[1]).title} now has ${short(visits.get(path[1]) * search.meanOf(path[1]))} from ${counted(visits.get(path[1]), 'visit')}`,
    );
  }
  const best = search.bestChild();
  say(
    'end',
    tree.root,
    `After ${counted(work, 'iteration')} ${first} plays the most visited move, ${nodeOf(best).title}, with ${counted(visits.get(best), 'visit')} and a mean reward of ${short(search.meanOf(best))}`,
  );
  return { steps: writer.steps, history: writer.history, best: nodeOf(best) };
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
  pseudocode: () => [
    ['start', 'for each iteration:'],
    ['select', '  while all moves are tried, take'],
    ['select', '    the best Q + c √(ln N / n)'],
    ['expand', '  add the first untried move'],
    ['simulate', '  play at random to a leaf'],
    ['back-up', '  add its reward along the path'],
    ['end', 'return the most visited move'],
  ],
  tell,
};
