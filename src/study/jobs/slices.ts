/** Milliseconds from any fixed moment. */
export type Clock = () => number;

/** How much one call may search. With no limit it runs to the end. */
export interface Budget {
  ms?: number;
  nodes?: number;
  /** Expansions of a best-first search. */
  steps?: number;
}
