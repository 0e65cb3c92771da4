// How large a small game is: its lines, its positions and its finished games, ply by ply.
import { LimitReached } from '../../engine/game/effort';
import type { Rules } from '../../engine/game/rules';

export interface Census {
  /** Lines of the full length, and the different positions that they end in. */
  leaves: number;
  positions: number;
  /** Lines of any length up to that: the tree's nodes, with its root. */
  nodes: number;
  /** The different positions among those nodes; those of them that end the game; and those that differ however they are turned. */
  allPositions: number;
  finished: number;
  upToSymmetry: () => number;
  /** The lines that end the game, by their winner. */
  games: { first: number; second: number; draw: number };
}

interface Counted<State> extends Rules<State, string> {
  sideToMove(state: State): number;
  keyOf(state: State): string;
  shapeOf: (state: State) => string;
}

/** Lines that transpose are counted together, so the work goes by positions. */
export function takeCensus<State>(
  rules: Counted<State>,
  root: State,
  plies: number,
  most: number,
): Census {
  const seen = new Map<string, State>();
  const games = { first: 0, second: 0, draw: 0 };
  let level = new Map([[rules.keyOf(root), { state: root, lines: 1 }]]);
  let [nodes, finished] = [0, 0];
  for (let ply = 0; ; ply++) {
    const next: typeof level = new Map();
    let leaves = 0;
    for (const [key, { state, lines }] of level) {
      const result = rules.result(state);
      if (!seen.has(key)) {
        seen.set(key, state);
        finished += Number(result !== null);
      }
      leaves += lines;
      const firstWins = (result === 'win') === (rules.sideToMove(state) === 0);
      if (result) games[result === 'draw' ? result : firstWins ? 'first' : 'second'] += lines;
      for (const move of result || ply === plies ? [] : rules.moves(state)) {
        const child = rules.play(state, move);
        const childKey = rules.keyOf(child);
        next.set(childKey, { state: child, lines: lines + (next.get(childKey)?.lines ?? 0) });
      }
      if (next.size > most) throw new LimitReached('memory');
    }
    nodes += leaves;
    if (ply === plies) {
      const [positions, allPositions] = [level.size, seen.size];
      const upToSymmetry = () => new Set(Array.from(seen.values(), rules.shapeOf)).size;
      return { leaves, positions, nodes, allPositions, finished, upToSymmetry, games };
    }
    level = next;
  }
}
