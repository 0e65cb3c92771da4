import { counted, percent } from '../../textbook/story';
import type { Account, Words } from '../best-first/account';
import { defineBestFirst, probeOption } from '../best-first/definition';
import { NONE, ROOT } from '../best-first/stored-tree';
import { formulaText, MonteCarlo } from './mcts';

export interface VisitsPicture {
  kind: 'visits';
  formula: 'uct' | 'puct';
  /** The move to play, and then by visits. `hope` is the value that the mean and its bonus stand for. */
  moves: {
    move: number;
    visits: number;
    mean: number;
    bonus: number | null;
    value: number;
    hope: number;
  }[];
}

function account(search: MonteCarlo, words: Words): Partial<Account<VisitsPicture>> {
  const { tree, visits, settled, options } = search;
  const record = (node: number): string =>
    `${percent(search.meanOf(node))} in ${counted(visits.get(node), 'visit')}`;
  return {
    status() {
      const best = search.mainChild(ROOT);
      if (best === NONE) return 'No move has been tried yet.';
      if (settled.get(best))
        return `${words.move(best)} is settled at ${words.value(search.valueAt(best))}, and no other move ${settled.get(ROOT) ? 'is needed' : 'looks better'}.`;
      return `${words.move(best)} is the most visited open move: ${record(best)}, of ${visits.get(ROOT).toLocaleString('en')} in all.`;
    },
    picture() {
      const best = search.mainChild(ROOT);
      const moves = tree
        .childrenOf(ROOT)
        .filter((node) => search.isJudged(node))
        .sort((a, b) => Number(b === best) - Number(a === best) || visits.get(b) - visits.get(a))
        .map((node) => {
          const [mean, value] = [search.meanOf(node), search.valueAt(node)];
          const bonus = settled.get(node) ? null : search.bonusOf(node);
          const hope = bonus === null ? value : search.scale.valueOf(Math.min(1, mean + bonus));
          return { move: tree.moveOf(node), visits: visits.get(node), mean, bonus, value, hope };
        });
      return { kind: 'visits', formula: options.formula, moves };
    },
    label: (node) => (visits.get(node) > 0 ? String(visits.get(node)) : ''),
    facts(node) {
      const own = [{ name: 'Visits', text: String(visits.get(node)) }];
      if (settled.get(node))
        return [...own, { name: 'Settled at', text: words.value(search.valueAt(node)) }];
      if (node === ROOT || !search.isJudged(node)) return own;
      return [
        ...own,
        {
          name: 'Mean reward',
          text: `${percent(search.meanOf(node))} for ${words.side(tree.parentOf(node))}`,
        },
        { name: options.formula.toUpperCase(), text: formulaText(search, node) },
      ];
    },
    stateOf: (node) => (settled.get(node) ? 'final' : 'open'),
    whyChosen: (node) =>
      search.isJudged(node)
        ? `Of ${words.side(tree.parentOf(node))}'s open moves it scored the most: ${formulaText(search, node)}.`
        : 'It was the first move that had not been tried.',
  };
}

/** In hundredths. */
const EXPLORATION = { uct: 141, puct: 300 };

export const monteCarlo = defineBestFirst({
  name: 'Monte Carlo',
  question: 'Which move wins most often?',
  options: {
    formula: {
      kind: 'choice',
      name: 'Formula',
      purpose: 'UCT plays games out at random, and PUCT asks the evaluation.',
      noun: 'formula',
      choices: ['uct', 'puct'],
      labels: { '': 'PUCT for chess, and otherwise UCT', uct: 'UCT', puct: 'PUCT' },
    },
    exploration: {
      kind: 'count',
      name: 'Exploration (hundredths)',
      purpose: `The formula's c: ${EXPLORATION.uct} for UCT and ${EXPLORATION.puct} for PUCT, unless given.`,
      noun: 'exploration',
      least: 0,
      most: 10_000,
    },
    solver: {
      kind: 'choice',
      name: 'Solver',
      purpose: 'Passes proven results up the tree, and stops at a proven root.',
      noun: 'solver',
      choices: ['on', 'off'],
      labels: { '': 'On', off: 'Off' },
    },
    seed: {
      kind: 'count',
      name: 'Seed',
      purpose: 'The same seed gives the same play-outs.',
      noun: 'seed',
      least: 0,
      most: 2 ** 31 - 1,
      usual: 1,
    },
    probe: probeOption(1),
  },
  needs: 'leaves',
  concludes: 'move',
  start(setting, options) {
    const formula = options.formula ?? (setting.game.hasCentipawns ? 'puct' : 'uct');
    const exploration = (options.exploration ?? EXPLORATION[formula]) / 100;
    return new MonteCarlo(setting, {
      ...options,
      formula,
      exploration,
      solves: options.solver !== 'off',
    });
  },
  account,
});
