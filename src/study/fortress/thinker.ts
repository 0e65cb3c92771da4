// Alpha-beta for the fortress studies: many searches on one budget, which can be paused anywhere.
import type { Board } from '../../engine/chess/board';
import type { Evaluation } from '../../engine/chess/chess-game';
import {
  DatabaseProbe,
  type Tablebase,
  unlessTableMissing,
} from '../../engine/databases/endgames/tablebase';
import { isMate } from '../../engine/game/score';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import type { Iteration } from '../../engine/search/core/search';
import { alphaBetaRun } from '../games/chess';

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
/** Between looks at the allowance. Another number would give other results. */
const STRIDE = 512;

export class FortressSearcher {
  nodes = 0;
  /** Kept up by whoever runs it, as it leaves out pauses and the building of tables. */
  ms = 0;
  private readonly memory = new SearchMemory();
  private readonly databases: DatabaseProbe;

  constructor(
    readonly tablebase: Tablebase,
    private readonly allowance: Allowance,
    private readonly evaluation?: Evaluation,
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
    const { memory, databases, evaluation } = this;
    // A correction history would move a score that should stand still.
    const run = alphaBetaRun(
      board,
      { lines, only, correction: 'off' },
      { memory, databases, evaluation },
    );
    const [before, until] = [this.nodes, this.spent + share];
    const iterations: Iteration[] = [];
    while (iterations.length === 0 || (this.spent < until && !run.ending)) {
      const limit = run.effort.nodes + STRIDE;
      while (!run.advance({ nodes: limit - run.effort.nodes, steps: 1 })) yield;
      this.nodes = before + run.effort.nodes;
      const { iteration } = run.search;
      if (iteration && iteration !== iterations.at(-1)) {
        iterations.push(iteration);
        onDepth?.(iteration);
        if (lines === 1 && isMate(iteration.moves[0].score)) break;
      }
      yield;
    }
    return iterations;
  }
}
