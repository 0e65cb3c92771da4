import { expect, test } from 'vitest';
import { editTree } from '../../../src/study/learn/tree/edits';

const TREE = '((3 12) (2))';

test.each([
  [[0], { kind: 'add-child' }, '((3 12 3) (2))', [0, 2]],
  [[0, 1], { kind: 'add-child' }, '((3 (12)) (2))', [0, 1, 0]],
  [[0, 0], { kind: 'add-sibling' }, '((3 3 12) (2))', [0, 1]],
  [[0, 0], { kind: 'remove' }, '((12) (2))', [0]],
  [[1, 0], { kind: 'remove' }, '((3 12) 2)', [1]],
  [[0], { kind: 'shift', by: 1 }, '((2) (3 12))', [1]],
  [[0, 1], { kind: 'shift', by: -1 }, '((12 3) (2))', [0, 0]],
  [[], { kind: 'mover', mover: 'min' }, 'min((3 12) (2))', []],
  [[0], { kind: 'mover', mover: 'chance' }, '(chance(3 12) (2))', [0]],
  [[0, 0], { kind: 'value', text: 'x' }, '((x 12) (2))', [0, 0]],
  [[1], { kind: 'name', text: ' "my (move" ' }, '((3 12) "my (move"(2))', [1]],
  [[1], { kind: 'value', text: '4[1, 5]' }, '((3 12) 4[1,5](2))', [1]],
  [[1, 0], { kind: 'value', text: 'W' }, '((3 12) (W))', [1, 0]],
  [[1, 0], { kind: 'value', text: '' }, '((3 12) (?))', [1, 0]],
  [[1, 0], { kind: 'terminal', on: true }, '((3 12) (2!))', [1, 0]],
  [[1, 0], { kind: 'capture', on: true }, '((3 12) (*2))', [1, 0]],
])('at %j, %j gives %s', (place, edit, text, chosen) => {
  expect(editTree(TREE, place, edit).value).toEqual({ text, place: chosen });
});

test('new odds for one outcome leave the rest to another', () => {
  const edit = { kind: 'odds', text: '0,25' };
  expect(editTree('chance(0.9:1 0.1:2)', [0], edit).value.text).toBe('chance(0.25:1 2)');
});

test('a win can be made an ordinary leaf again', () => {
  expect(editTree('(W 1)', [0], { kind: 'terminal', on: false }).value.text).toBe('(0 1)');
});

test.each([
  ['(1)', [0], { kind: 'remove' }, /^A tree needs at least one move/],
  [TREE, [0, 0], { kind: 'value', text: '1 2' }, /^A value looks like/],
  [TREE, [0, 0], { kind: 'value', text: '1) (2' }, /^A value looks like/],
  [TREE, [0], { kind: 'value', text: 'W' }, /^A node that has moves cannot end/],
  ['((P=1 2) (@P))', [0, 0], { kind: 'remove' }, /^No node is named "P"/],
])('in %s at %j, %j is refused', (text, place, edit, message) => {
  expect(editTree(text, place, edit).message).toMatch(message);
});
