import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { TableSupplier } from '../../src/study/endgames/supplier';
import { plainSettings } from '../../src/study/jobs/job';
import { START_FEN } from '../../src/study/notation/fen';
import { stepsOf } from '../../src/study/notation/line';
import { addLine, playedMoves } from '../../src/study/notation/pgn/game';
import { makeGamePgn } from '../../src/study/notation/pgn/write';
import { parseGame } from '../../src/study/notation/pgn/parse';
import { SCALES, winningChances } from '../../src/study/notation/score';
import { makeReviewPgn } from '../../src/study/review/annotate';
import { makeReviewReport } from '../../src/study/review/report';
import { judgeMoves, markedIn, markFor, seenFrom, tallyOf } from '../../src/study/review/review';
import { finishReview, startReview } from '../../src/study/review/reviewer';
import {
  attemptText,
  costText,
  depthText,
  moveName,
  tellStory,
} from '../../src/study/review/words';
import { SearchHost } from '../../src/study/runs/search-host';
import { builtinSearcher } from '../../src/study/runs/searcher';
import { makeAnalyseLink, parseAnalyseLink, wantsReview } from '../../src/study/views/analyse-link';

const BUILTIN = { name: 'Plyscope', isBuiltin: true };

function searcher() {
  const host = new SearchHost(() => 0, new TableSupplier(null, () => 0));
  return builtinSearcher({ search: (order) => host.search(order) });
}
const SEARCHERS = [searcher(), searcher()];

async function reviewOf(pgn, nodes = 2000, searchers = SEARCHERS, options = {}) {
  const { game } = parseGame(pgn).value;
  const line = { fen: game.start, moves: Array.from(game.tree.mainline(), ({ uci }) => uci) };
  const review = await finishReview(startReview(line, BUILTIN, nodes), searchers, {
    ...BUILTIN,
    ...options,
  });
  return { number: 1, game, review, moves: judgeMoves(review, stepsOf(line.fen, line.moves)) };
}

const SCHOLAR = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';

/** Moves with made-up scores, each `[best, played]` in Stockfish's centipawns for White. */
function scoredAs(...pairs) {
  const moves = pairs.map((_, i) => ['g1f3', 'g8f6', 'f3g1', 'f6g8'][i % 4]);
  const scored = pairs.map((pair, i) => ({
    depths: [pair.map((cp) => ({ cp }))],
    best: [i % 2 ? 'e7e5' : 'e2e4'],
    played: [moves[i]],
  }));
  const review = { fen: START_FEN, scored, scale: SCALES.stockfish };
  return judgeMoves(review, stepsOf(START_FEN, moves));
}

test('a try that is good enough keeps more than the game did, whatever its own search says', () => {
  const [[mistake], [attempt]] = [scoredAs([50, -20]), scoredAs([-30, -50])];
  const [, kept, inGame] = /of (\d+)%, against (\d+)%/.exec(attemptText(attempt, mistake));
  expect([kept, inGame]).toEqual(['53', '48']);
});

describe('the scale', () => {
  test('is Lichess’s for Stockfish', () => {
    const chances = [0, 100, 300, -1000].map((cp) => winningChances({ cp }, SCALES.stockfish));
    expect(chances.map(Math.round)).toEqual([50, 59, 75, 2]);
    expect([4.9, 5, 9.9, 10, 15].map((loss) => markFor(loss)?.mark)).toEqual([
      undefined,
      '?!',
      '?!',
      '?',
      '??',
    ]);
  });

  test('charges a loss to the side that moved', () => {
    const moves = scoredAs([0, 0], [0, 300]);
    expect(moves.map(({ loss }) => loss)).toEqual([0, 25.1]);
    // 103.1668 × exp(−0.04354 × 25.1) − 3.1669
    expect([0, 1].map((side) => tallyOf(moves, side))).toEqual([
      { accuracy: 100, counts: [0, 0, 0] },
      { accuracy: 31, counts: [0, 0, 1] },
    ]);
  });

  test('a loss is seen from the depth after which it is never lost for long', () => {
    expect(seenFrom([40, 40, 40])).toBe(1);
    expect(seenFrom([30, 0, 2, 16, 60])).toBe(4);
    expect(seenFrom([0, 0, 12])).toBe(3);
    expect(seenFrom([17, 9, 23, 0, 6, 7])).toBe(1);
    expect(seenFrom([0, 12, 0, 12])).toBe(4);
    expect(seenFrom([0, 0])).toBe(1);
  });
});

describe('the story', () => {
  const story = (result, ...pairs) => tellStory(scoredAs(...pairs), result);

  test('says so if the deciding slip came in a position that was bad already', () => {
    const { deciding, remarks } = story('1-0', [0, 0], [0, 0], [600, 600], [600, 1200]);
    expect([deciding.ply, remarks[0].text]).toEqual([
      4,
      expect.stringContaining('though Black already stood badly'),
    ]);
  });

  test('passes over a blunder that was given back, and names it as a missed win', () => {
    const { deciding, remarks } = story('1-0', [0, 0], [0, 700], [700, 0], [0, 300], [300, 300]);
    expect(deciding.ply).toBe(4);
    expect(remarks[1].text).toMatch(/^Black first went wrong with 1…Nf6\?\? \(from 50% to 7%\)/);
    expect(remarks[2].text).toBe(
      'With 2.Ng1??, White missed a win (from 93% to 50%): e4 was the move.',
    );
  });

  test('blames no move for a result that the board does not show', () => {
    const { deciding, remarks } = story('0-1', [0, 0], [0, 400]);
    expect(deciding).toBeUndefined();
    expect(remarks[0].text).toMatch(/^Black won, but the last position does not show why.* 19%/);
  });

  test.each([
    [
      '*',
      [
        [0, 0],
        [0, 400],
      ],
      /^1…Nf6\?\? is the deciding mistake so far/,
    ],
    [
      '1/2-1/2',
      [
        [0, 0],
        [0, 400],
      ],
      /^The game was drawn, though .* White .* 81%/,
    ],
    ['1/2-1/2', [[0, 0]], /^The game was drawn, with neither side/],
    ['1-0', [[500, 500]], /White was on top from the start/],
    [
      '1-0',
      [
        [140, 140],
        [140, 180],
      ],
      /White gained ground a little at a time/,
    ],
  ])('fits the result %s and the scores %j', (result, pairs, words) => {
    expect(story(result, ...pairs).remarks[0].text).toMatch(words);
  });
});

describe('a review', () => {
  test('finds the move that allows mate, and counts the mate from after each move', async () => {
    const { moves } = await reviewOf(SCHOLAR);
    const blunder = moves[5];
    expect(tellStory(moves, '1-0').deciding).toBe(blunder);
    expect(moveName(blunder)).toBe('3…Nf6??');
    expect(costText(blunder)).toMatch(/to 0%\. It allows mate in 1\.$/);
    expect(depthText(blunder)).toBe('A simple oversight: depth 1 already sees it.');
    expect(moves.slice(5).map(({ score }) => score)).toEqual([{ mate: 1 }, { mate: 0 }]);
    expect(moves[6]).toMatchObject({ loss: 0, after: 100 });
  });

  test('is the same on one searcher or two, with a first glance or without, and after a stop', async () => {
    const { review } = await reviewOf(SCHOLAR, 4000, [searcher()]);
    const stages = [];
    const onProgress = (progress) => stages.push(progress.review);
    expect(
      (await reviewOf(SCHOLAR, 4000, SEARCHERS, { glances: true, onProgress })).review,
    ).toEqual(review);
    expect(stages[6].scored.map(({ nodes }) => nodes)).toEqual(Array(7).fill(1000));
    expect(await finishReview(stages[9], SEARCHERS, BUILTIN)).toEqual(review);
  });

  test('owns up to pruning that hid a loss, and a search without it agrees', async () => {
    // The queen is given away with check.
    const { moves } = await reviewOf(
      '[FEN "r5kr/ppp3p1/1b1p1qNp/n2P1b2/8/5N2/P3QPPP/R1B1R1K1 w - - 1 23"] 23. Qe8+',
      5000,
    );
    const [{ fen, seenAt, shownAt, delay }] = markedIn(moves);
    expect(depthText(moves[0])).toMatch(RegExp(`depth ${seenAt}\\b.* That depth is with`));
    expect(depthText(moves[0])).toContain(`Pruning hides it until depth ${shownAt}.`);
    const job = { ...plainSettings(), fen, moves: [], pinned: ['e2e8'], depth: seenAt };
    const lossWithout = async (off) => {
      const { moves: all } = (await SEARCHERS[0].search({ ...job, off })).depths.at(-1);
      const [best, played] = [all[0], all.find(({ move }) => move === 'e2e8')].map(({ score }) =>
        winningChances(score, SCALES.handwritten),
      );
      return best - played;
    };
    expect(await lossWithout(delay.hiddenBy)).toBeGreaterThan(15);
    expect(await lossWithout([])).toBeLessThan(5);
  });

  test.each([
    ['a repetition', `${'Nf3 Nf6 Ng1 Ng8 '.repeat(2)} e4 Nf6 Qh5`, '6.Qh5??'],
    ['the fiftieth move', '[FEN "4k3/8/8/8/8/8/r7/3RK3 w - - 99 80"] Rc1 Rb2 Rc2', '81.Rc2??'],
  ])('goes on past %s that nobody claimed', async (_, pgn, blunder) => {
    expect(moveName((await reviewOf(pgn)).moves.at(-1))).toBe(blunder);
  });

  test('names a stalemate', async () => {
    const { moves } = await reviewOf('[FEN "7k/8/5K2/8/8/8/8/6Q1 w"] 1. Qg6');
    expect(tellStory(moves).remarks.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Stalemate: Black has no legal move/),
      expect.stringMatching(/^With 1\.Qg6\?\?, White missed mate in 1: Qg7# was the move/),
    ]);
  });

  test('takes bare kings, and a budget of one node', async () => {
    const { moves } = await reviewOf('[FEN "4k3/8/8/8/8/8/4r3/4K3 w"] Kxe2 Ke7 Ke3', 1);
    expect(moves.map(({ score, loss }) => [score, loss])).toEqual(Array(3).fill([{ cp: 0 }, 0]));
  });
});

describe('a saved review', () => {
  const NOTED =
    '[White "<script>A</script>"] 1. e4! {Mine [%clk 0:03:00] [%eval 9.9]} e5 (1... c5 {Sharper}) 2. Bc4 Nc6 3. Qh5 Nf6 $16 4. Qxf7# 1-0';

  test('keeps the user’s notes beside its own, in PGN that chess.js reads', async () => {
    const { game, moves } = await reviewOf(NOTED);
    const pgn = makeReviewPgn(game, moves, 'Plyscope');
    const chess = new Chess();
    chess.loadPgn(pgn);
    expect(chess.isCheckmate()).toBe(true);
    const comments = chess.getComments().map(({ comment }) => comment.replace(/\s+/g, ' ').trim());
    expect(comments[0]).toBe(`Mine [%clk 0:03:00] [%eval ${(moves[0].score.cp / 100).toFixed(2)}]`);
    expect(comments[5]).toMatch(/^\[%eval #1\] Blunder\. \S+ was best\. Seen at depth 1\.$/);
    const text = pgn.replace(/\s+/g, ' ');
    expect(text).toContain('1. e4 $1 ');
    expect(text).toContain('( 1... c5 { Sharper } )');
    expect(text).toMatch(/Nf6 \$4 \$16 \{[^}]+\} \( 3\.\.\. \w+ 4\./);
    expect(game.tree.children[0].data.comments).toEqual(['Mine [%clk 0:03:00] [%eval 9.9]']);
    // A second review of the saved game adds nothing.
    const again = await reviewOf(pgn);
    expect(makeReviewPgn(again.game, again.moves, 'Plyscope')).toBe(pgn);
  });

  test('leaves the user’s own mark on a mistake, however often it is reviewed', async () => {
    let pgn = SCHOLAR.replace('Nf6', 'Nf6!?');
    for (let i = 0; i < 2; i++) {
      const { game, moves } = await reviewOf(pgn, 200);
      pgn = makeReviewPgn(game, moves, 'Plyscope');
    }
    expect(pgn).toMatch(/Nf6\s\$5\s\{/);
  });

  test('is a page with the graph and each mistake, in which names stay text', async () => {
    const html = makeReviewReport([await reviewOf(NOTED)]);
    expect(html).not.toContain('<script');
    expect(html).toContain('&lt;script&gt;A');
    expect(html).toContain('<h3>3…Nf6??</h3>');
    expect(html).toContain('The loss that each depth sees');
    expect(html).not.toMatch(/NaN|undefined/);
  });
});

test.each([
  ['0-1', 2],
  ['*', 4],
])('of moves tried after a game with the result %s, it has %i plies', (result, plies) => {
  const { game } = parseGame(`1. e4 e5 ${result}`).value;
  addLine(game, ['e2e4', 'e7e5', 'g1f3']);
  addLine(game, ['e2e4', 'e7e5', 'g1f3', 'b8c6']);
  const pgn = makeGamePgn(game);
  expect(playedMoves(parseGame(pgn).value.game)).toHaveLength(plies);
  expect(pgn.match(/ended here/g) ?? []).toHaveLength(Number(plies === 2));
});

const viewOf = (query) => parseAnalyseLink(`moves=e2e4,e7e5&${query}`).value.view;

test.each([
  ['', false],
  ['review=1&show=depths', true],
  ['white=Ann', true],
  ['white=Ann&review=0', false],
  ['white=Ann&at=3&node=5', false],
  ['review=1&algorithm=bstar', false],
])('a link to moves with %j shows the review: %s', (query, shows) => {
  expect(wantsReview(viewOf(query))).toBe(shows);
});

test('a link keeps the place in a review', () => {
  const view = viewOf('ply=1&review=1&reviewer=stockfish&retry=1&ahead=1');
  expect(parseAnalyseLink(makeAnalyseLink(view).split('?')[1]).value.view).toEqual(view);
});
