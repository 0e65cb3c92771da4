import { describe, expect, it } from 'vitest';
import {
  lessonSentences,
  stageScene,
  withoutClaims,
} from '../../../src/study/learn/lessons/lesson';
import { LESSONS } from '../../../src/study/learn/lessons/lessons';
import { parseExercise } from '../../../src/study/learn/practice/exercise';
import { parseStage } from '../../../src/study/learn/stepper/setup';
import { unwrap } from '../../../src/study/notation/parsed';
import { falseClaims, unclaimed } from '../../support/claims';
import { factsOf } from '../../support/lesson-facts';

/** The parts of a scene that may hold claims. */
const proseOf = ({ text, opening, closing, steps }) => [
  ...text,
  ...(steps ? steps.map(({ says }) => says) : [opening, closing]),
];

describe.each(LESSONS)('the lesson $id', ({ title, summary, scenes, practice }) => {
  const staged = scenes.map(stageScene);
  const narrationOf = (own) => own.stops.map((step) => lessonSentences(own, step).join(' '));
  const narration = staged.flatMap(narrationOf);

  // A five-man table takes half a minute, so `npm run check:endings` checks what rests on one.
  const isLong = scenes.some(({ endgame }) => endgame?.split(' ')[0].match(/[a-z]/gi).length === 5);
  it.skipIf(isLong && !process.env.PLYSCOPE_LONG)(
    'claims only what its searches do',
    { timeout: 300_000 },
    () => {
      const faults = staged.flatMap((own) =>
        falseClaims(proseOf(own.scene).join('\n'), factsOf(own)),
      );
      expect(faults).toEqual([]);
    },
  );

  it('gives no number or move outside a claim', () => {
    const texts = scenes.flatMap((scene) => [scene.heading, ...proseOf(scene)]);
    expect([title, summary, ...texts].flatMap(unclaimed)).toEqual([]);
    expect(texts.map(withoutClaims).filter((text) => /[[\]{}]/.test(text))).toEqual([]);
  });

  it('says something new at every stop', () => {
    // Two trees may start alike.
    for (const texts of staged.map(narrationOf))
      expect(texts.filter((text, i) => texts.indexOf(text) < i)).toEqual([]);
  });

  it('has its typed trees before its real positions', () => {
    const kinds = scenes.map((scene) => (scene.stepper?.tree ? 't' : 'p'));
    expect(kinds.join('')).toMatch(/^(?=..)t*p*$/);
  });

  if (practice) it('leads to an exercise', () => expect(parseExercise(practice).ok).toBe(true));

  it('plays each tree from its start to its end', () => {
    for (const { stops, stage } of staged.filter((own) => own.stage))
      expect([stops[0], stops.at(-1)]).toEqual([0, stage.lastStep]);
  });

  it('is short, and quick to search', () => {
    expect(narration.length).toBeLessThanOrEqual(45);
    const searches = staged.filter((own) => own.jobs).flatMap(factsOf);
    expect(searches.reduce((sum, { nodes }) => sum + nodes(), 0)).toBeLessThanOrEqual(600_000);
  });
});

describe('the check of claims', () => {
  const stage = unwrap(parseStage({ tree: '((6 4) (3 9))', a: 'alphabeta', b: 'minimax' }));
  const check = (text) => falseClaims(text, factsOf({ stage }));

  it.each([
    '[3 leaves]{a.leaves}',
    '[Four]{b.leaves}',
    '[A]{a.best}',
    "[skips B2]{a.pruned = 'B2' and b.leaves > a.leaves}",
    '[2 more]{b.leaves - a.leaves * 2 / 3}',
  ])('passes %s', (claim) => expect(check(claim)).toEqual([]));

  it.each([
    '[4 leaves]{a.leaves}',
    '[three]{b.leaves}',
    '[B]{a.best}',
    '[−4]{a.value}',
    '[3]{a.value(B)}',
    '[the same work]{a.value = b.value and a.leaves = b.leaves}',
    '[5 leaves]{a.leaves = 3}',
    '[plays Nf3]{a.leaves = 3}',
    '[3]{1 + 2}',
  ])('fails %s', (claim) => expect(check(claim)).toHaveLength(1));

  it.each(['a.leafs', 'c.leaves', 'a.value(Z)', 'a.leaves 3', 'a.leaves =', 'a.best > 1'])(
    'refuses the expression %s',
    (expression) => expect(() => check(`[3]{${expression}}`)).toThrow(),
  );

  it('finds stray numbers and moves, but not names or credits', () => {
    const text =
      'Two of B12’s [3]{a.leaves} are −1.5 after Qxh7+ or e4 (Knuth, 1975), in 2,000 nodes.';
    expect(unclaimed(text)).toEqual([2, -1.5, 'Qxh7+', 'e4', 2000]);
  });
});

it('names the estimate that a side may stand pat on', () => {
  const fields = { tree: '(Grab=5(*Retake=-4))', 'a.depth': '1', 'a.with': 'quiescence' };
  const [{ steps }] = unwrap(parseStage(fields)).traces;
  expect(steps[2].text).toContain('Min may either keep its estimate, 5, or capture');
});
