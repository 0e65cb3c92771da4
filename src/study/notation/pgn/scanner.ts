// Cuts PGN, as programs and print write it, into tokens. Every character is in one, so that nothing
// can be skipped unseen.

export type TokenKind =
  | 'tag'
  | 'comment'
  | 'unclosed-comment'
  | 'open'
  | 'close'
  /** Print divides two variations within one pair of brackets by a semicolon. */
  | 'next-variation'
  | 'number'
  | 'result'
  | 'glyph'
  | 'null-move'
  /** A move, or anything unknown. */
  | 'word'
  | 'end';

const { raw } = String;
const sticky = (...choices: string[]): RegExp => new RegExp(choices.join('|'), 'uy');

const DASH = raw`[-\u2010-\u2015\u2212]`;
const ENDS = raw`(?![\p{L}\p{N}])`;

const TAG_NAME = raw`\[[ \t]*([\p{L}\d][\p{L}\w+#=:.-]{0,99}(?: \p{L}{1,20})?)[ \t]*`;
const TAG = sticky(raw`${TAG_NAME}"((?:[^"\\\n]|\\.){0,9999})"[ \t]*\]`);
const TAG_WITH_QUOTES = sticky(raw`${TAG_NAME}["“”„](.{0,9999}?)["“”][ \t]*\]`);
const WRAPPED_TAG = sticky(raw`${TAG_NAME}"([^"\n\]]{0,999}\n[^"\n\[]{0,999})"\]`);

/** Each captures a name and a value. */
const SOUND_TAGS = [TAG, TAG_WITH_QUOTES, WRAPPED_TAG];
/** These count only at the start of a line. */
const DAMAGED_TAGS = [
  /\[([A-Za-z]{2,99})[ \t]+["']?([^\]\n]{0,9999}?)["']?(?:\]|$)/my,
  /([A-Z][A-Za-z]{1,30}) "([^"\n]{0,999})"\]/y,
];

/** A line with a tag or a board, or move 1 under a blank line. */
const NEXT_RECORD = /\n[ \t]*\[[A-Za-z]+ +"|\n(?:\w{1,8}\/){7}|\n\n1\. ?[a-hN]/;

/** Any other semicolon starts a comment, even one that ends in a smiley. */
const NEXT_VARIATION = /;(?= ?\d{1,3}\.[^()[\]\n]{0,500}(?<!:-?|;)[)\]])/y;

const LINK = raw`(?:${DASH}|[x×:])`;
const SQUARE = '[a-h][1-8]';
const TIGHT_MOVE = raw`[\p{L}♔-♟]{0,2}[a-h]?[1-8]?${LINK}?${SQUARE}`;
const SPACED_MOVE = raw`(?:(?<![a-h][1-8])[KQRBN♔-♟] |[KQRBN♔-♟]?(?:[a-h][1-8]?)?(?<=\S) ${LINK} )${SQUARE}`;
const PROMOTION = raw`(?<=[18])(?:[=/]?[\p{Lu}qrbn♔-♟]|\([QRBN]\)| ?= ?[QRBN])`;
const EN_PASSANT = raw` ?e\.? ?p\.?`;
const CASTLES = raw`[O0o](?: ?${DASH} ?[O0o]){1,2}`;
/** The next move's number or the mark of a novelty may be glued on. */
const MOVE_ENDS = raw`(?:${ENDS}|(?=[1-9]\d{0,5}\.|N${ENDS}))`;
const MOVE = raw`(?:${SPACED_MOVE}|${TIGHT_MOVE})(?:${PROMOTION})?(?:${EN_PASSANT})?`;

const HALF = raw`(?:1/2|½|0[.,]5)`;
const TO = raw` ?(?:${DASH}|:) ?`;

const NUMERIC_GLYPH = raw`\$\d{1,4}`;
const MOVE_MARK = '[!?‼⁇⁈⁉]+';
const SYMBOLS = raw`[+#†‡=±∓⩲⩱∞□○→↑⇆⇄⨀⊙⊕∆△⌓⟳≤≥~/:]+${DASH}?|${DASH}{1,2}/?\+|[<>]=`;
const IN_BRACKETS = raw`\((?:=|D|[Dd]iagram)\)`;
const MARK_IN_WORDS = raw`(?:N|TN|RR|e\.?p\.?|ch|check|(?:check|stale)?mate|(?:White |Black )?[Rr]esign(?:s|ed))(?![\p{L}\p{N}-])`;

/** The first that matches decides. The first two are short cuts for nearly all tokens. */
const PATTERNS: [TokenKind, RegExp][] = [
  ['word', /[KQRBN]?[a-h]?x?[a-h][1-8](?=[ \n][\d{(KQRBNa-dfgh])/y],
  ['number', /[1-9]\d{0,5}\.+/y],
  ['word', sticky(raw`(?:${MOVE}|${CASTLES})${MOVE_ENDS}`)],
  ['result', sticky(raw`(?:1${TO}0|0${TO}1|${HALF}${TO}${HALF}|1/2|½)${ENDS}`, raw`\*`)],
  ['null-move', sticky(raw`(?:--|Z0|0000|@@@@)(?![\p{L}\p{N}+-])`)],
  ['number', sticky(raw`\d{1,6}(?:[.…]+|${ENDS})`, '[.…]+')],
  ['glyph', sticky(NUMERIC_GLYPH, IN_BRACKETS, MOVE_MARK, SYMBOLS, MARK_IN_WORDS)],
  ['open', /\(|\[(?= ?\d{1,3}\.)/y],
  ['close', /[)\]]/y],
  ['word', /[^\s,(){};\]]{1,100}|\S/uy],
];

const SPACE = /[\s,]*/y;
const REST_OF_LINE = /[^\n]*/y;

export class Scanner {
  kind: TokenKind = 'end';
  start = 0;
  end = 0;
  /** Whether nothing but space stands before the token on its line. */
  startsLine = true;
  /** Of a tag. */
  tag = { name: '', value: '', damaged: false };
  /** The next `}`, remembered so that many unclosed comments cost no more than one. */
  private closingBrace = -1;
  private soughtFrom = 0;

  constructor(private readonly source: string) {}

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

  private scan(): TokenKind {
    const { source, start } = this;
    this.end = start;
    if (start >= source.length) return 'end';
    const first = source[start];
    if (first === '{') return this.scanComment();
    if (first === '[' && this.scanTag(SOUND_TAGS)) return 'tag';
    if (this.startsLine && this.scanTag(DAMAGED_TAGS)) return 'tag';
    if (first === ';' && !this.startsLine && this.match(NEXT_VARIATION)) return 'next-variation';
    const escapes = first === '%' || first === '#' || source.startsWith('//', start);
    if (first === ';' || (escapes && this.startsLine)) {
      this.match(REST_OF_LINE);
      return 'comment';
    }
    for (const [kind, pattern] of PATTERNS) if (this.match(pattern)) return kind;
    return 'word';
  }

  private match(pattern: RegExp): boolean {
    pattern.lastIndex = this.start;
    if (!pattern.test(this.source)) return false;
    this.end = pattern.lastIndex;
    return true;
  }

  private scanTag(patterns: RegExp[]): boolean {
    for (const pattern of patterns) {
      pattern.lastIndex = this.start;
      const parts = pattern.exec(this.source);
      if (!parts) continue;
      const value = parts[2].replace(/\\(["\\])/g, '$1').replace('\n', ' ');
      this.tag = { name: parts[1], value, damaged: patterns === DAMAGED_TAGS };
      this.end = pattern.lastIndex;
      return true;
    }
    return false;
  }

  /** A comment that lacks its `}` must not swallow the games after it. */
  private scanComment(): TokenKind {
    const { source, start } = this;
    if (this.closingBrace < start || start < this.soughtFrom) {
      this.soughtFrom = start;
      const found = source.indexOf('}', start);
      this.closingBrace = found < 0 ? Infinity : found;
    }
    const reopens = source.indexOf('{', start + 1);
    const isPlain = this.closingBrace < (reopens < 0 ? Infinity : reopens);
    const limit = reopens < 0 ? source.length : reopens;
    const nextGame = isPlain ? -1 : source.slice(start, limit).search(NEXT_RECORD);
    if (nextGame < 0 && this.closingBrace < Infinity) {
      this.end = this.closingBrace + 1;
      return 'comment';
    }
    this.end = nextGame < 0 ? limit : start + nextGame;
    return 'unclosed-comment';
  }
}
