import type { Node } from 'chessops/pgn';

export interface GameMove {
  uci: string;
  /** Numeric annotation glyphs: 1 is `!`. */
  nags?: number[];
  comments?: string[];
  startingComments?: string[];
}

/** The first child of a node goes on with its line, and the others are variations. */
export type MoveTree = Node<GameMove>;

export type Tags = Partial<Record<string, string>>;

export interface Game {
  tags: Tags;
  /** The position before the first move. */
  start: string;
  tree: MoveTree;
}

/** The marks of the first glyphs, by their numbers. */
export const GLYPHS = ['', '!', '?', '!!', '??', '!?', '?!'];

/** A result as the standard writes it: `½-½` is `1/2-1/2`, and anything unknown is `*`. */
export function standardResult(text = ''): string {
  if (/^\s*(?:½|1\/2|0[.,]5|=|draw)/i.test(text)) return '1/2-1/2';
  return /^\s*1\W+0/.test(text) ? '1-0' : /^\s*0\W+1/.test(text) ? '0-1' : '*';
}

const known = (value: string | undefined): string =>
  /^[?.*\s-]*$/.test(value ?? '') ? '' : (value ?? '');

const NAMING_TAGS = ['White', 'Black', 'Event', 'Date'];

/** Half of a character that was cut in two cannot be written in a link. */
const shortened = (value: string): string => value.slice(0, 100).replace(/\p{Cs}/gu, '');

/** Those that say which game it is, if any is known. Each is read by `valueOf`. */
export function namingTags(valueOf: (tag: string) => string | undefined): Tags | undefined {
  const tags = NAMING_TAGS.map((tag) => [tag, shortened(known(valueOf(tag)))] as const);
  const given = tags.filter(([, value]) => value !== '');
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** `Botvinnik – Smyslov`, and `Moscow, 1954`. Either may be empty. */
export function describeGame(tags: Tags): { title: string; occasion: string } {
  const players = [known(tags.White), known(tags.Black)].filter(Boolean).join(' – ');
  const year = /^\d{4}/.exec(tags.Date ?? tags.UTCDate ?? '')?.[0] ?? '';
  const event = known(tags.Event) || known(tags.Site);
  const occasion = [event, event.includes(year) ? '' : year].filter(Boolean).join(', ');
  return players ? { title: players, occasion } : { title: occasion, occasion: '' };
}
