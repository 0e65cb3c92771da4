import { MAX_MOVES, MAX_PLY, NO_MOVE } from '../../game/game';
import { Ending } from '../../trace/events';

/** The local variables of one node. There is one frame for each ply, used again and again. */
export class Frame {
  // Set by the parent before the move is made.
  move = NO_MOVE;
  alpha = 0;
  beta = 0;
  /** Plies left to the horizon. */
  depth = 0;
  /** A `Reason` and `Note`s, for the trace. */
  notes = 0;

  // Known once the move is made.
  captured = 0;
  inCheck = false;
  /** Plies of extension on the path to here. */
  extended = 0;
  /** Whether the path to here is the start of its root move's line from the last depth. */
  onRefutation = false;

  // The loop over the node's own moves.
  readonly moves = new Int32Array(MAX_MOVES);
  readonly ranks = new Int32Array(MAX_MOVES);
  moveCount = 0;
  tried = 0;
  tableMove = NO_MOVE;
  firstAlpha = 0;
  best = 0;
  ending: Ending = Ending.Open;

  /** The best line from here. */
  readonly line = new Uint16Array(MAX_PLY);
  lineLength = 0;

  constructor(readonly ply: number) {}

  /** Makes this frame the next node to be searched. */
  plan(move: number, alpha: number, beta: number, depth: number, notes: number): void {
    this.move = move;
    this.alpha = alpha;
    this.beta = beta;
    this.depth = depth;
    this.notes = notes;
  }

  end(score: number, ending: Ending): number {
    this.ending = ending;
    return score;
  }

  adoptLine(child: Frame): void {
    const { line } = this;
    line[0] = child.move;
    for (let i = 0; i < child.lineLength; i++) line[i + 1] = child.line[i];
    this.lineLength = child.lineLength + 1;
  }
}
