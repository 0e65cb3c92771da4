// What a printed sheet asks, and its solution: for an exercise, or for a whole search.
import { ALGORITHMS } from '../../../engine/search/algorithms';
import { USUAL_EXPLORATION } from '../../../engine/search/mcts/narration';
import { narrationFor } from '../../../engine/search/narrations';
import { type GameNode, numberText, sideName, valueText } from '../../../engine/textbook/game-tree';
import { isNegamax, type Look, lookAt, type Step } from '../../../engine/textbook/story';
import type { Trace } from '../stepper/step-search';
import { rangesText } from '../stepper/unknown-leaf';
import { type Task, taskFor, TASKS } from './exercise';
import { claimsAbout, innerNodes } from './marking';

/** Books differ on these, so the student is told which are marked. */
const RULES: Partial<Record<Task, string[]>> = {
  uct: [
    'A move shows its maker’s total reward over its visits, n. Q is the one divided by the other.',
    'N is the parent’s number of visits. Select the move with the highest Q + c √(ln N / n).',
    'A move that has not been tried comes before any that has.',
  ],
  bstar: [
    'The leader is the root’s move with the highest upper end.',
    'The chance of proving it best is the share of its interval that lies above every rival’s.',
    'The chance of disproving the rest is the product of each rival’s share that lies below the leader’s.',
    'Take the likelier, or on a tie the first. To prove, enter the leader; to disprove, the next highest.',
    'Further down, Max follows the highest upper end, and Min the lowest lower end.',
  ],
  conspiracy: [
    'Under each value, a node shows how many leaves must change to give it that value.',
    'A value is likely while the root’s number for it is below the threshold, which starts at 2 and rises whenever only one value is likely.',
    'Attack the likely value furthest along the scale from the root’s; on a tie, the one that is worse for the first player.',
    'Where one move can get there, follow the one with the least number. Where several must change, follow the first.',
  ],
  proof: [
    'Each node shows its proof number, then its disproof number.',
    'Where the first player moves, follow the least proof number.',
    'Where the other moves, follow the least disproof number.',
  ],
};

/** What the student must know to get the answer that is marked: the search's rules, and its conventions. */
export function rulesFor(task: Task | undefined, { search, tree, grown }: Trace): string[] {
  const { algorithm, cut, form, fail, from = 'left' } = search;
  const {
    c = USUAL_EXPLORATION,
    least,
    most,
  } = search as { c?: number; least?: number; most?: number };
  const own = task && RULES[task];
  if (own)
    return [
      ...own,
      ...(task === 'uct' ? [`Here c = ${c}.`] : []),
      `Other ties go to the ${from}.${grown ? '' : ' The search has not seen the grey nodes yet.'}`,
    ];
  const { hasWindows, conventions = [] } = narrationFor(algorithm);
  const [low, high] = [least, most].map((end, i) => numberText(end ?? tree.range[i] / tree.unit));
  const [max, min] = [1, -1].map((sign) => sideName(tree, sign));
  return [
    task === 'boards' &&
      `${tree.evaluation}. Write W where ${max} has won, and L where ${min} has.`,
    hasWindows && `Search from ${from} to ${from === 'left' ? 'right' : 'left'}.`,
    hasWindows &&
      (cut === 'strict'
        ? 'Cut only when α > β: a tie is not enough.'
        : 'Cut when α ≥ β: a tie is enough.'),
    hasWindows &&
      ALGORITHMS[algorithm].isForChance &&
      `Every value lies between L = ${low} and U = ${high}.`,
    isNegamax(search) &&
      `Use negamax: each answer is for the side to move. The leaves show values for ${form === 'mover' ? 'the side to move too' : max}.`,
    conventions.includes('fail') &&
      (fail === 'hard'
        ? 'Fail hard: an inner node returns nothing beyond its window.'
        : task === 'returns' && 'Fail soft: a node returns the best value that it has seen.'),
  ].filter((rule) => typeof rule === 'string');
}

const IN_ORDER = 'Starting with the root, list the nodes in the order of expansion';
const UNREACHED = 'Leave it empty if the search never reaches it.';

const INSTRUCTIONS: Record<Task, string> = {
  values: 'Write each inner node’s minimax value in it.',
  boards: 'Evaluate each leaf, and write each inner node’s minimax value in it.',
  cuts: 'Strike out every branch that alpha-beta never looks at.',
  windows: `Write in each inner node the α and β with which alpha-beta arrives there. ${UNREACHED}`,
  returns: `Write in each inner node the number that it returns. ${UNREACHED}`,
  unknown: 'For which values of x is each of these true?',
  averages: 'Write each inner node’s expected value in it.',
  star1: 'Strike out every branch that Star1 never looks at.',
  uct: 'List the node that each iteration plays out from, and write in each node its last total and visits.',
  bstar: `${IN_ORDER}, and write in each node its last interval.`,
  conspiracy: `${IN_ORDER}, and write in each node its last value and conspiracy numbers.`,
  proof: `${IN_ORDER}, and write in each node its last proof and disproof numbers.`,
};

const WHOLE_SEARCH = `${IN_ORDER}, and write in each node what it shows last.`;

const WHOLE_PRUNING =
  'Write in each inner node its value or bound, and its α and β as the search leaves it. Strike out every branch that is cut.';

/** How a node is drawn before it is answered. */
export function questionLook(trace: Trace, task: Task | undefined, node: GameNode): Look {
  const given = lookAt(trace, node, 0);
  if (task === 'unknown' && node.isVariable) return { ...given, text: 'x' };
  return task === 'boards' ? { ...given, text: '', hidesEnd: true } : given;
}

export interface Sheet {
  asks: string;
  rules: string[];
  answer: string;
  /** How the worksheet draws a node, and how the solution does. */
  blankLook: (node: GameNode) => Look;
  nodeLook: (node: GameNode) => Look;
}

export function makeSheet(trace: Trace, ask?: Task): Sheet {
  const { tree, steps } = trace;
  const task = ask ?? taskFor(trace);
  const given = (node: GameNode): Look => questionLook(trace, task, node);
  const last = (node: GameNode): Look => lookAt(trace, node, steps.length - 1);
  const isCut = (node: GameNode | null): boolean => node !== null && last(node).state === 'pruned';
  const stepsOf = (kind: Step['kind']): Step[] => steps.filter((step) => step.kind === kind);
  const titles = (nodes: GameNode[]): string => nodes.map(({ title }) => title).join(', ');
  const asks = task ? INSTRUCTIONS[task] : WHOLE_SEARCH;
  const sheet = { asks, rules: rulesFor(task, trace), blankLook: given, nodeLook: last };

  switch (task && TASKS[task].answer) {
    case 'values': {
      const values = innerNodes(trace)
        .filter((node) => !isCut(node))
        .map((node) => `${node.title} = ${last(node).text.replace(/^[≤≥] /, '')}`);
      return { ...sheet, answer: `Values: ${values.join(', ')}.` };
    }
    case 'cuts': {
      const cut = tree.nodes.filter((node) => isCut(node) && !isCut(node.parent));
      const answer = `Cut: ${titles(cut) || 'nothing'}.`;
      if (!ask) return { ...sheet, answer, asks: WHOLE_PRUNING };
      return { ...sheet, answer, nodeLook: (node) => (isCut(node) ? last(node) : given(node)) };
    }
    case 'ranges': {
      const claims = claimsAbout(trace);
      return {
        ...sheet,
        asks: `${asks} ${claims.map(({ claim }) => `${claim}.`).join(' ')}`,
        answer: claims.map(({ claim, ranges }) => `${claim} ${rangesText(ranges)}.`).join(' '),
        nodeLook: given,
      };
    }
    case 'windows': {
      const windows = new Map(
        stepsOf('enter').map(({ node, window = [] }) => [
          node,
          window.map((end, i) => `${'αβ'[i]} ${valueText(tree, end)}`).join('  '),
        ]),
      );
      const listed = Array.from(windows, ([node, window]) => `${node.title}: ${window}`);
      return {
        ...sheet,
        answer: `On arrival at ${listed.join('; ')}.`,
        nodeLook(node) {
          if (windows.has(node)) return { state: 'open', text: '', note: windows.get(node) };
          return isCut(node) ? last(node) : given(node);
        },
      };
    }
    default:
  }
  if (task !== 'uct')
    return { ...sheet, answer: `Expanded: ${titles(stepsOf('expand').map(({ node }) => node))}.` };
  // On paper nobody can draw the same random moves, so their results are given.
  const rewards = stepsOf('simulate').map(({ value = 0 }) => numberText(value));
  return {
    ...sheet,
    asks: `${asks} In order, the play-outs give ${sideName(tree, tree.root.sign)} ${rewards.join(', ')}.`,
    answer: `Played out from: ${titles(stepsOf('back-up').map(({ node }) => node))}.`,
  };
}
