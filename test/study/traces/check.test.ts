import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/game/random';
import { ALGORITHM_IDS, ALGORITHMS, hasDepths } from '../../../src/engine/search/algorithms';
import { plainSettings } from '../../../src/study/jobs/job';
import { JobRun } from '../../../src/study/jobs/run';
import { unwrap } from '../../../src/study/notation/parsed';
import middlegames from '../../../src/study/sets/middlegames.json';
import { checkTrace } from '../../../src/study/traces/check';
import { partingOf } from '../../../src/study/traces/parting';
import { readTrace } from '../../../src/study/traces/read-trace';
import { tellTrace } from '../../../src/study/traces/steps';
import { traceWriter } from '../../../src/study/traces/write-trace';
import { exampleTrace, KIWIPETE } from '../../support/traces';

const read = (text) => unwrap(readTrace(text));
const faultsIn = (text) => checkTrace(read(text)).faults;

/** By the texts alone: the line of the `enter` whose node prints the first event that differs. */
function firstToGoWrong(right, wrong, isTheNodeEntered) {
  const [ours, theirs] = [right, wrong].map((text) => text.split('\n'));
  const at = theirs.findIndex((line, i) => line !== ours[i]);
  expect(at).toBeGreaterThan(0);
  const open = [];
  for (const [i, line] of theirs.slice(0, at + Number(isTheNodeEntered)).entries()) {
    if (line.includes('"enter"')) open.push(i + 1);
    if (line.includes('"leave"')) open.pop();
  }
  return open.at(-1);
}

const CONNECT = ['python', ['3', '6']];
const CHESS = ['typescript', ['r3k3/1p3p2/8/3n4/4P3/8/1P6/R3K3 w Qq - 0 1', '3']];
const PINNED = ['typescript', ['4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1', '2']];
const BUGS = [
  [
    'a window negated but not swapped',
    CONNECT,
    '-beta, -alpha, column',
    '-alpha, -beta, column',
    'window',
    '(−β, −α)',
  ],
  [
    'a window not negated',
    CONNECT,
    '-beta, -alpha, column',
    'alpha, beta, column',
    'window',
    '(−β, −α)',
  ],
  ['α never raised', CONNECT, 'alpha = max(alpha, best)', 'pass', 'window', 'α was not raised'],
  [
    'a value not negated',
    CONNECT,
    '-search(*child, -beta',
    'search(*child, -beta',
    'window',
    'α should be',
  ],
  [
    '> in place of ≥',
    CONNECT,
    'if alpha >= beta:',
    'if alpha > beta:',
    'missed-cut',
    'should have stopped',
  ],
  [
    'a scout never repeated',
    CONNECT,
    ' or alpha < value < beta',
    '',
    'bound-as-exact',
    'not searched again',
  ],
  [
    'a table’s bound used as exact',
    CONNECT,
    'if bound == "exact" or',
    'if True or',
    'bound-as-exact',
    'only as the bound',
  ],
  [
    'a cut at the first gain',
    CONNECT,
    'if alpha >= beta:',
    'if alpha > first_alpha:',
    'early-cut',
    '1 of its 4 moves',
  ],
  [
    'the last value returned',
    CONNECT,
    'return leave(best)',
    'return leave(value)',
    'wrong-value',
    'its best move',
  ],
  ['no cut at all', CHESS, 'if (alpha >= beta) break;', '', 'missed-cut', 'should have stopped'],
  [
    'Min moves α',
    CHESS,
    'else beta = Math.min(beta, best)',
    'else alpha = Math.max(alpha, best)',
    'window',
    'was due',
  ],
  ['the best starting from 0', CHESS, 'isMax ? -Infinity : Infinity;', '0;', 'window', 'was due'],
  [
    'the last move left out',
    CHESS,
    'const next of moves)',
    'const next of moves.slice(0, -1))',
    'early-cut',
    'without',
  ],
  [
    'a pin ignored',
    PINNED,
    '[...position.allDests()]',
    '[...position.allDests({ ...position.ctx(), blockers: SquareSet.empty() })]',
    'illegal-move',
    'e2c1 is not legal',
  ],
];

describe('the example programs', () => {
  const sound = new Map([CONNECT, CHESS, PINNED].map((own) => [own, exampleTrace(...own)]));

  test('raise no alarm, and are the same search as themselves', () => {
    for (const text of sound.values()) {
      expect(checkTrace(read(text))).toEqual({
        faults: [],
        faultCount: 0,
        trusted: 0,
        remarks: [],
      });
      expect(partingOf(read(text), read(text))).toBeNull();
    }
  });

  test.each(BUGS)(
    '%s is found at the node that first goes wrong',
    (_, example, right, wrong, kind, words) => {
      const text = exampleTrace(...example, [right, wrong]);
      const trace = read(text);
      const [fault] = checkTrace(trace).faults;
      const line = firstToGoWrong(sound.get(example), text, kind === 'illegal-move');
      expect([fault.kind, trace.line[fault.node]]).toEqual([kind, line]);
      expect(fault.sentence).toContain(words);
      // Beside the sound search, it parts at that node or at the child that it gave the wrong window.
      const parted = partingOf(read(sound.get(example)), trace).nodes[1];
      expect([parted, trace.parent[parted]]).toContain(kind === 'illegal-move' ? 0 : fault.node);
    },
  );
});

function randomTree(random, depth, sign, pool) {
  const known = pool[`${depth} ${sign}`];
  if (known && random.below(5) === 0) return known;
  const width = depth === 0 || random.below(12) === 0 ? 0 : 1 + random.below(4);
  const next = () => randomTree(random, depth - 1, random.below(8) === 0 ? sign : -sign, pool);
  const node = {
    sign,
    key: pool.count++,
    value: random.below(9) - 4,
    children: Array.from({ length: width }, next),
  };
  return (pool[`${depth} ${sign}`] = node);
}

const minimax = ({ sign, value, children }) =>
  children.length === 0 ? value : sign * Math.max(...children.map((own) => sign * minimax(own)));

/** Alpha-beta in any of the textbooks' ways, written apart from the project's searches. */
function searchText(root, { form, hard, strict, scouts, remembers, window, infinity }) {
  const events = [{ type: 'trace', version: 1, form }];
  const table = new Map();
  // The window and the result are the mover's.
  const search = (node, alpha, beta, move) => {
    const flip = form === 'minimax' ? node.sign : 1;
    const [low, high] = flip > 0 ? [alpha, beta] : [-beta, -alpha];
    const player = node.sign > 0 ? 'max' : 'min';
    events.push({
      type: 'enter',
      move,
      alpha: low,
      beta: high,
      player,
      key: node.key,
      moves: node.children.length,
    });
    const leave = (value, reason) => (
      events.push({ type: 'leave', value: flip * value, reason }),
      value
    );
    if (node.children.length === 0) return leave(node.sign * node.value);
    const [least, most] = table.get(node) ?? [-Infinity, Infinity];
    if (least >= beta || least === most)
      return leave(hard ? Math.min(beta, least) : least, 'table');
    if (most <= alpha) return leave(hard ? alpha : most, 'table');
    let best = -infinity;
    for (const [i, child] of node.children.entries()) {
      const floor = Math.max(alpha, best);
      const below = (top) =>
        child.sign === node.sign ? search(child, floor, top, i) : -search(child, -top, -floor, i);
      let value = below(scouts && i > 0 ? floor + 1 : beta);
      if (scouts && i > 0 && value > floor && value < beta) value = below(beta);
      best = Math.max(best, value);
      if (strict ? best > beta : best >= beta) break;
    }
    if (hard) best = Math.max(alpha, Math.min(beta, best));
    if (remembers)
      table.set(node, [best > alpha ? best : -Infinity, best < beta ? best : Infinity]);
    return leave(best);
  };
  const value = search(root, ...(window ?? [-infinity, infinity]));
  return { value, text: events.map((event) => JSON.stringify(event)).join('\n') };
}

test('no correct search of 1,500 seeded trees raises an alarm, and the two forms are one search', () => {
  const random = seededRandom(24);
  const chance = () => random.below(2) === 0;
  let hits = 0;
  for (let i = 0; i < 1500; i++) {
    const tree = randomTree(random, 2 + random.below(4), 1, { count: 0 });
    const strict = random.below(4) === 0;
    const window = random.below(4) === 0 ? [-1 - random.below(3), random.below(3)] : undefined;
    const way = {
      strict,
      window,
      hard: chance(),
      scouts: !strict && chance(),
      remembers: !strict && chance(),
    };
    const [own, other] = [
      ['negamax', Infinity],
      ['minimax', 1e9],
    ].map(([form, infinity]) => searchText(tree, { ...way, form, infinity }));
    if (!window) expect(own.value + 0).toBe(minimax(tree) + 0);
    expect([...faultsIn(own.text), ...faultsIn(other.text)], own.text).toEqual([]);
    expect(partingOf(read(own.text), read(other.text))).toBeNull();
    hits += own.text.split('"table"').length - 1;
  }
  expect(hits).toBeGreaterThan(250);
});

function ownTrace(job) {
  let text = '';
  const whole = { ...plainSettings(job.algorithm), moves: [], pinned: [], ...job };
  const batch = new JobRun(whole, {
    tracer: traceWriter(whole, (line) => (text += line)),
  }).advance();
  return { trace: read(text), nodes: batch.nodes };
}

const TRACED = ALGORITHM_IDS.filter((id) => hasDepths(id) && !ALGORITHMS[id].isForChance);

test.each(TRACED)('Plyscope’s %s writes every node, and keeps the rules', (algorithm) => {
  const depth = ALGORITHMS[algorithm].isBaseline ? 2 : 5;
  const jobs = [
    ...middlegames.slice(0, 3).map((line, i) => ({
      fen: `${line.split(' ').slice(0, 4).join(' ')} 0 1`,
      ...(i % 2 === 0 && { evaluation: 'learned' }),
      ...(i === 1 && algorithm === 'alphabeta' && { lines: 3 }),
    })),
    { fen: KIWIPETE, depth: 2, off: ['pvs', 'table', 'quiescence'] },
    { game: 'connect4', fen: '4453' },
    { game: 'tictactoe', fen: 'start' },
    { game: 'nim', fen: '3,4,5' },
    { game: 'tree', fen: 'max(max(3 min(4 7)) min(2 9) min(max(1 6) 5))' },
  ];
  for (const job of jobs) {
    const { trace, nodes } = ownTrace({ algorithm, depth, ...job });
    expect(checkTrace(trace).faults, job.fen).toEqual([]);
    expect(trace.count - trace.roots.length).toBe(nodes);
  }
});

const HEADER = '{"type":"trace","version":1,"form":"negamax"}';
const enter = (move, alpha, beta, more = '') =>
  `{"type":"enter","move":"${move}","alpha":${alpha},"beta":${beta}${more}}`;
const leave = (value, more = '') => `{"type":"leave","value":${value}${more}}`;
const small = (why = '') =>
  [
    HEADER,
    enter('', -9, 9, ',"moves":3'),
    enter('a', -9, 9),
    leave(-2),
    enter('b', -9, -2),
    leave(1),
    leave(2, why),
  ].join('\n');

test('pruning is a fault unless it is declared, and the stepper tells the fault where it shows', () => {
  const trace = read(small());
  const { faults } = checkTrace(trace);
  const sentence =
    'It stopped after 2 of its 3 moves, though its best value, 2, does not reach β = 9.';
  expect(faults).toMatchObject([{ kind: 'early-cut', node: 0, sentence }]);
  const { steps, faultSteps } = tellTrace(trace, 0, faults);
  expect(faultSteps.map((step) => steps[step].text)).toEqual([`A cut made too soon. ${sentence}`]);
  expect(faultSteps).toEqual([steps.length - 1]);
  expect(faultsIn(small(',"reason":"Beta cutoff"'))).toHaveLength(1);
  expect(checkTrace(read(small(',"reason":"futility"')))).toMatchObject({ faults: [], trusted: 1 });
});

test('a sound trace that is cut off at any character opens as far as it goes, with no alarm', () => {
  const whole = exampleTrace('python', ['33', '4']);
  for (let end = whole.indexOf('\n', 100); end < whole.length - 1; end += 101) {
    const text = whole.slice(0, end);
    const trace = read(text);
    expect(trace.count).toBe(text.match(/"enter".*\}/g).length);
    expect([trace.isComplete, trace.remarks[0]]).toEqual([
      false,
      expect.stringContaining('cut off'),
    ]);
    expect(checkTrace(trace).faults).toEqual([]);
    expect(partingOf(trace, read(whole)).kind).toBe('length');
  }
});

test('infinities as Python, C and JavaScript print them, other output and line ends change nothing', () => {
  const texts = [
    ['-Infinity', 'Infinity'],
    ['-inf', 'inf'],
    ['null', 'null'],
    ['"-inf"', '"+inf"'],
    ['-1e999', '1e999'],
  ].map((window) =>
    [
      'Thinking…',
      HEADER,
      '',
      enter('', ...window),
      enter('inf', ...window),
      leave(0.5),
      leave(-0.5),
      'bestmove',
    ].join('\r\n'),
  );
  for (const trace of texts.map(read)) {
    expect([...trace.alpha, ...trace.beta, trace.words[1]]).toEqual([
      -Infinity,
      -Infinity,
      Infinity,
      Infinity,
      'inf',
    ]);
    expect(trace.remarks).toEqual(['2 lines that are no events, from line 1 on, were skipped.']);
  }
});

test.each(
  [
    [enter('', 0, 1), 'Line 1: A trace begins with a header'],
    [HEADER.replace('1', '2'), 'needs a newer Plyscope'],
    [HEADER.replace('negamax', 'maximin'), 'negamax or minimax'],
    [HEADER, 'no node'],
    [`${HEADER}\n${leave(1)}`, 'Line 2: This leave has no enter.'],
    [`${HEADER}\n${enter('', 0, '"x"')}`, 'The beta must be a number'],
    [`${HEADER}\n${enter('', 0, 1)}\n${leave(null)}`, 'Line 3: A leave needs a value'],
    [`${HEADER}\n{'type': 'enter'}\n${leave(1)}`, "Line 2: \"{'type': 'enter'}\" is not JSON."],
    [HEADER + `\n${enter('', 0, 1)}`.repeat(300), 'limit of 250 plies'],
    [HEADER.replace('}', ',"fen":"8/8 w"}'), 'Line 1: '],
    [HEADER + '\n'.repeat(5_000_001), 'limit of 5,000,000 lines'],
  ].map(([text, why]) => [why, text]),
)('a bad trace is refused: %s', (why, text) => {
  expect(readTrace(text).message).toContain(why);
});
