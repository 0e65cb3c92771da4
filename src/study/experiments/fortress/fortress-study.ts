// Guid and Bratko's Figure 6, with won positions as controls.
import * as v from 'valibot';
import { VERDICTS } from '../../fortress/judge';
import { thresholdsSchema } from '../../fortress/thresholds';
import { settingsSchema as jobSchema } from '../../jobs/job';
import { countSchema } from '../../notation/schemas';
import { contestantSchema, jobFor } from '../../runs/contestant';
import { type Experiment, scoreSchema } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import { guessSearchMs } from '../../runs/searcher';
import type { Candidate } from '../../sets/choose-positions';
import { SETS } from '../../sets/sets';

const settingsSchema = v.object({
  nodes: countSchema('The number of nodes', 1000),
  thresholds: thresholdsSchema,
  evaluation: jobSchema.entries.evaluation,
});
export type StudySettings = v.InferOutput<typeof settingsSchema>;

const subjectSchema = v.object({
  fen: v.string(),
  id: v.optional(v.string()),
  control: v.boolean(),
});
export type Subject = v.InferOutput<typeof subjectSchema>;

const rowSchema = v.object({
  verdict: v.picklist(VERDICTS),
  reason: v.string(),
  curve: v.array(scoreSchema),
  gain: v.number(),
  flat: v.boolean(),
});
export type StudyRow = v.InferOutput<typeof rowSchema>;
export type StudyRun = LabRun<StudySettings, Subject, StudyRow>;

/** The built-in won endings are the controls. All else is taken for a fortress. */
export const readSubject = ({ position: { fen, id, set } }: Candidate): Subject => ({
  fen,
  id,
  control: set === SETS.won.name,
});

const BUILT_IN = v.parse(contestantSchema, {});
/** A won position is seen through long before its nodes run out. */
const CONTROLS_SHARE = 0.55;

export const fortressStudy: Experiment<StudySettings, Subject, StudyRow> = {
  id: 'fortress-study',
  units: 'positions',
  schemas: { settings: settingsSchema, task: subjectSchema, row: rowSchema },
  contestants: ({ nodes, evaluation }) => [{ ...BUILT_IN, nodes, evaluation }],
  taskKey: ({ fen }) => fen,
  async perform({ fen }, settings, [searcher]) {
    const found = await searcher.fortress?.({ fen, moves: [], study: 'position', ...settings });
    return v.parse(rowSchema, found?.judgement);
  },
  guessMs: async ({ fen, control }, { nodes }, [searcher]) =>
    (control ? CONTROLS_SHARE : 1) *
    (await guessSearchMs(searcher, jobFor({ ...BUILT_IN, nodes }, { fen, moves: [] }))),
};
