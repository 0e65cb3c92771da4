// A test suite: each contestant searches each position, and is scored by its EPD operations.
import * as v from 'valibot';
import type { Board } from '../../../engine/chess/board';
import { seeksProof } from '../../../engine/search/algorithms';
import { TECHNIQUES } from '../../../engine/search/alphabeta/techniques';
import type { Job } from '../../jobs/job';
import type { Moment, Result } from '../../jobs/reports';
import type { Operations } from '../../notation/epd';
import { boardOf } from '../../notation/line';
import { parseMove } from '../../notation/move-text';
import { makeUci } from '../../notation/moves';
import { unwrap } from '../../notation/parsed';
import { type Contestant, fieldSchema, type FieldSettings, jobFor } from '../../runs/contestant';
import {
  type Experiment,
  inTurn,
  movesSchema,
  pairUp,
  type Player,
  scoreSchema,
} from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import { guessSearchMs } from '../../runs/searcher';
import type { Candidate } from '../../sets/choose-positions';
import { EngineFault } from '../../uci/conversation';

const problemSchema = v.object({
  fen: v.string(),
  id: v.optional(v.string()),
  /** Moves to find and to avoid, in UCI form, and the moves to mate. */
  bm: v.optional(movesSchema),
  am: v.optional(movesSchema),
  dm: v.optional(v.number()),
  /** What each move earns, in a Strategic Test Suite. */
  points: v.optional(v.record(v.string(), v.number())),
});
export type Problem = v.InferOutput<typeof problemSchema>;

const resultSchema = v.looseObject({
  bestMove: v.nullable(v.string()),
  score: v.nullable(scoreSchema),
  nodes: v.number(),
  ms: v.number(),
});

const answerSchema = v.object({
  /** Null if the engine failed. */
  result: v.nullable(v.custom<Result>((result) => v.is(resultSchema, result))),
  fault: v.optional(v.string()),
  /** The effort from which it held a right answer to the end, or null if it ended with a wrong one. */
  held: v.nullable(v.object({ step: v.number(), nodes: v.number(), ms: v.number() })),
});
export type Answer = v.InferOutput<typeof answerSchema>;

const rowSchema = v.object({ answers: v.array(answerSchema) });
type SuiteRow = v.InferOutput<typeof rowSchema>;
export type SuiteRun = LabRun<FieldSettings, Problem, SuiteRow>;

export function readProblem({ position: { fen, id }, entry: { ops } }: Candidate): Problem {
  const board = boardOf({ fen, moves: [] });
  const [bm, am] = [ops.bm, ops.am].map((sans) =>
    sans?.map((san) => makeUci(unwrap(parseMove(board, san)))),
  );
  return { fen, id, bm, am, dm: ops.dm, points: pointsIn(ops, board) };
}

/** From `c9` or `c7`, the moves, beside `c8`, their points; or else from `c0 "Rd8#=10, Rd7=3"`. */
function pointsIn({ c0, c7, c8, c9 }: Operations, board: Board): Problem['points'] {
  const [moves, points] = [c9 ?? c7, c8].map((list) => String(list ?? '').split(' '));
  const lists = [
    moves.map((move, i) => `${move}=${moves.length === points.length ? points[i] : ''}`),
    String(c0 ?? '').split(/, *| +/),
  ].map((pairs) =>
    pairs.map((pair) => {
      const [, text = '', earned = ''] = /^(.+)=(\d+)$/.exec(pair) ?? [];
      const move = parseMove(board, text);
      return move.ok ? ([makeUci(move.value), Number(earned)] as const) : null;
    }),
  );
  // A comment that is anything else is only a comment.
  const list = lists.find((pairs) => pairs.every((pair) => pair !== null));
  return list && Object.fromEntries(list);
}

export const hasAnswer = ({ bm, am, dm }: Problem): boolean => (bm ?? am ?? dm) !== undefined;

/** Every operation that the problem has must be met. */
function isRight(
  { fen, bm, am, dm }: Problem,
  { move, score }: Pick<Moment, 'move' | 'score'>,
): boolean {
  if (!move || am?.includes(move) || (bm && !bm.includes(move))) return false;
  if (dm === undefined) return true;
  const mate = score && 'mate' in score ? score.mate * (fen.includes(' w') ? 1 : -1) : 0;
  return mate * dm > 0 && Math.abs(mate) <= Math.abs(dm);
}

/** A proof search stops at any mate, so it is told whose mate the problem asks for, and how long. */
export function problemJob(contestant: Contestant, { fen, dm = 0 }: Problem): Job {
  const job = jobFor(contestant, { fen, moves: [] });
  if (!seeksProof(job.algorithm) || dm === 0) return job;
  const depth = job.depth ?? Math.min(dm > 0 ? 2 * dm - 1 : -2 * dm, 119);
  return { ...job, depth, ...(dm < 0 && { attacker: fen.includes(' w') ? 'black' : 'white' }) };
}

async function solve({ searcher, contestant }: Player, problem: Problem): Promise<Answer> {
  try {
    const { moments, result } = await searcher.search(problemJob(contestant, problem));
    const isSolved =
      result &&
      hasAnswer(problem) &&
      isRight(problem, { move: result.bestMove, score: result.score });
    if (!isSolved) return { result, held: null };
    const { step, nodes, ms } = moments.at(
      moments.findLastIndex((moment) => !isRight(problem, moment)) + 1,
    ) ?? { ...result, step: result.expansions ?? result.depth };
    return { result, held: { step, nodes, ms: Math.round(ms) } };
  } catch (error) {
    if (!(error instanceof EngineFault)) throw error;
    return { result: null, fault: error.message, held: null };
  }
}

/** The contestant, and then the same without each technique that it has. */
export const withoutEach = <Own extends Pick<Contestant, 'off' | 'evaluation'>>(
  contestant: Own,
): Own[] => [
  contestant,
  ...TECHNIQUES.filter((name) => !contestant.off.includes(name)).map((dropped) => ({
    ...contestant,
    off: TECHNIQUES.filter((name) => name === dropped || contestant.off.includes(name)),
  })),
];

export const suite: Experiment<FieldSettings, Problem, SuiteRow> = {
  id: 'suite',
  units: 'positions',
  schemas: { settings: fieldSchema, task: problemSchema, row: rowSchema },
  contestants: ({ contestants }) => contestants,
  takesTurns: true,
  // Points change no search, and runs that were stored without them must still match.
  taskKey: ({ fen, bm, am, dm }) => JSON.stringify([fen, bm, am, dm]),
  perform: async (problem, settings, lane) => ({
    answers: await inTurn(pairUp(settings, lane), (player) => solve(player, problem)),
  }),
  async guessMs(problem, { contestants }, lane) {
    const i = problem.fen.length % contestants.length;
    return contestants.length * (await guessSearchMs(lane[i], problemJob(contestants[i], problem)));
  },
};
