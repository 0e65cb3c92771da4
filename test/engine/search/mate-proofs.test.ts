import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { isSoundProof } from '../../../src/engine/search/proof/proof';
import { searchedChess } from '../../../src/study/games/chess';
import { JobRun } from '../../../src/study/jobs/run';
import { plyscope } from '../../support/cli';
import { boardAt, jobAt, mirrored, search } from '../../support/positions';

/** Morphy's problem: 1.Ra6. */
const MATE_IN_2 = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1';
const AFTER_THE_KEY = 'kbK5/pp6/RP6/8/8/8/8/8 b - - 1 1';
const SMOTHERED_IN_4 = 'r6k/6pp/8/6N1/2Q5/8/6PP/7K w - - 0 1';
const UNDERPROMOTION = '8/5P1k/5K2/8/8/8/8/8 w - - 0 1';
/** Krabbé, 1985. */
const MATE_IN_38 = '1R6/6pK/5p2/4p3/1B1p3n/8/p1p1pp2/1k3b2 w - - 0 1';

/** The proof's longest line by chess.js, or NaN if it does not hold. */
function replay(game, moves, attacker) {
  const given = Object.keys(moves);
  if (given.length === 0) return game.isCheckmate() && game.turn() !== attacker ? 0 : NaN;
  const needed = game.turn() === attacker ? 1 : game.moves().length;
  if (given.length !== needed || game.isDraw()) return NaN;
  const lengths = given.map((uci) => {
    game.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });
    const length = replay(game, moves[uci], attacker);
    game.undo();
    return length;
  });
  return 1 + Math.max(...lengths);
}

function expectProofs(fens, options, attackerOf) {
  const { records } = plyscope(['analyse', '-', '--json', '--proof', ...options], fens.join('\n'));
  const [results, proofs] = ['result', 'proof'].map((type) =>
    records.filter((record) => record.type === type),
  );
  expect(results.map(({ outcome }) => outcome)).toEqual(fens.map(() => 'proved'));
  results.forEach(({ fen, line, score }, i) => {
    const attacker = attackerOf(fen);
    expect(replay(new Chess(fen), proofs[i].moves, attacker), fen).toBe(line.length);
    expect(line.reduce((moves, uci) => moves[uci], proofs[i].moves)).toEqual({});
    expect(score.mate).toBe((attacker === 'w' ? 1 : -1) * Math.ceil(line.length / 2));
  });
  return results;
}

const sideToMove = (fen) => fen.split(' ')[1];

describe.each(['proof', 'pn2', 'dfpn'])('%s', (algorithm) => {
  test('its printed proofs replay, for either colour', () => {
    const fens = [MATE_IN_2, SMOTHERED_IN_4, UNDERPROMOTION].flatMap((fen) => [fen, mirrored(fen)]);
    expectProofs(fens, ['--algorithm', algorithm, '--nodes', '500000'], sideToMove);
  });

  test('it proves a mate by the side not to move', () => {
    const options = ['--algorithm', algorithm, '--nodes', '100000', '--attacker', 'white'];
    expect(expectProofs([AFTER_THE_KEY], options, () => 'w')[0].attacker).toBe('white');
  });

  test('a line limit hides a longer mate, but never disproves it', () => {
    for (const [fen, plies, attacker] of [
      [MATE_IN_2, 3, 'white'],
      [AFTER_THE_KEY, 2, 'white'],
      [UNDERPROMOTION, 3, 'white'],
    ]) {
      for (let depth = 1; depth <= plies; depth++) {
        expect(search(fen, { algorithm, attacker, depth }).result).toMatchObject(
          depth < plies
            ? { outcome: 'budget', limit: 'line-length', bestMove: null }
            : { outcome: 'proved' },
        );
      }
    }
  });

  test.each([
    ['the last man must be taken', '8/8/8/8/8/8/1q6/K6k w - - 0 1', 'black'],
    ['the defender mates first', '7k/8/6K1/8/8/8/8/R7 w - - 0 1', 'black'],
    ['the fifty-move rule comes first', '7k/8/5K2/8/8/8/8/R7 w - - 98 80', 'white'],
  ])('it disproves a mate when %s', (_, fen, attacker) => {
    const { result } = search(fen, { algorithm, attacker, nodes: 10_000 });
    expect(result).toMatchObject({ outcome: 'disproved', bestMove: null, score: null });
  });
});

test('the mate in 38 is proved well within a million nodes', () => {
  const [result] = expectProofs(
    [MATE_IN_38],
    ['--algorithm', 'proof', '--nodes', '500000'],
    sideToMove,
  );
  expect(result.bestMove).toBe('b4a3');
  expect(result.score.mate).toBeGreaterThanOrEqual(38);
});

describe('the checker', () => {
  const run = new JobRun(jobAt(MATE_IN_2, { algorithm: 'proof', depth: 3 }));
  run.advance();
  const proof = run.search.proof();
  const accepts = (given, fen = MATE_IN_2, attackerToMove = true) =>
    isSoundProof(searchedChess(boardAt(fen)), given, attackerToMove);

  /** The proof with `damage` done to the replies of one node, for each node in turn. */
  function damaged(node, damage) {
    const replies = damage(node.replies);
    const below = node.replies.flatMap((reply, i) =>
      damaged(reply, damage).map((other) => ({ ...node, replies: node.replies.with(i, other) })),
    );
    return replies ? [{ ...node, replies }, ...below] : below;
  }

  test('accepts a proof for its own position and attacker only', () => {
    expect(accepts(proof)).toBe(true);
    expect(accepts(proof, MATE_IN_2, false)).toBe(false);
    expect(accepts(proof, 'kbK5/pp6/1P6/7p/8/8/8/R7 w - - 0 1')).toBe(false);
    expect(accepts(proof, MATE_IN_2.replace('0 1', '98 80'))).toBe(false);
  });

  test.each([
    ['a move left out', (replies) => replies.length > 0 && replies.slice(1)],
    ['a move given twice', (replies) => replies.length > 0 && [...replies, replies[0]]],
    [
      'one defence in place of another',
      (replies) => replies.length > 1 && replies.with(0, replies[1]),
    ],
    [
      'an illegal move',
      (replies) => replies.length > 0 && replies.with(0, { ...replies[0], move: 0xffff }),
    ],
    ['a move after mate', (replies) => replies.length === 0 && proof.replies],
  ])('rejects %s, wherever it is', (_, damage) => {
    const verdicts = damaged(proof, damage).map((given) => accepts(given));
    expect(new Set(verdicts)).toEqual(new Set([false]));
  });
});
