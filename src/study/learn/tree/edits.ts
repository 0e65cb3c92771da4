// Editing a typed tree by pointer. Each edit gives new text, and the place to keep chosen.
import type { Place } from '../../../engine/textbook/game-tree';
import { parseNumber } from '../../notation/numbers';
import { accept, type Parsed, refuse } from '../../notation/parsed';
import { parseWritten } from '../../notation/tree/parse-tree';
import { parseTree } from '../../notation/tree/typed-tree';
import { type Kind, makeTreeText, type Written, writtenAt } from '../../notation/tree/written';

export type Edit =
  | { kind: 'add-child' | 'add-sibling' | 'remove' }
  | { kind: 'mover'; mover: Kind | undefined }
  | { kind: 'shift'; by: 1 | -1 }
  | { kind: 'name' | 'value' | 'odds'; text: string }
  | { kind: 'terminal' | 'capture'; on: boolean };

export interface Edited {
  text: string;
  place: Place;
}

function changeAt(node: Written, place: Place, change: Partial<Written>): Written {
  if (place.length === 0) return { ...node, ...change };
  const child = changeAt(node.children[place[0]], place.slice(1), change);
  return { ...node, children: node.children.with(place[0], child) };
}

const firstValue = (node: Written): number =>
  node.value ?? (node.children.length > 0 ? firstValue(node.children[0]) : 0);

const withEqualOdds = (moves: Written[]): Written[] =>
  moves.map((move) => ({ ...move, odds: undefined }));

function leafLike(node: Written): Written {
  const value = firstValue(node);
  return { value, terminal: !Number.isFinite(value), children: [] };
}

/** What is typed in a node's value box, read as the notation reads it. */
function parseValue(text: string): Parsed<Partial<Written>> {
  const number = parseNumber(text, 'decimal');
  if (!number.ok) return number;
  const read = parseWritten(
    `(x=${Number.isNaN(number.value) ? text.trim() || '?' : number.value})`,
  );
  const only = read.ok && read.value.children.length === 1 ? read.value.children[0] : null;
  if (!only || only.children.length > 0)
    return refuse('A value looks like 3, −1.5, [2,5], 3[2,5], W, L, x or ?.');
  const { value, interval, terminal, isVariable } = only;
  return accept({ value, interval, terminal, isVariable });
}

function apply(root: Written, place: Place, edit: Edit): Parsed<[Written, Place]> {
  const node = writtenAt(root, place);
  const [above, index] = [place.slice(0, -1), place.at(-1) ?? 0];
  const parent = writtenAt(root, above);
  const set = (change: Partial<Written>, chosen = place, at = place): Parsed<[Written, Place]> =>
    accept([changeAt(root, at, change), chosen]);
  const siblings = parent.children;

  switch (edit.kind) {
    case 'add-child': {
      const children = withEqualOdds([...node.children, leafLike(node)]);
      // A leaf's value passes down to its first child.
      const emptied =
        node.children.length === 0 ? { value: undefined, terminal: false, isVariable: false } : {};
      return set({ ...emptied, children }, [...place, node.children.length]);
    }
    case 'add-sibling': {
      const children = withEqualOdds(siblings.toSpliced(index + 1, 0, leafLike(node)));
      return set({ children }, [...above, index + 1], above);
    }
    case 'remove':
      if (siblings.length > 1)
        return set({ children: withEqualOdds(siblings.toSpliced(index, 1)) }, above, above);
      if (above.length === 0) return refuse('A tree needs at least one move.');
      return set(parent.interval ? { children: [] } : leafLike(parent), above, above);
    case 'shift': {
      const to = index + edit.by;
      const children = siblings.with(index, siblings[to]).with(to, node);
      return set({ children }, [...above, to], above);
    }
    case 'mover':
      return set({ kind: edit.mover, children: withEqualOdds(node.children) });
    case 'odds': {
      const odds = edit.text.replace(/\s/g, '').replace(',', '.');
      if (!/^(\d+\/\d+|\d*\.?\d+%?)?$/.test(odds)) return refuse('Odds look like 0.9, 1/3 or 90%.');
      const own = siblings.with(index, { ...node, odds: odds || undefined });
      // The last of the other moves takes up the difference.
      const slack = own.findLastIndex((_, i) => i !== index);
      const isFixed = slack >= 0 && own.every((sibling) => sibling.odds);
      const children = isFixed ? own.with(slack, { ...own[slack], odds: undefined }) : own;
      return set({ children }, place, above);
    }
    case 'name':
      return set({ name: edit.text.replace(/["“”\p{Cc}]/gu, '').trim() || undefined });
    case 'value': {
      const value = parseValue(edit.text);
      if (!value.ok) return value;
      // Written out, `W(1 2)` would read as a node named W.
      if (value.value.isVariable && node.children.length > 0)
        return refuse('Only a leaf can be x.');
      if (value.value.terminal && node.children.length > 0)
        return refuse('A node that has moves cannot end the game.');
      return set(value.value);
    }
    case 'terminal': {
      // A win always ends the game.
      const value = Number.isFinite(node.value) ? node.value : 0;
      return set({ terminal: edit.on, value, interval: undefined, isVariable: false });
    }
    case 'capture':
      return set({ capture: edit.on });
  }
}

/** An edit that would leave no valid tree is refused. */
export function editTree(text: string, place: Place, edit: Edit): Parsed<Edited> {
  const root = parseWritten(text);
  const edited = root.ok ? apply(root.value, place, edit) : root;
  if (!edited.ok) return edited;
  const newText = makeTreeText(edited.value[0]);
  const checked = parseTree(newText);
  if (checked.ok) return accept({ text: newText, place: edited.value[1] });
  return refuse(checked.message.replace(/^[^:]*: /, ''));
}
