import { extend, Node } from 'chessops/pgn';
import { NULL_UCI } from '../moves';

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

// Lines of moves in a game's tree.

/** Where the line leads, if all of it is in the tree. */
export function nodeAt(tree: MoveTree, line: readonly string[]): MoveTree | undefined {
  let node: MoveTree | undefined = tree;
  for (const uci of line) node = node?.children.find(({ data }) => data.uci === uci);
  return node;
}

/** Adds the line in place, as a variation where it leaves the moves that are there. */
export function graft(tree: MoveTree, line: readonly string[]): void {
  let node = tree;
  for (const uci of line) node = nodeAt(node, [uci]) ?? extend(node, [{ uci }]);
}

export function gameOfLine(start: string, line: readonly string[]): Game {
  const tree: MoveTree = new Node();
  graft(tree, line);
  return { tags: {}, start, tree };
}

/** The line and what follows it in the tree, as far as that can be played. */
export function continued(tree: MoveTree, line: readonly string[]): string[] {
  const whole = [...line, ...Array.from(nodeAt(tree, line)?.mainline() ?? [], ({ uci }) => uci)];
  const pass = whole.indexOf(NULL_UCI);
  return pass < 0 ? whole : whole.slice(0, pass);
}

/** PGN has no variation after a game's last move, so this comment parts the game from what was tried. */
const ENDED = 'The game ended here.';

/** The moves of the game itself. */
export function playedMoves({ tree }: Game): string[] {
  const moves = [...tree.mainline()];
  const last = moves.findIndex(({ comments }) => comments?.some((text) => text.includes(ENDED)));
  return moves.slice(0, last < 0 ? undefined : last + 1).map(({ uci }) => uci);
}

/** Adds a line that the user has played, in place. One that goes on after a result is no part of the game. */
export function addLine(game: Game, line: readonly string[]): void {
  const played = playedMoves(game);
  const last = [...game.tree.mainline()].at(-1);
  const goesOn =
    line.length > played.length &&
    nodeAt(game.tree, line.slice(0, played.length)) === game.tree.end();
  if (last && goesOn && standardResult(game.tags.Result) !== '*')
    (last.comments ??= []).push(ENDED);
  graft(game.tree, line);
}

/** The moves that the tree has after a line, the main one first. */
const movesAfter = (tree: MoveTree, line: readonly string[]): string[] =>
  nodeAt(tree, line)?.children.map(({ data }) => data.uci) ?? [];

/** Where a step across variations leads from `line`, which stays as it is if there is none. */
export function acrossVariations(
  tree: MoveTree,
  line: string[],
  way: 'in' | 'out' | 'previous' | 'next',
): string[] {
  if (way === 'in') return [...line, ...movesAfter(tree, line).slice(1, 2)];
  for (let ply = line.length - 1; ply >= 0; ply--) {
    const before = line.slice(0, ply);
    const rivals = movesAfter(tree, before);
    const index = rivals.indexOf(line[ply]);
    if (way === 'out' && index > 0) return before;
    if (way !== 'out' && rivals.length > 1)
      return [
        ...before,
        rivals[(index + (way === 'next' ? 1 : rivals.length - 1)) % rivals.length],
      ];
  }
  return line;
}

/** In UCI form. */
export const mainLine = ({ tree }: Game): string[] => Array.from(tree.mainline(), ({ uci }) => uci);
