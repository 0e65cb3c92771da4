import { seededRandom } from '../../../engine/game/random';
import { Deepening, type RootMove } from '../../../engine/search/alphabeta/deepening';
import { SearchMemory } from '../../../engine/search/alphabeta/search-memory';
import { switchesWithout } from '../../../engine/search/alphabeta/techniques';
import { boardOf } from '../../jobs/job-search';
import type { GamePosition } from '../../jobs/link-fields';
import { makeFen, positionKey, START_FEN } from '../../notation/fen';
import { makeUci } from '../../notation/moves';

const PLIES = 8;
/** Each move is drawn from the best few of a shallow search, within a margin in centipawns. */
const CHOICE = { depth: 2, lines: 6, margin: 60 };
/** A deeper search must then find the position level. */
const BALANCE = { depth: 6, margin: 60 };

function bestMoves(moves: string[], depth: number, lines: number): RootMove[] {
  const search = new Deepening(boardOf({ fen: START_FEN, moves }), {
    use: switchesWithout([]),
    lines,
    pinned: [],
    memory: new SearchMemory(1),
  });
  for (;;) {
    const iteration = search.run(Infinity);
    if (iteration?.depth === depth) return iteration.moves.slice(0, lines);
  }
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
