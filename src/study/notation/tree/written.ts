import { CHANCE, MAX_PLIES, type Place } from '../../../engine/textbook/game-tree';
import { makeCountText } from '../numbers';
import { accept, type Parsed, type Refusal, refuse } from '../parsed';

/** The stepper stays smooth up to here. */
export const MAX_NODES = 2000;
/** Moves are numbered within the engine's move stack. */
export const MAX_CHILDREN = 250;
export const MAX_NAME_LENGTH = 16;
export const MAX_DECIMALS = 2;
/** In units of the last decimal, so that no value is taken for a win. */
export const MAX_VALUE = 30_000;

export const TOO_MANY_NODES = `The stepper takes trees of up to ${makeCountText(MAX_NODES)} nodes, and this one has more.`;
export const TOO_DEEP = `The stepper takes trees up to ${MAX_PLIES} moves deep, and this one is deeper.`;

export const KINDS = { max: 1, min: -1, chance: CHANCE };
export type Kind = keyof typeof KINDS;

export const kindNamed = (word = ''): Kind | undefined =>
  (Object.keys(KINDS) as Kind[]).find((kind) => kind === word.toLowerCase());

/** A node as it was typed. Values are Max's, and a win or a loss is infinite. */
export interface Written {
  name?: string;
  /** Who moves here, if that is stated. */
  kind?: Kind;
  /** Under a chance node: `0.9`, `1/3` or `90%`. */
  odds?: string;
  /** Whether its value is the unknown x. */
  isVariable?: boolean;
  /** An estimate, where the node has children. */
  value?: number;
  interval?: [number, number];
  terminal?: boolean;
  /** Quiescence follows the move to this node. */
  capture?: boolean;
  /** The name of another node that is the same position. */
  sameAs?: string;
  children: Written[];
  /** Where it starts in the text. */
  offset?: number;
}

export const writtenAt = (root: Written, place: Place): Written =>
  place.reduce((node, index) => node.children[index], root);

const LINE_LENGTH = 64;

/** Names that would read as a value, or not as one word, go in quotes. */
const nameText = (name: string): string =>
  /^\p{L}[\p{L}\p{N}_'+#-]*$/u.test(name) &&
  !/^(w|l|win|loss|draw|max|min|chance)$|^inf(inity)?\b/i.test(name)
    ? name
    : `"${name}"`;

const endText = (end: number): string => String(end).replace('Infinity', 'inf');

/** What follows a node's name: `3`, `3!`, `W`, `3[2,5]`, or nothing. */
export function makeValueText({ value, interval, terminal, isVariable }: Written): string {
  if (isVariable) return 'x';
  if (value === Infinity) return 'W';
  if (value === -Infinity) return 'L';
  const ends = interval ? `[${interval.map(endText).join()}]` : '';
  return `${value ?? ''}${ends}${terminal ? '!' : ''}`;
}

function nodeLabel(node: Written): string {
  const mark = (node.odds ? `${node.odds}:` : '') + (node.capture ? '*' : '');
  if (node.sameAs) return `${mark}@${nameText(node.sameAs)}`;
  const value = makeValueText(node) || (node.children.length > 0 ? '' : '?');
  const kind = node.children.length > 0 ? node.kind : undefined;
  const name = [node.name && nameText(node.name), kind].filter(Boolean).join(':');
  return mark + name + (name && /^[^[]/.test(value) ? '=' : '') + value;
}

/** An x before a bracket would be its name. */
const movesText = ({ children }: Written): string[] =>
  children
    .map(oneLine)
    .map((text, i, all) =>
      children[i].isVariable && /^[([]/.test(all[i + 1]) ? `${text},` : text,
    );

const oneLine = (node: Written): string =>
  nodeLabel(node) + (node.children.length > 0 ? `(${movesText(node).join(' ')})` : '');

/** A long tree gets a line for each of the root's moves. */
export function makeTreeText(root: Written): string {
  const text = oneLine(root);
  if (text.length <= LINE_LENGTH) return text;
  return `${nodeLabel(root)}(\n${movesText(root)
    .map((move) => `  ${move}\n`)
    .join('')})`;
}

function refuseAt(text: string, offset: number, message: string): Refusal {
  const lines = text.slice(0, offset).split('\n');
  const column = lines[lines.length - 1].length + 1;
  const place = text.includes('\n') ? `Line ${lines.length}, column ${column}` : `Column ${column}`;
  return { ...refuse(`${place}: ${message}`), offset };
}

/** Ends the reading of a text, from however deep in it. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Runs `read`, and turns its fault into a refusal that points into `text`. */
export function locatingFaults<Value>(text: string, read: () => Value): Parsed<Value> {
  try {
    return accept(read());
  } catch (error) {
    if (error instanceof Fault) return refuseAt(text, error.offset, error.message);
    throw error;
  }
}
