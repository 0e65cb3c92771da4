// Tells the calls of minimax or alpha-beta as steps. Values are Max's until they are shown.
import {
  CHANCE,
  type GameNode,
  type GameTree,
  isLeaf,
  isUnknown,
  MAX_PLIES,
  staticValue,
  subtreeNodes,
  valueText,
} from '../../textbook/game-tree';
import {
  type CodeLine,
  isNegamax,
  type Look,
  type Step,
  type Story,
  type StorySettings,
  StoryWriter,
} from '../../textbook/story';
import { Ending, Note } from '../../trace/events';
import type { Narration, StoryOption } from '../core/definition';
import type { DepthFirstSettings } from './calls';
import { boundSign, type Call, entryBounds, traceCalls, type ValueBounds, Visit } from './calls';
import { NegamaxSentences, Sentences } from './sentences';
import type { TableEntry } from './textbook';

export class Narrator {
  private readonly writer: StoryWriter;

  private work = 0;
  private horizon: number | undefined;
  private table: string[] | undefined;

  constructor(
    protected readonly tree: GameTree,
    protected readonly search: DepthFirstSettings,
    private readonly words = new (isNegamax(search) ? NegamaxSentences : Sentences)(tree, search),
  ) {
    const { depth = Infinity, aids } = search;
    const mayBeRead = (node: GameNode): boolean =>
      isLeaf(node) || node.ply >= depth || (aids.includes('deepening') && node.ply > 0);
    this.writer = new StoryWriter(tree, (node) => {
      if (!mayBeRead(node)) return '';
      const typedFor = search.form === 'mover' ? node.sign : 1;
      return isUnknown(node) ? '?' : valueText(tree, typedFor * staticValue(tree, node));
    });
    this.table = aids.includes('table') ? [] : undefined;
  }

  protected visit(call: Call, parent: Visit | null): Visit {
    return new Visit(call, parent);
  }

  tell(roots: Call[]): Story {
    const { root, nodes, height } = this.tree;
    const deepening = this.search.aids.includes('deepening');
    let last: Visit | null = null;
    for (const call of roots) {
      this.horizon = call.depth < height ? call.depth : undefined;
      if (!last) this.say('start', root, this.words.opening(), []);
      this.writer.blank(nodes, 'unseen');
      const visit = this.visit(call, null);
      const text = deepening ? this.words.newDepth(visit, last) : this.words.enter(visit);
      this.tellInside(visit, deepening ? 'depth' : 'enter', text);
      const final = call === roots.at(-1);
      const summary = this.words.rootResult(visit, final ? this.work : null);
      this.say(final ? 'end' : 'return', root, summary, ['return'], {
        value: this.words.seen(root, call.score),
      });
      last = visit;
    }
    const { steps, history } = this.writer;
    return { steps, history, best: last?.bestChild ?? null };
  }

  private say(
    kind: Step['kind'],
    node: GameNode,
    text: string,
    lines: string[],
    more?: Partial<Step>,
  ): void {
    const { work, horizon, table } = this;
    this.writer.say({ kind, node, text, lines, work, horizon, table, ...more });
  }

  private knownText(node: GameNode, known: ValueBounds): string {
    const [low, high] = this.words.windowAt(node, [known.low, known.high]);
    const sign = boundSign({ low, high });
    if (sign === 0) return low === high ? valueText(this.tree, low) : '';
    return sign > 0 ? `≥ ${valueText(this.tree, low)}` : `≤ ${valueText(this.tree, high)}`;
  }

  private draw(visit: Visit, state: 'open' | 'done'): void {
    this.writer.show(visit.node, this.look(visit, state));
  }

  protected look(visit: Visit, state: 'open' | 'done'): Look {
    const { node, window } = visit;
    const [alpha, beta] = this.words.windowAt(node, window).map((end) => valueText(this.tree, end));
    const note = this.search.cutoffs && !visit.isTip ? `α ${alpha}  β ${beta}` : undefined;
    const fromTable = visit.call.ending === Ending.TableHit;
    return { state, text: this.knownText(node, visit), note: fromTable ? 'table' : note };
  }

  /** Everything that happens inside a node that is not a leaf. */
  private tellInside(visit: Visit, kind: Step['kind'], text: string): void {
    const { call, node } = visit;
    const standsPat = call.depth === 0;
    if (standsPat) {
      this.work++;
      visit.standPat(staticValue(this.tree, node));
    }
    this.draw(visit, 'open');
    const entering =
      call.notes & Note.Research ? 'again' : call.notes & Note.Scout ? 'scout' : 'call';
    const lines = standsPat
      ? ['quiet']
      : [kind === 'depth' ? 'deepen' : visit.parent ? entering : 'head'];
    this.say(kind, node, text, lines, { window: this.words.windowAt(node, call.window) });

    call.calls.forEach((below, i) => {
      const retried = call.calls.at(i + 1)?.node === below.node;
      this.tellMove(this.visit(below, visit), visit, retried, call.calls[i - 1]);
    });

    const skipped = node.children.filter(
      (child) => (!standsPat || child.capture) && !call.calls.some((made) => made.node === child),
    );
    visit.close(skipped.length > 0);
    if (skipped.length > 0) {
      this.writer.blank(skipped.flatMap(subtreeNodes), 'pruned');
      this.draw(visit, 'open');
      this.say('cut', node, this.words.cut(visit, skipped), [
        node.sign === CHANCE ? 'star' : 'cut',
      ]);
    }
    visit.report();
    this.draw(visit, 'done');
    this.table = call.table?.map((entry) => this.entryText(entry));
  }

  private tellMove(visit: Visit, parent: Visit, retried: boolean, before: Call | undefined): void {
    const { call, node } = visit;
    const again = before?.node === node ? before : undefined;
    if (again) this.writer.blank(subtreeNodes(node), 'unseen');
    if (visit.isTip) {
      if (call.ending === Ending.Horizon) this.work++;
      this.draw(visit, 'done');
    } else this.tellInside(visit, 'enter', this.words.enter(visit));

    // A scout that must be repeated has told the parent nothing that it can keep.
    const effect = retried ? null : parent.accept(visit, this.search.cutoffs);
    this.draw(parent, 'open');
    const own = visit.isTip ? (call.ending === Ending.TableHit ? 'probe' : 'leaf') : 'return';
    const lines = retried
      ? ['scout']
      : [own, ['min', 'chance', 'max'][this.words.seen(parent.node, parent.node.sign) + 1]];
    const text = this.words.result(visit, parent, effect, again);
    this.say(visit.isTip ? 'leaf' : 'return', node, text, lines, {
      value: this.words.seen(node, call.score),
      window: visit.isTip ? this.words.windowAt(node, call.window) : undefined,
    });
  }

  private entryText([key, entry]: [number, TableEntry]): string {
    const node = this.tree.nodes.find((other) => other.key === key) as GameNode;
    const known = this.knownText(node, entryBounds(entry, node.sign));
    return `${node.name} ${/^[≥≤]/.test(known) ? '' : '= '}${known}, depth ${entry.depth}`;
  }
}

function pseudocode(windows: boolean, settings: StorySettings): CodeLine[] {
  const { aids, depth, cut, fail, from } = settings;
  const negamax = isNegamax(settings);
  const kept = windows && fail === 'hard' ? 'v, held within (α, β)' : 'the kept v';
  const call = windows ? 'search(child, α, β)' : 'search(child)';
  const when = (condition: boolean, ...lines: CodeLine[]): CodeLine[] => (condition ? lines : []);
  const tip = depth !== undefined || aids.includes('deepening') ? 'leaf or horizon' : 'leaf';
  return [
    ...when(aids.includes('deepening'), ['deepen', 'for depth = 1, 2, …: search(root)']),
    ['head', `${call.replace('child', 'node')}:`],
    ...when(aids.includes('table'), ['probe', '  if the table knows: return that']),
    [
      'leaf',
      `  if ${aids.includes('quiescence') ? 'quiet at horizon' : tip}: return ${negamax ? 'mover’s ' : ''}value`,
    ],
    ...when(aids.includes('quiescence'), ['quiet', '  at horizon: stand pat or capture']),
    ['loop', `  for each child${from === 'right' ? ', from the right' : ''}:`],
    ...when(
      windows && aids.includes('scout'),
      ['scout', '    v = scout(child), if not first'],
      ['again', '    if v is better: search again'],
    ),
    ['call', `    v = ${negamax ? `−${call.replace('α, β', '−β, −α')}` : call}`],
    [
      'max',
      `    ${negamax ? '' : 'Max: '}keep ${windows ? 'highest v; raise α' : 'the highest v'}`,
    ],
    ...when(!negamax, ['min', `    Min: keep ${windows ? 'lowest v; lower β' : 'the lowest v'}`]),
    ...when(windows, ['cut', `    if α ${cut === 'strict' ? '>' : '≥'} β: skip the rest`]),
    ['return', `  ${aids.includes('table') ? 'store and ' : ''}return ${kept}`],
  ];
}

export const DEPTH_OPTION: StoryOption = {
  name: 'Depth',
  purpose: 'Nodes this deep count by their estimates.',
  noun: 'depth',
  least: 1,
  most: MAX_PLIES,
  placeholder: 'The whole tree',
};

export const depthFirstNarration = (cutoffs: boolean): Narration => ({
  options: {
    depth: DEPTH_OPTION,
    slots: {
      name: 'Size of the table',
      purpose: 'When it is full, the oldest entry goes.',
      noun: 'size of the table',
      least: 1,
      placeholder: 'No limit',
      withAid: 'table',
    },
  },
  aids: ['quiescence', 'deepening', 'table', ...(cutoffs ? (['scout'] as const) : [])],
  conventions: cutoffs ? ['cut', 'form', 'fail'] : ['form'],
  hasWindows: cutoffs,
  pseudocode: (settings) => pseudocode(cutoffs, settings),
  tell(tree, settings) {
    const search = { ...settings, cutoffs };
    return new Narrator(tree, search).tell(traceCalls(tree, search));
  },
});
