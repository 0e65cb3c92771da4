// Alpha-beta for the fortress studies: many searches on one budget, which can be paused anywhere.
import type { Board } from '../../engine/chess/board';
import {
  DatabaseProbe,
  type Tablebase,
  unlessTableMissing,
} from '../../engine/databases/endgames/tablebase';
import { NODES_BETWEEN_CLOCK_CHECKS } from '../../engine/game/effort';
import { isMate } from '../../engine/game/score';
import { Deepening, type Iteration, MAX_DEPTH } from '../../engine/search/alphabeta/deepening';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { switchesWithout } from '../../engine/search/alphabeta/techniques';

/** Yields wherever it may be paused, or must wait for a table. */
export type Thinking<Result> = Generator<void, Result>;

/** Whichever runs out first. With nodes alone, the result is always the same. */
export interface Allowance {
  nodes?: number;
  time?: number;
}

interface Scope {
  lines?: number;
  only?: number[];
  onDepth?: (iteration: Iteration) => void;
}

/** Inside a search, only the tables that are built in an instant. */
const MEN_IN_SEARCH = 3;
const USE = switchesWithout([]);

export class Thinker {
  nodes = 0;
  /** Kept up by whoever runs it, as it leaves out pauses and the building of tables. */
  ms = 0;
  private readonly memory = new SearchMemory();
  private readonly databases: DatabaseProbe;

  constructor(
    readonly tablebase: Tablebase,
    private readonly allowance: Allowance,
  ) {
    this.databases = new DatabaseProbe(tablebase, MEN_IN_SEARCH);
  }

  /** The share of the allowance that is gone. */
  get spent(): number {
    const { nodes = Infinity, time = Infinity } = this.allowance;
    return Math.max(this.nodes / nodes, this.ms / time);
  }

  /** Asks again until the tables that it needs are there. */
  *patiently<Answer>(ask: () => Answer): Thinking<Answer> {
    for (;;) {
      const answer = unlessTableMissing(ask);
      if (answer !== undefined) return answer;
      yield;
    }
  }

  /** Deepens until `share` of the allowance is spent, but always finishes one depth. The board is used up. */
  *deepen(
    board: Board,
    share: number,
    { lines = 1, only, onDepth }: Scope = {},
  ): Thinking<Iteration[]> {
    const { memory, databases } = this;
    const search = new Deepening(board, { use: USE, lines, pinned: [], only, memory, databases });
    const [before, until] = [this.nodes, this.spent + share];
    const iterations: Iteration[] = [];
    while (iterations.length === 0 || (this.spent < until && iterations.length < MAX_DEPTH)) {
      const limit = search.nodes + NODES_BETWEEN_CLOCK_CHECKS;
      const iteration = yield* this.patiently(() => search.run(limit));
      this.nodes = before + search.nodes;
      if (iteration) {
        iterations.push(iteration);
        onDepth?.(iteration);
        if (lines === 1 && isMate(iteration.moves[0].score)) break;
      }
      yield;
    }
    return iterations;
  }
}
