// What a way of using several processors is given, and what it gives back.
import type { Board } from '../../chess/board';
import type { Evaluation } from '../../chess/chess-game';
import { legalMoves } from '../../chess/movegen';
import { Effort } from '../../game/effort';
import { Root } from '../alphabeta/root';
import { type Memory, SearchMemory } from '../alphabeta/search-memory';
import type { Switches } from '../alphabeta/techniques';
import type { RootMove } from '../core/search';
import { ChessStrand } from './chess-strand';
import type { Machine, Processor } from './machine';

export interface Problem {
  /** A new board in the position, which has a legal move. */
  board: () => Board;
  use: Switches;
  evaluation: Evaluation;
  depth: number;
  /** The size of a table that is not spread, if not the usual one. */
  megabytes?: number;
}

export interface Choice extends Pick<RootMove, 'move' | 'score' | 'line'> {
  depth: number;
  /** What Minix has said that still counts. */
  advice?: 'veto' | 'win';
}

/** Sets the machine going, and halts it at the last depth. Returns what tells its choice at any time. */
export type Start = (job: Job) => () => Choice;

export const choiceAt = (root: Root): Choice => ({
  ...root.bestSoFar(),
  depth: root.iteration?.depth ?? 0,
});

/** A problem on a machine. */
export class Job {
  /** Of all processors. */
  readonly effort = new Effort();
  readonly moves: number[];

  constructor(
    readonly problem: Problem,
    readonly machine: Machine,
  ) {
    this.moves = legalMoves(problem.board());
  }

  newMemory(): SearchMemory {
    return new SearchMemory(this.problem.megabytes);
  }

  newRoot(): Root {
    return new Root(this.moves, this.problem.use);
  }

  /** The root whose choice is the machine's. */
  newMainRoot(): Root {
    const root = this.newRoot();
    if (this.machine.timeline) this.machine.timeline.watched = root;
    return root;
  }

  newStrand(memory: Memory, evaluation = this.problem.evaluation): ChessStrand {
    const { board, use } = this.problem;
    return new ChessStrand(
      board(),
      use,
      this.effort,
      { evaluation, memory },
      this.machine.timeline,
    );
  }

  /** Notes that the machine has completed a depth. False if that was the last. */
  goesOnAfter(depth: number): boolean {
    this.machine.timeline?.mark('depth', [], depth);
    this.machine.isHalted = depth >= this.problem.depth;
    return !this.machine.isHalted;
  }
}

/** A processor that searches a root of its own, depth after depth. */
export class Soloist {
  private isBusy = false;

  /** `onDepth` is called at the end of each, and may start another. */
  constructor(
    private readonly processor: Processor,
    private readonly strand: ChessStrand,
    readonly root: Root,
    private readonly onDepth: (moves: RootMove[], depth: number) => void,
  ) {}

  /** Any depth that it had begun is dropped. */
  search(depth: number, choose?: (queue: RootMove[]) => RootMove[]): void {
    this.root.begin(depth, choose);
    this.strand.searchRoot(this.root);
    if (!this.isBusy) this.processor.work(this.turn);
    this.isBusy = true;
  }

  private readonly turn = (): void => {
    if (!this.strand.step()) {
      this.processor.work(this.turn);
      return;
    }
    this.isBusy = false;
    const { moves, depth } = this.root.end();
    this.onDepth(moves, depth);
  };
}
