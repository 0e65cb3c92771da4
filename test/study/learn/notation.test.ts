import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WIN } from '../../../src/engine/textbook/game-tree';
import { parseWritten } from '../../../src/study/notation/tree/parse-tree';
import { randomTreeText } from '../../../src/study/learn/tree/random-tree';
import { parseTree } from '../../../src/study/notation/tree/typed-tree';
import { makeTreeText } from '../../../src/study/notation/tree/written';
import { unwrap } from '../../../src/study/notation/parsed';
import { check, treeOf } from '../../support/learn';

const column = (text, field) => treeOf(text).nodes.map((node) => node[field]);

describe('reading', () => {
  test.each([
    '((3 -12) (2 4) 5)',
    '[[3, -12], [2, 4], 5]',
    '(3 −12) (+2; 4) 5',
    'max(\r\n\t(3 –12)(2 4)\r\n5.0)',
  ])('%j is the same tree', (text) => {
    expect(column(text, 'name').join(' ')).toBe('Root A A1 A2 B B1 B2 C');
    expect(column(text, 'value').join()).toBe(',,3,-12,,2,4,5');
  });

  test('names, estimates, intervals, results and captures', () => {
    expect(treeOf('min(Left=4[2,6](*"x y"=3! W) 1..9(L draw ?))').nodes).toMatchObject([
      { sign: -1 },
      { name: 'Left', value: 4, interval: [2, 6], sign: 1 },
      { name: 'x y', value: 3, terminal: true, capture: true },
      { name: 'Left2', value: WIN, terminal: true, capture: false },
      { name: 'B', value: undefined, interval: [1, 9] },
      { value: -WIN, terminal: true },
      { value: 0, terminal: true },
      { value: undefined, terminal: false },
    ]);
  });

  test('a space tells a leaf from an estimate', () => {
    expect(column('(3(1 2))', 'ply')).toEqual([0, 1, 2, 2]);
    expect(column('(3 (1 2))', 'ply')).toEqual([0, 1, 1, 2, 2]);
  });

  test('decimals are kept exactly', () => {
    expect(column('(0.29 -1.1)', 'value')).toEqual([undefined, 29, -110]);
  });

  test('a transposition is a copy with the same keys', () => {
    const [left, right] = treeOf('((P(1 2)) (@P))').root.children.map(
      ({ children }) => children[0],
    );
    expect(right).toMatchObject({ key: left.key, title: 'P (under B)' });
    expect(right.children.map(({ value }) => value)).toEqual([1, 2]);
  });
});

describe('as courses write them', () => {
  const drawn = ({ name, value, children }) =>
    children.length > 0 ? `${name}(${children.map(drawn).join(' ')})` : `${name}=${value}`;
  const NAMED = 'Top(U(a=2 b=8) V(c=-6 d=5))';
  const INNER = 'Top(U(U1=2 U2=8) V(V1=-6 V2=5))';
  const PLAIN = 'Root(A(A1=2 A2=8) B(B1=-6 B2=5))';

  test.each([
    ["['Top', ['U', ('a', 2), ('b', 8)], ['V', ('c', -6), ('d', 5)]]", NAMED],
    ['("Top", [("U", [("a", 2), ("b", 8)]), ("V", [("c", -6), ("d", 5)])])', NAMED],
    ['(Top (U (a 2) (b 8)) (V (c -6) (d 5)))', NAMED],
    ['((a:2,b:8)U,(c:-6,d:5)V)Top;', NAMED],
    ['{"Top": {"U": {"a": 2, "b": 8}, "V": {"c": -6, "d": 5}}}', NAMED],
    [
      "{'U': ['a', 'b'], 'Top': ['U', 'V'], 'V': ['c', 'd'], 'a': 2, 'b': 8, 'c': -6, 'd': 5}",
      NAMED,
    ],
    ['{"Top": ["U", "V"], "U": [2, 8], "V": [-6, 5]}', INNER],
    ['[Top [U 2 8] [V -6 5]]', INNER],
    [
      '{name: "Top", value: null, children: [{name: "U", children: [{value: 2, children: []}, 8]}, {id: "V", children: [-6, 5]}]}',
      INNER,
    ],
    ['game_tree = [\n  [2, 8],  # the left\n  [-6, 5],\n]', PLAIN],
    ['const t = [[2, 8], [-6, 5]]; // two moves', PLAIN],
    ['[(2, 8), (-6, 5)]', PLAIN],
    ["'((2 8) (-6 5))", PLAIN],
    ['{{2, 8}, {-6, 5}}', PLAIN],
    ['(max (min 2 8) (min -6 5))', PLAIN],
    ['(max (2 8) (-6 5))', PLAIN],
    ["[[2, float('-inf')], [math.inf]]", `Root(A(A1=2 A2=${-WIN}) B(B1=${WIN}))`],
  ])('%s', (text, tree) => {
    const { root, nodes } = treeOf(text);
    expect(drawn(root)).toBe(tree);
    expect(nodes.filter(({ sign, ply }) => sign !== (-1) ** ply)).toEqual([]);
  });

  test('a node that a dictionary names twice is a transposition', () => {
    const { nodes } = treeOf('{"R": ["A", "B"], "A": ["P"], "B": ["P", 3], "P": [1, 2]}');
    expect(new Set(nodes.filter(({ name }) => name === 'P').map(({ key }) => key)).size).toBe(1);
    expect(nodes).toHaveLength(10);
  });

  test.each([
    ['[[2, 8], [None, 5]]', 'None may mean a leaf whose value is not known, or no move'],
    ['{"R": ["U", "V"], "U": [2, 8]}', '"V" has neither a value nor moves'],
    ['{"R": ["U"], "S": ["U"], "U": [2, 8]}', 'either may be the root'],
    ['{"R": ["U"], "U": ["R"]}', 'there is no root'],
    ['{"R": ["U"], "U": ["V"], "V": ["U"]}', 'below itself'],
    ['((2,8)U:0.5,(6,5)V:0.1)R;', 'A length after a branch'],
    ['([2,8,1],[6,5])', 'one kind of bracket'],
  ])('%s gets its cause', (text, cause) => expect(parseTree(text).message).toContain(cause));
});

test('kinds, odds and x are written as they were read', () => {
  for (const text of [
    'min(Ghost:min(1 2) chance(1/3:x, (4) 0.5:*5))',
    '(x, (1 2) "max"(3) A:max=4(5))',
  ])
    expect(makeTreeText(unwrap(parseWritten(text)))).toBe(text);
});

describe('faults', () => {
  // ▸ stands before the place that the message must point at.
  test.each([
    ['▸', 'Type a tree'],
    ['▸5', 'at least one move'],
    ['((3 12) ▸(2 4', 'never closed'],
    ['(3 4)▸)', 'closes nothing'],
    ['(3 ▸())', 'empty'],
    ['(3 ▸y 4)', '"y" needs a value'],
    ['(3 A=▸)', 'missing'],
    ['(3 4▸% 5)', '"%" does not belong'],
    ['(3 ▸😀)', '"😀" does not belong'],
    ['(1 ▸[5,2])', 'lower end'],
    ['([1,2▸,3])', 'two ends'],
    ['(▸9[1,2])', 'outside its own interval'],
    ['(3!▸(1 2))', 'no moves can follow'],
    ['(1 ▸0.125)', '2 decimals'],
    ['(1 ▸30001)', 'Values run from −30,000'],
    ['(▸Abcdefghijklmnopq=1)', '16 characters'],
    ['(1 ▸@P)', 'No node is named'],
    ['(P=1 P=2 ▸@P)', 'Several nodes'],
    ['(P((▸@P)))', 'below itself'],
    ['(P=1 (▸@P))', 'other side'],
  ])('%s', (marked, words) => {
    const offset = marked.indexOf('▸');
    const { message, ...refusal } = parseTree(marked.replace('▸', ''));
    expect(refusal).toMatchObject({ ok: false, offset });
    expect(message).toContain(`Column ${offset + 1}: `);
    expect(message).toContain(words);
  });

  test('on several lines, the line is named', () => {
    expect(parseTree('(\n  (1 2)\n  (3 $)\n)').message).toMatch(/^Line 3, column 6: /);
  });

  test('any text is read, or refused at a place inside it', () => {
    const signs = fc.constantFrom(...'(((())))[]{}  1239-.,!*@?=:/xPW"\'\n');
    check(
      fc.property(fc.string({ unit: signs, maxLength: 16 }), (text) => {
        const read = parseTree(text);
        if (read.ok) expect(read.value.height).toBeGreaterThan(0);
        else expect(read.offset).toBeLessThanOrEqual(text.length);
      }),
      2000,
    );
  });
});

describe('limits', () => {
  const branch = (nodes) => `(${'1 '.repeat(nodes - 1)})`;
  const sized = (nodes) => `${branch(200).repeat(9)}${branch(nodes - 1801)}`;

  test.each(['(X)', 'X'])('2,000 nodes are taken and 2,001 refused, written as %s', (form) => {
    expect(treeOf(form.replace('X', sized(2000))).nodes).toHaveLength(2000);
    expect(parseTree(form.replace('X', sized(2001))).message).toContain('up to 2,000 nodes');
  });

  test('copies count, and so do random trees', () => {
    expect(parseTree(`(P${branch(200)} ${'@P '.repeat(9)})`).message).toContain('2,000 nodes');
    expect(randomTreeText({ seed: 1, width: 2, depth: 10, needs: 'leaves' }).message).toContain(
      '2,000 nodes',
    );
  });

  test('too deep or too wide a tree is refused, however large', () => {
    expect(treeOf(`${'('.repeat(40)}1${')'.repeat(40)}`).height).toBe(40);
    expect(parseTree('('.repeat(1e6)).message).toContain('40 moves deep');
    expect(parseTree(branch(252)).message).toContain('250 moves');
  });
});

test('a written tree reads back as it was', () => {
  const number = fc.integer({ min: -999, max: 999 }).map((hundredths) => hundredths / 100);
  const ordered = fc.tuple(number, number, number).map((three) => three.sort((a, b) => a - b));
  const estimate = fc.oneof(
    fc.constant({}),
    fc.record({ value: number }),
    ordered.map(([low, , high]) => ({ interval: [low, high] })),
    ordered.map(([low, value, high]) => ({ value, interval: [low, high] })),
  );
  const result = fc.record({
    value: fc.oneof(number, fc.constantFrom(Infinity, -Infinity)),
    terminal: fc.constant(true),
  });
  const name = fc.constantFrom(
    undefined,
    undefined,
    'W',
    'w',
    'inf',
    'Draw',
    'e4',
    'O-O',
    '1.e4',
    'a (b',
    'Ж',
    '3',
  );
  const nodes = (depth, least = 0) =>
    fc
      .tuple(
        name,
        fc.boolean(),
        estimate,
        fc.option(result, { freq: 2 }),
        depth === 0
          ? fc.constant([])
          : fc.array(nodes(depth - 1), { minLength: least, maxLength: 3 }),
      )
      .map(([own, capture, guess, end, children]) => ({
        name: own,
        capture: capture || undefined,
        ...(end && children.length === 0 ? end : guess),
        children,
      }));
  const bare = (node) => ({ ...node, offset: undefined, children: node.children.map(bare) });
  check(
    fc.property(nodes(3, 1), (root) => {
      expect(bare(unwrap(parseWritten(makeTreeText(root))))).toEqual(root);
    }),
    300,
  );
});
