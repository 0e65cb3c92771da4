import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  changeView,
  checkSequence,
  makeSequenceText,
  moveView,
  parseSequenceText,
  removeView,
} from '../../../src/study/sequence/sequence';
import { makeSequenceLink, parseSequenceLink } from '../../../src/study/sequence/sequence-link';
import { PACKER } from '../../../src/web/screens/sequence/packer';

const view = (link, caption = '') => ({ link, caption, stepThrough: false });
const LECTURE = {
  title: 'α–β',
  views: [view('#/analyse', 'a'), view('#/compare', 'b'), view('#/lab', 'c')],
};
const fileOf = (fields) => JSON.stringify({ format: 'plyscope-sequence', version: 1, ...fields });
const open = (link) => parseSequenceLink(link.split('?')[1], PACKER);

test('any sequence comes back from its file and from its link', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 50 });
  const link = fc.constantFrom('#/analyse?fen=8/8%20w&depth=3', '#/learn/b-star?step=2');
  const views = fc.array(fc.record({ link, caption: text, stepThrough: fc.boolean() }));
  await fc.assert(
    fc.asyncProperty(fc.record({ title: text, views }), async (sequence) => {
      expect(parseSequenceText(makeSequenceText(sequence)).value).toEqual(sequence);
      const linked = { sequence, start: sequence.views.length > 1 ? 1 : null };
      const route = await makeSequenceLink(linked, PACKER);
      expect(route).toMatch(/^#\/sequence\?v=1(&view=2)?&s=[\w-]+$/);
      expect((await open(route)).value).toEqual(linked);
    }),
  );
});

test('a file may have a BOM and CRLF, and need give only links', () => {
  expect(
    parseSequenceText(`\uFEFF${makeSequenceText(LECTURE).replaceAll('\n', '\r\n')}`).value,
  ).toEqual(LECTURE);
  expect(parseSequenceText(fileOf({ views: [{ link: '#/lab?embed=1' }] })).value).toEqual({
    title: '',
    views: [view('#/lab')],
  });
});

test.each([
  ['', 'empty'],
  ['1. e4 e5', 'not a Plyscope sequence'],
  ['null', 'not a Plyscope sequence'],
  [makeSequenceText(LECTURE).slice(0, -9), 'cut short'],
  [fileOf({ version: 2, slides: [] }), 'newer Plyscope (format 2'],
  [fileOf({ version: undefined }), 'version is missing'],
  [fileOf({}), 'no list of views'],
  [fileOf({ views: [view('#/lab'), {}] }), 'View 2: It has no link'],
  [fileOf({ views: [view('#/lab', 7)] }), 'View 1: The caption is not text'],
  [fileOf({ views: [view('#/lab', 'x'.repeat(301))] }), 'longer than 300'],
  [fileOf({ views: Array(201).fill(view('#/lab')) }), 'at most 200 views'],
  ...['javascript:void 0', 'https://example.org/#/lab', '#//lab', '#/sequence?v=1'].map((link) => [
    fileOf({ views: [view(link)] }),
    'View 1: The link is not a view',
  ]),
])('bad file %# is refused with its cause', (text, cause) => {
  expect(parseSequenceText(text).message).toContain(cause);
});

test('a sequence too large to be read back is refused when it is made', () => {
  const views = Array(5).fill(view(`#/analyse?moves=${'e2e4,'.repeat(19_000)}`));
  expect(checkSequence({ views }).message).toContain('larger than the limit');
});

test('a link that is cut anywhere, altered, newer or too large says so', async () => {
  const link = await makeSequenceLink({ sequence: LECTURE, start: null }, PACKER);
  for (let end = link.indexOf('?') + 1; end < link.length; end++)
    expect((await open(link.slice(0, end))).message).toContain('damaged');
  const altered = link.slice(0, 60) + (link[60] === 'A' ? 'B' : 'A') + link.slice(61);
  expect((await open(altered)).message).toContain('damaged');
  expect((await open(link.replace('v=1', 'v=2'))).message).toContain('newer Plyscope');
  const large = await PACKER.pack(' '.repeat(2 ** 23));
  expect((await open(`?v=1&s=${large}`)).message).toContain('larger than the limit');
});

test.each(['0', '4', '1.5', 'x'])(
  'a link to view %s opens on the list, with a warning',
  async (n) => {
    const link = await makeSequenceLink({ sequence: LECTURE, start: null }, PACKER);
    expect((await open(`${link}&view=${n}`)).value).toEqual({
      sequence: LECTURE,
      start: null,
      warning: `This sequence has no view "${n}".`,
    });
  },
);

test('edits change only what they name', () => {
  const captions = (edit) =>
    edit(LECTURE)
      .views.map(({ caption }) => caption)
      .join('');
  expect([moveView(0, 1), moveView(2, 1), moveView(0, -1), moveView(2, 3)].map(captions)).toEqual([
    'bac',
    'acb',
    'abc',
    'abc',
  ]);
  expect([removeView(1), changeView(1, { caption: 'x' })].map(captions)).toEqual(['ac', 'axc']);
});
