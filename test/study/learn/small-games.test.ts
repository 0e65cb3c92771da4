import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/game/random';
import { ALGORITHM_IDS, PLAYING_IDS } from '../../../src/engine/search/algorithms';
import { lookAt } from '../../../src/engine/textbook/story';
import { solve } from '../../../src/study/compare/solver';
import { GAMES } from '../../../src/study/games/all-games';
import { SMALL_GAMES } from '../../../src/study/games/games';
import { JobRun } from '../../../src/study/jobs/run';
import { viewOf } from '../../../src/study/jobs/tree-view';
import { jobAt, parsePlay, replyTo } from '../../../src/study/learn/play';
import { choiceSteps, parseExercise } from '../../../src/study/learn/practice/exercise';
import { candidatesAt, markChoice, markValues } from '../../../src/study/learn/practice/marking';
import { parseStage } from '../../../src/study/learn/stepper/setup';
import { unwrap } from '../../../src/study/notation/parsed';
import { positionOf } from '../../../src/study/views/searched-position';
import { plyscope } from '../../support/cli';
import { lastLook, stepsOf } from '../../support/learn';

const stageOf = (fields) => unwrap(parseStage({ game: 'tictactoe', ...fields }));
const leavesOf = ({ tree }) =>
  tree.root.children.map(({ children }) => children.map(({ value }) => value));

test('tic-tac-toe has its known numbers of nodes, games and positions', () => {
  const { records } = plyscope([
    'perft',
    'start',
    '--game',
    'tictactoe',
    '--depth',
    '9',
    '--census',
    '--json',
  ]);
  expect(records).toMatchObject([
    {
      nodes: 549_946,
      games: { first: 131_184, second: 77_904, draw: 46_080 },
      allPositions: 5478,
      finished: 958,
      upToSymmetry: 765,
    },
  ]);
  expect(stageOf({ plies: '9', evaluation: 'none' }).note).toMatch(
    /folded below ply 3.*549,946 nodes, of which alpha-beta visits 18,297/,
  );
});

test('to depth 2 with symmetry, the leaves are those of Nilsson’s figure', () => {
  expect(leavesOf(stageOf({ merge: 'symmetric' }))).toEqual([
    [1, 0, -1, 1, 0],
    [-1, 0, -2, -1, 0],
    [1, 2],
  ]);
  expect(leavesOf(stageOf({ merge: 'symmetric', evaluation: 'weighted' }))[2]).toEqual([1, 2]);
  expect(
    stageOf({ position: 'xx.o.....', plies: '1', evaluation: 'weighted' }).tree.root.value,
  ).toBe(4);
});

describe.each(SMALL_GAMES)('%s', (game) => {
  const size = game === 'connect4' ? '4x4' : undefined;
  const [evaluation] = Object.keys(GAMES[game].evaluations);
  function bruteForce({ board, side, ending }, plies) {
    const sign = 1 - 2 * side;
    if (ending) return ending === 'draw' ? 0 : -sign * 31_000;
    if (plies === 0) return sign * board.openPlain(evaluation).evaluate() + 0;
    return Math[sign > 0 ? 'max' : 'min'](
      ...board.moves.map((move) => bruteForce(board.after(move), plies - 1)),
    );
  }

  test('folding and merging change no value', () => {
    const random = seededRandom(20);
    let folds = 0;
    for (let i = 0; i < 4; i++) {
      let at = unwrap(
        GAMES[game].read({ fen: game === 'nim' ? '2,3,4' : 'start', moves: [], size }),
      );
      for (let ply = 0; ply < 1 + (i % 2) * 2; ply++) {
        const next = at.board.after(at.board.moves[random.below(at.board.moves.length)]);
        if (!next.ending) at = next;
      }
      const truth = bruteForce(at, 5);
      for (const merge of ['', 'symmetric', 'transposed', 'symmetric,transposed']) {
        const { traces, note } = stageOf({ game, size, position: at.text, plies: '5', merge });
        expect(traces[0].steps.at(-1).value, `${at.text} ${merge}`).toBe(truth);
        folds += note.includes('folded');
      }
    }
    expect(folds).toBeGreaterThan(0);
  });

  test.each(ALGORITHM_IDS)('is told by %s, with a board on every node', (a) => {
    const [{ tree, steps }] = stageOf({ game, size, a, merge: 'symmetric' }).traces;
    expect(tree.nodes.filter(({ board }) => !board)).toEqual([]);
    expect(steps.at(-1).kind).toBe('end');
    for (const { text } of steps) expect(text).not.toMatch(/NaN|undefined|\.\.| \./);
  });
});

test('a proof search takes a merged or folded position for the result that it has', () => {
  const ending = (fields) =>
    stageOf({ a: 'proof', plies: '40', ...fields }).traces[0].steps.at(-1).text;
  expect(ending({ game: 'nim', position: '1,2,2', merge: 'transposed' })).toContain(
    'First can force a win with 1:1',
  );
  expect(ending({ drawn: '2' })).toContain('X cannot force a win');
});

test('UCT on a game grows a node an iteration, and its sums are those of its cards', () => {
  const [trace] = stageOf({ a: 'mcts', 'a.iterations': '60', merge: 'symmetric' }).traces;
  expect(trace.tree.nodes).toHaveLength(61);
  const record = (node, step) => {
    const { text, note = text } = lookAt(trace, node, step);
    return note.split('/').map(Number);
  };
  const selections = stepsOf(trace, 'select');
  expect(selections.length).toBeGreaterThan(57);
  for (const { node, index, text, among } of selections) {
    const visits = record(node.parent, index).at(-1);
    const score = (own) => {
      const [total, n] = record(own, index);
      return total / n + 1.41 * Math.sqrt(Math.log(visits) / n);
    };
    expect(score(node)).toBeCloseTo(Math.max(...among.map(score)), 4);
    expect(text).toContain(
      `√(ln ${visits} / ${record(node, index)[1]}) = ${score(node).toFixed(2)}`,
    );
  }
  for (const { playOut, value } of stepsOf(trace, 'simulate')) {
    const { ending, side } = unwrap(
      GAMES.tictactoe.read({ fen: playOut.rows.join(''), moves: [] }),
    );
    expect(value).toBe(ending === 'draw' ? 0.5 : side);
  }
});

test('the exercises on boards and on UCT are marked', () => {
  const { trace } = parseExercise({ ask: 'boards', seed: '3' }).value;
  const answers = Object.fromEntries(
    trace.tree.nodes.map((node) => [node.id, [lastLook(trace, node).text]]),
  );
  expect(markValues(trace, answers, true)).toBeNull();
  expect(markValues(trace, { ...answers, 2: ['7'] }, true).node.id).toBe(2);

  const uct = parseExercise({ ask: 'uct' }).value.trace;
  expect(choiceSteps(uct).length).toBeGreaterThan(2);
  for (const step of choiceSteps(uct))
    expect(candidatesAt(uct, step).filter((node) => !markChoice(uct, step, node))).toEqual([
      uct.steps[step].node,
    ]);
});

const search = (job, onBatch) => {
  const run = new JobRun(job);
  onBatch(run.advance());
  return Promise.resolve(viewOf(run, { step: null, line: [] }));
};

test.each(PLAYING_IDS)(
  '%s has a legal move and a reason in every position of a game',
  async (a) => {
    for (const game of SMALL_GAMES) {
      const play = unwrap(parsePlay({ game, a, nodes: '500', size: '4x4' }));
      for (let position = positionOf(play); !position.gameOver; position = positionOf(play)) {
        const { move, reason } = await replyTo(jobAt(play, play.moves.length), search);
        expect(reason).toContain(position.sans[move]);
        play.moves.push(move);
      }
    }
  },
);

test('a proof search that cannot win still blocks', async () => {
  const play = unwrap(parsePlay({ position: 'o...x..x.', a: 'proof' }));
  expect((await replyTo(jobAt(play, 0), search)).move).toBe('2');
});

test('the referee of a small game knows what each move comes to', async () => {
  const results = ['4', '6'].map((bestMove) => ({ bestMove }));
  const ruling = await solve(search, { game: 'tictactoe', fen: 'xo..x...o', moves: [] }, results);
  expect(ruling).toMatchObject({ outcomes: { 4: 'wins', 6: 'draws' }, losses: { 4: 0, 6: 1000 } });
});
