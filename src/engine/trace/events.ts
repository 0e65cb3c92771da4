/**
 * What a depth-first search reports about itself. Each `enter` is matched by one `leave`.
 * Windows and scores are for the side to move at the node.
 */
export interface Tracer {
  enter(move: number, alpha: number, beta: number, depth: number, notes: number): void;
  /** `notes` are those given to `enter`, and any gained since. */
  leave(score: number, ending: Ending, notes: number): void;
}

/** Why the search left a node. */
export const Ending = {
  /** It has not left yet. */
  Open: 0,
  Exact: 1,
  CutOff: 2,
  FailLow: 3,
  TableHit: 4,
  NullMove: 5,
  MateDistance: 6,
  Horizon: 7,
  Exchange: 8,
  StandPat: 9,
  Quiet: 10,
  Checkmate: 11,
  Stalemate: 12,
  Repetition: 13,
  FiftyMoves: 14,
  InsufficientMaterial: 15,
  Futility: 16,
  Database: 17,
  /** Of another game than chess. */
  GameOver: 18,
} as const;
export type Ending = (typeof Ending)[keyof typeof Ending];

/** Why a move was tried when it was: the low four bits of a node's notes. */
export const Reason = {
  Generated: 0,
  LastDepth: 1,
  Table: 2,
  Refutation: 3,
  Capture: 4,
  Killer: 5,
  History: 6,
  LosingCapture: 7,
  NullMove: 8,
  Check: 9,
  Sacrifice: 10,
} as const;
export type Reason = (typeof Reason)[keyof typeof Reason];
export const reasonOf = (notes: number): Reason => (notes & 15) as Reason;

/** The other bits of a node's notes. */
export const Note = {
  Scout: 1 << 4,
  Research: 1 << 5,
  CheckExtension: 1 << 6,
  SingleReplyExtension: 1 << 7,
  RecaptureExtension: 1 << 8,
  /** Reached by a move of the quiescence search. */
  Quiescence: 1 << 9,
  Reduced: 1 << 10,
  Aspiration: 1 << 11,
  /** Tried before all of its parent's moves were listed. */
  Staged: 1 << 12,
  // These three are gained inside the node.
  SkippedFutile: 1 << 13,
  SkippedLate: 1 << 14,
  /** Searched a ply less deeply, as the table had no move for it. */
  Unguided: 1 << 15,
} as const;
