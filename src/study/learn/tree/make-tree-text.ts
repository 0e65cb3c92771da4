import type { Written } from './written';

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

function labelOf(node: Written): string {
  const mark = node.capture ? '*' : '';
  if (node.sameAs) return `${mark}@${nameText(node.sameAs)}`;
  const value = makeValueText(node) || (node.children.length > 0 ? '' : '?');
  const name = node.name ? nameText(node.name) : '';
  return mark + name + (name && /^[^[]/.test(value) ? '=' : '') + value;
}

const oneLine = (node: Written): string =>
  labelOf(node) + (node.children.length > 0 ? `(${node.children.map(oneLine).join(' ')})` : '');

/** A long tree gets a line for each of the root's moves. */
export function makeTreeText(root: Written): string {
  const text = oneLine(root);
  if (text.length <= LINE_LENGTH) return text;
  return `${labelOf(root)}(\n${root.children.map((child) => `  ${oneLine(child)}\n`).join('')})`;
}
