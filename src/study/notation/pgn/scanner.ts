// Cuts PGN into tokens. Every character is in one, so that nothing can be skipped unseen.

export type TokenKind =
  | 'tag'
  | 'comment'
  | 'unclosed-comment'
  | 'open'
  | 'close'
  | 'number'
  | 'result'
  | 'glyph'
  | 'null-move'
  /** A move, or anything unknown. */
  | 'word'
  | 'end';

const DASH = String.raw`[-\u2010-\u2015\u2212]`;
const ENDS = String.raw`(?![\p{L}\p{N}])`;
const sticky = (source: string): RegExp => new RegExp(source, 'uy');

const SPACE = /[\s,]*/y;
const TAG_NAME = String.raw`\[[ \t]*([A-Za-z0-9][\w+#=:-]{0,99})[ \t]*`;
const TAG = sticky(String.raw`${TAG_NAME}"((?:[^"\\\n]|\\.){0,9999})"[ \t]*\]`);
const TAG_WITH_QUOTES = sticky(String.raw`${TAG_NAME}["“”„](.{0,9999}?)["“”][ \t]*\]`);
const DAMAGED_TAG = /\[([A-Za-z]{2,99})[ \t]+["']?([^\]\n]{0,9999}?)["']?(?:\]|$)/my;
const TAG_LINE = /\n[ \t]*\[[A-Za-z]+ +"/;

const SCORE = String.raw`(?:1/2|½|0[.,]5)`;
const MOVE_BODY = String.raw`[\p{L}♔-♟]{0,2}[a-h]?[1-8]?(?:${DASH}|[x×:])?[a-h][1-8]`;
const PROMOTION = String.raw`(?:[=/]?[\p{Lu}qrbn♔-♟]|\([QRBN]\)| ?= ?[QRBN])`;
const CASTLES = String.raw`[O0o](?: ?${DASH} ?[O0o]){1,2}`;

/** The first that matches decides. */
const PATTERNS: [TokenKind, RegExp][] = [
  [
    'word',
    sticky(
      String.raw`(?:${MOVE_BODY}(?:(?<=[18])${PROMOTION})?(?: ?e\.? ?p\.?)?|${CASTLES})(?:${ENDS}|(?=[1-9]\d*\.))`,
    ),
  ],
  [
    'result',
    sticky(
      String.raw`(?:1 ?(?:${DASH}|:) ?0|0 ?(?:${DASH}|:) ?1|${SCORE} ?(?:${DASH}|:) ?${SCORE}|1/2|½)${ENDS}|\*`,
    ),
  ],
  ['null-move', sticky(String.raw`(?:--|Z0|0000|@@@@)(?![\p{L}\p{N}+-])`)],
  ['number', sticky(String.raw`\d{1,6}(?:[.…]+|${ENDS})|[.…]+`)],
  [
    'glyph',
    sticky(
      String.raw`\$\d{1,4}|\(=\)|[!?‼⁇⁈⁉]+|[+#†‡=±∓⩲⩱∞□○→↑⇆⇄⨀⊙⊕∆△⌓⟳~/:]+${DASH}?|${DASH}{1,2}/?\+|(?:N|TN|e\.?p\.?|ch|mate)(?![\p{L}\p{N}-])`,
    ),
  ],
  ['open', /\(/y],
  ['close', /\)/y],
  ['word', /[^\s,(){};]{1,100}|\S/uy],
];

export class Scanner {
  kind: TokenKind = 'end';
  start: number;
  end: number;
  /** Whether nothing but space stands before the token on its line. */
  startsLine = true;
  /** Of a tag. */
  tag = { name: '', value: '', damaged: false };
  /** The next `}`, remembered so that many unclosed comments cost no more than one. */
  private closingBrace = -1;

  constructor(private readonly source: string) {
    this.start = this.end = 0;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  /** Goes on from here, as from the start of a line. */
  seek(offset: number): void {
    this.kind = 'end';
    this.start = this.end = offset;
  }

  next(): TokenKind {
    const { source } = this;
    this.startsLine = this.kind === 'end';
    SPACE.lastIndex = this.end;
    SPACE.test(source);
    this.start = SPACE.lastIndex;
    for (let at = this.end; at < this.start; at++) if (source[at] === '\n') this.startsLine = true;
    return (this.kind = this.scan());
  }

  skipLine(): void {
    const end = this.source.indexOf('\n', this.start);
    this.end = end < 0 ? this.source.length : end;
  }

  private scan(): TokenKind {
    const { source, start } = this;
    this.end = start;
    if (start >= source.length) return 'end';
    const first = source[start];
    if (first === '{') return this.scanComment();
    if (first === '[' && this.scanTag()) return 'tag';
    const escapes = first === '%' || first === '#' || source.startsWith('//', start);
    if (first === ';' || (escapes && this.startsLine)) {
      this.skipLine();
      return 'comment';
    }
    return PATTERNS.find(([, pattern]) => this.match(pattern))?.[0] ?? 'word';
  }

  private match(pattern: RegExp): boolean {
    pattern.lastIndex = this.start;
    if (!pattern.test(this.source)) return false;
    this.end = pattern.lastIndex;
    return true;
  }

  private scanTag(): boolean {
    for (const pattern of [TAG, TAG_WITH_QUOTES, ...(this.startsLine ? [DAMAGED_TAG] : [])]) {
      pattern.lastIndex = this.start;
      const parts = pattern.exec(this.source);
      if (!parts) continue;
      const value = parts[2].replace(/\\(["\\])/g, '$1');
      this.tag = { name: parts[1], value, damaged: pattern === DAMAGED_TAG };
      this.end = pattern.lastIndex;
      return true;
    }
    return false;
  }

  /** A comment that lacks its `}` must not swallow the games after it. */
  private scanComment(): TokenKind {
    const { source, start } = this;
    if (this.closingBrace < start) {
      const found = source.indexOf('}', start);
      this.closingBrace = found < 0 ? Infinity : found;
    }
    const reopens = source.indexOf('{', start + 1);
    const isPlain = this.closingBrace < (reopens < 0 ? Infinity : reopens);
    const limit = reopens < 0 ? source.length : reopens;
    const nextGame = isPlain ? -1 : source.slice(start, limit).search(TAG_LINE);
    if (nextGame < 0 && this.closingBrace < Infinity) {
      this.end = this.closingBrace + 1;
      return 'comment';
    }
    this.end = nextGame < 0 ? limit : start + nextGame;
    return 'unclosed-comment';
  }
}
