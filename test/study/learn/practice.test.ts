import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choiceSteps, parseExercise, TASK_IDS } from '../../../src/study/learn/practice/exercise';
import {
  candidatesAt,
  markChoice,
  markCuts,
  markValues,
  markWindows,
} from '../../../src/study/learn/practice/marking';
import { makeSheet } from '../../../src/study/learn/practice/sheet';
import { FIRST_TREE } from '../../../src/study/learn/stepper/setup';
import { unwrap } from '../../../src/study/notation/parsed';
import { check, lastLook, named, plainTrees, stepsOf, textOf, traceOf } from '../../support/learn';

const exercise = (fields) => unwrap(parseExercise(fields));
const byId = (trace, answers) =>
  Object.fromEntries(
    Object.entries(answers).map(([name, typed]) => [named(trace, name).id, typed.split(' ')]),
  );
// B1 returns 2, so B2 is cut with both its leaves.
const DEEP = '(((3 5) (6 9)) ((1 2) (0 -1)))';

describe('values', () => {
  const trace = traceOf('((3 12) (-2.5 4))', { a: 'minimax' });
  const mark = (answers) => markValues(trace, byId(trace, answers));

  test.each(['-2.5', '−2,50'])('%s is read as the number', (B) => {
    expect(mark({ A: '+3', B, Root: '3.0' })).toBeNull();
  });

  test('the first wrong value is explained, and not those that follow from it', () => {
    const { node, step, text } = mark({ A: '12', B: '4', Root: '4' });
    expect(node.name).toBe('A');
    expect(trace.steps[step]).toMatchObject({ kind: 'return', node });
    expect(text).toMatch(/is 3, not 12.*Min.*lowest of 3 and 12/);
  });

  test.each(['', 'three'])('%j gives nothing away', (A) => {
    const { step, text } = mark({ A });
    expect(step).toBeUndefined();
    expect(text).not.toContain('3');
  });
});

describe('cuts', () => {
  const trace = traceOf(DEEP);
  const mark = (...names) => markCuts(trace, new Set(names.map((name) => named(trace, name).id)));

  test('a branch may be struck out whole, or leaf by leaf', () => {
    expect(mark('A22', 'B2')).toBeNull();
    expect(mark('A22', 'B21', 'B22')).toBeNull();
  });

  test('the earliest mistake is the one explained', () => {
    expect(mark('B1')).toMatchObject({
      step: stepsOf(trace, 'cut')[0].index,
      text: expect.stringMatching(/^You kept A22/),
    });
    expect(mark('A22', 'B12').text).toMatch(/^You cut B12.*α = 5/);
    expect(mark('A22', 'B21').text).toMatch(/^You kept B2,/);
  });

  test('changing any one leaf of the right answer makes it wrong', () => {
    check(
      fc.property(plainTrees(), fc.nat(), (root, pick) => {
        const own = traceOf(textOf(root));
        const leaves = own.tree.nodes.filter(({ children }) => children.length === 0);
        const cut = new Set(
          leaves.filter((node) => lastLook(own, node).state === 'pruned').map(({ id }) => id),
        );
        expect(markCuts(own, cut)).toBeNull();
        const { id } = leaves[pick % leaves.length];
        if (!cut.delete(id)) cut.add(id);
        expect(markCuts(own, cut)).not.toBeNull();
      }),
    );
  });
});

test('windows are those on arrival, and a node that is cut has none', () => {
  const trace = traceOf(DEEP);
  const right = { A: '-inf inf', A1: '−∞ +∞', A2: '-oo 5', B: '5 Infinity', B1: '5 inf' };
  const mark = (changes) => markWindows(trace, byId(trace, { ...right, ...changes }));
  expect(mark({})).toBeNull();
  expect(mark({ A2: '-inf 3', B: '3 inf' }).text).toMatch(/^β at A2 is 5, not 3/);
  expect(mark({ B2: '5 2' }).text).toMatch(/^The search never reaches B2/);
});

test.each(['bstar', 'conspiracy', 'proof'])(
  '%s: one leaf on offer is right, and each other is explained',
  (ask) => {
    for (let seed = 1; seed <= 10; seed++) {
      const { trace } = exercise({ ask, seed: String(seed) });
      expect(choiceSteps(trace).length).toBeGreaterThanOrEqual(3);
      for (const step of choiceSteps(trace)) {
        const marks = candidatesAt(trace, step).map((node) => [
          node,
          markChoice(trace, step, node),
        ]);
        expect(marks.filter(([, mistake]) => !mistake).map(([node]) => node.name)).toEqual([
          trace.steps[step + 1].node.name,
        ]);
        for (const [node, mistake] of marks.filter(([, own]) => own))
          expect(mistake.text).toMatch(new RegExp(`^Not ${node.name}\\. .*${mistake.node.name}`));
      }
    }
  },
);

test('a seed in a link that was handed out keeps its tree', () => {
  expect(
    Object.fromEntries(
      TASK_IDS.map((ask) => [ask, exercise({ ask, seed: '7' }).stage.setup.source]),
    ),
  ).toMatchInlineSnapshot(`
    {
      "averages": "(chance(0.9:(3 10) 0.1:(20 12)) chance(0.9:(6 14) 0.1:(6 6)))",
      "boards": {
        "game": "tictactoe",
        "merge": [
          "symmetric",
        ],
        "plies": 2,
        "position": ".x.xoo..x",
      },
      "bstar": "(
      [7,18]([7,14](10 5) [10,14](4 13))
      [2,15]([7,13](2 10) [5,11](3 7))
    )",
      "conspiracy": "(4(4(1 3) 2(3 3)) 3(1(2 2) 5(1 4)))",
      "cuts": "(((3 10) (20 12)) ((9 6) (14 6)))",
      "proof": "(((L)) ((W) (W W)))",
      "returns": "(((3 10) (20 12)) ((9 6) (14 6)))",
      "star1": "(chance(0.9:(3 10) 0.1:(20 12)) chance(0.9:(6 14) 0.1:(6 6)))",
      "uct": "(((L)) ((W) (W W)))",
      "unknown": "(((x 10) (20 12)) ((9 6) (14 6)))",
      "values": "(((3 10) (20 12)) ((9 6) (14 6)))",
      "windows": "(((3 10) (20 12)) ((9 6) (14 6)))",
    }
  `);
});

test("an exercise on one's own tree drops what would visit a node twice, and has a limit", () => {
  expect(exercise({ tree: FIRST_TREE, 'a.with': 'scout' }).trace.search.aids).toEqual([]);
  expect(parseExercise({ tree: `(${'1 '.repeat(200)})` }).message).toContain('up to 200 nodes');
});

describe('a printed sheet', () => {
  const printed = (ask, seed) => {
    const { trace } = unwrap(parseExercise({ ask, seed: String(seed), moves: '2', levels: '3' }));
    return { trace, nodes: trace.tree.nodes, ...makeSheet(trace, ask) };
  };
  const plain = (text) => text.replace('∞', 'inf');

  test('asks a question of its own for each exercise', () => {
    expect(new Set(TASK_IDS.map((ask) => printed(ask, 7).asks)).size).toBe(TASK_IDS.length);
  });

  test.each([1, 7, 42])('draws what would be marked right, for seed %i', (seed) => {
    const copied = ({ nodes, nodeLook }, read) =>
      Object.fromEntries(nodes.map((node) => [node.id, read(nodeLook(node))]));
    const values = printed('values', seed);
    expect(
      markValues(
        values.trace,
        copied(values, ({ text }) => [text]),
      ),
    ).toBeNull();
    const windows = printed('windows', seed);
    const ends = ({ note = '' }) => plain(note).match(/(?<=[αβ] )\S+/g) ?? [];
    expect(markWindows(windows.trace, copied(windows, ends))).toBeNull();
    const { trace, nodes, nodeLook } = printed('cuts', seed);
    const struck = nodes.filter((node) => nodeLook(node).state === 'pruned');
    expect(markCuts(trace, new Set(struck.map(({ id }) => id)))).toBeNull();
  });

  test.each(['bstar', 'conspiracy', 'proof'])('lists the choices of %s, with its rules', (ask) => {
    const { trace, answer, rules } = printed(ask, 7);
    const chosen = choiceSteps(trace).map((step) => trace.steps[step].node.title);
    expect(answer).toBe(`Expanded: the root, ${chosen.join(', ')}.`);
    expect(rules.length).toBeGreaterThan(2);
  });
});
