// Marsland and Rushton's common games: where does the move that a master played stand in a program's ranking?
import * as v from 'valibot';
import { ChessGame } from '../../../engine/chess/chess-game';
import { destinationOf } from '../../../engine/chess/move';
import { countMoves, legalMoves } from '../../../engine/chess/movegen';
import { EMPTY } from '../../../engine/chess/piece';
import { Evaluator } from '../../../engine/evaluation/evaluator';
import { MAX_MOVES } from '../../../engine/game/game';
import { NO_SCORE } from '../../../engine/game/score';
import { hasDepths } from '../../../engine/search/algorithms';
import { boardOf } from '../../notation/line';
import { parseMove } from '../../notation/move-text';
import { makeUci, parseUci } from '../../notation/moves';
import { parseSquareName } from '../../notation/names';
import { phaseOf } from '../../notation/phase';
import { type Score, sideScore } from '../../notation/score';
import { type Contestant, jobFor, limitedSchema } from '../../runs/contestant';
import type { Experiment } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import { guessSearchMs, type Searcher } from '../../runs/searcher';
import type { Candidate } from '../../sets/choose-positions';

const settingsSchema = v.object({ contestants: v.pipe(v.array(limitedSchema), v.minLength(1)) });
export type MasterSettings = v.InferOutput<typeof settingsSchema>;

const decisionSchema = v.object({
  fen: v.string(),
  id: v.optional(v.string()),
  game: v.optional(v.number()),
  played: v.string(),
  /** Whether it takes back on the square where the last move captured. */
  recapture: v.boolean(),
});
export type Decision = v.InferOutput<typeof decisionSchema>;

/** How many moves scored better than the one played, and how many the same, itself included. */
const rankSchema = v.object({
  depth: v.nullable(v.number()),
  better: v.number(),
  tied: v.number(),
});
export type Rank = v.InferOutput<typeof rankSchema>;

const rowSchema = v.object({
  legalMoves: v.number(),
  /** By the built-in evaluation, with no search. */
  static: rankSchema,
  /** For each contestant, one for each depth; or one with no depth, for a search that has none. */
  ranks: v.array(v.array(rankSchema)),
});
export type MasterRow = v.InferOutput<typeof rowSchema>;
export type MasterRun = LabRun<MasterSettings, Decision, MasterRow>;

/** Games give their middlegame positions. A lone position gives its `sm` or `bm`, or the move that follows it. */
export function readDecision({
  position: { fen, id, game },
  entry: { moves, ops },
  ply,
  lastVictim,
}: Candidate): Decision | null {
  if (game !== undefined && phaseOf(fen) === 'Endgame') return null;
  const board = boardOf({ fen, moves: [] });
  const named = [ops.sm ?? ops.bm ?? []].flat().at(0);
  const move =
    ply < moves.length
      ? parseUci(board, moves[ply])
      : named === undefined
        ? null
        : parseMove(board, String(named));
  if (!move?.ok) return null;
  const recapture =
    lastVictim !== EMPTY &&
    destinationOf(move.value) === parseSquareName(moves[ply - 1].slice(2, 4));
  return { fen, id, game, played: makeUci(move.value), recapture };
}

export function rankOf(scores: Map<string, number>, played: string, depth: number | null): Rank {
  const own = scores.get(played) ?? -Infinity;
  const all = [...scores.values()];
  return {
    depth,
    better: all.filter((score) => score > own).length,
    tied: all.filter((score) => score === own).length,
  };
}

/** A tie is broken by lot, so it counts for its chance. */
export const chanceInWindow = ({ better, tied }: Rank, size: number): number =>
  Math.max(0, Math.min(1, (size - better) / tied));

export const randomChance = (moves: number, size: number): number => Math.min(size, moves) / moves;

const evaluator = new Evaluator(false);

function staticScores(fen: string): Map<string, number> {
  const game = new ChessGame(boardOf({ fen, moves: [] }), evaluator);
  return new Map(
    legalMoves(game.board).map((move) => {
      game.play(move);
      const end = game.terminalScore(1);
      const score = end === NO_SCORE ? game.evaluate() : end;
      game.undo();
      return [makeUci(move), -score];
    }),
  );
}

/** For a search that cannot score every move at once: each move's position is searched by itself, a ply less deeply. */
async function rankOneByOne(
  searcher: Searcher,
  contestant: Contestant,
  { fen, played }: Decision,
): Promise<Rank> {
  const board = boardOf({ fen, moves: [] });
  const byDepth = hasDepths(contestant.algorithm) && contestant.depth !== undefined;
  const depth = byDepth ? Math.max(1, (contestant.depth ?? 1) - 1) : contestant.depth;
  const scores = new Map<string, number>();
  for (const move of legalMoves(board).map(makeUci)) {
    const { result } = await searcher.search({
      ...jobFor(contestant, { fen, moves: [move] }),
      depth,
    });
    const score: Score = result?.score ?? { cp: 0 };
    scores.set(move, result?.reason === 'checkmate' ? Infinity : sideScore(score, board.side));
  }
  return rankOf(scores, played, byDepth ? (depth ?? 0) + 1 : null);
}

async function ranksOf(
  searcher: Searcher,
  contestant: Contestant,
  decision: Decision,
): Promise<Rank[]> {
  const { fen, played } = decision;
  const board = boardOf({ fen, moves: [] });
  const { depths } = !hasDepths(contestant.algorithm)
    ? { depths: [] }
    : await searcher.search({ ...jobFor(contestant, { fen, moves: [] }), lines: MAX_MOVES });
  const whole = depths.filter(({ moves }) => moves.length === countMoves(board));
  if (whole.length === 0) return [await rankOneByOne(searcher, contestant, decision)];
  const ranks = whole.map(({ depth, moves }) =>
    rankOf(
      new Map(moves.map(({ move, score }) => [move, sideScore(score, board.side)])),
      played,
      depth,
    ),
  );
  // Under a limit on nodes or time, positions end at different depths, and only the last is comparable.
  return contestant.depth ? ranks : [{ ...ranks[ranks.length - 1], depth: null }];
}

export const masterMoves: Experiment<MasterSettings, Decision, MasterRow> = {
  id: 'master-moves',
  units: 'positions',
  schemas: { settings: settingsSchema, task: decisionSchema, row: rowSchema },
  contestants: ({ contestants }) => contestants,
  takesTurns: true,
  keyOf: ({ fen, played }) => `${fen} ${played}`,
  async perform(decision, { contestants }, lane) {
    const scores = staticScores(decision.fen);
    const ranks = [];
    for (const [seat, contestant] of contestants.entries())
      ranks.push(await ranksOf(lane[seat], contestant, decision));
    return { legalMoves: scores.size, static: rankOf(scores, decision.played, 0), ranks };
  },
  async guessMs({ fen }, { contestants }, lane) {
    const game = { fen, moves: [] };
    let ms = 0;
    for (const [seat, own] of contestants.entries())
      ms +=
        (!hasDepths(own.algorithm) ? countMoves(boardOf(game)) : 1) *
        (await guessSearchMs(lane[seat], { ...jobFor(own, game), lines: MAX_MOVES }));
    return ms;
  },
};
