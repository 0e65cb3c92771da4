/*
 * A lesson is data. In its text, `[7]{a.leaves}` and `[cuts nothing]{a.cuts = 0}` are claims: the
 * page shows the words in square brackets, and the tests check what is in the braces.
 */
import * as v from 'valibot';
import { type Step } from '../../../engine/textbook/story';
import { type Job, parseJob } from '../../jobs/job';
import { stepsOf } from '../../notation/line';
import { unwrap } from '../../notation/parsed';
import { parseStage, sentencesAt, type Stage, stepsWhere } from '../stepper/setup';

const common = { heading: v.string(), text: v.array(v.string()) };

const treeSceneSchema = v.strictObject({
  ...common,
  /** The fields of a stepper link. */
  stepper: v.record(v.string(), v.string()),
  /** Names the two searches, where their algorithms alone do not. */
  labels: v.optional(v.array(v.string())),
  /** Every step; only cut-offs, back-ups and the root's moves; or the steps listed. */
  pace: v.optional(v.union([v.picklist(['every', 'brisk']), v.array(v.number())]), 'every'),
  /** Said at the first and last steps: a question, and the answer that the text must not give away. */
  opening: v.string(),
  closing: v.string(),
});

const engineSceneSchema = v.strictObject({
  ...common,
  fen: v.string(),
  /** Each with the settings of a job, bounded by depth or nodes so that it always ends alike. */
  searches: v.array(v.looseObject({ label: v.string() })),
  /** Scores or nodes by depth, or a table of what each search concluded. */
  picture: v.picklist(['scores', 'nodes', 'results']),
  /** Each step's sentence, and how many searches, to what depth, it has uncovered. */
  steps: v.array(
    v.strictObject({
      says: v.string(),
      searches: v.optional(v.number()),
      depth: v.optional(v.number()),
    }),
  ),
});

const tableSceneSchema = v.strictObject({
  ...common,
  /** A position that the databases hold, and the square of the one that the heat map moves about. */
  endgame: v.string(),
  man: v.string(),
  steps: v.array(
    v.strictObject({
      says: v.string(),
      /** How far from the mates the analysis has spread. */
      ply: v.optional(v.number()),
      /** With this, the board is shown, after these moves in UCI form. */
      moves: v.optional(v.array(v.string())),
      man: v.optional(v.string()),
    }),
  ),
});

const figureSceneSchema = v.strictObject({
  ...common,
  figure: v.literal('which-search'),
  /** Each step's sentence, and the searches that stand out. */
  steps: v.array(v.strictObject({ says: v.string(), lit: v.optional(v.array(v.string())) })),
});

export const lessonSchema = v.strictObject({
  version: v.literal(1),
  id: v.string(),
  title: v.string(),
  summary: v.string(),
  /** The fields of a link to Practice. */
  practice: v.optional(v.record(v.string(), v.string())),
  scenes: v.array(
    v.union([treeSceneSchema, engineSceneSchema, tableSceneSchema, figureSceneSchema]),
  ),
});

export type Lesson = v.InferOutput<typeof lessonSchema>;
export type TreeScene = v.InferOutput<typeof treeSceneSchema>;
export type EngineScene = v.InferOutput<typeof engineSceneSchema>;
export type TableScene = v.InferOutput<typeof tableSceneSchema>;

/** `stops` are the steps of the stage, or of the scene's own list, that the lesson shows. */
export type StagedScene = { stops: number[] } & (
  | { scene: TreeScene; stage: Stage }
  | { scene: EngineScene; jobs: Job[] }
  | { scene: TableScene; table: true }
  | { scene: v.InferOutput<typeof figureSceneSchema>; figure: true }
);

export const CLAIM = /\[((?:[^[\]]|\[[^[\]]*\])*)\]\{([^{}]*)\}/g;

export const withoutClaims = (text: string): string => text.replace(CLAIM, '$1');

/** The position of a step, and the square of the man that its heat map moves. */
export function tablePlace({ endgame, man, steps }: TableScene, step: number) {
  const { moves = [], man: own = man } = steps[step];
  return { fen: stepsOf(endgame, moves).at(-1)?.fen ?? endgame, man: own, lastMove: moves.at(-1) };
}

const isBrisk = ({ kind, node }: Step): boolean =>
  ['start', 'depth', 'cut', 'back-up', 'end'].includes(kind) ||
  (node.ply <= 1 && (kind === 'return' || kind === 'leaf'));

export function stageScene(scene: Lesson['scenes'][number]): StagedScene {
  if ('stepper' in scene) {
    const stage = unwrap(parseStage(scene.stepper));
    const { pace } = scene;
    if (Array.isArray(pace)) return { scene, stage, stops: pace };
    return { scene, stage, stops: stepsWhere(stage, (step) => pace === 'every' || isBrisk(step)) };
  }
  const stops = scene.steps.map((_, step) => step);
  if ('endgame' in scene) return { scene, table: true, stops };
  if ('figure' in scene) return { scene, figure: true, stops };
  const jobs = scene.searches.map((settings) => unwrap(parseJob({ ...settings, fen: scene.fen })));
  return { scene, jobs, stops };
}

/** The lesson's own sentence for a step, or else one from each search. */
export function lessonSentences(staged: StagedScene, step: number): string[] {
  if (!('stage' in staged)) return [withoutClaims(staged.scene.steps[step].says)];
  const { scene, stage } = staged;
  if (step === 0) return [withoutClaims(scene.opening)];
  if (step === stage.lastStep) return [withoutClaims(scene.closing)];
  return sentencesAt(stage, step);
}
