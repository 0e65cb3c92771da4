import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/game/random';
import { TECHNIQUES } from '../../../src/engine/search/alphabeta/techniques';
import { parseStage } from '../../../src/study/learn/stepper/setup';
import { unwrap } from '../../../src/study/notation/parsed';
import middlegames from '../../../src/study/sets/middlegames.json';
import { stepsOf } from '../../../src/study/notation/line';
import { plainSettings } from '../../../src/study/jobs/job';
import { finish } from '../../support/searches';

const traceOf = (tree, fields) => unwrap(parseStage({ tree, ...fields })).traces[0];
const leavesOf = ({ steps }) =>
  steps.filter(({ kind }) => kind === 'leaf').map(({ node }) => node.id);
const shown = ({ history }) => history[0].at(-1).look.text.replace('−', '-');

/** Ragged, with many ties. */
function randomTree(random, plies, isRoot = true) {
  if (plies === 0 || (!isRoot && random.below(8) === 0)) return random.below(13) - 6;
  return Array.from({ length: 1 + random.below(3) }, () => randomTree(random, plies - 1, false));
}
const textOf = (tree) => (Array.isArray(tree) ? `(${tree.map(textOf).join(' ')})` : String(tree));
const minimax = (tree, sign = 1) =>
  Array.isArray(tree)
    ? sign * Math.max(...tree.map((own) => sign * minimax(own, -sign))) + 0
    : tree;

describe('on 300 seeded trees', () => {
  const random = seededRandom(21);
  const trees = Array.from({ length: 300 }, () => randomTree(random, 2 + random.below(4)));

  test('every form finds the minimax value, and a move that keeps it', () => {
    for (const tree of trees) {
      const guess = String(random.below(21) - 10);
      for (const fields of [
        { a: 'mtdf', 'a.guess': guess },
        { a: 'sss' },
        { a: 'sss', 'a.with': 'queue' },
      ]) {
        const trace = traceOf(textOf(tree), fields);
        expect(shown(trace), textOf(tree)).toBe(String(minimax(tree)));
        expect(minimax(tree[trace.tree.root.children.indexOf(trace.best)], -1)).toBe(minimax(tree));
      }
    }
  });

  test('the queue and the passes read the same leaves in the same order, and none that alpha-beta skips', () => {
    let saved = 0;
    for (const text of trees.map(textOf)) {
      const queue = leavesOf(traceOf(text, { a: 'sss', 'a.with': 'queue' }));
      const alphaBeta = leavesOf(traceOf(text, { a: 'alphabeta' }));
      expect(leavesOf(traceOf(text, { a: 'sss' })), text).toEqual(queue);
      expect(alphaBeta, text).toEqual(expect.arrayContaining(queue));
      saved += alphaBeta.length - queue.length;
    }
    expect(saved).toBeGreaterThan(100);
  });
});

test('MTD(f) closes in on the textbook’s tree pass by pass', () => {
  const { steps } = traceOf('((3 12 8) (2 4 6) (14 5 2))', { a: 'mtdf' });
  expect(
    steps.filter(({ lines }) => ['low', 'high'].includes(lines[0])).map(({ text }) => text),
  ).toEqual([
    'Pass 1 answers yes, with A: the root is at least 3.',
    'Pass 2 answers no: the root is at most 3.',
  ]);
});

describe.each(['mtdf', 'sss'])('%s on chess', (algorithm) => {
  const fens = middlegames
    .slice(0, 6)
    .map((line) => `${line.split(' ').slice(0, 4).join(' ')} 0 1`);
  const depthsOf = (id, fen, settings, pinned = []) =>
    finish({ ...plainSettings(id, settings), fen, moves: [], pinned }).depths;
  const scoresOf = (depths, lines) =>
    depths.map(({ moves }) => moves.slice(0, lines).map(({ score }) => score));

  test.each([
    ['with every technique off', TECHNIQUES, 2],
    ['with move ordering alone', TECHNIQUES.filter((name) => name !== 'ordering'), 3],
  ])('returns alpha-beta’s values %s', (_, off, depth) => {
    for (const fen of fens) {
      const settings = { off, depth, lines: 2 };
      expect(scoresOf(depthsOf(algorithm, fen, settings), 2)).toEqual(
        scoresOf(depthsOf('alphabeta', fen, settings), 2),
      );
    }
  });

  test('gives legal lines, a pinned move its exact score, and a picture that ends at the value', () => {
    for (const fen of fens) {
      const worst = depthsOf('alphabeta', fen, { depth: 1 })[0].moves.at(-1).move;
      const { moves, picture } = depthsOf(algorithm, fen, { depth: 5 }, [worst]).at(-1);
      for (const { line } of moves) expect(stepsOf(fen, line)).toHaveLength(line.length);
      expect(moves.find(({ move }) => move === worst).bound).toBe('exact');
      const { score } = picture.passes.findLast(({ move }) => move !== 0);
      expect(Math.abs(score)).toBe(Math.abs(moves[0].score.cp));
    }
  });
});
