// Marsland and Rushton's common games: where does the move that a master played stand in a program's ranking?
import { sum } from 'simple-statistics';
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
import { fieldSchema, type FieldSettings, jobFor } from '../../runs/contestant';
import { type Experiment, inTurn, pairUp, type Player } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import { guessSearchMs } from '../../runs/searcher';
import type { Candidate } from '../../sets/choose-positions';

export const decisionSchema = v.object({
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
export type MasterRun = LabRun<FieldSettings, Decision, MasterRow>;

/** Games give their middlegame positions. A lone position gives its `sm` or `bm`, or the move that follows it. */
export function readDecision({ position, entry, ply, lastVictim }: Candidate): Decision | null {
  const [{ fen, id, game }, { moves, ops }] = [position, entry];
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
async function rankOneByOne({ searcher, contestant }: Player, decision: Decision): Promise<Rank> {
  const { fen, played } = decision;
  const board = boardOf({ fen, moves: [] });
  const byDepth = hasDepths(contestant.algorithm) && contestant.depth !== undefined;
  const depth = byDepth ? Math.max(1, (contestant.depth ?? 1) - 1) : contestant.depth;
  const scores = new Map<string, number>();
  for (const move of legalMoves(board).map(makeUci)) {
    const job = { ...jobFor(contestant, { fen, moves: [move] }), depth };
    const { result } = await searcher.search(job);
    const score: Score = result?.score ?? { cp: 0 };
    scores.set(move, result?.reason === 'checkmate' ? Infinity : sideScore(score, board.side));
  }
  return rankOf(scores, played, byDepth ? (depth ?? 0) + 1 : null);
}

async function rankByDepth(player: Player, decision: Decision): Promise<Rank[]> {
  const [{ searcher, contestant }, { fen, played }] = [player, decision];
  const board = boardOf({ fen, moves: [] });
  const { depths } = !hasDepths(contestant.algorithm)
    ? { depths: [] }
    : await searcher.search({ ...jobFor(contestant, { fen, moves: [] }), lines: MAX_MOVES });
  const whole = depths.filter(({ moves }) => moves.length === countMoves(board));
  if (whole.length === 0) return [await rankOneByOne(player, decision)];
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

export const masterMoves: Experiment<FieldSettings, Decision, MasterRow> = {
  id: 'master-moves',
  units: 'positions',
  schemas: { settings: fieldSchema, task: decisionSchema, row: rowSchema },
  contestants: ({ contestants }) => contestants,
  takesTurns: true,
  taskKey: ({ fen, played }) => `${fen} ${played}`,
  async perform(decision, settings, lane) {
    const scores = staticScores(decision.fen);
    const ranks = await inTurn(pairUp(settings, lane), (player) => rankByDepth(player, decision));
    return { legalMoves: scores.size, static: rankOf(scores, decision.played, 0), ranks };
  },
  async guessMs({ fen }, settings, lane) {
    const game = { fen, moves: [] };
    const times = await inTurn(pairUp(settings, lane), async ({ searcher, contestant }) => {
      const ms = await guessSearchMs(searcher, { ...jobFor(contestant, game), lines: MAX_MOVES });
      return hasDepths(contestant.algorithm) ? ms : ms * countMoves(boardOf(game));
    });
    return sum(times);
  },
};
