// What every search must do on every game. A new one of either is tested by being listed.
import { describe, expect, test } from 'vitest';
import { GAMES as API_GAMES, search } from '../../../src/api';
import { movesIn } from '../../../src/engine/game/game';
import { seededRandom } from '../../../src/engine/game/random';
import {
  ALGORITHM_IDS,
  ALGORITHMS,
  OPTIONS,
  PLAYING_IDS,
} from '../../../src/engine/search/algorithms';
import { lookAt } from '../../../src/engine/textbook/story';
import { GAME_IDS, GAMES } from '../../../src/study/games/all-games';
import { plainSettings } from '../../../src/study/jobs/job';
import { JobRun } from '../../../src/study/jobs/run';
import { stepSearch, traceSearch } from '../../../src/study/learn/stepper/step-search';
import { randomTreeText } from '../../../src/study/learn/tree/random-tree';
import { parseTree } from '../../../src/study/notation/tree/typed-tree';
import { unwrap } from '../../../src/study/notation/parsed';
import { fingerprintOf, signatureOf } from '../../../src/study/runs/signature';
import { UciServer } from '../../../src/study/uci/server';
import { START, search as searchChess } from '../../support/positions';

const jobOn = (game, fen, algorithm, settings) => ({
  ...plainSettings(algorithm, settings),
  game: game === 'chess' ? undefined : game,
  fen,
  moves: [],
  pinned: [],
});

// Tic-tac-toe by brute force, sharing nothing with the game's own rules.
const THREE = /^(?:...)*([xo])\1\1|^.{0,2}([xo])..\2..\2|^([xo])...\3...\3|^..([xo]).\4.\4/;
const markOf = (cells) => (cells.replace(/[xo]/g, '').length % 2 ? 'x' : 'o');
const after = (cells, move) => [...cells].with(move - 1, markOf(cells)).join('');
const free = (cells) => [...cells].flatMap((cell, i) => (cell === '.' ? i + 1 : []));
const solved = new Map();
function solve(cells) {
  if (THREE.test(cells)) return -1;
  if (!solved.has(cells)) {
    const values = free(cells).map((move) => 0 - solve(after(cells, move)));
    solved.set(cells, values.length > 0 ? Math.max(...values) : 0);
  }
  return solved.get(cells);
}
solve('.........');
const OPEN = [...solved.keys()].filter((cells) => free(cells).length > 0);

test('the brute force finds the 4,520 open positions of tic-tac-toe', () =>
  expect(OPEN).toHaveLength(4520));

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  const { concludes, options, needs } = ALGORITHMS[algorithm];

  test('names no wrong winner at tic-tac-toe, and plays perfectly once it has concluded', () => {
    const random = seededRandom(16);
    const positions = OPEN.filter((cells) => free(cells).length < 8 && random.below(30) === 0);
    for (const cells of positions) {
      const { result } = new JobRun(jobOn('tictactoe', cells, algorithm)).advance();
      const truth = solve(cells);
      const winner =
        truth === 0 ? 'draw' : truth > 0 === (markOf(cells) === 'x') ? 'first' : 'second';
      expect(result.outcome, cells).not.toBe('budget');
      expect([winner, undefined], cells).toContain(result.winner);
      // A search that stops where it sees fit claims no more.
      if (['depth', 'satisfied'].includes(result.outcome)) continue;
      if (concludes === 'value') expect(result.winner, cells).toBe(winner);
      if (concludes === 'proof') expect(result.outcome === 'proved', cells).toBe(truth > 0);
      if (concludes !== 'proof' || truth > 0)
        expect(0 - solve(after(cells, result.bestMove)), cells).toBe(truth);
    }
  });

  test.each(GAME_IDS)('finds the same in any slices, and through the API, on %s', (game) => {
    const fen = { chess: START, tree: '((3 12 8) (2 4 6) (14 5 2))' }[game] ?? 'start';
    const [nodes, evaluation] = game === 'chess' ? [6000, 'learned'] : [800];
    const job = jobOn(game, fen, algorithm, { nodes, evaluation });
    const { result } = new JobRun(job).advance();
    const sliced = new JobRun(job);
    let last;
    do last = sliced.advance({ nodes: 97 }).result;
    while (!last);
    expect(last).toEqual(result);
    expect(result.nodes).toBeLessThanOrEqual(nodes);

    const position = unwrap(GAMES[game].read({ fen, moves: [] }));
    const legal = movesIn(position.open()).map((move) => position.writeLine([move])[0]);
    const found = search(game, fen, { algorithm, nodes });
    expect(found).toMatchObject({ outcome: result.outcome, nodes: result.nodes });
    expect(legal).toContain(found.move);
    if (concludes !== 'proof') expect(found.move).toBe(result.bestMove);
  });

  test('finds a mate over UCI, and keeps to the moves that it is given', () => {
    const lines = [];
    const server = new UciServer(
      (line) => lines.push(line),
      () => 0,
      '0',
    );
    const answer = (...commands) => {
      for (const command of commands) server.receive(command);
      while (server.working) server.advance(10);
      return lines.at(-1).split(' ').slice(0, 2).join(' ');
    };
    const mate = 'position fen 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1';
    expect(answer(`setoption name Algorithm value ${algorithm}`, mate, 'go nodes 3000')).toBe(
      'bestmove d1d8',
    );
    expect(answer('go nodes 3000 searchmoves h2h3')).toBe('bestmove h2h3');
  });

  test('is told in the stepper, in whole sentences', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const text = unwrap(randomTreeText({ seed, width: 3, depth: 3, needs }));
      const trace = traceSearch(unwrap(parseTree(text)), stepSearch(algorithm));
      expect(trace.steps.at(-1).kind).toBe('end');
      expect(lookAt(trace, trace.tree.root, trace.steps.length - 1).state).not.toBe('unseen');
      for (const step of trace.steps) expect(step.text).not.toMatch(/NaN|undefined|\.\.| \./);
    }
  });

  test('agrees with the other searches on what each shared option takes', () => {
    for (const [name, { kind, least, most, choices }] of Object.entries(options)) {
      const shared = OPTIONS[name];
      expect([kind, least, most, choices]).toEqual([
        shared.kind,
        shared.least,
        shared.most,
        shared.choices,
      ]);
    }
  });
});

test('the API lists every game', () => expect(API_GAMES).toEqual(GAME_IDS));

describe('signatures', () => {
  const carryOut = (job) => searchChess(job.fen, job);

  test('no two searches have one fingerprint', async () => {
    const prints = await Promise.all(PLAYING_IDS.map((id) => fingerprintOf(id, carryOut)));
    expect(new Set(prints).size).toBe(prints.length);
  });

  test('a change to one search changes its signature alone', async () => {
    const changed = (job) => carryOut(job.algorithm === 'bstar' ? { ...job, probe: 0 } : job);
    const sign = (run) => Promise.all(['alphabeta', 'bstar'].map((id) => signatureOf(id, run)));
    const [before, after] = [await sign(carryOut), await sign(changed)];
    expect(after[0]).toEqual(before[0]);
    expect(after[1].signature).not.toBe(before[1].signature);
    expect(after[1].search).toBe('B*');
  });
});
