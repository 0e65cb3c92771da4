// Every convention, against alpha-beta as a book prints it: two cases, and no negation.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lookAt } from '../../../src/engine/textbook/story';
import { narrationFor } from '../../../src/engine/search/narrations';
import { parseExercise } from '../../../src/study/learn/practice/exercise';
import { markCuts, markValues, markWindows } from '../../../src/study/learn/practice/marking';
import { makeSheet } from '../../../src/study/learn/practice/sheet';
import { parseStage, setupFields } from '../../../src/study/learn/stepper/setup';
import { check, lastLook, named, stepsOf, traceOf } from '../../support/learn';

const trees = (depth, least = 0) =>
  fc.record({
    value: fc.integer({ min: -3, max: 3 }),
    kind: fc.constantFrom('', '', '', 'max', 'min'),
    children:
      depth === 0
        ? fc.constant([])
        : fc.array(trees(depth - 1), { minLength: least, maxLength: 3 }),
  });
const textOf = ({ value, kind, children }) =>
  children.length > 0 ? `${kind}(${children.map(textOf).join(' ')})` : String(value);

const conventions = fc.record({
  'a.cut': fc.constantFrom('equal', 'strict'),
  'a.form': fc.constantFrom('minimax', 'negamax', 'mover'),
  'a.fail': fc.constantFrom('soft', 'hard'),
  'a.from': fc.constantFrom('left', 'right'),
});

/** Each node that is visited, as it returns: its place, its window on arrival and its value. */
function byTheBook(root, fields, cuts = true) {
  const log = [];
  function search(node, place, due, alpha, beta) {
    const isMax = node.kind && node.children.length > 0 ? node.kind === 'max' : due;
    const window = [alpha, beta];
    let value = fields['a.form'] === 'mover' && !isMax ? 0 - node.value : node.value;
    if (node.children.length > 0) {
      value = isMax ? -Infinity : Infinity;
      const order = [...node.children.keys()];
      for (const i of fields['a.from'] === 'right' ? order.reverse() : order) {
        const below = search(node.children[i], [...place, i], !isMax, alpha, beta);
        value = isMax ? Math.max(value, below) : Math.min(value, below);
        if (isMax) alpha = Math.max(alpha, value);
        else beta = Math.min(beta, value);
        if (cuts && (fields['a.cut'] === 'strict' ? alpha > beta : alpha >= beta)) break;
      }
      if (cuts && fields['a.fail'] === 'hard')
        value = Math.max(window[0], Math.min(window[1], value));
    }
    const isNegated = fields['a.form'] !== 'minimax' && !isMax;
    log.push({
      place: place.join(),
      window: isNegated ? [0 - window[1], 0 - window[0]] : window,
      value: isNegated ? 0 - value : value,
    });
    return value;
  }
  search(root, [], true, -32_000, 32_000);
  return log;
}

test('the visits, windows and values are the book’s', () => {
  check(
    fc.property(trees(4, 1), conventions, (root, fields) => {
      const { steps } = traceOf(textOf(root), fields);
      const told = steps
        .filter(({ value }) => value !== undefined)
        .map(({ node, value }) => ({
          place: node.place.join(),
          window: steps.find((step) => step.node === node && step.window).window,
          value,
        }));
      expect(told).toEqual(byTheBook(root, fields));
    }),
    400,
  );
});

const numberIn = (text) => Number(text.replace(/[≥≤]/, '').replace('−', '-'));

test('every card is true, and every sentence agrees with its cards, with any technique', () => {
  const aids = fc.subarray(['deepening', 'table', 'scout']).map((own) => own.join());
  check(
    fc.property(trees(4, 1), conventions, aids, (root, fields, withAids) => {
      const trace = traceOf(textOf(root), { ...fields, 'a.with': withAids });
      const truths = new Map(
        byTheBook(root, fields, false).map(({ place, value }) => [place, value]),
      );
      expect(trace.steps.at(-1).value).toBe(truths.get(''));
      const lastPass = Math.max(
        0,
        trace.steps.findLastIndex(({ kind }) => kind === 'depth'),
      );
      for (const node of trace.tree.nodes) {
        for (const { look, from } of trace.history[node.id]) {
          if (!look.text || from < lastPass || ['unseen', 'pruned'].includes(look.state)) continue;
          const gap = Math.sign(truths.get(node.place.join()) - numberIn(look.text));
          expect({ '≥': [0, 1], '≤': [0, -1] }[look.text[0]] ?? [0]).toContain(gap);
        }
      }
      for (const [index, { text, node }] of trace.steps.entries()) {
        const card = (own) => lookAt(trace, own, index);
        const [, negated] = /Negated, that is (?:at \w+ )?(−?\d+)/.exec(text) ?? [];
        if (negated) expect(numberIn(negated) + numberIn(card(node).text)).toBe(0);
        const [, side, bound] = /, so \w+(?: root)? is at (least|most) (−?\d+)/.exec(text) ?? [];
        if (bound) expect(card(node.parent).text).toBe(`${side === 'least' ? '≥' : '≤'} ${bound}`);
        const [, end, to] = /([αβ]) (?:rises|falls) to (−?\d+)/.exec(text) ?? [];
        if (end) expect(card(node.parent).note).toContain(`${end} ${to}`);
        const [, already] = /is already at \w+ (−?\d+)/.exec(text) ?? [];
        if (already) expect(numberIn(card(node).text)).toBe(numberIn(already));
      }
    }),
    400,
  );
});

test('a transposition keeps the value under every convention', () => {
  const leaves = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 9, maxLength: 9 });
  check(
    fc.property(leaves, conventions, (v, fields) => {
      const tree = `((${v[0]} P((${v[1]} ${v[2]}) (${v[3]} ${v[4]}))) (${v[5]} @P ${v[6]}) (@P ${v[7]}) ${v[8]})`;
      const value = (more) => traceOf(tree, { ...fields, ...more }).steps.at(-1).value;
      expect(value({ 'a.with': 'table,scout' })).toBe(value({ a: 'minimax' }));
    }),
    300,
  );
});

test('with strict cuts, ((3 5)(3 9)) reads the 9', () => {
  const state = (fields) => {
    const trace = traceOf('((3 5)(3 9))', fields);
    return lastLook(trace, named(trace, 'B2')).state;
  };
  expect([state({}), state({ 'a.cut': 'strict' })]).toEqual(['pruned', 'done']);
});

test('min(min(…)) is two layers of Min, under every search that concludes a move or a value', () => {
  for (const a of ['alphabeta', 'minimax', 'expectimax', 'bstar', 'minmax']) {
    const { best } = traceOf('min(min(3 9) max(5 4))', { a });
    expect(best.name, a).toBe('A');
  }
});

test('the link, the pseudocode, the marking and the sheet follow them together', () => {
  const fields = {
    tree: '((3 5)(3 9))',
    'a.cut': 'strict',
    'a.form': 'negamax',
    'a.fail': 'hard',
    'a.from': 'right',
  };
  expect(setupFields(parseStage(fields).value.setup)).toMatchObject(fields);
  const { trace } = parseExercise({ ...fields, ask: 'windows' }).value;
  const code = narrationFor('alphabeta').pseudocode(trace.search).join('\n');
  for (const line of ['from the right', '−search(child, −β, −α)', 'α > β', 'held within'])
    expect(code).toContain(line);
  expect(makeSheet(trace, 'windows').rules.join(' ')).toMatch(
    /right to left.*α > β.*negamax.*Fail hard/,
  );

  const [a, b] = ['A', 'B'].map((name) => named(trace, name).id);
  expect(markWindows(trace, { [b]: ['-inf', 'inf'], [a]: ['-inf', '-3'] })).toBeNull();
  expect(markWindows(trace, { [b]: ['-inf', 'inf'], [a]: ['3', 'inf'] }).text).toMatch(
    /^α at A is −∞, not 3/,
  );
  expect(markValues(trace, { 0: ['3'], [a]: ['-3'], [b]: ['-3'] })).toBeNull();
  expect(markCuts(trace, new Set())).toBeNull();
});

test('a seeded exercise with strict cuts has a tie that matters', () => {
  for (const seed of ['1', '2', '3', '4', '5']) {
    const { trace, stage } = parseExercise({ seed, 'a.cut': 'strict' }).value;
    const usual = traceOf(stage.setup.source);
    expect(trace.steps.at(-1).work).toBeGreaterThan(usual.steps.at(-1).work);
    expect(stepsOf(trace, 'cut')).not.toEqual([]);
  }
});
