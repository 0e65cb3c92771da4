import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../src/engine/chess/piece';
import { TECHNIQUES } from '../../../src/engine/search/alphabeta/techniques';
import { parseReply } from '../../../src/study/uci/replies';
import { UciServer } from '../../../src/study/uci/server';
import { doubtAfter, planTime } from '../../../src/study/uci/time-plan';

const MATE_IN_2 = 'r5k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1';
const MATE_BY_ZUGZWANG = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1';

/** A server whose clock gains a millisecond each time it is read. */
function session() {
  const said = [];
  let time = 0;
  const server = new UciServer(
    (line) => said.push(line),
    () => time++,
    '1.0',
  );
  const tell = (...lines) => lines.forEach((line) => server.receive(line));
  const work = (slices = Infinity) => {
    for (let i = 0; i < slices && server.working; i++) server.advance(5);
  };
  const replies = (kind) => said.map(parseReply).filter((reply) => reply.kind === kind);
  return {
    server,
    said,
    tell,
    work,
    now: () => time,
    moves: () => replies('bestmove').map(({ move }) => move),
    infos: () => replies('info').map(({ info }) => info),
  };
}

function after(...lines) {
  const one = session();
  one.tell(...lines);
  one.work();
  return one;
}

const nodesOf = (...lines) =>
  after(...lines)
    .infos()
    .at(-1).nodes;

test('introduces itself, with an option for every technique', () => {
  const { said } = after('uci');
  expect([said[0], said.at(-1)]).toEqual(['id name Plyscope 1.0', 'uciok']);
  for (const name of TECHNIQUES)
    expect(said).toContain(`option name ${name} type check default true`);
});

test('gives each depth its best lines, all legal, and plays the first', () => {
  const { infos, moves } = after(
    'setoption name multipv value 3',
    'position startpos moves e2e4',
    'go depth 5',
  );
  const lines = infos().filter(({ pv }) => pv);
  expect(lines.map(({ depth, multipv }) => [depth, multipv])).toEqual(
    [1, 2, 3, 4, 5].flatMap((depth) => [1, 2, 3].map((rank) => [depth, rank])),
  );
  for (const { pv } of lines) {
    const game = new Chess();
    for (const move of ['e2e4', ...pv]) game.move(move);
  }
  expect(moves()).toEqual([lines.at(-3).pv[0]]);
});

test('scores are for the side to move', () => {
  const { infos } = after(`position fen ${MATE_IN_2} moves e2e8`, 'go depth 4');
  expect(infos().findLast(({ score }) => score).score).toEqual({ mate: -1 });
});

test('keeps to nodes and searchmoves', () => {
  expect(nodesOf('go nodes 777')).toBe(777);
  expect(['a2a3', 'h2h4']).toContain(after('go depth 3 searchmoves a2a3 h2h4 e2e5').moves()[0]);
});

test('go mate ends at the mate, even one that pruning would hide, or when there is none', () => {
  expect(after('go mate 2').moves()).toHaveLength(1);
  const { moves, infos } = after(`position fen ${MATE_BY_ZUGZWANG}`, 'go mate 2');
  expect(moves()).toEqual(['a1a6']);
  expect(infos().filter(({ score }) => score?.mate)).toHaveLength(1);
});

test('uses a fixed time fully, and no more', () => {
  const { now, moves } = after('go movetime 200');
  expect(moves()).toHaveLength(1);
  expect(now()).toBeGreaterThan(190);
  expect(now()).toBeLessThanOrEqual(205);
});

test.each(['go nodes 0', 'go movetime 0', 'go depth 0', 'go wtime -20 btime 5'])(
  '%s still gives a legal move',
  (go) => {
    expect(new Chess().move(after(go).moves()[0]).color).toBe('w');
  },
);

test('answers isready during a search, which goes on until stop', () => {
  const { tell, work, said, moves, server } = session();
  tell('go infinite');
  work(5);
  tell('isready');
  expect([said.at(-1), server.working, moves()]).toEqual(['readyok', true, []]);
  tell('stop', 'stop');
  expect(moves()).toHaveLength(1);
});

test.each([
  ['infinite', 'stop'],
  ['ponder', 'stop'],
  ['ponder', 'ponderhit'],
])('go %s holds even a finished search until %s', (mode, release) => {
  const { tell, moves } = after(`go ${mode} depth 2`);
  expect(moves()).toEqual([]);
  tell(release);
  expect(moves()).toHaveLength(1);
});

test('its clock starts at ponderhit', () => {
  const { tell, work, now, moves } = session();
  tell('go ponder movetime 50');
  work(40);
  const hit = now();
  tell('ponderhit');
  work();
  expect(moves()).toHaveLength(1);
  expect(now() - hit).toBeGreaterThan(40);
});

test('a script is obeyed in order, and the end of input waits for it', () => {
  const { tell, work, server, moves } = session();
  tell('go depth 4', `position fen ${MATE_IN_2}`, 'go depth 6', 'go infinite');
  server.endInput();
  expect(server.finished).toBe(false);
  work();
  expect([moves().length, moves()[1], server.finished]).toEqual([3, 'e2e8', true]);
});

test.each(['position fen nonsense', 'position startpos moves e2e5', 'position'])(
  '%s is refused, and the next position is searched',
  (position) => {
    const { said, moves } = after(
      position,
      'go depth 1',
      `position fen ${MATE_IN_2}`,
      'go depth 6',
    );
    expect(said[0]).toMatch(/^info string The position was refused/);
    expect(moves()).toEqual(['0000', 'e2e8']);
  },
);

test('mate and stalemate have no move, but a draw that is not claimed has', () => {
  const moveIn = (position) => after(`position ${position}`, 'go depth 2').moves()[0];
  expect(moveIn('startpos moves f2f3 e7e5 g2g4 d8h4')).toBe('0000');
  expect(moveIn('fen k7/2Q5/8/8/8/8/8/K7 b - - 0 1')).toBe('0000');
  expect(moveIn('fen k7/8/8/8/8/8/8/KR6 b - - 100 90')).toBe('a8a7');
});

test('options change the search, and bad ones are named and change nothing', () => {
  const plain = nodesOf('go depth 4');
  const allOff = TECHNIQUES.map((name) => `setoption name ${name} value false`);
  expect(nodesOf(...allOff, 'go depth 4')).not.toBe(plain);
  const bad = ['Hash value 0', `${TECHNIQUES[0]} value maybe`, 'Elo value 1'];
  const { said, infos } = after(...bad.map((text) => `setoption name ${text}`), 'go depth 4');
  expect(said.filter((line) => line.startsWith('info string'))).toHaveLength(3);
  expect(infos().at(-1).nodes).toBe(plain);
});

test('remembers from one search to the next, until ucinewgame', () => {
  const first = nodesOf('go depth 6');
  expect(nodesOf('go depth 6', 'go depth 6')).not.toBe(first);
  expect(nodesOf('go depth 6', 'ucinewgame', 'go depth 6')).toBe(first);
});

test.each([
  ['sudden death', 60_000, 0, 0],
  ['a large increment', 100, 1000, 0],
  ['a move to each control', 1000, 0, 1],
  ['forty moves to a control', 10_000, 0, 40],
])('the clock lasts in %s, even if most moves run long', (_, start, binc, control) => {
  let btime = start;
  for (let move = 0; move < 80; move++) {
    const movestogo = control ? control - (move % control) : undefined;
    const plan = planTime({ wtime: 1e9, btime, binc, movestogo }, BLACK, 20);
    btime -= (move % 3 === 0 ? plan.lastStart : plan.deadline) + 5;
    expect(btime).toBeGreaterThan(0);
    btime += binc + (movestogo === 1 ? start : 0);
  }
});

test('a minute on the clock gives a first move of a second or two', () => {
  const { lastStart } = planTime({ wtime: 60_000 }, WHITE, 20);
  expect(lastStart).toBeGreaterThan(800);
  expect(lastStart).toBeLessThan(2500);
});

test.each([[['go infinite', 'stop']], [['go depth 9', 'quit']], [['go movetime 1']]])(
  '%j still plays a searched move',
  (lines) => {
    const one = after('position fen 4k3/8/8/7q/8/8/8/4K2R w - - 0 1', ...lines);
    expect(one.moves()).toEqual(['h1h5']);
    expect(one.infos()[0]).toMatchObject({ depth: 1, pv: expect.arrayContaining(['h1h5']) });
  },
);

test('goes on longer when the best move has changed, or took little of the work', () => {
  const moves = (share) => [
    { move: 1, nodes: 1000 * share },
    { move: 2, nodes: 1000 * (1 - share) },
  ];
  expect(doubtAfter(moves(0.95), 1)).toBeLessThan(1);
  expect(doubtAfter(moves(0.3), 1)).toBeGreaterThan(1);
  expect(doubtAfter(moves(0.6), 2)).toBeGreaterThan(doubtAfter(moves(0.6), 1));
});
