// Quiet positions from master games, with every move scored by Stockfish.
import { readFileSync } from 'node:fs';
import { legalMoves } from '../../src/engine/chess/movegen';
import { seededRandom } from '../../src/engine/game/random';
import { centipawnsOf } from '../../src/study/fortress/thresholds';
import { boardOf, moveSan } from '../../src/study/notation/line';
import { UciClient } from '../../src/study/uci/client';
import { cliRecords } from '../cli-records';
import { dataPath } from '../outside-data';
import { kept } from '../scratch';
import { searchAfresh, setupFor, STOCKFISH } from './peers';

export interface QuietPosition {
  fen: string;
  /** In centipawns against the best move, by move. */
  losses: Record<string, number>;
}

/** The searches' constants were chosen on the first. Each is drawn from one game in `every`. */
const SETS = { tuning: { size: 600, every: 1 }, 'held-out': { size: 1000, every: 2 } };
type SetName = keyof typeof SETS;

const JUDGE_DEPTH = 10;
/** In centipawns: the position is about level, and more than one move is playable. */
const [MOST_LEAD, MOST_GAP] = [150, 100];
/** One blunder must not outweigh a hundred positions. */
const MOST_LOSS = 300;

async function label({ size, every }: (typeof SETS)[SetName]): Promise<QuietPosition[]> {
  const games = readFileSync(dataPath('world-championships.pgn'), 'utf8')
    .split(/(?=\[Event )/)
    .filter((_, i) => (i + 1) % every === 0);
  const records = await cliRecords<{ fen: string }>('position', 'positions', games, [
    '--plies=all',
  ]);
  const fens = [...new Set(records.map(({ fen }) => fen))].filter((fen) => {
    const move = Number(fen.split(' ')[5]);
    return move >= 12 && move <= 40;
  });
  const judge = new UciClient({ ...setupFor(STOCKFISH), patience: Infinity });
  await judge.greet();
  const random = seededRandom(18);
  const positions: QuietPosition[] = [];
  while (positions.length < size) {
    const [fen] = fens.splice(random.below(fens.length), 1);
    const board = boardOf({ fen, moves: [] });
    if (board.inCheck()) continue;
    judge.askForLines(1);
    const glance = await searchAfresh(judge, fen, { depth: JUDGE_DEPTH });
    if (
      /[x+=]/.test(moveSan(fen, glance.move)) ||
      Math.abs(centipawnsOf(glance.score ?? { mate: 1 })) > MOST_LEAD
    )
      continue;
    judge.askForLines(legalMoves(board).length);
    const scores = new Map<string, number>();
    await searchAfresh(judge, fen, { depth: JUDGE_DEPTH }, ({ found }) => {
      if (found)
        scores.set(found.report.move, (1 - 2 * board.side) * centipawnsOf(found.report.score));
    });
    const [best, second] = [...scores.values()].sort((a, b) => b - a);
    const losses = [...scores].map(
      ([move, score]) => [move, Math.min(MOST_LOSS, best - score)] as const,
    );
    if (best - second <= MOST_GAP) positions.push({ fen, losses: Object.fromEntries(losses) });
  }
  judge.close();
  return positions;
}

export const quietSet = (name: SetName): Promise<QuietPosition[]> =>
  kept(`quiet-${name}`, () => label(SETS[name]));

export async function heldOutSet(): Promise<QuietPosition[]> {
  const [tuning, all] = [await quietSet('tuning'), await quietSet('held-out')];
  return all.filter(({ fen }) => !tuning.some((seen) => seen.fen === fen));
}
