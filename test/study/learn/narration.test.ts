// Each sentence is checked against the cards that are drawn beside it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathTo, valueText, WIN } from '../../../src/engine/textbook/game-tree';
import { lookAt } from '../../../src/engine/textbook/story';
import { parsePage } from '../../../src/study/learn/pages';
import { ALGORITHM_IDS, ALGORITHMS } from '../../../src/engine/search/algorithms';
import { randomTreeText } from '../../../src/study/learn/tree/random-tree';
import { lastLook, stepsOf, traceOf } from '../../support/learn';

const numbersIn = (text) =>
  text
    .match(/[−+]?(\d+(\.\d+)?|∞)/g)
    .map((n) => Number(n.replace('−', '-').replace('∞', 'Infinity')));

function forRandomTrees(a, needs, check) {
  const shapes = fc.record({
    seed: fc.nat(999_999),
    width: fc.integer({ min: 2, max: 3 }),
    depth: fc.integer({ min: 2, max: 4 }),
  });
  const property = fc.property(shapes, fc.boolean(), fc.nat(2), (shape, minFirst, extra) => {
    const tree = (minFirst ? 'min ' : '') + randomTreeText({ ...shape, needs }).value;
    check(traceOf(tree, { a, 'a.threshold': String(2 + extra) }));
  });
  fc.assert(property, { seed: 15, numRuns: 60 });
}

const trueValue = ({ value, children, sign }) =>
  children.length === 0 ? value : (sign > 0 ? Math.max : Math.min)(...children.map(trueValue));

// Neither a probe nor twenty play-outs claim to be right.
test.each(ALGORITHM_IDS.filter((id) => id !== 'probe' && id !== 'mcts'))(
  '%s ends on a right answer',
  (a) => {
    const { needs, concludes } = ALGORITHMS[a];
    const shapes = fc.record({
      seed: fc.nat(999_999),
      width: fc.integer({ min: 2, max: 3 }),
      depth: fc.integer({ min: 2, max: 4 }),
    });
    const misses = fc.sample(shapes, { seed: 15, numRuns: 60 }).filter((shape) => {
      // At a lower threshold, conspiracy numbers may rightly stop on an estimate.
      const trace = traceOf(randomTreeText({ ...shape, needs }).value, { a, 'a.threshold': '99' });
      const { tree, best, steps } = trace;
      const [truth, root, { text }] = [
        trueValue(tree.root),
        lastLook(trace, tree.root),
        steps.at(-1),
      ];
      if (concludes === 'proof') {
        expect(root.state).toBe(truth === WIN ? 'won' : 'lost');
        expect(text).toContain(truth === WIN ? 'can force' : 'cannot force');
        if (truth !== WIN) return false;
      }
      if (concludes === 'value') expect(root.text).toBe(valueText(tree, truth));
      expect(text).toContain(best.title);
      // Conspiracy numbers settle the value, and take the first of the moves that show it.
      const level = tree.root.children.filter((move) => lastLook(trace, move).text === root.text);
      return !(a === 'conspiracy' ? level : [best]).some((move) => trueValue(move) === truth);
    });
    // These promise only a move that is probably best.
    const mayMiss = ['pbstar', 'metagreedy', 'fixed-width'].includes(a);
    expect(misses.length).toBeLessThanOrEqual(mayMiss ? 4 : 0);
  },
);

function checkConspiracy(trace) {
  const { scale, tree } = trace;
  let threshold = 2;
  for (const [index, { kind, text, attacked }] of trace.steps.entries()) {
    if (kind === 'start' || kind === 'expand') continue;
    const numbers = lookAt(trace, tree.root, index).vector.map((cell) => numbersIn(cell)[0]);
    const own = numbers.indexOf(0);
    threshold = Number(/at threshold (\d+)/.exec(text)?.[1] ?? threshold);
    const likely = scale.flatMap((_, i) => (numbers[i] < threshold ? [i] : []));
    const [low, high] = [likely[0], likely.at(-1)];
    if (kind === 'back-up')
      expect(text).toContain(
        low === high ? `only ${scale[own]} is` : `from ${scale[low]} to ${scale[high]}.`,
      );
    if (kind === 'end') {
      const fewest = Math.min(...numbers.filter((number) => number > 0));
      expect(text).toContain(fewest === Infinity ? 'No leaves' : `No fewer than ${fewest} leaves`);
      expect(text).toContain(`from ${scale[own]},`);
    }
    if (kind !== 'select') continue;
    const [worse, better] = tree.root.sign > 0 ? [low, high] : [high, low];
    const lead = Math.abs(better - own) - Math.abs(worse - own);
    expect(attacked).toBe(lead > 0 ? better : worse);
    expect(text).toContain(
      lead === 0
        ? `${scale[worse]} and ${scale[better]} are equally far along the scale from ${scale[own]}, and ${scale[worse]} is worse`
        : `furthest along the scale from ${scale[own]} is ${scale[attacked]};`,
    );
    expect(text).toContain(numbers[attacked] === 1 ? 'alone' : `${numbers[attacked]} leaves`);
  }
}

test.each(['estimates', 'leaves', 'results'])('conspiracy numbers, on trees of %s', (needs) => {
  forRandomTrees('conspiracy', needs, checkConspiracy);
});

test('conspiracy numbers, where the lesson rounds to whole pawns', () => {
  const { staged, step } = parsePage('conspiracy', {}).value.page.stops[16];
  const [trace] = staged.stage.traces;
  expect(trace.steps[step].text).toContain('+1 and −1 are equally far along the scale from 0');
  checkConspiracy(trace);
});

test('B* names the likelier plan, and ends on a move that clears the rest', () => {
  forRandomTrees('bstar', ALGORITHMS.bstar.needs, (trace) => {
    for (const { text } of stepsOf(trace, 'select')) {
      const [chosen, other] = text.match(/\d+(?=%)/g).map(Number);
      expect(Math.sign(chosen - other), text).toBe(/as likely as|a shade/.test(text) ? 0 : 1);
    }
    const { sign, children } = trace.tree.root;
    const last = trace.steps.length - 1;
    const ends = (node) => numbersIn(lookAt(trace, node, last).text).map((end) => sign * end);
    const worst = Math.min(...ends(trace.best));
    const rest = Math.max(...children.filter((node) => node !== trace.best).flatMap(ends));
    expect(
      numbersIn(trace.steps[last].text)
        .slice(0, 2)
        .map((end) => sign * end),
    ).toEqual([worst, rest]);
    expect(worst).toBeGreaterThanOrEqual(rest);
  });
});

test('proof numbers take the least number at each turn, and back up by the rule that is said', () => {
  forRandomTrees('proof', ALGORITHMS.proof.needs, (trace) => {
    const pair = (node, index) => numbersIn(lookAt(trace, node, index).text);
    const column = (node) => (node.sign === trace.tree.root.sign ? 0 : 1);
    const least = (node, index) =>
      Math.min(...node.children.map((child) => pair(child, index)[column(node)]));
    for (const { reasons, index } of stepsOf(trace, 'select')) {
      for (const [id, reason] of reasons)
        expect(reason).toContain(`number ${least(trace.tree.nodes[id].parent, index)})`);
    }
    for (const { node, index, text } of stepsOf(trace, 'back-up')) {
      const other = 1 - column(node);
      const sum = node.children.reduce((all, child) => all + pair(child, index)[other], 0);
      expect(text).toContain(other ? 'the least proof number' : 'the least disproof number');
      expect(pair(node, index)).toEqual(
        other ? [least(node, index), sum] : [sum, least(node, index)],
      );
    }
  });
});

test('a cut quotes the bound on the card, and a value elsewhere that is no worse', () => {
  forRandomTrees('alphabeta', ALGORITHMS.alphabeta.needs, (trace) => {
    for (const { node, index, text } of stepsOf(trace, 'cut')) {
      const [bound, elsewhere] = text.match(/(?<=at least |at most |can get )\d+/g).map(Number);
      expect(numbersIn(lookAt(trace, node, index).text)).toEqual([bound]);
      expect(node.sign * (bound - elsewhere) + 0).toBeGreaterThanOrEqual(0);
    }
  });
});

test.each(['pbstar', 'minmax'])('%s backs up the best of the cards below', (a) => {
  forRandomTrees(a, ALGORITHMS[a].needs, (trace) => {
    for (const { node, index, text } of stepsOf(trace, 'back-up')) {
      const shown = (own) => numbersIn(lookAt(trace, own, index).text)[0];
      for (const above of pathTo(node))
        expect(shown(above)).toBe(
          (above.sign > 0 ? Math.max : Math.min)(...above.children.map(shown)),
        );
      expect(text).toContain(`${node.title} is ${shown(node)}`);
      expect(text).toContain(`the root is ${shown(trace.tree.root)}.`);
    }
  });
});

test.each(['pn2', 'dfpn'])('%s quotes the number on the card, and says if it is the least', (a) => {
  forRandomTrees(a, 'results', (trace) => {
    for (const { node, index, text } of stepsOf(trace, 'select')) {
      const column = node.parent.sign === trace.tree.root.sign ? 0 : 1;
      const open = node.parent.children.filter((own) => lookAt(trace, own, index).state === 'open');
      const shown = (own) => numbersIn(lookAt(trace, own, index).text)[column];
      const least = shown(node) === Math.min(...open.map(shown));
      expect(text).toContain(`${column ? 'disproof' : 'proof'} number, ${shown(node)}, was`);
      if (!least) expect(text).toContain('close enough to the least');
    }
  });
});

test('probability-based B* makes no number out of a win', () => {
  for (const tree of ['((W L) (L ?))', '((3 W) (2 5) ?)', '(3 [2,inf](4 W))']) {
    const { steps } = traceOf(tree, { a: 'pbstar' });
    expect(steps.length).toBeGreaterThan(4);
    for (const { text } of steps) expect(text).not.toMatch(/\d{4}/);
  }
});
