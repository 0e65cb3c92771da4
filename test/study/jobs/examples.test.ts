import { expect, test } from 'vitest';
import { classifyChanges } from '../../../src/study/verdict/best-move-changes';
import { DEFAULT_SETTINGS } from '../../../src/study/views/analyse-link';
import { EXAMPLES } from '../../../src/study/views/examples';
import { search } from '../../support/positions';

/** For each example: the depth to search, and its claim. */
const CLAIMS = {
  'lasker-capablanca': [
    13,
    ({ best, top }) => {
      expect(classifyChanges(best).filter(Boolean).length).toBeGreaterThanOrEqual(3);
      expect(Math.max(...top.map(Math.abs))).toBeLessThan(50);
    },
  ],
  'botvinnik-smyslov': [
    14,
    ({ curve }) => {
      for (const move of ['a5a6', 'c7e6'])
        expect(curve(move).at(-1).cp - curve(move)[3].cp).toBeGreaterThan(50);
    },
  ],
  'poisoned-queen': [
    8,
    ({ best, top, curve }) => {
      expect(best.at(-1)).toBe('a4b6');
      expect(top.at(-1) - curve('b2d2').at(-1).cp).toBeGreaterThan(300);
    },
  ],
  fortress: [
    14,
    ({ top }) => {
      expect(Math.min(...top)).toBeGreaterThan(500);
      const deeper = top.slice(6);
      expect(Math.max(...deeper) - Math.min(...deeper)).toBeLessThan(30);
    },
  ],
  rudolph: [5, ({ curve }) => expect(curve('c2a4').at(-1).cp).toBeLessThan(-500)],
  illescas: [8, ({ best }) => expect(best.at(-1)).toBe('d7f7')],
  evergreen: [
    6,
    ({ curve }) => {
      expect(curve('a4d7')[0].cp).toBeLessThan(-300);
      expect(curve('a4d7').at(-1)).toEqual({ mate: 4 });
    },
  ],
  'fine-70': [
    28,
    ({ best, top }) => {
      expect(best.at(-1)).toBe('a1b1');
      expect(top.at(-1) - top[17]).toBeGreaterThan(80);
    },
  ],
  saavedra: [
    10,
    ({ best, curve }) => {
      expect(curve('c7c8q')[0].cp).toBeGreaterThan(300);
      expect(curve('c7c8q').at(-1)).toEqual({ cp: 0 });
      expect(best.at(-1)).toBe('c7c8r');
    },
  ],
  horizon: [
    6,
    ({ top }) => {
      for (const odd of [0, 2, 4]) expect(top[odd] - top[odd + 1]).toBeGreaterThan(100);
    },
  ],
};

test.each([
  ['elephant', { outcome: 'separated', bestMove: 'f8b4' }],
  ['long-mate', { outcome: 'proved', score: { mate: 38 } }],
])('%s ends as the gallery says', (wanted, result) => {
  const { fen, settings } = EXAMPLES.find(({ id }) => id === wanted);
  expect(search(fen, { ...DEFAULT_SETTINGS, ...settings, nodes: 1_000_000 }).result).toMatchObject(
    result,
  );
});

test.each(EXAMPLES.filter(({ settings }) => !settings?.algorithm))(
  '$title: the search shows what the gallery says',
  ({ id, fen, pinned, settings }) => {
    const [depth, claim] = CLAIMS[id];
    const { depths } = search(fen, { ...DEFAULT_SETTINGS, pinned, ...settings, depth });
    claim({
      best: depths.map(({ moves }) => moves[0].move),
      top: depths.map(({ moves }) => moves[0].score.cp),
      curve: (wanted) => depths.map(({ moves }) => moves.find(({ move }) => move === wanted).score),
    });
  },
);
