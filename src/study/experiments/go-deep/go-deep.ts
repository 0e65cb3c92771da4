// Go-deep (Hyatt and Newborn, 1997): search each position ever deeper, and keep every depth's answer.
import * as v from 'valibot';
import { countMoves } from '../../../engine/chess/movegen';
import { WHITE } from '../../../engine/chess/piece';
import type { Moment } from '../../jobs/reports';
import { boardOf } from '../../notation/line';
import type { Score } from '../../notation/score';
import { type Contestant, contestantSchema, jobFor } from '../../runs/contestant';
import {
  type Experiment,
  gappedCountsSchema,
  gappedMovesSchema,
  scoresSchema,
} from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import { guessSearchMs } from '../../runs/searcher';
import { type ChosenPosition, positionSchema } from '../../sets/choose-positions';

const rowSchema = v.object({
  fen: v.string(),
  legalMoves: v.number(),
  /** Why the search ended: at the depth asked for, at a mate, or at a cap. */
  ending: v.picklist(['depth', 'mate', 'nodes', 'time', 'game-over']),
  /** False if the cap on time ended it. */
  repeatable: v.boolean(),
  /** From depth 1. Null where an engine passed a depth over. */
  moves: gappedMovesSchema,
  scores: scoresSchema,
  nodes: gappedCountsSchema,
  ms: v.number(),
});

export type GoDeepRow = v.InferOutput<typeof rowSchema>;
export type GoDeepRun = LabRun<Contestant, ChosenPosition, GoDeepRow>;

/** Whether a depth has reached the end of a mating line, after which the move cannot change. */
export function coversMate(score: Score | null, depth: number, side: number | null): boolean {
  if (!score || 'cp' in score) return false;
  const isMated = side !== null && score.mate > 0 !== (side === WHITE);
  return depth >= 2 * Math.abs(score.mate) - (isMated ? 0 : 1);
}

function searchOf(fen: string, settings: Contestant) {
  const game = { fen, moves: [] };
  const board = boardOf(game);
  const endsMate = ({ score, step }: Moment): boolean => coversMate(score, step, board.side);
  return {
    board,
    endsMate,
    job: jobFor(settings, game),
    enough: (moments: Moment[]) => moments.some(endsMate),
  };
}

export const goDeep: Experiment<Contestant, ChosenPosition, GoDeepRow> = {
  id: 'go-deep',
  units: 'positions',
  schemas: {
    settings: v.pipe(
      contestantSchema,
      v.check(({ depth }) => depth !== undefined, 'A go-deep run needs a depth.'),
    ),
    task: positionSchema,
    row: rowSchema,
  },
  contestants: (settings) => [settings],
  taskKey: ({ fen }) => fen,

  async perform({ fen }, settings, [searcher]) {
    const { board, endsMate, job, enough } = searchOf(fen, settings);
    const { moments, result } = await searcher.search(job, enough);
    const mate = moments.find(endsMate);
    const last = mate ?? moments.at(-1);
    const byDepth = Array.from({ length: last?.step ?? 0 }, (_, i) =>
      moments.find(({ step }) => step === i + 1),
    );
    const cap = result?.limit === 'time' ? 'time' : 'nodes';
    const ending = mate
      ? 'mate'
      : result?.outcome === 'game-over'
        ? 'game-over'
        : result?.outcome === 'budget'
          ? cap
          : 'depth';
    return {
      fen,
      legalMoves: countMoves(board),
      ending,
      repeatable: ending !== 'time',
      moves: byDepth.map((moment) => moment?.move ?? null),
      scores: byDepth.map((moment) => moment?.score ?? null),
      nodes: byDepth.map((moment) => moment?.nodes ?? null),
      ms: mate?.ms ?? result?.ms ?? 0,
    };
  },

  guessMs({ fen }, settings, [searcher]) {
    const { job, enough } = searchOf(fen, settings);
    return guessSearchMs(searcher, job, enough);
  },
};
