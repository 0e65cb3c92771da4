// The input as lines of plain text.

/** Walks a text forwards, and knows the number and the end of the line that it is on. */
export class LineCursor {
  offset = 0;
  /** From 1. */
  line = 1;
  lineEnd = 0;

  constructor(readonly text: string) {
    this.findEnd(0);
  }

  get done(): boolean {
    return this.offset >= this.text.length;
  }

  /** What is left of the line. */
  get rest(): string {
    return this.text.slice(this.offset, this.lineEnd);
  }

  moveTo(offset: number): void {
    while (offset > this.lineEnd && this.lineEnd < this.text.length) {
      this.line++;
      this.findEnd(this.lineEnd + 1);
    }
    this.offset = offset;
  }

  nextLine(): void {
    this.moveTo(this.lineEnd + 1);
  }

  private findEnd(from: number): void {
    const end = this.text.indexOf('\n', from);
    this.lineEnd = end < 0 ? this.text.length : end;
  }
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The line that starts at `offset`, cut to `most` characters. */
export function lineAt(text: string, offset: number, most: number): string {
  const part = text.slice(offset, offset + most);
  const end = part.indexOf('\n');
  return end < 0 ? part : part.slice(0, end);
}

const LINE_BREAK = /\r{1,2}\n|[\r\x85\u2028\u2029]/g;
const INVISIBLE = /\u00ad|[\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\ufe0e|\ufe0f/g;
const CONTROL_OR_ODD_SPACE = /[^\P{Cc}\t\n]|[^\P{Zs} ]/gu;
const TERMINAL_COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]{0,20}m`, 'g');
const CODE_FENCE = /^ {0,8}```(?:[a-z]{0,10}$)?|``` *$/gim;
const FORUM_TAG = /\[\/?(?:pgn|fen)\]/gi;
const BOLD_MOVES = /\*\*(\d{1,3}[.…][^*\n]{1,2000})\*\*/g;
const REPLY_MARKS = /^>[> ]*/gm;

/** Takes off what copying and pasting puts on, and keeps the lines. */
export function cleaned(text: string): string {
  const plain = text
    .replace(LINE_BREAK, '\n')
    .replace(INVISIBLE, '')
    .replace(TERMINAL_COLOUR, '')
    .replace(CONTROL_OR_ODD_SPACE, ' ')
    .replace(CODE_FENCE, '')
    .replace(FORUM_TAG, '')
    .replace(BOLD_MOVES, '$1');
  return unquoted(plain.startsWith('>') ? plain.replace(REPLY_MARKS, '') : plain);
}

const CLOSING: Partial<Record<string, string>> = {
  '"': '"',
  "'": "'",
  '`': '`',
  '“': '”',
  '‘': '’',
  '«': '»',
  '„': '“',
  '<': '>',
};

/** The text without a pair of quotes round all of it. */
export function unquoted(text: string): string {
  const trimmed = text.trim();
  const [opening] = trimmed;
  const closing = CLOSING[opening];
  if (trimmed.length < 2 || closing === undefined || !trimmed.endsWith(closing)) return text;
  const inner = trimmed.slice(1, -1);
  // Angle brackets quote only addresses. Otherwise they are markup.
  const isMarkup = opening === '<' && !/^[^<>]*\/[^<>]*$/.test(inner);
  if (isMarkup || closesEarly(inner, opening, closing)) return text;
  const indent = text.slice(0, text.indexOf(opening));
  return indent + (hasDoubledQuotes(inner) ? inner.replaceAll('""', '"') : inner);
}

const END_OF_CELL = /^ *[,;\t\n]/;

/** `"a","b"` and `"a"⏎"b"` are several quoted things. */
function closesEarly(inner: string, opening: string, closing: string): boolean {
  const undoubled = inner.replaceAll('""', '__');
  const at = undoubled.indexOf(closing);
  if (at < 0 || inner.startsWith('[')) return false;
  const after = undoubled.slice(at + 1);
  const opensString = closing === '"' && undoubled[at - 1] === ' ';
  return !opensString && (END_OF_CELL.test(after) || after.trimStart().startsWith(opening));
}

/** As in a cell of a CSV, and not as in an empty tag. */
const hasDoubledQuotes = (text: string): boolean =>
  text.includes('""') && !text.replaceAll('""', '').includes('"') && !/\w ""\]/.test(text);
