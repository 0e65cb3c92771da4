// One search of a trace, as the stepper tells it.
import {
  finishTree,
  type GameTree,
  MAX_PLIES,
  type NodeSpec,
} from '../../engine/textbook/game-tree';
import { pliesText, type Story, StoryWriter } from '../../engine/textbook/story';
import { FAULT_NAMES, type Fault } from './faults';
import {
  childrenOf,
  failsHigh,
  isOpen,
  moveText,
  numberText,
  type SearchTrace,
  valueText,
  windowOf,
  windowText,
  wordOf,
} from './trace';

const MOST_STEPPED = 2000;
export const TOO_LARGE_TO_STEP = `The stepper takes up to ${MOST_STEPPED} nodes and ${MAX_PLIES} plies.`;

export const canStep = ({ span, height }: SearchTrace, root: number): boolean =>
  span[root] <= MOST_STEPPED && height[root] <= MAX_PLIES;

export interface TraceStory extends Story {
  tree: GameTree;
  /** The steps that tell of a fault. */
  faultSteps: number[];
}

export function tellTrace(trace: SearchTrace, root: number, faults: Fault[]): TraceStory {
  const specOf = (node: number): NodeSpec => ({
    name: node === root ? 'Root' : moveText(trace, node).slice(0, 12),
    title: moveText(trace, node),
    ...{ terminal: false, capture: false, key: node, sign: trace.sign[node] },
    children: childrenOf(trace, node).map(specOf),
  });
  const tree = finishTree(specOf(root), trace.sign[root], { chess: null, unit: 1 });
  const writer = new StoryWriter(tree, () => '');
  const faultSteps: number[] = [];
  let work = 0;
  const because = (word: number): string => (word > 0 ? ` (${wordOf(trace, word)})` : '');

  const visit = (own: number): void => {
    const node = tree.nodes[own - root];
    const say = (kind: Story['steps'][number]['kind'], text: string): void =>
      writer.say({ kind, text, node, work, lines: [] });
    const tellFaults = (before: number): void => {
      for (const fault of faults.filter((one) => one.node === own && one.before === before)) {
        faultSteps.push(writer.steps.length);
        say('cut', `${FAULT_NAMES[fault.kind]}. ${fault.sentence.slice(0, -1)}`);
      }
    };
    const [window, depth, value] = [
      windowText(windowOf(trace, own)),
      trace.depth[own],
      trace.value[own],
    ];
    const isLeaf = node.children.length === 0 && !isOpen(trace, own);
    const note = isLeaf ? undefined : window;
    if (!isLeaf) {
      const terms = [
        window && `the window ${window}`,
        depth > 0 && `${pliesText(depth)} to go`,
      ].filter(Boolean);
      writer.show(node, { state: 'open', text: '', note });
      say(
        'enter',
        `It enters ${node.title}${because(trace.entering[own])}${terms.length > 0 ? `, with ${terms.join(' and ')}` : ''}`,
      );
    }
    for (const child of childrenOf(trace, own)) {
      tellFaults(child);
      visit(child);
    }
    if (isOpen(trace, own)) {
      tellFaults(own + trace.span[own]);
      return;
    }
    if (isLeaf) work++;
    writer.show(node, { state: 'done', text: valueText(trace, own), note });
    const returns = `${own === root ? 'The root' : `The node ${node.title}`} returns ${numberText(value)}${because(trace.leaving[own])}`;
    if (isLeaf) say('leaf', `${returns}, with no move tried`);
    else if (failsHigh(trace, own))
      say(
        'cut',
        `${returns}. That reaches the far edge of its window, so no more moves are needed`,
      );
    else say('return', returns);
    tellFaults(own + trace.span[own]);
  };

  const start = { node: tree.root, lines: [] };
  const whose =
    trace.form === 'negamax' ? 'Each node’s numbers are its mover’s' : 'All numbers are Max’s';
  writer.say({
    ...start,
    kind: 'start',
    work,
    text: `These are the nodes that the program entered. ${whose}`,
  });
  visit(root);
  if (isOpen(trace, root))
    writer.say({ ...start, kind: 'end', work, text: 'The trace is cut off here' });
  return { tree, steps: writer.steps, history: writer.history, best: null, faultSteps };
}
