// A best-first search, set up on chess as a job describes it.
import type { Board } from '../../engine/chess/board';
import { ChessGame } from '../../engine/chess/chess-game';
import type { DatabaseProbe } from '../../engine/databases/endgames/tablebase';
import { Effort, LimitReached } from '../../engine/game/effort';
import type { Probes } from '../../engine/game/probes';
import { NO_SCORE } from '../../engine/game/score';
import { ChessProbes } from '../../engine/search/alphabeta/chess-probes';
import type { Started } from '../../engine/search/best-first/account';
import type { Conclusion, Steps } from '../../engine/search/best-first/best-first';
import { Journal } from '../../engine/search/best-first/journal';
import { BEST_FIRST, type BestFirstAlgorithm, type Picture } from './algorithms';
import { attackerOf, DEFAULT_MEMORY, type Job } from './job';
import { boardOf, databasesOf, type Lent } from './job-search';

const NO_PROBES: Probes = { value: () => 0, valueAfterPass: () => 0 };

/** Chess, in which a database hit ends the game. The root is searched all the same, for its move. */
export function gameOn(
  board: Board,
  databases: DatabaseProbe | undefined,
  effort: Effort,
): ChessGame {
  if (!databases) return new ChessGame(board);
  return new ChessGame(board, (ply) => {
    const score = ply === 0 ? NO_SCORE : databases.scoreOf(board, ply);
    if (score !== NO_SCORE) effort.databaseHits++;
    return score;
  });
}

export class BestFirstAttempt {
  readonly started: Started<Picture>;
  readonly effort: Effort;
  pauses = 0;
  private readonly steps: Steps<Conclusion>;

  constructor(
    job: Job,
    algorithm: BestFirstAlgorithm,
    keepHistory: boolean,
    lent: Lent,
    isOutOfTime: () => boolean,
  ) {
    const board = boardOf(job);
    const definition = BEST_FIRST[algorithm];
    const effort = (this.effort = new Effort(job.nodes, isOutOfTime));
    const databases = databasesOf(job, lent);
    const { probeDepth } = definition;
    const probes =
      probeDepth === undefined
        ? NO_PROBES
        : new ChessProbes(board, effort, job.probe ?? probeDepth, databases);
    this.started = definition.start(
      {
        game: gameOn(board, databases, effort),
        probes,
        effort,
        maxBytes: (job.memory ?? DEFAULT_MEMORY) * 2 ** 20,
      },
      {
        grain: job.grain,
        threshold: job.threshold,
        longestLine: job.depth,
        rootAttacks: attackerOf(job, board.side) === board.side,
      },
    );
    if (keepHistory) this.started.search.tree.journal = new Journal();
    this.steps = this.started.search.runToEnd();
  }

  /** Searches to the next pause, or to the end. Throws `MissingTable`, after which it cannot go on. */
  resume() {
    this.pauses++;
    try {
      return this.steps.next().value;
    } catch (error) {
      if (error instanceof LimitReached) return error.limit;
      throw error;
    }
  }
}
