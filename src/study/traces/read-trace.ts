// Reads a trace's JSON Lines into columns.
import { parsePosition } from '../notation/epd';
import { type JsonRecord, recordOf } from '../notation/json-lines';
import { makeCountText } from '../notation/numbers';
import { accept, LIMITS, type Parsed, quote, refuse } from '../notation/parsed';
import { allocateNodes, NO_NODE, type SearchTrace, TRACE_VERSION, type TraceHeader } from './trace';

const MOST_PLIES = 250;
const MOST_CHILDREN = 2000;
const HEADER = `{"type":"trace","version":${TRACE_VERSION},"form":"negamax"}`;
/** Strings, and between them what Python and C print for numbers that JSON has no way to write. */
const LOOSE = /"[^"\\]*(?:\\.[^"\\]*)*"|\+?inf(?:inity)?/gi;

/** Ends the reading, at the line in hand. */
class Unreadable extends Error {}

function numberIn(event: JsonRecord, name: string, ifNull = NaN): number {
  const given = event[name];
  if (typeof given === 'number') return given;
  if (given === undefined) return NaN;
  if (given === null) return ifNull;
  const text = typeof given === 'string' ? given.replace(/inf(inity)?/i, 'Infinity') : '';
  if (text.trim() && !Number.isNaN(Number(text))) return Number(text);
  throw new Unreadable(`The ${name} must be a number, not ${quote(JSON.stringify(given))}.`);
}

function choiceIn<Choice extends string>(event: JsonRecord, name: string, choices: Choice[]) {
  const given = event[name];
  if (given === undefined || given === null) return undefined;
  const choice = choices.find((own) => typeof given === 'string' && own === given.toLowerCase());
  if (choice) return choice;
  throw new Unreadable(`The ${name} must be ${choices.join(' or ')}, not ${quote(textOf(given))}.`);
}

const textOf = (given: unknown): string =>
  typeof given === 'string'
    ? given
    : given === undefined || given === null
      ? ''
      : JSON.stringify(given);

/** Numbers texts from 0, in the order first seen. */
function numberFor(known: Map<string, number>, given: unknown): number {
  if (given === undefined) return 0;
  const text = textOf(given);
  const number = known.get(text) ?? known.size;
  if (number === known.size) known.set(text, number);
  return number;
}

class TraceReader {
  private header: TraceHeader | null = null;
  private readonly nodes;
  private readonly words = new Map([['', 0]]);
  private readonly keys = new Map([['', 0]]);
  private readonly roots: SearchTrace['roots'] = [];
  private fen: string | undefined;
  private count = 0;
  /** The node that the search is in. */
  private at = NO_NODE;
  private plies = 0;
  /** So far, of each node on the way to it. */
  private readonly children: number[] = [];
  private unfinished = 0;

  constructor(lines: number) {
    this.nodes = allocateNodes(lines);
  }

  /** False for a record that is no event. */
  hear(event: JsonRecord, line: number): boolean {
    const { type } = event;
    if (type !== 'trace' && type !== 'enter' && type !== 'leave') return false;
    if (type === 'trace') this.begin(event);
    else if (!this.header) throw new Unreadable(`A trace begins with a header, such as ${HEADER}.`);
    else if (type === 'enter') this.enter(event, line);
    else this.leave(event);
    return true;
  }

  private begin(event: JsonRecord): void {
    const version = numberIn(event, 'version');
    if (version > TRACE_VERSION)
      throw new Unreadable(`This trace is of version ${version}, and needs a newer Plyscope.`);
    const form = choiceIn(event, 'form', ['negamax', 'minimax']);
    if (version !== TRACE_VERSION || !form)
      throw new Unreadable(
        `The header needs a version, and a form that is negamax or minimax, as in ${HEADER}.`,
      );
    if (form !== (this.header?.form ?? form))
      throw new Unreadable('The searches of one trace must all have one form.');
    const cut = choiceIn(event, 'cut', ['equal', 'strict']);
    this.header ??= { form, cut, name: textOf(event.name).slice(0, 100) || undefined };
    this.fen = fenIn(event);
    this.abandon();
  }

  private enter(event: JsonRecord, line: number): void {
    const { nodes, at: parent } = this;
    if (++this.plies > MOST_PLIES)
      throw new Unreadable(
        `This node lies deeper than the limit of ${MOST_PLIES} plies. Has every enter its leave?`,
      );
    this.children[this.plies] = 0;
    if (parent !== NO_NODE && ++this.children[this.plies - 1] > MOST_CHILDREN)
      throw new Unreadable(
        `This node’s parent has more than the limit of ${MOST_CHILDREN} children.`,
      );
    const node = (this.at = this.count++);
    const [alpha, beta] = [numberIn(event, 'alpha', -Infinity), numberIn(event, 'beta', Infinity)];
    if (Number.isNaN(alpha) !== Number.isNaN(beta))
      throw new Unreadable('A window needs both alpha and beta.');
    nodes.alpha[node] = alpha;
    nodes.beta[node] = beta;
    nodes.depth[node] = numberIn(event, 'depth');
    nodes.moves[node] = numberIn(event, 'moves');
    nodes.value[node] = NaN;
    nodes.move[node] = numberFor(this.words, event.move);
    nodes.entering[node] = numberFor(this.words, event.reason);
    nodes.key[node] = numberFor(this.keys, event.key);
    nodes.parent[node] = parent;
    nodes.line[node] = line;
    if (parent === NO_NODE) this.roots.push({ node, fen: fenIn(event) ?? this.fen });
    // In chess, a node without a move is its parent's position again.
    const stays = nodes.move[node] === 0 && this.roots[this.roots.length - 1].fen !== undefined;
    const due = parent === NO_NODE ? 1 : stays ? nodes.sign[parent] : -nodes.sign[parent];
    const player = choiceIn(event, 'player', ['max', 'min']);
    nodes.sign[node] = player ? (player === 'max' ? 1 : -1) : due;
  }

  private leave(event: JsonRecord): void {
    const { nodes, at: node } = this;
    if (node === NO_NODE) throw new Unreadable('This leave has no enter.');
    nodes.value[node] = numberIn(event, 'value');
    if (Number.isNaN(nodes.value[node]))
      throw new Unreadable('A leave needs a value. Write an infinite one as "inf" or "-inf".');
    nodes.leaving[node] = numberFor(this.words, event.reason);
    if (event.moves !== undefined) nodes.moves[node] = numberIn(event, 'moves');
    this.close();
  }

  private close(): void {
    const { nodes, at: node } = this;
    nodes.span[node] = this.count - node;
    const parent = (this.at = nodes.parent[node]);
    if (parent !== NO_NODE)
      nodes.height[parent] = Math.max(nodes.height[parent], nodes.height[node] + 1);
    this.plies--;
  }

  /** Ends a search that did not end itself. */
  private abandon(): void {
    if (this.at !== NO_NODE) this.unfinished++;
    while (this.at !== NO_NODE) this.close();
  }

  finish(remarks: string[]): Parsed<SearchTrace> {
    const [{ header, count, roots }, plies] = [this, this.plies];
    if (!header || count === 0)
      return refuse(`This trace has no ${header ? 'node' : `header, such as ${HEADER}`}.`);
    const earlier = this.unfinished;
    this.abandon();
    const nodes = Object.entries(this.nodes).map(([name, column]) => [
      name,
      column.slice(0, count),
    ]);
    const cutOff = [
      earlier > 0 &&
        `${makeCountText(earlier)} of its searches ${earlier === 1 ? 'was' : 'were'} left unfinished at a new header.`,
      plies > 0 &&
        `The trace was cut off${plies > 1 ? ` at ply ${plies - 1}` : ''}, and is read as far as it goes.`,
    ].filter((text) => text !== false);
    return accept({
      ...header,
      ...(Object.fromEntries(nodes) as typeof this.nodes),
      ...{ count, roots, words: [...this.words.keys()] },
      isComplete: this.unfinished === 0,
      remarks: [...cutOff, ...remarks],
    });
  }
}

function fenIn(event: JsonRecord): string | undefined {
  if (!event.fen) return undefined;
  const position = parsePosition(textOf(event.fen));
  if (!position.ok) throw new Unreadable(position.message);
  return position.value.fen;
}

/** A program's JSON is seldom made by a library, so a line gets a second chance. */
const loosened = (line: string): string =>
  line.replace(LOOSE, (found) => (found.startsWith('"') ? found : '1e999'));

export function readTrace(text: string): Parsed<SearchTrace> {
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
    if (++lines > LIMITS.records)
      return refuse(
        `The trace has more than the limit of ${makeCountText(LIMITS.records)} lines. Search less deeply.`,
      );

  const reader = new TraceReader(lines);
  const skipped = { count: 0, first: 0 };
  // A failed parse is slow, so once a line has needed it, every line that may is loosened at once.
  let isLoose = false;
  for (let [start, number] = [0, 1]; start < text.length; number++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const line = text.slice(start, end).trim();
    start = end;
    if (line === '') continue;
    const isJson = line.startsWith('{');
    let event: JsonRecord | null = isJson
      ? recordOf(isLoose && /inf/i.test(line) ? loosened(line) : line)
      : null;
    if (isJson && !event && !isLoose) isLoose = (event = recordOf(loosened(line))) !== null;
    try {
      if (event && reader.hear(event, number)) continue;
      // The last line may have been cut short.
      if (isJson && !event && text.slice(end, end + 1000).trim() === '') break;
      if (!event && /^\{.*(enter|leave)/.test(line))
        throw new Unreadable(`${quote(line)} is not JSON.`);
      if (skipped.count++ === 0) skipped.first = number;
    } catch (error) {
      if (error instanceof Unreadable) return refuse(`Line ${number}: ${error.message}`);
      throw error;
    }
  }
  const { count, first } = skipped;
  const which =
    count === 1
      ? `Line ${first} is no event, and was`
      : `${makeCountText(count)} lines that are no events, from line ${first} on, were`;
  return reader.finish(count > 0 ? [`${which} skipped.`] : []);
}
