import { expect, test } from 'vitest';
import { ALGORITHM_IDS, ALGORITHMS } from '../../../src/engine/search/algorithms';
import { JobRun } from '../../../src/study/jobs/run';
import { viewOf } from '../../../src/study/jobs/tree-view';
import { treeOf } from '../../../src/study/jobs/outline';
import { BOTVINNIK, jobAt } from '../../support/positions';

const runOf = (algorithm) => new JobRun(jobAt(BOTVINNIK, { algorithm }), {}, undefined, true);

test.each(ALGORITHM_IDS.filter((id) => ALGORITHMS[id].account && !ALGORITHMS[id].isBaseline))(
  '%s: an earlier step is shown as it was at the time',
  (algorithm) => {
    const run = runOf(algorithm);
    run.advance({ steps: 4 });
    const { line } = viewOf(run, { step: null, line: [] });
    const then = viewOf(run, { step: null, line: line.slice(0, 1) });
    run.advance({ steps: 12 });
    expect(viewOf(run, { step: then.step, line: line.slice(0, 1) })).toEqual({
      ...then,
      steps: [0, expect.any(Number)],
    });
  },
);

test.each(ALGORITHM_IDS.filter((id) => ALGORITHMS[id].account && !ALGORITHMS[id].isBaseline))(
  '%s: the lit path is one unbroken line of drawn nodes',
  (algorithm) => {
    const run = runOf(algorithm);
    run.advance({ steps: 25 });
    const { outline } = viewOf(run, { step: null, line: [] });
    const tree = treeOf(outline);
    const path = outline.marks.filter(({ kind }) => kind === 'path').reverse();
    expect(path.length).toBeGreaterThan(1);
    path.forEach(({ serial }, ply) => {
      expect(tree.find(serial)).toMatchObject({
        serial,
        ply,
        parent: ply === 0 ? null : { serial: path[ply - 1].serial },
      });
    });
  },
);

test('as many leaves are marked as it takes to conspire', () => {
  const run = runOf('conspiracy');
  run.advance({ steps: 20 });
  const { buckets } = viewOf(run, { step: null, line: [] }).picture;
  for (const focus of [3, 8, 14]) {
    const { marks } = viewOf(run, { step: null, line: [], focus }).outline;
    expect(marks.filter(({ kind }) => kind === 'noted')).toHaveLength(buckets[focus].conspirators);
  }
});
