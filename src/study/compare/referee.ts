// Another engine scores the moves that the searches chose, on a larger budget than any of them had.
import { centipawnsOf } from '../fortress/thresholds';
import type { OtherEngine } from '../jobs/engines';
import type { MoveReport, Result } from '../jobs/reports';
import { boardOf, type GamePosition } from '../notation/line';
import type { Score } from '../notation/score';
import { scoreAfter } from '../uci/after-move';
import type { KeptEngine, UciClient } from '../uci/client';

export interface Ruling {
  /** Stockfish unless given. */
  engine?: OtherEngine;
  /** The referee's own move, and its score. */
  move: string;
  score: Score;
  /** Its budget for finding that, and the depth at which all the moves were then scored. */
  nodes: number;
  depth: number;
  /** Whether that score is a mate which a search proved, and the referee did not see. */
  byProof: boolean;
  /** In centipawns, by move. */
  losses: Record<string, number>;
  /** In a small game, which the referee has solved: what each move comes to for its maker. */
  outcomes?: Record<string, 'wins' | 'draws' | 'loses'>;
}

const LEAST_NODES = 1_000_000;
/** In centipawns. Past it a game is won whatever the figure, and a mate counts as this. */
export const MOST_SCORE = 1000;

/** Null if the game is over. */
export async function referee(
  judge: KeptEngine,
  position: GamePosition,
  results: readonly Result[],
  leastNodes = LEAST_NODES,
): Promise<Ruling | null> {
  if (results.some(({ outcome }) => outcome === 'game-over')) return null;
  const nodes = Math.max(leastNodes, ...results.map((result) => 2 * result.nodes));
  const engine = await judge.fresh();
  engine.askForLines(1);
  const own = await engine.search(position, { nodes });
  const searchmoves = [
    ...new Set([own.move, ...results.flatMap(({ bestMove }) => bestMove ?? [])]),
  ];
  const scores = new Map([[own.move, own.score ?? { cp: 0 }]]);
  // Scores drift with depth, so all the moves are scored in one search.
  const depth = Math.max(1, own.depth);
  if (searchmoves.length > 1) {
    const rounds: Map<string, Score>[] = [];
    engine.askForLines(searchmoves.length);
    await engine.search(
      position,
      { depth, searchmoves, nodes: nodes * searchmoves.length },
      ({ found, depth: at = 0 }) => {
        if (found) (rounds[at] ??= new Map()).set(found.report.move, found.report.score);
      },
    );
    const whole = rounds.findLastIndex((round?: typeof scores) =>
      searchmoves.every((move) => round?.has(move)),
    );
    if (whole >= 0) return rule(rounds[whole], results, position, nodes, whole);
    for (const move of searchmoves) {
      const report = await scoreAfter(position, move, (after) =>
        bestLine(engine, after, depth - 1),
      );
      if (!report) throw new Error(engine.report('did not score every move'));
      scores.set(move, report.score);
    }
  }
  return rule(scores, results, position, nodes, depth);
}

async function bestLine(engine: UciClient, position: GamePosition, depth: number) {
  let line: MoveReport | undefined;
  engine.askForLines(1);
  await engine.search(position, { depth: Math.max(1, depth) }, ({ found }) => {
    line = found?.report ?? line;
  });
  return line;
}

function rule(
  own: Map<string, Score>,
  results: readonly Result[],
  position: GamePosition,
  nodes: number,
  depth: number,
): Ruling {
  const sign = 1 - 2 * boardOf(position).side;
  const worth = (score: Score): number =>
    Math.max(-MOST_SCORE, Math.min(MOST_SCORE, sign * centipawnsOf(score)));
  const mates = (score: Score | null | undefined): score is Score =>
    !!score && 'mate' in score && sign * score.mate > 0;
  // A checked proof outranks the referee.
  const proved = results.flatMap(({ outcome, bestMove, score }) =>
    outcome === 'proved' && bestMove && mates(score) && !mates(own.get(bestMove))
      ? [[bestMove, score] as const]
      : [],
  );
  const scores = new Map([...own, ...proved]);
  const [[move, score]] = [...scores].sort(([, a], [, b]) => worth(b) - worth(a));
  const losses = [...scores].map(([one, its]) => [one, worth(score) - worth(its)] as const);
  return {
    move,
    score,
    nodes,
    depth,
    byProof: score !== own.get(move),
    losses: Object.fromEntries(losses),
  };
}
