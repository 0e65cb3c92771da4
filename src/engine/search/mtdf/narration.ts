// Tells null-window passes, and Stockman's queue. The searches' values are the first player's.
import { Effort } from '../../game/effort';
import { NO_MOVE } from '../../game/game';
import { INFINITE } from '../../game/score';
import {
  type GameNode,
  type GameTree,
  intervalText,
  isLeaf,
  isUnknown,
  sideName,
  staticValue,
  valueText,
} from '../../textbook/game-tree';
import {
  atWorst,
  type CodeLine,
  counted,
  leavesText,
  listText,
  type Step,
  type Story,
  type StorySettings,
  StoryWriter,
} from '../../textbook/story';
import { type SearchedNode, TextbookGame, textbookRoot } from '../../textbook/textbook-game';
import { Ending, type Tracer } from '../../trace/events';
import { withBound } from '../best-first/account';
import type { Narration } from '../core/definition';
import { DEPTH_OPTION } from '../depth-first/narration';
import { finish } from '../depth-first/textbook';
import { MemorySearch } from './memory-search';
import { NullWindowPasses, type Pass } from './mtdf';
import { type Entry, stockman, type Turn } from './stockman';

const SHOWN_ENTRIES = 6;
const MOST_GUESS = INFINITE - 2;

class Teller {
  readonly writer: StoryWriter;
  protected readonly depth: number;
  protected readonly sign: number;
  protected work = 0;

  constructor(
    protected readonly tree: GameTree,
    { depth = Infinity }: StorySettings,
  ) {
    this.depth = Math.min(depth, tree.height);
    this.sign = tree.root.sign;
    this.writer = new StoryWriter(tree, (node) => {
      if (!this.isTip(node)) return '';
      return isUnknown(node) ? '?' : valueText(tree, staticValue(tree, node));
    });
  }

  protected isTip(node: GameNode): boolean {
    return isLeaf(node) || node.ply >= this.depth;
  }

  protected text(value: number): string {
    return valueText(this.tree, Math.imul(this.sign, value));
  }

  protected say(
    kind: Step['kind'],
    node: GameNode,
    text: string,
    line: string,
    more?: Partial<Step>,
  ) {
    const horizon = this.depth < this.tree.height ? this.depth : undefined;
    this.writer.say({ kind, node, text, lines: [line], work: this.work, horizon, ...more });
  }

  protected finish(reason: string, value: number, best: GameNode): Story {
    const { tree, writer } = this;
    writer.blank(
      tree.nodes.filter(
        (node) => node.ply <= this.depth && writer.nodeLook(node).state === 'unseen',
      ),
      'pruned',
    );
    writer.show(tree.root, { state: 'done', text: this.text(value) });
    const choice = `${sideName(tree, this.sign)} plays ${best.title}`;
    const text = `${reason}: the root is worth ${this.text(value)}, and ${choice}, after reading ${leavesText(this.work)}`;
    this.say('end', tree.root, text, 'end');
    return { steps: writer.steps, history: writer.history, best };
  }
}

class PassTeller extends Teller implements Tracer {
  private readonly game = new TextbookGame(textbookRoot(this.tree));
  private readonly bounds = this.tree.nodes.map(() => [-INFINITE, INFINITE]);
  /** The moves that each open node has tried in this pass. */
  private readonly tried: number[] = [];
  private passes = 0;
  /** Of the pass in hand. */
  private test: number | null = null;

  private get node(): GameNode {
    return (this.game.current as SearchedNode).node;
  }

  tell(guess: number): Story {
    const { game, tree } = this;
    const first =
      guess === INFINITE ? 'from the top down' : `starting from a guess of ${this.text(guess)}`;
    this.say(
      'start',
      tree.root,
      `The search asks only questions of yes or no, ${first}, and remembers every bound`,
      'start',
    );
    const search = new NullWindowPasses(
      { game, effort: new Effort(), side: 0 },
      { lines: 1, guess, onPass: (pass) => this.endPass(pass) },
      new MemorySearch(game, { cutoffs: true, tracer: this }),
    );
    const { move, score } = finish(search.searchTo(this.depth)).moves[0];
    const reason = `The bounds meet after ${counted(this.passes, 'pass', 'passes')}`;
    return this.finish(reason, score, tree.root.children[move - 1]);
  }

  enter(_: number, alpha: number, beta: number): void {
    const { node, tree } = this;
    if (this.test === null) {
      this.test = node.sign === this.sign ? beta : -alpha;
      const question = `${sideName(tree, this.sign)} can get ${atWorst(this.sign)} ${this.text(this.test)}`;
      this.draw(tree.root, 'open');
      this.say('depth', tree.root, `Pass ${++this.passes} tests whether ${question}`, 'test');
    }
    this.tried[node.ply - 1]++;
    this.tried[node.ply] = 0;
    if (!this.isTip(node)) this.draw(node, 'open');
  }

  leave(own: number, ending: Ending): void {
    const { node, test } = this;
    const score = node.sign === this.sign ? own : 0 - own;
    const reaches = score >= (test ?? 0);
    const answer = `${reaches ? 'reaches' : 'misses'} the test`;
    const isRead = this.isTip(node) && ending !== Ending.TableHit;
    if (reaches || isRead) this.bounds[node.id][0] = score;
    if (!reaches || isRead) this.bounds[node.id][1] = score;
    this.draw(node, 'done');
    const bound = this.isTip(node) ? '' : `${atWorst(reaches ? this.sign : -this.sign)} `;
    const found = `${node.title} is ${bound}${this.text(score)}, which ${answer}`;
    const skipped = node.children.slice(this.tried[node.ply]).map(({ name }) => name);
    const pass = `In pass ${this.passes}`;
    if (isRead) {
      this.work++;
      this.say('leaf', node, `The leaf ${found}`, 'search');
    } else if (ending === Ending.TableHit)
      this.say('return', node, `${pass}, the table recalls that ${found}`, 'probe');
    else if (skipped.length > 0)
      this.say(
        'cut',
        node,
        `${pass}, ${found}, so it needs no look at ${listText(skipped)}`,
        'search',
      );
    else this.say('return', node, `${pass}, ${found}`, 'search');
  }

  private endPass({ score, move }: Pass): void {
    const { root } = this.tree;
    const isYes = move !== NO_MOVE;
    this.bounds[root.id][Number(!isYes)] = score;
    this.draw(root, 'open');
    const answer = isYes ? `yes, with ${root.children[move - 1].title}` : 'no';
    const bound = `${atWorst(isYes ? this.sign : -this.sign)} ${this.text(score)}`;
    this.say(
      'return',
      root,
      `Pass ${this.passes} answers ${answer}: the root is ${bound}`,
      isYes ? 'low' : 'high',
    );
    this.test = null;
  }

  private draw(node: GameNode, state: 'open' | 'done'): void {
    const [low, high] = this.bounds[node.id];
    const ends = [low, high].map((end) => this.sign * end).sort((a, b) => a - b);
    const known = [low > -INFINITE, high < INFINITE];
    const text =
      known[0] && known[1]
        ? low === high
          ? this.text(low)
          : intervalText(this.tree, ends)
        : known[0]
          ? withBound(this.text(low), this.sign)
          : known[1]
            ? withBound(this.text(high), -this.sign)
            : '';
    this.writer.show(node, { state, text });
  }
}

class QueueTeller extends Teller {
  tell(): Story {
    const { tree, writer } = this;
    let best = tree.root.children[0];
    let value = 0;
    const opening =
      'The queue starts with the root, and always gives up the entry with the best ceiling';
    this.say('start', tree.root, opening, 'start');
    for (const turn of stockman(tree, this.depth)) {
      const { rule, taken, added, purged, queue } = turn;
      value = taken.h;
      if (rule === 'end') break;
      if (rule === 'leaf') this.work++;
      if (taken.node.ply === 1 && rule === 'purge') best = taken.node;
      for (const { node } of [taken, ...purged])
        writer.show(node, { ...writer.nodeLook(node), note: undefined });
      for (const entry of added) this.draw(entry);
      const kind =
        rule === 'leaf' ? 'leaf' : purged.length > 0 ? 'cut' : taken.solved ? 'return' : 'enter';
      const shown = queue.slice(0, SHOWN_ENTRIES).map((entry) => this.entryText(entry));
      const more = queue.length - shown.length;
      this.say(kind, taken.node, this.sentence(turn), rule, {
        queue: more > 0 ? [...shown, `${more} more`] : shown,
      });
    }
    return this.finish('The last entry is solved', value, best);
  }

  private draw({ node, solved, h }: Entry): void {
    const ceiling = h < INFINITE ? withBound(this.text(h), -this.sign) : '';
    this.writer.show(node, {
      state: solved ? 'done' : this.isTip(node) ? 'unseen' : 'open',
      text: this.isTip(node) ? this.writer.nodeLook(node).text : ceiling,
      note: solved ? 'solved' : 'live',
    });
  }

  private entryText({ node, solved, h }: Entry): string {
    return `${node.name} ${solved ? 'solved' : 'live'} ${this.text(h)}`;
  }

  private sentence({ rule, taken: { node, h }, added, purged }: Turn): string {
    const [own, other] = [1, -1].map((way) => sideName(this.tree, way * this.sign));
    const [next, ceiling] = [added[0].node.title, this.text(h)];
    const dropped = listText(purged.map((entry) => entry.node.name));
    return {
      all: `At ${node.title}, ${own} may choose any move, so all of them join the queue`,
      first: `At ${node.title}, ${own} must meet every move of ${other}’s, beginning with ${next}`,
      leaf: `The leaf ${node.title} is ${valueText(this.tree, staticValue(this.tree, node))}, so its ceiling ${added[0].h < h ? 'moves to' : 'stays at'} ${this.text(added[0].h)}`,
      next: `${node.title} is solved, so ${other}’s next move, ${next}, takes over its ceiling of ${ceiling}`,
      last: `${node.title} was ${other}’s last move there, so ${next} is solved at ${ceiling}`,
      purge: `${node.title} is solved with the best ceiling, ${ceiling}, and so is ${next}${dropped && `, which takes ${dropped} out of the queue`}`,
      end: '',
    }[rule];
  }
}

const passCode = (first: string): CodeLine[] => [
  ['start', `low = −∞; high = +∞; g = ${first}`],
  ['loop', 'while low < high:'],
  ['test', '  test = g, or just above low'],
  ['search', '  g = alpha-beta(null window at test)'],
  ['probe', '    with a table of both bounds'],
  ['high', '  if g < test: high = g'],
  ['low', '  otherwise: low = g'],
  ['end', 'return low'],
];

const QUEUE_CODE: CodeLine[] = [
  ['start', 'queue (root, live, +∞); take the best:'],
  ['all', '  live Max: queue every child'],
  ['first', '  live Min: queue the first child'],
  ['leaf', '  live leaf: solved at min(h, value)'],
  ['next', '  solved under Min: queue the next,'],
  ['last', '    or solve the parent'],
  ['purge', '  solved under Max: solve parent; purge'],
  ['end', '  solved root: return h'],
];

export const mtdfNarration: Narration = {
  options: {
    depth: DEPTH_OPTION,
    guess: {
      name: 'First guess',
      purpose: 'The first pass tests this value.',
      noun: 'first guess',
      placeholder: '0',
    },
  },
  pseudocode: () => passCode('a guess'),
  tell: (tree, settings: StorySettings & { guess?: number }) =>
    new PassTeller(tree, settings).tell(
      Math.imul(
        tree.root.sign,
        Math.max(-MOST_GUESS, Math.min(MOST_GUESS, Math.round((settings.guess ?? 0) * tree.unit))),
      ),
    ),
};

export const sssNarration: Narration = {
  options: { depth: DEPTH_OPTION },
  aids: ['queue'],
  pseudocode: ({ aids }) => (aids.includes('queue') ? QUEUE_CODE : passCode('+∞')),
  tell: (tree, settings) =>
    settings.aids.includes('queue')
      ? new QueueTeller(tree, settings).tell()
      : new PassTeller(tree, settings).tell(INFINITE),
};
