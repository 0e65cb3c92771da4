// A table's entry is one byte: a draw, no position at all, or 1 + the plies to mate or conversion.
// The side to move wins if the plies are odd, and loses if they are even.

export const DRAWN = 0;
export const ILLEGAL = 255;

export const entryOf = (plies: number): number => plies + 1;
export const pliesOf = (entry: number): number => entry - 1;
export const isWin = (entry: number): boolean => entry !== DRAWN && (entry & 1) === 0;

/** The entry of a position whose move leads to one with `entry`. */
export const oneBack = (entry: number): number => (entry === DRAWN ? DRAWN : entry + 1);

/** Higher is better for the side to move: a quick win, a slow one, a draw, a slow loss, a quick one. */
export const meritOf = (entry: number): number =>
  entry === DRAWN ? 0 : isWin(entry) ? ILLEGAL - entry : entry - ILLEGAL;

/**
 * What a converting move is worth to the mover, given its entry by mate. Like Thompson's, the
 * distance counts the winner's moves, so a conversion that the loser must make adds nothing.
 */
export const converted = (entry: number): number =>
  entry === DRAWN || entry === ILLEGAL ? entry : entryOf(Number(isWin(entry)));
