// Which search, when: every search on four kinds of position at several budgets, refereed as in Compare.
import * as v from 'valibot';
import { type Algorithm, PLAYING_IDS } from '../../../engine/search/algorithms';
import { plainSettings } from '../../jobs/job';
import type { Result } from '../../jobs/reports';
import { boardOf, gameOverReason } from '../../notation/line';
import { phaseOf } from '../../notation/phase';
import { countSchema, oneOf } from '../../notation/schemas';
import { sideScore } from '../../notation/score';
import { type Contestant, jobFor } from '../../runs/contestant';
import type { Experiment } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import type { Candidate } from '../../sets/choose-positions';
import { MOST_LOSS } from './TrialFigure';

export const KINDS = ['Tactics', 'Mates', 'Quiet', 'Endings'] as const;
const BASELINE = 'probe' satisfies Algorithm;
export const USUAL_TRIAL = { budgets: '2000,10000,50000', each: 5 };
export const TRIAL_SETS = ['tactics', 'mates', 'middlegames', 'endgames'] as const;

const settingsSchema = v.object({
  budgets: v.pipe(
    v.array(countSchema('A budget', 100, 10_000_000)),
    v.minLength(1, 'Give at least one budget.'),
    v.maxLength(4, 'There is room for four budgets at most.'),
    v.transform((budgets) => [...new Set(budgets)].sort((a, b) => a - b)),
  ),
  searches: v.optional(v.array(oneOf('algorithm', PLAYING_IDS)), PLAYING_IDS),
});
export type TrialSettings = v.InferOutput<typeof settingsSchema>;

const trialSchema = v.object({
  fen: v.string(),
  id: v.optional(v.string()),
  kind: v.picklist(KINDS),
});
type Trial = v.InferOutput<typeof trialSchema>;

/** For each search, and in it for each budget. A search with no move of its own has the baseline's loss. */
const rowSchema = v.object({
  moves: v.array(v.array(v.nullable(v.string()))),
  losses: v.array(v.array(v.number())),
});
export type TrialRun = LabRun<TrialSettings, Trial, v.InferOutput<typeof rowSchema>>;

/** A position with a `dm` is a mate, and one with a `bm` a tactic. */
export function readTrial({ position: { fen, id }, entry: { ops } }: Candidate): Trial | null {
  if (gameOverReason(boardOf({ fen, moves: [] }))) return null;
  const rest = phaseOf(fen) === 'Endgame' ? 'Endings' : 'Quiet';
  return { fen, id, kind: (ops.dm ?? 0) > 0 ? 'Mates' : ops.bm ? 'Tactics' : rest };
}

export const eachSchema = countSchema('The number of positions of each kind', 1);

/** So many of each kind, evenly spaced, and taking turns, so that a run that is cut short has all kinds. */
export function someOfEach(trials: Trial[], count: number): Trial[] {
  const kinds = KINDS.map((kind) => trials.filter((trial) => trial.kind === kind));
  const most = Math.min(count, Math.max(...kinds.map(({ length }) => length)));
  return Array.from({ length: most }).flatMap((_, i) =>
    kinds.flatMap((own) => own.at(Math.floor(i * Math.max(1, own.length / count))) ?? []),
  );
}

const builtin = (algorithm: Algorithm, nodes?: number): Contestant => ({
  ...plainSettings(algorithm, { nodes }),
  engine: 'builtin',
});

/** Stockfish's nodes are better spent than ours, so it needs no more than this to judge small budgets. */
const REFEREE_NODES = 300_000;
/** Of a search, and of the referee's whole work on a position. */
const [NODES_PER_MS, REFEREE_MS] = [500, 3000];

export const whichSearch: Experiment<TrialSettings, Trial, v.InferOutput<typeof rowSchema>> = {
  id: 'which-search',
  units: 'positions',
  schemas: { settings: settingsSchema, task: trialSchema, row: rowSchema },
  contestants: ({ searches }) => [
    { ...plainSettings(), engine: 'stockfish' },
    ...searches.map((id) => builtin(id)),
  ],
  takesTurns: true,
  taskKey: ({ fen, kind }) => `${fen} ${kind}`,
  async perform({ fen, kind }, { searches, budgets }, [judge, searcher]) {
    const position = { fen, moves: [] };
    const search = async (algorithm: Algorithm, nodes?: number): Promise<Result> =>
      (await searcher.search(jobFor(builtin(algorithm, nodes), position))).result as Result;
    const baseline = await search(BASELINE, budgets.at(-1));
    const results: Result[][] = [];
    for (const algorithm of searches) {
      results.push([]);
      for (const nodes of budgets) results.at(-1)?.push(await search(algorithm, nodes));
    }
    const ruling = await judge.referee?.(position, [baseline, ...results.flat()], REFEREE_NODES);
    if (!ruling) throw new Error('The referee gave no ruling.');
    const { side } = boardOf(position);
    // Nearly every move keeps a mating side far ahead, so there the mate itself must be found.
    const lossOf = ({ bestMove, score }: Result): number => {
      const mates = score !== null && 'mate' in score && sideScore(score, side) > 0;
      return bestMove === null || (kind === 'Mates' && !mates)
        ? MOST_LOSS
        : ruling.losses[bestMove];
    };
    return {
      moves: results.map((own) => own.map(({ bestMove }) => bestMove)),
      losses: results.map((own) =>
        own.map((result) => lossOf(result.bestMove ? result : baseline)),
      ),
    };
  },
  guessMs: (_, { searches, budgets }) =>
    Promise.resolve(
      REFEREE_MS + (searches.length * budgets.reduce((a, b) => a + b)) / NODES_PER_MS,
    ),
};
