// Tells what a program has printed of its search from positions and games.
export type Printout = 'log' | 'trace';

/** A tournament's log may open with every option of both engines. */
const HEAD = 2 ** 18;

const TRACE = /^\s*\{.{0,300}?["']type["']\s*:\s*["'](trace|enter)["']/m;
const RECORDS = /^\s*\{\s*"type"\s*:\s*"depth"/m;
/** A game or a list may quote an engine, in a comment or a string. */
const COMMENT = /\{[^{}]{0,2000}\}/g;
const INFO =
  /^(?:[^\n{"]{0,200}[\s:>])?info (?=[^\n]{0,300}\bscore (?:cp|mate) )[^\n]{0,300}\bpv [a-h][1-8]/m;

export function printoutIn(text: string): Printout | null {
  const head = text.slice(0, HEAD);
  if (TRACE.test(head)) return 'trace';
  return RECORDS.test(head) || INFO.test(head.replace(COMMENT, '')) ? 'log' : null;
}
