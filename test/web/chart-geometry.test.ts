import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rangeOf, WHOLE_TREE, zoomed } from '../../src/web/charts/icicle/viewport';
import { scoreScale } from '../../src/web/charts/score-scale';
import { spreadLabels } from '../../src/study/figures/spread-labels';
import { assignColours, NO_COLOUR } from '../../src/web/ui/move-colours';

test('labels never overlap or leave the chart', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 0, max: 200 }), { maxLength: 10 }),
    (wanted) => {
      const places = spreadLabels(wanted, 15, 0, 200).toSorted((a, b) => a - b);
      return places.every(
        (y, i) => y >= 0 && y <= 200.001 && (i === 0 || y - places[i - 1] >= 14.999),
      );
    },
  );
  fc.assert(property, { seed: 8 });
});

test('mates sit in bands of their own, and leave the pawn scale alone', () => {
  const scale = scoreScale([{ cp: -50 }, { cp: 300 }, { mate: 3 }, { mate: -2 }], 0, 300);
  expect(scale.y({ mate: 3 })).toBeLessThan(Math.min(...scale.ticks.map(({ y }) => y)));
  expect(scale.y({ mate: -2 })).toBeGreaterThan(Math.max(...scale.ticks.map(({ y }) => y)));
  expect(scale.holds({ cp: 1000 })).toBe(false);
});

test('the candidates on show always have different colours', () => {
  const group = fc.uniqueArray(fc.constantFrom(...'abcdefghijklmnop'), {
    minLength: 1,
    maxLength: 8,
  });
  const property = fc.property(fc.array(group, { minLength: 1 }), (groups) => {
    const colours = groups.at(-1).map(assignColours(groups));
    return !colours.includes(NO_COLOUR) && new Set(colours).size === colours.length;
  });
  fc.assert(property, { seed: 9 });
});

test('a move keeps its colour as depths arrive', () => {
  expect(
    assignColours([
      ['a', 'b'],
      ['c', 'b'],
    ])('b'),
  ).toBe(assignColours([['a', 'b']])('b'));
});

test('zooming keeps the point under the pointer, and stays within the tree', () => {
  const close = zoomed(WHOLE_TREE, 1000, 4, 0.8);
  const { from, size } = rangeOf(close, 1000);
  expect(size).toBe(250);
  expect(from + 0.8 * size).toBeCloseTo(800);
  expect(zoomed(close, 1000, 0.1).range).toBeNull();
});
