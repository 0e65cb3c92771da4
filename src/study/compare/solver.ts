// The referee of a small game: alpha-beta, until it knows what each chosen move comes to.
import type { Situation } from '../games/games';
import { plainSettings } from '../jobs/job';
import type { Result } from '../jobs/reports';
import { positionIn } from '../jobs/run';
import { makeShortCountText } from '../notation/numbers';
import { type Hosts, searchCourse } from './compare';
import { MOST_SCORE, type Ruling } from './referee';

/** For each position. It is enough for Connect Four on six columns by four rows. */
const MOST_NODES = 5_000_000;
const OUTCOMES = ['loses', 'draws', 'wins'] as const;

export const NO_SOLUTION = `The referee could not solve this position in ${makeShortCountText(MOST_NODES)} nodes, so no move is judged.`;

/** Null if the game is over, or too large to solve. A draw for a win counts as a loss of `MOST_SCORE`. */
export async function solve(
  search: Hosts['search'],
  { game, size, fen, moves }: Situation,
  results: readonly Result[],
): Promise<Ruling | null> {
  const job = {
    ...plainSettings('alphabeta', { nodes: MOST_NODES }),
    game,
    size,
    fen,
    moves,
    pinned: [],
  };
  const resultAfter = async (...line: string[]): Promise<Result> =>
    (await searchCourse({ ...job, moves: [...moves, ...line] }, 'The referee', search)).result;
  const mover = positionIn(job).side === 0 ? 'first' : 'second';
  const rank = ({ winner }: Result): number => (winner === 'draw' ? 1 : winner === mover ? 2 : 0);

  const own = await resultAfter();
  if (!own.winner || !own.bestMove || !own.score) return null;
  const ranks = new Map([[own.bestMove, rank(own)]]);
  for (const { bestMove } of results) {
    if (!bestMove || ranks.has(bestMove)) continue;
    // Where all is lost, no move needs a search.
    const after = rank(own) === 0 ? own : await resultAfter(bestMove);
    if (!after.winner) return null;
    ranks.set(bestMove, rank(after));
  }
  const byMove = <Value>(value: (rank: number) => Value) =>
    Object.fromEntries([...ranks].map(([move, its]) => [move, value(its)]));
  return {
    ...{ move: own.bestMove, score: own.score, nodes: own.nodes, depth: own.depth, byProof: false },
    losses: byMove((its) => MOST_SCORE * (rank(own) - its)),
    outcomes: byMove((its) => OUTCOMES[its]),
  };
}
