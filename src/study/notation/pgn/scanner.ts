// Cuts PGN into tokens. Every character is in one, so that nothing can be skipped unseen.
import {
  DAMAGED_TAGS,
  NEXT_RECORD,
  NEXT_VARIATION,
  PATTERNS,
  SOUND_TAGS,
  type TokenKind,
} from './tokens';

const SPACE = /[\s,]*/y;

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
  private soughtFrom = 0;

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

  private skipLine(): void {
    const end = this.source.indexOf('\n', this.start);
    this.end = end < 0 ? this.source.length : end;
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
      this.skipLine();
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
