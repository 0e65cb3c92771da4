import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PAWNS, scoreAxis } from '../../src/study/figures/axes';
import { spreadLabels, textWidth } from '../../src/study/figures/labels';
import { layOutPlot } from '../../src/study/figures/plot-layout';
import { rangeOf, WHOLE_TREE, zoomed } from '../../src/web/charts/icicle/viewport';
import { assignColours, NO_COLOUR } from '../../src/study/pictures/move-colours';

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
  const scale = scoreAxis([{ cp: -50 }, { cp: 300 }, { mate: 3 }, { mate: -2 }], PAWNS)(300, 0, 11);
  expect(scale({ mate: 3 })).toBeLessThan(Math.min(...scale.ticks.map(({ at }) => at)));
  expect(scale({ mate: -2 })).toBeGreaterThan(Math.max(...scale.ticks.map(({ at }) => at)));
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

test('a long legend is wrapped whole, and leaves the plot its room', () => {
  const names = Array.from(
    { length: 8 },
    (_, i) => `Alpha-beta without ${'pruning, '.repeat(9)}${'W'.repeat(10 * i)}`,
  );
  const series = names.map((label) => ({ label, points: [{ x: 1, y: 1 }] }));
  const { labels, top, bottom } = layOutPlot({ series }, 340, 230, 12);
  for (const [i, { x, y, lines }] of labels.entries()) {
    expect(lines.join('').replaceAll(' ', '')).toBe(names[i].replaceAll(' ', ''));
    for (const line of lines) expect(x + 19 + textWidth(line, 12)).toBeLessThanOrEqual(340);
    expect(y + 15 * lines.length).toBeLessThanOrEqual(labels[i + 1]?.y ?? top);
  }
  expect(bottom - top).toBeGreaterThan(70);
});
