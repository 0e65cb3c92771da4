// Alpha-beta on several processors, told a unit of time at a step. Messages take no time here.
import {
  type GameNode,
  type GameTree,
  isLeaf,
  staticValue,
  subtreeNodes,
  valueText,
} from '../../textbook/game-tree';
import {
  type CodeLine,
  counted,
  isNegamax,
  type LaneCell,
  leavesText,
  listText,
  type Step,
  type Story,
  type StorySettings,
  StoryWriter,
} from '../../textbook/story';
import { INFINITE } from '../../game/score';
import type { Narration } from '../core/definition';
import type { Machine } from './machine';
import { Timeline } from './timeline';
import { type Call, type OpenCall, type TreeListener, treeMachine } from './tree-strand';

const MOST_PROCESSORS = 8;

class Narrator implements TreeListener {
  private readonly writer: StoryWriter;
  private readonly timeline = new Timeline();
  private readonly machine: Machine;
  private readonly lanes: LaneCell[][];
  /** The nodes that one processor alone makes. */
  private readonly needed = new Set<GameNode>();
  private readonly windows = new Map<GameNode, Call>();
  private leaves = 0;
  private best: GameNode | null = null;
  /** Of the unit of time that is passing. */
  private news = { deeds: [] as string[], results: [] as string[], lines: new Set<string>() };
  private focus: GameNode;

  constructor(
    private readonly tree: GameTree,
    { depth = tree.height, aids, processors = 1 }: StorySettings,
  ) {
    const isTip = (node: GameNode): boolean => isLeaf(node) || node.ply >= depth;
    this.writer = new StoryWriter(tree, (node) =>
      isTip(node) ? this.text(staticValue(tree, node)) : '',
    );
    const ignore = (): void => undefined;
    const noting = {
      enter: ({ node }: Call) => void this.needed.add(node),
      hear: ignore,
      leave: ignore,
    };
    treeMachine({ tree, horizon: depth, listener: noting }, {}, 1).run(Infinity);
    const search = { tree, horizon: depth, listener: this, timeline: this.timeline };
    this.machine = treeMachine(search, { roams: aids.includes('stealing') }, processors);
    this.lanes = this.machine.processors.map(() => []);
    this.focus = tree.root;
  }

  tell(): Story {
    const { machine, tree, lanes } = this;
    const count = counted(lanes.length, 'processor');
    this.say('start', `${count} share the search. Each makes one node in a unit of time`);
    for (let time = 1; !machine.isHalted; time++) {
      machine.run(Infinity, time);
      const idle = lanes.flatMap((lane, id) => (lane.length < time ? `P${id + 1}` : []));
      for (const lane of lanes) lane[time - 1] ??= null;
      for (const { kind, path } of this.timeline.marks.splice(0)) {
        if (kind !== 'split') continue;
        const { title } = path.reduce((node, move) => node.children[move - 1], tree.root);
        this.news.results.push(`The other moves of ${title} can now be shared out`);
        this.news.lines.add('share');
      }
      const { deeds, results, lines } = this.news;
      if (idle.length > 0) deeds.push(`${listText(idle)} ${idle.length > 1 ? 'wait' : 'waits'}`);
      if (idle.length > 0) lines.add('wait');
      this.say(
        lines.has('cut') ? 'cut' : 'enter',
        [deeds.sort().join('; '), ...results].join('. '),
      );
    }
    const made = lanes.flat().filter((cell) => cell !== null);
    const wasted = made.filter(({ isUseful }) => !isUseful).length;
    const [time, alone] = [machine.now, this.needed.size];
    this.focus = tree.root;
    this.say(
      'end',
      `The root is worth ${this.writer.nodeLook(tree.root).text}, after ${leavesText(this.leaves)}. It took ${time} units of time, against ${alone} alone: a speed-up of ${(alone / time).toFixed(1)}. Of the processors’ ${time * lanes.length} units, ${wasted} were wasted and ${time * lanes.length - made.length} idle`,
    );
    return { steps: this.writer.steps, history: this.writer.history, best: this.best };
  }

  enter(call: Call, value?: number): void {
    const { node, alpha, beta } = call;
    const { id } = this.machine.current;
    const note = `P${id + 1}`;
    this.lanes[id].push({
      name: node.parent ? node.name : '•',
      isUseful: this.needed.has(node),
    });
    this.windows.set(node, call);
    this.focus = node;
    if (value === undefined) {
      const ends = [
        alpha > -INFINITE && `α = ${this.text(alpha)}`,
        beta < INFINITE && `β = ${this.text(beta)}`,
      ];
      const known = ends.filter((end) => end !== false);
      this.news.deeds.push(
        `${note} enters ${node.title}${known.length > 0 ? ` with ${listText(known)}` : ''}`,
      );
      this.news.lines.add(node.parent?.children[0] === node || !node.parent ? 'first' : 'take');
      this.writer.show(node, { state: 'open', text: '', note });
    } else {
      this.leaves++;
      this.news.deeds.push(`${note} reads ${this.text(value)}`);
      this.news.lines.add('leaf');
      this.writer.show(node, { state: 'done', text: this.text(value), note });
    }
  }

  hear({ node, best }: OpenCall): void {
    const text = `${node.sign > 0 ? '≥' : '≤'} ${this.text(best)}`;
    this.writer.show(node, { ...this.writer.nodeLook(node), text });
  }

  leave(call: OpenCall): void {
    const { node, best } = call;
    const { alpha, beta } = this.windows.get(node) ?? call;
    const text = `${best <= alpha ? '≤ ' : best >= beta ? '≥ ' : ''}${this.text(best)}`;
    const { writer, news } = this;
    writer.show(node, { ...writer.nodeLook(node), state: 'done', text });
    const left = subtreeNodes(node).filter((own) =>
      ['unseen', 'open'].includes(writer.nodeLook(own).state),
    );
    const dropped = node.children.filter((child) => left.includes(child));
    writer.blank(
      dropped.flatMap(subtreeNodes).filter((own) => left.includes(own)),
      'pruned',
    );
    if (dropped.length > 0) {
      news.results.push(`The rest of ${node.title} is cut off`);
      news.lines.add('cut');
    } else if (node.ply === 1) news.results.push(`${node.title} returns ${text}`);
    if (!node.parent) this.best = call.bestChild;
  }

  private text(value: number): string {
    return valueText(this.tree, value);
  }

  private say(kind: Step['kind'], text: string): void {
    const time = this.machine.now;
    const lines = [...this.news.lines];
    this.writer.say({
      kind,
      text,
      node: this.focus,
      lines,
      work: this.leaves,
      lanes: { cells: this.lanes, time },
    });
    this.news = { deeds: [], results: [], lines: new Set() };
  }
}

const pseudocode = ({ aids }: StorySettings): CodeLine[] => [
  ['head', 'search(node, α, β):'],
  ['leaf', '  if leaf: return value'],
  ['first', '  search the first child'],
  [
    'share',
    aids.includes('stealing')
      ? '  offer the rest to anyone idle'
      : '  on the first line: share the rest',
  ],
  ['take', '    each takes a child, with α and β'],
  ['cut', '    if α ≥ β: stop them all'],
  [
    'wait',
    aids.includes('stealing') ? '    with none left: help elsewhere' : '    with none left: wait',
  ],
  ['return', '  return the best'],
];

const isShared = ({ processors = 1 }: StorySettings): boolean => processors > 1;

/** Alpha-beta's own narration, which with more than one processor becomes PVSplit's. */
export const withProcessors = (alone: Narration): Narration => ({
  ...alone,
  options: {
    ...alone.options,
    processors: {
      name: 'Processors',
      purpose: 'With more than one, they share the search by PVSplit.',
      noun: 'number of processors',
      least: 1,
      most: MOST_PROCESSORS,
      placeholder: '1',
    },
  },
  aids: [...(alone.aids ?? []), 'stealing'],
  whyNot(_, settings) {
    const { aids, cut, fail } = settings;
    const isPlain = aids.every((aid) => aid === 'stealing') && cut !== 'strict' && fail !== 'hard';
    return !isShared(settings) || (isPlain && !isNegamax(settings))
      ? null
      : 'Several processors share only plain alpha-beta, with the usual conventions and no other technique.';
  },
  pseudocode: (settings) =>
    isShared(settings) ? pseudocode(settings) : alone.pseudocode(settings),
  tell: (tree, settings) =>
    isShared(settings) && !isLeaf(tree.root)
      ? new Narrator(tree, settings).tell()
      : alone.tell(tree, settings),
});
