import { MAX_MOVES, NO_MOVE } from '../../game/game';
import { INFINITE, MAX_PLY, NO_SCORE } from '../../game/score';
import { Ending, type Reason, reasonOf } from '../../trace/events';

/** The local variables of one node. There is one frame for each ply, used again and again. */
export class Frame {
  // Set by the parent before the move is made.
  move = NO_MOVE;
  inCheck = false;
  alpha = 0;
  beta = 0;
  /** Plies left to the horizon: 0 on it, and -1 where quiet checks are no longer tried. */
  depth = 0;
  /** A `Reason` and `Note`s, for the trace. */
  notes = 0;
  /** Whether one of its moves is expected to reach β. */
  expectsCut = false;

  // Known once the move is made.
  captured = 0;
  /** The man that moved and its new square, as an index into the histories. */
  arrival = 0;
  /** Plies of extension on the path to here. */
  extended = 0;
  /** The evaluation, or `NO_SCORE` if it is not needed or the king is in check. */
  staticScore = NO_SCORE;
  /** The part of it that is the correction history's, and where that was found. */
  correction = 0;
  pawnSlot = 0;
  pieceSlot = 0;
  moveSlot = 0;
  /** The evaluation, or the bound that the table holds if that says more. */
  estimate = NO_SCORE;
  /** Whether the evaluation is higher than on the same side's last turn. */
  improving = false;
  /** Whether the evaluation finds its king under attack. */
  inDanger = false;
  /** Whether the enemy's king was, when that was last looked at. */
  attacks = false;
  /** Whether passing was seen to allow a mate. */
  threatened = false;

  // The loop over the node's own moves. Those before `picked` are done with.
  readonly moves: Int32Array;
  readonly ranks: Int32Array;
  moveCount = 0;
  picked = 0;
  /** The moves that are to be listed next. */
  stage = 0;
  /** How many of the picked moves were searched. */
  tried = 0;
  tableMove = NO_MOVE;
  refutation = NO_MOVE;
  firstAlpha = 0;
  best = 0;
  bestMove = NO_MOVE;
  ending: Ending = Ending.Open;

  /** The best line from here. */
  readonly line: Int32Array;
  lineLength = 0;

  constructor(
    readonly ply: number,
    cells: Int32Array,
  ) {
    this.moves = cells.subarray(0, MAX_MOVES);
    this.ranks = cells.subarray(MAX_MOVES, 2 * MAX_MOVES);
    this.line = cells.subarray(2 * MAX_MOVES);
  }

  /** Sets the terms on which this frame's move is searched next. */
  plan(alpha: number, beta: number, depth: number, notes: number): void {
    this.alpha = alpha;
    this.beta = beta;
    this.depth = depth;
    this.notes = notes;
  }

  /** Forgets the last node at this ply. */
  reset(): void {
    this.firstAlpha = this.alpha;
    this.best = -INFINITE;
    this.bestMove = this.tableMove = NO_MOVE;
    this.staticScore = this.estimate = NO_SCORE;
    this.improving = this.inDanger = this.threatened = false;
    this.lineLength = this.correction = 0;
  }

  /** Adds a ply, if the `Note` gives a reason. */
  extend(reason: number): void {
    if (reason === 0) return;
    this.notes |= reason;
    this.depth++;
    this.extended++;
  }

  deepenFor(reason: Reason, plies: number): void {
    this.notes += reason - reasonOf(this.notes);
    this.depth += plies;
    this.extended += plies;
  }

  end(score: number, ending: Ending): number {
    this.ending = ending;
    return score;
  }

  adoptLine(child: Frame): void {
    const { line } = this;
    line[0] = this.bestMove = child.move;
    for (let i = 0; i < child.lineLength; i++) line[i + 1] = child.line[i];
    this.lineLength = child.lineLength + 1;
  }
}

const CELLS = 2 * MAX_MOVES + MAX_PLY;

/** A frame for each ply. They share one buffer, as a game makes them anew for every move. */
export function makeFrames(): Frame[] {
  const cells = new Int32Array((MAX_PLY + 1) * CELLS);
  const frames = [];
  for (let ply = 0; ply <= MAX_PLY; ply++)
    frames.push(new Frame(ply, cells.subarray(ply * CELLS, (ply + 1) * CELLS)));
  return frames;
}
