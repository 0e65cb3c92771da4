import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Chess } from 'chess.js';
import { afterAll, describe, expect, test } from 'vitest';
import { splitCommand } from '../../src/cli/engines/engine-choice';
import { TECHNIQUES } from '../../src/engine/search/alphabeta/techniques';
import { START_FEN } from '../../src/study/notation/fen';
import { CLI, plyscope } from '../support/cli';
import { mockEngine } from '../support/uci';

const BLACK_TO_MOVE = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';
const BLACK_MATES = 'r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1';
const folder = mkdtempSync(join(tmpdir(), 'plyscope-'));
afterAll(() => rmSync(folder, { recursive: true }));

const ofType = (records, wanted) => records.filter(({ type }) => type === wanted);
const analyse = (fens, engine, ...options) =>
  plyscope(['analyse', '-', '--engine', engine, '--json', ...options], fens.join('\n'));

const pidsIn = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []);

function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // In a container, an orphan that has ended may stay listed as a zombie.
    return process.platform !== 'linux' || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe('uci', () => {
  test('finishes a finite search when its input ends', () => {
    const script = `uci\r\nnonsense\nposition fen ${BLACK_MATES}\ngo depth 4\n`;
    const { status, stdout } = plyscope(['uci'], script);
    expect(status).toBe(0);
    expect(stdout).toMatch(/uciok\n.*info depth 4 .*\nbestmove a8a1\n$/s);
  });

  test('hears isready and quit in an endless search, with its input still open', async () => {
    const engine = spawn(process.execPath, [CLI, 'uci']);
    let said = '';
    engine.stdout.on('data', (text) => (said += text));
    engine.stdin.write('go infinite\n');
    await expect.poll(() => said, { timeout: 30_000 }).toContain('depth 3');
    engine.stdin.write('isready\nquit\n');
    expect(await once(engine, 'close')).toEqual([0, null]);
    expect(said).toMatch(/readyok\n.*bestmove/s);
  });
});

describe('analyse --engine', () => {
  test('Stockfish gives every depth, and the same rows wherever a position stands', () => {
    const fens = [START_FEN, BLACK_MATES, START_FEN];
    const { status, records } = analyse(fens, 'stockfish', '--depth', '7', '--lines', '2');
    const [first, mate, again] = ofType(records, 'result');
    expect(status).toBe(0);
    expect(ofType(records, 'depth').map(({ lines }) => lines.length)).toEqual(Array(21).fill(2));
    expect(mate).toMatchObject({ bestMove: 'a8a1', score: { mate: -1 }, outcome: 'depth' });
    expect(first.engine).toMatch(/^Stockfish/);
    expect({ ...again, ms: 0 }).toEqual({ ...first, ms: 0 });
  });

  test.each([
    ['crash', 'exited with status 3, saying "out of cheese"'],
    ['hang', 'hung'],
    ['illegal', 'illegal move "a1a1"'],
  ])('reports a %s, goes on, and leaves no process', async (vice, message) => {
    const pids = join(folder, vice);
    const fens = [START_FEN, BLACK_TO_MOVE, START_FEN];
    const { status, records } = analyse(
      fens,
      mockEngine(vice, pids),
      '--depth=1',
      '--patience=4000',
    );
    expect(status).toBe(1);
    expect(records.map(({ type }) => type).join()).toBe('depth,result,error,depth,result');
    expect(records[2]).toMatchObject({ line: 2, message: expect.stringContaining(message) });
    expect(pidsIn(pids)).toHaveLength(4);
    await expect.poll(() => pidsIn(pids).filter(isRunning)).toEqual([]);
  });

  test('reads past garbage', () => {
    const { status, records } = analyse([BLACK_TO_MOVE], mockEngine('garbage'), '--depth=1');
    expect([status, records.at(-1).score]).toEqual([0, { cp: -25 }]);
  });

  test('an interrupt ends the engine too', async () => {
    const pids = join(folder, 'interrupted');
    const args = ['analyse', BLACK_TO_MOVE, '--engine', mockEngine('hang', pids)];
    const command = spawn(process.execPath, [CLI, ...args]);
    await expect.poll(() => pidsIn(pids), { timeout: 30_000 }).toHaveLength(2);
    command.kill('SIGINT');
    await once(command, 'exit');
    await expect.poll(() => pidsIn(pids).filter(isRunning)).toEqual([]);
  });

  test('a missing program is named', () => {
    const { status, records } = analyse([START_FEN], 'no-such-engine --fast');
    expect(status).toBe(1);
    expect(records[0].message).toContain('there is no program "no-such-engine"');
  });

  test.each([
    [['stockfish', '--algorithm', 'bstar'], 'Only the built-in engine runs bstar'],
    [['stockfish', '--off', TECHNIQUES[0]], '--off is for the built-in engine'],
    [['builtin', '--option', 'Hash=1'], '--option is for another engine'],
    [['""'], 'is empty'],
  ])('%j is wrong usage', (args, message) => {
    const { status, stderr } = analyse([START_FEN], ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe('match', () => {
  const gamesIn = (file) => readFileSync(file, 'utf8').split(/\n\n(?=\[)/);

  test('plays each position with both colours, and chess.js replays the PGN', () => {
    const pgn = join(folder, 'match.pgn');
    const options = [
      '--second',
      'stockfish',
      '--first-off',
      TECHNIQUES[0],
      '--depth=2',
      '--jobs=2',
    ];
    const input = `${BLACK_MATES}\n${BLACK_TO_MOVE}`;
    const { status, records } = plyscope(['match', '-', ...options, '--pgn', pgn, '--json'], input);
    const games = ofType(records, 'game');
    expect(status).toBe(0);
    expect(games.map(({ white }) => white[0]).join('')).toBe('PSPS');
    expect(games.slice(0, 2).map(({ points }) => points)).toEqual([0, 1]);
    expect(records.at(-1)).toMatchObject({ type: 'match', games: 4 });
    expect(records.at(-1).first.name).toContain(`without ${TECHNIQUES[0]}`);
    expect(gamesIn(pgn)).toHaveLength(4);
    for (const [i, text] of gamesIn(pgn).entries()) {
      const game = new Chess();
      game.loadPgn(text);
      expect(game.history({ verbose: true }).map(({ lan }) => lan)).toEqual(games[i].moves);
      expect([game.isGameOver(), game.getHeaders().Result]).toEqual([true, games[i].result]);
    }
  });

  test.each([
    ['crash', 'crash'],
    ['hang', 'hang'],
    ['illegal', 'illegal-move'],
  ])('a %s forfeits that game only', (vice, ending) => {
    const pgn = join(folder, `${vice}.pgn`);
    const options = ['--second', mockEngine(vice), '--depth=2', '--patience=4000', '--pgn', pgn];
    const { status, records } = plyscope(['match', BLACK_MATES, ...options, '--json']);
    expect(status).toBe(1);
    expect(records).toMatchObject([
      { result: '1-0', ending, fault: expect.stringContaining('Mock') },
      { result: '0-1', ending: 'checkmate' },
      { wins: 2, first: { forfeits: 0 }, second: { forfeits: 1 } },
    ]);
    for (const text of gamesIn(pgn)) new Chess().loadPgn(text);
  });

  test('plays by the clock with no other limit', () => {
    const { records } = plyscope(['match', BLACK_MATES, '--clock=60+1', '--json']);
    expect(ofType(records, 'game').map(({ ending }) => ending)).toEqual(['checkmate', 'checkmate']);
  });

  test('needs no input, and ends with the score', () => {
    const { stdout } = plyscope(['match', '--depth=1', '--games=2']);
    expect(stdout).toContain('Score 50.0% (');
  });

  test.each([
    [['--games=3'], 2, 'must be even'],
    [['--clock=10+x'], 2, 'as in 10+0.1'],
    [['--clock=10', '--time=50'], 2, 'not both'],
    [['--first-off=luck'], 2, 'There is no technique'],
    [['--second=no-such-engine'], 1, '--second: The engine could not be started'],
    [['--first-option=Luck=1'], 1, 'has no option "Luck"'],
    [['1. f3 e5 2. g4 Qh4#'], 1, 'already over'],
  ])('%j is refused', (args, expected, message) => {
    const { status, stderr } = plyscope(['match', ...args]);
    expect([status, stderr]).toEqual([expected, expect.stringContaining(message)]);
  });
});

test('an engine gets no credit for depths past its nodes, and the user is told once', () => {
  const fens = [BLACK_TO_MOVE, BLACK_TO_MOVE];
  const { records, stderr } = analyse(fens, mockEngine('greedy'), '--nodes', '100');
  const result = { bestMove: 'a7a6', depth: 1, outcome: 'budget', nodes: 900 };
  expect(ofType(records, 'result')).toMatchObject([result, result]);
  expect(stderr.match(/past its limit on nodes/g)).toHaveLength(1);
});

test('a command is split as a shell would split it', () => {
  expect(splitCommand(String.raw`my\ engine --name "a \"b\"" 'c d' $HOME *`)).toEqual([
    'my engine',
    '--name',
    'a "b"',
    'c d',
    '$HOME',
    '*',
  ]);
  expect(() => splitCommand('"engine')).toThrow('a quote that is not closed');
});

test('an engine may act on quit, and a quoted path may hold spaces', () => {
  const file = join(folder, 'with spaces');
  analyse([START_FEN], mockEngine('saves', file), '--depth', '1');
  expect(readFileSync(`${file}.saved`, 'utf8')).toBe('what it learnt');
});

test('a sequential test stops a match once it is decided, alike on any number of lanes', () => {
  const [one, two] = ['1', '2'].map((jobs) => {
    const flags = `--first-depth 2 --second-depth 1 --second-evaluation handwritten --sprt 0,150 --games 24 --adjudicate --jobs ${jobs} --json`;
    return plyscope(['match', ...flags.split(' ')]).records;
  });
  expect(one.at(-1)).toMatchObject({ type: 'sprt', elo0: 0, elo1: 150, accepted: 'H1' });
  expect(one.at(-2).games).toBe(2 * one.at(-1).pairs);
  expect(one.at(-2).games).toBeLessThan(24);
  expect(two.at(-1)).toEqual(one.at(-1));
  expect(plyscope(['match', '--sprt', '5,0']).stderr).toContain('the lower first');
});
