// What a printed sheet asks, and its solution: for an exercise, or for a whole search.
import { type GameNode, valueText } from '../../../engine/textbook/game-tree';
import { type Look, lookAt, type Step } from '../../../engine/textbook/story';
import type { Trace } from '../stepper/step-search';
import { type Task, taskFor } from './exercise';
import { innerNodes } from './marking';

/** Books differ on these, so the student is told which are marked. */
export const RULES: Partial<Record<Task, string[]>> = {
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

const IN_ORDER = 'Starting with the root, list the nodes in the order of expansion';

const INSTRUCTIONS = {
  values: 'Write each inner node’s minimax value in it.',
  cuts: 'Going from left to right, strike out every branch that alpha-beta never looks at. A tie is enough for a cut.',
  windows:
    'Going from left to right, write in each inner node the α and β with which alpha-beta arrives there. Leave it empty if the search never reaches it.',
  bstar: `${IN_ORDER}, and write in each node its last interval.`,
  conspiracy: `${IN_ORDER}, and write in each node its last value and conspiracy numbers.`,
  proof: `${IN_ORDER}, and write in each node its last proof and disproof numbers.`,
};

const WHOLE_SEARCH = `${IN_ORDER}, and write in each node what it shows last.`;

const WHOLE_ALPHA_BETA =
  'Search from left to right. Write in each inner node its value or bound, and its α and β as the search leaves it. Strike out every branch that is cut.';

export interface Sheet {
  asks: string;
  rules: string[];
  answer: string;
  /** How the solution draws a node. */
  nodeLook: (node: GameNode) => Look;
}

export function makeSheet(trace: Trace, ask?: Task): Sheet {
  const { tree, steps, search } = trace;
  const task = ask ?? taskFor(search.algorithm);
  const given = (node: GameNode): Look => lookAt(trace, node, 0);
  const last = (node: GameNode): Look => lookAt(trace, node, steps.length - 1);
  const isCut = (node: GameNode | null): boolean => node !== null && last(node).state === 'pruned';
  const stepsOf = (kind: Step['kind']): Step[] => steps.filter((step) => step.kind === kind);
  const titles = (nodes: GameNode[]): string => nodes.map(({ title }) => title).join(', ');
  const own = task && RULES[task];
  const rules = own ? [...own, 'Other ties go to the left.'] : [];
  const sheet = { asks: task ? INSTRUCTIONS[task] : WHOLE_SEARCH, rules, nodeLook: last };

  if (task === 'values') {
    const values = innerNodes(trace).map((node) => `${node.title} = ${last(node).text}`);
    return { ...sheet, answer: `Values: ${values.join(', ')}.` };
  }
  if (task === 'cuts') {
    const cut = tree.nodes.filter((node) => isCut(node) && !isCut(node.parent));
    const answer = `Cut: ${titles(cut) || 'nothing'}.`;
    if (!ask) return { ...sheet, answer, asks: WHOLE_ALPHA_BETA };
    return { ...sheet, answer, nodeLook: (node) => (isCut(node) ? last(node) : given(node)) };
  }
  if (task === 'windows') {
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
  return { ...sheet, answer: `Expanded: ${titles(stepsOf('expand').map(({ node }) => node))}.` };
}
