// Trees as courses write them: Python's lists, tuples and dictionaries, JSON, Lisp and Newick.
import { MAX_PLIES } from '../../../engine/textbook/game-tree';
import { quote } from '../parsed';
import {
  Fault,
  kindNamed,
  MAX_CHILDREN,
  MAX_DECIMALS,
  MAX_NAME_LENGTH,
  MAX_NODES,
  TOO_DEEP,
  TOO_MANY_NODES,
  type Written,
} from './written';

/** A word, a number or a bracket. `key` stood before it with a colon, and `label` touches its end. */
interface Datum {
  offset: number;
  key?: string;
  word?: string;
  isQuoted?: boolean;
  number?: number;
  items?: Datum[];
  isBraced?: boolean;
  label?: string;
}

/** `tree =`, and Lisp's quote. */
const PREAMBLE = /(?:(?:const|let|var)\s+)?(?:\w+\s*=\s*)?['`]?(?=[([{])/y;
const GAP = /(?:[\s,;]|(?:#|\/\/).*)*/y;
const ENDLESS = /([+\-−–]?)(?:float\(['"]([+-]?)inf\w*['"]\)|(?:\w+\.)?inf(?:inity)?\b|∞)/iy;
const NUMBER = /[+\-−–]?(?:\d+(?:\.\d+)?|\.\d+)(?![\p{L}/%])/uy;
const QUOTED = /["“]([^"“”\p{Cc}]*)["”]|['‘]([^'‘’"\p{Cc}]*)['’]/uy;
const WORD = /[\p{L}\p{N}_?][\p{L}\p{N}_'+/%-]*/uy;
const CLOSERS: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const RESULTS = new Map(
  Object.entries({ w: Infinity, win: Infinity, l: -Infinity, loss: -Infinity, draw: 0 }),
);

class DatumReader {
  private at = 0;
  private count = 0;

  constructor(private readonly text: string) {}

  whole(): Datum {
    this.take(GAP);
    this.take(PREAMBLE);
    const datum = this.datum(0);
    this.take(GAP);
    if (this.at < this.text.length) throw this.unexpected();
    return datum;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    this.at += found?.[0].length ?? 0;
    return found;
  }

  private datum(depth: number): Datum {
    // A node of JSON takes two brackets, and a few fields.
    if (depth > 2 * MAX_PLIES + 2) throw new Fault(TOO_DEEP, this.at);
    if (++this.count > 8 * MAX_NODES) throw new Fault(TOO_MANY_NODES, this.at);
    const offset = this.at;
    const closer = CLOSERS[this.text[offset]];
    if (!closer) {
      const atom = this.atom();
      if (!this.take(/\s*[:=]\s*/y)) return atom;
      const inner = this.datum(depth + 1);
      if (inner.key !== undefined) throw new Fault('A node has one name.', inner.offset);
      return { ...inner, key: atom.word ?? String(atom.number), offset };
    }
    const items: Datum[] = [];
    for (this.at++, this.take(GAP); this.text[this.at] !== closer; this.take(GAP)) {
      if (this.at === this.text.length) throw new Fault('This bracket is never closed.', offset);
      items.push(this.datum(depth + 1));
    }
    this.at++;
    const label = closer === ')' ? this.take(/\p{L}[\p{L}\p{N}_]*/uy)?.[0] : undefined;
    if (this.take(/\s*:/y))
      throw new Fault('A length after a branch means nothing in a game tree.', this.at - 1);
    return { offset, items, isBraced: closer === '}', label };
  }

  private atom(): Datum {
    const offset = this.at;
    const endless = this.take(ENDLESS);
    if (endless) return { offset, number: /[-−–]/.test(endless[0]) ? -Infinity : Infinity };
    const digits = this.take(NUMBER)?.[0];
    if (digits) return { offset, number: Number(digits.replace(/[−–]/, '-')) + 0 };
    const quoted = this.take(QUOTED)?.[0];
    if (quoted) return { offset, word: quoted.slice(1, -1), isQuoted: true };
    const word = this.take(WORD)?.[0];
    if (word) return { offset, word };
    throw this.unexpected();
  }

  private unexpected(): Fault {
    const [sign = ''] = this.text.slice(this.at, this.at + 2);
    return new Fault(
      sign ? `${quote(sign)} does not belong here.` : 'A node is missing here.',
      this.at,
    );
  }
}

/** The leaf that a word stands for, if it is no name. */
function valueOfWord({ word = '', offset, isQuoted }: Datum): Written | null {
  if (!isQuoted && /^(none|null|nil)$/i.test(word))
    throw new Fault(
      `${word} may mean a leaf whose value is not known, or no move at all. Write x or ? for the first, and leave it out for the second.`,
      offset,
    );
  const result = RESULTS.get(word.toLowerCase());
  if (result !== undefined) return { value: result, terminal: true, children: [], offset };
  return /^[x?]$/i.test(word) ? { isVariable: word !== '?', children: [], offset } : null;
}

function named(node: Written, word: string | undefined, offset: number): Written {
  if (word === undefined) return node;
  const kind = node.children.length > 0 ? kindNamed(word) : undefined;
  if (kind) return { ...node, kind };
  if (word.length > MAX_NAME_LENGTH)
    throw new Fault(`A name can have up to ${MAX_NAME_LENGTH} characters.`, offset);
  return { ...node, name: word };
}

function branch(children: Written[], offset: number): Written {
  if (children.length === 0) throw new Fault('These brackets are empty.', offset);
  if (children.length > MAX_CHILDREN)
    throw new Fault(`A node can have up to ${MAX_CHILDREN} moves.`, offset);
  return { children, offset };
}

const FIELDS = {
  name: /^(name|id|label|move)$/i,
  children: /^(children|moves|kids|successors)$/i,
  value: /^(value|val|score|utility)$/i,
  kind: /^(type|kind|player)$/i,
  odds: /^(p|prob|probability|odds)$/,
};

const fieldIn = ({ items = [] }: Datum, name: keyof typeof FIELDS): Datum | undefined =>
  items.find(
    ({ key = '', word, isQuoted, items: own }) =>
      FIELDS[name].test(key) &&
      own?.length !== 0 &&
      (isQuoted ?? !/^(none|null)$/i.test(word ?? '')),
  );

class TreeBuilder {
  /** Of a dictionary in which nodes name their children: each entry, and those that have been placed. */
  private readonly entries = new Map<string, Datum>();
  private readonly placed = new Set<string>();
  private isLinked = false;
  private count = 0;

  root(datum: Datum): Written {
    const { items = [], offset } = datum;
    if (!datum.isBraced || isRecord(datum) || items.some(({ key }) => key === undefined))
      return this.node(datum, 0);
    for (const item of items) {
      if (this.entries.has(item.key ?? ''))
        throw new Fault(`${quote(item.key ?? '')} is given twice.`, item.offset);
      this.entries.set(item.key ?? '', item);
    }
    const below = new Set(items.flatMap(wordsIn));
    const tops = items.filter(({ key }) => !below.has(key ?? ''));
    // With no names among its values, it is the root's own moves, or the root alone.
    this.isLinked = tops.length < items.length;
    if (!this.isLinked && items.length !== 1) return this.node(datum, 0);
    if (tops.length === 1) return this.node(tops[0], 0);
    const names = tops.slice(0, 2).map(({ key }) => quote(key ?? ''));
    throw new Fault(
      tops.length === 0
        ? 'Every node is below another, so there is no root.'
        : `Neither ${names.join(' nor ')} is below another node, so either may be the root.`,
      tops.at(1)?.offset ?? offset,
    );
  }

  private node(datum: Datum, ply: number): Written {
    const { key, label, offset } = datum;
    if (++this.count > 2 * MAX_NODES) throw new Fault(TOO_MANY_NODES, offset);
    if (ply > MAX_PLIES) throw new Fault(TOO_DEEP, offset);
    const node = named(this.unnamed(datum, ply), label, offset);
    if (key && /^[\d.]+(%|\/\d+)?$/.test(key) && !this.entries.has(key))
      return { ...node, odds: key };
    return node.sameAs ? node : named(node, node.name ?? key, offset);
  }

  private unnamed(datum: Datum, ply: number): Written {
    const { number, word = '', items, offset } = datum;
    if (number !== undefined) {
      if (Number.isFinite(number) && Number(number.toFixed(MAX_DECIMALS)) !== number)
        throw new Fault(`A value can have up to ${MAX_DECIMALS} decimals.`, offset);
      return { value: number, terminal: !Number.isFinite(number), children: [], offset };
    }
    if (!items) {
      const entry = this.entries.get(word);
      if (entry && this.placed.has(word)) return { sameAs: word, children: [], offset };
      this.placed.add(word);
      const leaf = entry ? this.node(entry, ply) : valueOfWord(datum);
      if (leaf) return leaf;
      throw new Fault(`${quote(word)} has neither a value nor moves.`, offset);
    }
    if (isRecord(datum)) return this.record(datum, ply);
    const [head, ...rest] = items;
    if (!this.isNamedList(items)) return branch(this.nodes(items, ply), offset);
    // `('P', 4)` is a leaf, and `('X', [4, 9])` gives all of X's moves in one list.
    const [only] = rest;
    const isWhole =
      rest.length === 1 && (only.items ? !this.isNamedList(only.items) : !kindNamed(head.word));
    const node = isWhole ? this.node(only, ply) : branch(this.nodes(rest, ply), offset);
    return named(node, head.word, head.offset);
  }

  private nodes(items: Datum[], ply: number): Written[] {
    return items.map((item) => this.node(item, ply + 1));
  }

  /** Whether the first item of a list names it. `[W, L]` and `[x, 3]` are leaves, and `(X 4 9)` is named. */
  private isNamedList([head, ...rest]: Datum[]): boolean {
    if (rest.length === 0 || this.isLinked) return false;
    const { word, key, isQuoted } = head;
    if (word === undefined || key !== undefined) return false;
    if (!isQuoted && /^(None|null|nil|x|\?)$/.test(word)) return false;
    const isResult = RESULTS.has(word.toLowerCase());
    return !isResult || (word === 'L' && isQuoted === true && rest.every((own) => !own.word));
  }

  private record(datum: Datum, ply: number): Written {
    const [name, children, value, kind, odds] = (
      Object.keys(FIELDS) as (keyof typeof FIELDS)[]
    ).map((field) => fieldIn(datum, field));
    const { offset } = datum;
    const node: Written = {
      ...(value && this.unnamed(value, ply)),
      children: children ? branch(this.nodes(children.items ?? [], ply), offset).children : [],
      offset,
      kind: children && kindNamed(kind?.word),
      odds: odds && String(odds.number ?? odds.word),
    };
    return named(node, name && (name.word ?? String(name.number)), offset);
  }
}

/** Such as `{"name": "X", "children": […]}`. */
const isRecord = (datum: Datum): boolean =>
  datum.isBraced === true && Boolean(fieldIn(datum, 'children') ?? fieldIn(datum, 'value'));

const wordsIn = ({ word, items = [] }: Datum): string[] =>
  word === undefined ? items.flatMap(wordsIn) : [word];

export function readCourseTree(text: string): Written {
  const root = new TreeBuilder().root(new DatumReader(text).whole());
  if (root.children.length > 0) return root;
  throw new Fault('A tree needs at least one move: put its leaves in brackets.', 0);
}
