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
