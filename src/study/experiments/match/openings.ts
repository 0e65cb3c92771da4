import { seededRandom } from '../../../engine/game/random';
import { SearchMemory } from '../../../engine/search/alphabeta/search-memory';
import type { RootMove } from '../../../engine/search/core/search';
import { alphaBetaRun } from '../../games/chess';
import { makeFen, positionKey, START_FEN } from '../../notation/fen';
import { boardOf, type GamePosition } from '../../notation/line';
import { makeUci } from '../../notation/moves';

const PLIES = 8;
/** Each move is drawn from the best few of a shallow search, within a margin in centipawns. */
const CHOICE = { depth: 2, lines: 6, margin: 60 };
/** A deeper search must then find the position level. */
const BALANCE = { depth: 6, margin: 60 };

function bestMoves(moves: string[], depth: number, lines: number): RootMove[] {
  const board = boardOf({ fen: START_FEN, moves });
  const run = alphaBetaRun(board, { depth, lines }, { memory: new SearchMemory(1) });
  run.advance();
  return run.search.iteration?.moves.slice(0, lines) ?? [];
}

/** Different, level openings without end. The same seed and version give the same ones. */
export function* balancedOpenings(seed: number): Generator<GamePosition, never> {
  const random = seededRandom(seed);
  const seen = new Set<string>();
  for (;;) {
    const moves: string[] = [];
    while (moves.length < PLIES) {
      const best = bestMoves(moves, CHOICE.depth, CHOICE.lines);
      // Far from level, the line might even end in mate.
      if (Math.abs(best[0].score) > 3 * BALANCE.margin) break;
      const sound = best.filter(({ score }) => score >= best[0].score - CHOICE.margin);
      moves.push(makeUci(sound[random.below(sound.length)].move));
    }
    const opening = { fen: START_FEN, moves };
    const key = positionKey(makeFen(boardOf(opening)));
    if (moves.length < PLIES || seen.has(key)) continue;
    seen.add(key);
    if (Math.abs(bestMoves(moves, BALANCE.depth, 1)[0].score) <= BALANCE.margin) yield opening;
  }
}
