import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { goDeep } from '../../../src/study/experiments/go-deep/go-deep';
import { unwrap } from '../../../src/study/notation/parsed';
import { Pool } from '../../../src/study/runs/pool';
import { makeRunFile, parseRunFile } from '../../../src/study/runs/run-file';

// Written by version 1 of the format. It must open for ever.
const STORED = readFileSync('test/support/stored/go-deep-v1.jsonl', 'utf8');
const read = (text) => unwrap(parseRunFile(text, goDeep));

test('a stored run opens whole, and is written back alike', () => {
  const { run, remarks } = read(STORED);
  expect([run.tasks.size, run.rows.size, remarks]).toEqual([3, 3, []]);
  expect(read(makeRunFile(run)).run).toEqual(run);
  expect(read(STORED.replaceAll('\n', '\r\n')).run).toEqual(run);
});

test('a file cut at any byte keeps every whole row', () => {
  for (let end = STORED.indexOf('\n'); end <= STORED.length; end++) {
    const text = STORED.slice(0, end);
    expect(read(text).run.rows.size).toBe(text.match(/"ms":\d+\}/g)?.length ?? 0);
  }
});

test('a damaged row is named, and a later format or another run is refused', () => {
  const { run, remarks } = read(STORED.replace('"scores":[', '"scores":["x",'));
  expect([run.rows.size, remarks]).toEqual([2, ['Damaged lines were left out: 3.']]);
  expect(parseRunFile(STORED.replace('"version":1', '"version":2'), goDeep).message).toMatch(
    /version 2.*Update/,
  );
  expect(parseRunFile(STORED + STORED.replace('"depth":3', '"depth":4'), goDeep).message).toMatch(
    /depth is 4, not 3/,
  );
});

test('a failed task costs only itself, and failure after failure ends the work', async () => {
  const work = async (fails) => {
    const heard = [];
    const perform = async (task) => (fails(task) ? Promise.reject(new Error('broken')) : task);
    await new Pool({ perform }, null, [[], []]).work(
      [...Array(8).keys()].map((i) => [i, i]),
      { save: (index) => void heard.push(index), failed: (task) => heard.push(`${task} failed`) },
    );
    return heard.sort();
  };
  expect(await work((task) => task === 2)).toEqual([0, 1, '2 failed', 3, 4, 5, 6, 7]);
  await expect(work(() => true)).rejects.toThrow('broken');
});
