import type { Place } from '../../../engine/textbook/game-tree';

/** The stepper stays smooth up to here. */
export const MAX_NODES = 2000;
/** Moves are numbered within the engine's move stack. */
export const MAX_CHILDREN = 250;
export const MAX_NAME_LENGTH = 16;
export const MAX_DECIMALS = 2;
/** In units of the last decimal, so that no value is taken for a win. */
export const MAX_VALUE = 30_000;

/** A node as it was typed. Values are Max's, and a win or a loss is infinite. */
export interface Written {
  name?: string;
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
  /^\p{L}[\p{L}\p{N}_'+#-]*$/u.test(name) && !/^(w|l|win|loss|draw)$|^inf(inity)?\b/i.test(name)
    ? name
    : `"${name}"`;

const endText = (end: number): string => String(end).replace('Infinity', 'inf');

/** What follows a node's name: `3`, `3!`, `W`, `3[2,5]`, or nothing. */
export function makeValueText({ value, interval, terminal }: Written): string {
  if (value === Infinity) return 'W';
  if (value === -Infinity) return 'L';
  const ends = interval ? `[${interval.map(endText).join()}]` : '';
  return `${value ?? ''}${ends}${terminal ? '!' : ''}`;
}

function nodeLabel(node: Written): string {
  const mark = node.capture ? '*' : '';
  if (node.sameAs) return `${mark}@${nameText(node.sameAs)}`;
  const value = makeValueText(node) || (node.children.length > 0 ? '' : '?');
  const name = node.name ? nameText(node.name) : '';
  return mark + name + (name && /^[^[]/.test(value) ? '=' : '') + value;
}

const oneLine = (node: Written): string =>
  nodeLabel(node) + (node.children.length > 0 ? `(${node.children.map(oneLine).join(' ')})` : '');

/** A long tree gets a line for each of the root's moves. */
export function makeTreeText(root: Written): string {
  const text = oneLine(root);
  if (text.length <= LINE_LENGTH) return text;
  return `${nodeLabel(root)}(\n${root.children.map((child) => `  ${oneLine(child)}\n`).join('')})`;
}
