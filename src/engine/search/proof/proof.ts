/** One move where the attacker is to move, every move where the defender is, and a win at each end. */
export interface Proof {
  /** The move that leads here; 0 at the root. */
  move: number;
  replies: readonly Proof[];
  /** The length of its longest line, which at a database hit goes on to mate. */
  plies: number;
}

export function makeProof(move: number, replies: readonly Proof[]): Proof {
  return { move, replies, plies: Math.max(0, ...replies.map(({ plies }) => plies + 1)) };
}

/** The line in which the defender holds out longest. */
export function longestLine({ replies, plies }: Proof): number[] {
  const next = replies.find((reply) => reply.plies === plies - 1);
  return next ? [next.move, ...longestLine(next)] : [];
}
