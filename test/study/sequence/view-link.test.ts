import { expect, test } from 'vitest';
import { hasEmbedFlag, makeEmbedHtml, withoutEmbedFlag } from '../../../src/study/sequence/embed';
import { describeView, fenOfView, parseViewLink } from '../../../src/study/sequence/view-link';

test('a pasted link gives its route, whichever copy of the app it is from', () => {
  expect(parseViewLink(' https://example.org/a/?x=1#/learn/minimax?step=2&embed=1\n').value).toBe(
    '#/learn/minimax?step=2',
  );
  expect(parseViewLink('#/compare').value).toBe('#/compare');
  for (const text of ['https://example.org/', 'https://example.org/#/inbox', 'analyse'])
    expect(parseViewLink(text).message).toContain('not a view of Plyscope');
  expect(parseViewLink('#/sequence?v=1').message).toContain('cannot be a view');
});

test('a view is described, and its position found, from its link', () => {
  expect(describeView('#/learn/alpha-beta?step=3')).toBe('Learn · alpha-beta · step 3');
  expect(describeView('#/analyse?algorithm=bstar')).toBe('Analyse · B*');
  const link = '#/analyse?fen=4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1&moves=e2e4,e8e7';
  expect(fenOfView(`${link}&ply=1`)).toBe('4k3/8/8/8/4P3/8/8/4K3 b - - 0 1');
  expect(['#/learn', '#/analyse?fen=nonsense', `${link},a1a8`].map(fenOfView)).toEqual([
    null,
    null,
    null,
  ]);
});

test('only the flag itself is taken from a route', () => {
  expect(['#/lab?embed=1', '#/lab?a=1&embed=1&b=2'].map(withoutEmbedFlag)).toEqual([
    '#/lab',
    '#/lab?a=1&b=2',
  ]);
  expect(['#/lab?embed=10', '#/lab?noembed=1', '#/embed=1'].some(hasEmbedFlag)).toBe(false);
});

test('embedding HTML escapes its address and its title', () => {
  expect(makeEmbedHtml('https://example.org/p/#/lab?a="1"', '<b> & "c"')).toMatch(
    'src="https://example.org/p/#/lab?a=&#34;1&#34;&amp;embed=1" title="&#60;b&#62; &amp; &#34;c&#34;"',
  );
  expect(makeEmbedHtml('https://example.org/', '')).toContain('org/#/analyse?embed=1"');
});
