// Kittinger's stock sacrifices, off and on: where a sacrifice is sound, where it is not, and in a match.
import { readFileSync } from 'node:fs';
import { legalMoves } from '../../src/engine/chess/movegen';
import { seededRandom } from '../../src/engine/game/random';
import { isStockSacrifice } from '../../src/engine/search/alphabeta/stock-sacrifices';
import { losesExchange } from '../../src/engine/chess/exchange';
import type { Standing } from '../../src/study/experiments/match/standing';
import { centipawnsOf } from '../../src/study/fortress/thresholds';
import type { Result } from '../../src/study/jobs/reports';
import { makeFen } from '../../src/study/notation/fen';
import { boardOf } from '../../src/study/notation/line';
import { makeUci } from '../../src/study/notation/moves';
import { makeEloText, makeShareText } from '../../src/study/stats/elo';
import { UciClient } from '../../src/study/uci/client';
import { cliRecords } from '../cli-records';
import { dataPath, hasData, NO_DATA } from '../outside-data';
import { kept } from '../scratch';
import { timedCommand } from './command';
import { searchAfresh, setupFor, STOCKFISH } from './peers';
import { reportAside } from './report';

interface Offer {
  fen: string;
  move: string;
  isSound: boolean;
}

const [EACH, MOST_TRIED] = [30, 1500];
const [JUDGE_NODES, GLANCE_NODES] = [100_000, 10_000];
/** In centipawns: a sound sacrifice gains at least this, and an unsound one loses as much. */
const CLEAR = 100;
const BUDGETS = [1000, 10_000, 50_000];
const MATCH = ['--nodes=3000', '--games=200', '--seed=1', '--adjudicate'];

/** Masters seldom allow a sound one, so each position of their games is followed by one move at random. */
async function candidates(): Promise<Omit<Offer, 'isSound'>[]> {
  const games = [readFileSync(dataPath('world-championships.pgn'), 'utf8')];
  const records = await cliRecords<{ fen: string }>('position', 'positions', games, [
    '--plies=all',
  ]);
  const random = seededRandom(21);
  const found = [...new Set(records.map(({ fen }) => fen))].flatMap((fen) => {
    const board = boardOf({ fen, moves: [] });
    const moves = legalMoves(board);
    if (moves.length === 0) return [];
    board.play(moves[random.below(moves.length)]);
    const move = legalMoves(board).find(
      (own) => isStockSacrifice(board, own) && losesExchange(board, own, 0),
    );
    return move ? [{ fen: makeFen(board), move: makeUci(move), order: random.bits() }] : [];
  });
  return found.sort((a, b) => a.order - b.order).slice(0, MOST_TRIED);
}

async function label(): Promise<Offer[]> {
  const judge = new UciClient({ ...setupFor(STOCKFISH), patience: Infinity });
  await judge.greet();
  const offers: Offer[] = [];
  for (const { fen, move } of await candidates()) {
    const board = boardOf({ fen, moves: [] });
    const others = legalMoves(board)
      .map(makeUci)
      .filter((own) => own !== move);
    const scoreOf = async (searchmoves: string[], nodes: number): Promise<number> =>
      (1 - 2 * board.side) *
      centipawnsOf((await searchAfresh(judge, fen, { nodes, searchmoves })).score ?? { cp: 0 });
    const count = (isSound: boolean): number =>
      offers.filter((own) => own.isSound === isSound).length;
    if (count(true) >= EACH) break;
    if (count(false) >= EACH && (await scoreOf([move], GLANCE_NODES)) < CLEAR) continue;
    if (
      count(false) >= EACH &&
      (await searchAfresh(judge, fen, { nodes: 2 * GLANCE_NODES })).move !== move
    )
      continue;
    const gain = (await scoreOf([move], JUDGE_NODES)) - (await scoreOf(others, JUDGE_NODES));
    if (Math.abs(gain) >= CLEAR && count(gain > 0) < EACH)
      offers.push({ fen, move, isSound: gain > 0 });
  }
  judge.close();
  return offers;
}

export async function benchSacrifices(): Promise<void> {
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  const offers = await kept('sacrifices', label);
  for (const isSound of [true, false]) {
    const some = offers.filter((own) => own.isSound === isSound);
    for (const nodes of BUDGETS) {
      const counts = [];
      for (const state of ['off', 'on']) {
        const options = [`--nodes=${nodes}`, `--sacrifices=${state}`];
        const results = await cliRecords<Result>(
          'result',
          'analyse',
          some.map(({ fen }) => fen),
          options,
        );
        counts.push(
          `${state} ${results.filter(({ bestMove }, i) => bestMove === some[i].move).length}`,
        );
      }
      reportAside(
        `${isSound ? 'Sound' : 'Unsound'} sacrifices played, of ${some.length}, at ${nodes} nodes`,
        counts.join(', '),
      );
    }
  }
  const { stdout } = timedCommand(['match', '--json', '--first-sacrifices=on', ...MATCH]);
  const { games, score, elo } = JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as Standing;
  reportAside(`${games} games, on against off`, `${makeShareText(score)}, Elo ${makeEloText(elo)}`);
}
