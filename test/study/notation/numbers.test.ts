import { expect, test } from 'vitest';
import { bookSettingsSchema } from '../../../src/study/books/chess-book';
import { parseSettings } from '../../../src/study/jobs/job';
import { parseWith } from '../../../src/study/notation/schemas';

test.each([
  '50,000',
  '50 000',
  '50\u202f000',
  '50.000',
  "50'000",
  '50_000',
  '5e4',
  '50k',
  '0,05 M',
])('%s is fifty thousand nodes', (nodes) =>
  expect(parseSettings({ nodes }).value.nodes).toBe(50_000),
);

test.each(['50,', '50,00', '50.5', '1,000.5', '5 0', '0x10', '-5', '1e99', 'k', '', 1.234])(
  '%j is no node limit',
  (nodes) =>
    expect(parseSettings({ nodes }).message).toMatch(/^The node limit must be a whole number/),
);

test.each([
  ['0,5', 0.5],
  ['.5', 0.5],
  ['0,050', 0.05],
  ['1.500', 1.5],
])('%s is the decimal %d', (omega, value) => {
  expect(parseWith(bookSettingsSchema, { omega }).value.omega).toBe(value);
});

test('text that may mean two numbers is refused with both', () => {
  expect(parseWith(bookSettingsSchema, { omega: '1,500' }).message).toMatch(/may mean 1.5 or 1500/);
  expect(parseSettings({ time: '5m' }).message).toMatch(/millions or minutes/);
});
