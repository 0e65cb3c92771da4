// Trees as text: `((3 12 8) (2 4 6))`. docs/input.md has the notation.
import { MAX_PLIES } from '../../../engine/textbook/game-tree';
import { type Parsed, quote } from '../parsed';
import { readCourseTree } from './course-tree';
import {
  Fault,
  kindNamed,
  locatingFaults,
  MAX_CHILDREN,
  MAX_DECIMALS,
  MAX_NAME_LENGTH,
  MAX_NODES,
  TOO_DEEP,
  TOO_MANY_NODES,
  type Written,
} from './written';

const GAP = /[\s,;]*/y;
const SPACE = /\s*/y;
const ANNOUNCES = /\s*[=:]\s*/y;
const NUMBER = /[+\-−–]?(?:\d+(?:\.\d+)?|\.\d+)/y;
const NAME = /\p{L}[\p{L}\p{N}_'+#-]*|["“][^"“”\p{Cc}]*["”]/uy;
const ENDLESS = /[+\-−–]?(?:∞|inf(?:inity)?\b)/iy;
const RESULT = /(?:W|L|[Ww]in|[Ll]oss|[Dd]raw)(?=[\s,;)\]!]|$)(?!\s*[=:])/y;
const ODDS = /(?:\d+\/\d+|(?:\d+(?:\.\d+)?|\.\d+)%?)\s*:\s*/y;
/** Before a bracket, or before an estimate or an interval and then a bracket. */
const KIND = /(?:max|min|chance)(?=\s*[([]|\s*[=:]\s*[^\s(),;]*(?:,[^\s()]*])?\()/iy;
/** An x that owns a value or moves is a name. */
const VARIABLE = /x(?=[\s,;)\]]|$)(?!\s*[=:([])/iy;
const RESULTS: Partial<Record<string, number>> = { w: Infinity, l: -Infinity, d: 0 };

class Reader {
  private at = 0;
  private count = 0;
  private readonly open: string;
  private readonly close: string;

  constructor(private readonly text: string) {
    // Nested lists from Python or JSON have no round brackets, and so no intervals in square ones.
    [this.open, this.close] = /[()]/.test(text) ? ['(', ')'] : ['[', ']'];
  }

  whole(): Written {
    const nodes = this.siblings(0);
    if (this.at < this.text.length) throw new Fault('This bracket closes nothing.', this.at);
    if (nodes.length === 0) throw new Fault('Type a tree, such as ((3 12 8) (2 4 6)).', 0);
    // The outermost brackets may be left out.
    if (nodes.length > 1) return { children: nodes, offset: 0 };
    if (nodes[0].children.length > 0) return nodes[0];
    throw new Fault('A tree needs at least one move: put its leaves in brackets.', 0);
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0] ?? '';
    this.at += found.length;
    return found;
  }

  private skip(sign: string): boolean {
    const found = this.text.startsWith(sign, this.at);
    if (found) this.at += sign.length;
    return found;
  }

  private siblings(ply: number): Written[] {
    const nodes = [];
    this.take(GAP);
    while (this.at < this.text.length && this.text[this.at] !== this.close) {
      if (++this.count > MAX_NODES) throw new Fault(TOO_MANY_NODES, this.at);
      if (ply > MAX_PLIES) throw new Fault(TOO_DEEP, this.at);
      if (nodes.length === MAX_CHILDREN)
        throw new Fault(`A node can have up to ${MAX_CHILDREN} moves.`, this.at);
      nodes.push(this.node(ply));
      const parted = /[()[\]]/.test(this.text[this.at - 1] + this.text.charAt(this.at));
      if (!this.take(GAP) && !parted && this.at < this.text.length) throw this.unexpected();
    }
    return nodes;
  }

  private node(ply: number): Written {
    const node: Written = { children: [], offset: this.at };
    const start = this.at;
    node.odds = this.take(ODDS).replace(/[\s:]/g, '') || undefined;
    if (this.skip('*')) node.capture = true;
    if (this.skip('@')) {
      node.sameAs = this.name();
      if (node.sameAs) return node;
      throw new Fault('@ needs the name of another node, as in @P.', start);
    }
    let valued = this.value(node);
    if (!valued) {
      node.kind = kindNamed(this.take(KIND));
      if (!node.kind) node.name = this.name();
      let announced = this.take((node.kind ?? node.name) ? ANNOUNCES : /[=:]/y);
      if (node.name && announced && (node.kind = kindNamed(this.take(KIND))))
        announced = this.take(ANNOUNCES);
      valued = this.value(node);
      if (announced && !valued && this.text[this.at] !== this.open)
        throw new Fault('A value is missing here.', this.at);
      // A name cannot stand alone, so it owns the next bracket even across a space.
      if (!valued) this.take(SPACE);
    }
    if (this.text[this.at] === this.open) this.children(node, ply);
    else if (!valued && node.name)
      throw new Fault(`${quote(node.name)} needs a value, as in A=3, or moves in brackets.`, start);
    else if (!valued) throw this.unexpected();
    // A leaf has no mover, so there the word is its name.
    else if (node.kind) [node.name, node.kind] = [node.name ?? node.kind, undefined];
    return node;
  }

  private children(node: Written, ply: number): void {
    const opened = this.at++;
    if (node.terminal) throw new Fault('The game has ended here, so no moves can follow.', opened);
    node.children = this.siblings(ply + 1);
    if (!this.skip(this.close)) throw new Fault('This bracket is never closed.', opened);
    if (node.children.length === 0) throw new Fault('These brackets are empty.', opened);
  }

  private name(): string | undefined {
    const start = this.at;
    const name = this.take(NAME).replace(/^["“]|["”]$/g, '');
    if (name.length > MAX_NAME_LENGTH)
      throw new Fault(`A name can have up to ${MAX_NAME_LENGTH} characters.`, start);
    return name || undefined;
  }

  /** Reads any of `3`, `3!`, `W`, `?`, `x`, `[2,5]`, `2..5` and `3[2,5]`. */
  private value(node: Written): boolean {
    const start = this.at;
    if (this.skip('?')) return true;
    if (this.take(VARIABLE)) return (node.isVariable = true);
    const result = this.take(RESULT);
    node.value = result ? RESULTS[result[0].toLowerCase()] : this.number();
    if (node.value !== undefined && this.skip('..')) {
      node.interval = [node.value, this.intervalEnd()];
      node.value = undefined;
    } else if (this.open === '(' && this.skip('[')) {
      const low = this.intervalEnd();
      this.take(/\s*(?:,|;|\.\.)?/y);
      node.interval = [low, this.intervalEnd()];
      if (!this.take(/\s*]/y))
        throw new Fault(
          'An interval has two ends, as in [2,5]. For moves, use one kind of bracket throughout.',
          this.at,
        );
    }
    if (this.at === start) return false;
    const { value, interval } = node;
    if (this.skip('!') || result || Math.abs(value ?? 0) === Infinity) node.terminal = true;
    if (!interval) return true;
    if (node.terminal) throw new Fault('A finished game has one value, not an interval.', start);
    if (interval[0] > interval[1]) throw new Fault('The lower end must come first.', start);
    if (value !== undefined && (value < interval[0] || value > interval[1]))
      throw new Fault(`The estimate ${value} lies outside its own interval.`, start);
    return true;
  }

  private intervalEnd(): number {
    this.take(SPACE);
    const end = this.number();
    if (end === undefined) throw new Fault('An interval has two ends, as in [2,5].', this.at);
    return end;
  }

  private number(): number | undefined {
    const start = this.at;
    const endless = this.take(ENDLESS);
    if (endless) return /^[-−–]/.test(endless) ? -Infinity : Infinity;
    const digits = this.take(NUMBER);
    if ((/\.(\d*?)0*$/.exec(digits)?.[1].length ?? 0) > MAX_DECIMALS)
      throw new Fault(`A value can have up to ${MAX_DECIMALS} decimals.`, start);
    return digits ? Number(digits.replace(/[−–]/, '-')) + 0 : undefined;
  }

  private unexpected(): Fault {
    const [sign = ''] = this.text.slice(this.at, this.at + 2);
    const message = sign ? `${quote(sign)} does not belong here.` : 'A node is missing here.';
    return new Fault(message, this.at);
  }
}

/** Lisp's `(max (4 9) (1 7))` would pass for a tree of ours whose first move is Max's again. */
const STARTS_WITH_KIND = /[([]\s{0,40}(?:max|min|chance)\s/i;
/** Numbers in square brackets within round ones are an interval of ours, even a faulty one. */
const hasIntervals = (text: string): boolean =>
  /[([{]/.exec(text)?.[0] === '(' && /\[ ?[-−+]?\d/.test(text) && !/['"]/.test(text);
/** Signs that only a program's text has. */
const PROGRAM = /[{}#]|\)\p{L}+[,);]|(?<![\p{L}\p{N}'])'|",|\b(?:None|null|nil|float)\b/u;

/** In the stepper's own notation, or else as courses write trees. */
export function parseWritten(text: string): Parsed<Written> {
  const own = locatingFaults(text, () => new Reader(text).whole());
  if (own.ok ? !STARTS_WITH_KIND.test(text) : hasIntervals(text)) return own;
  const other = locatingFaults(text, () => readCourseTree(text));
  if (other.ok || own.ok) return other.ok ? other : own;
  // The reader that got further is likelier to be the one that was meant.
  return PROGRAM.test(text) || (other.offset ?? 0) > (own.offset ?? 0) + text.length / 4
    ? other
    : own;
}
