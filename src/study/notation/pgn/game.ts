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

const known = (value: string | undefined): string =>
  /^[?.*\s-]*$/.test(value ?? '') ? '' : (value ?? '');

/** `Botvinnik – Smyslov`, and `Moscow, 1954`. Either may be empty. */
export function describeGame(tags: Tags): { title: string; occasion: string } {
  const players = [known(tags.White), known(tags.Black)].filter(Boolean).join(' – ');
  const year = /^\d{4}/.exec(tags.Date ?? tags.UTCDate ?? '')?.[0] ?? '';
  const event = known(tags.Event) || known(tags.Site);
  const occasion = [event, event.includes(year) ? '' : year].filter(Boolean).join(', ');
  return players ? { title: players, occasion } : { title: occasion, occasion: '' };
}
