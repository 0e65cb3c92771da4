// What the analyses read: each position's answers by depth, from a run or from anyone's table.
import { BLACK, WHITE } from '../../../engine/chess/piece';
import { phaseOf, PHASES } from '../../notation/phase';
import type { Score } from '../../notation/score';
import { type Contestant, describeContestant } from '../../runs/contestant';
import { finishedTasks } from '../../runs/lab-run';
import type { ChosenPosition } from '../../sets/choose-positions';
import { type Change, classifyChanges } from '../../verdict/best-move-changes';
import { coversMate, type GoDeepRow, type GoDeepRun } from './go-deep';

/** Why a position does not count at a depth. */
export const EXCLUSIONS = {
  gameOver: 'Game over',
  oneMove: 'One legal move',
  beyondMate: 'Beyond a mate',
  unfinished: 'Unfinished',
};
export type Exclusion = keyof typeof EXCLUSIONS;

/** What became of the best move at a depth. */
export type Outcome = Change | 'same' | Exclusion;

export interface Answers extends Omit<ChosenPosition, 'fen'> {
  /** A table may only name its positions. */
  fen: string | null;
  legalMoves: number | null;
  ending?: GoDeepRow['ending'];
  /** From depth 1. */
  moves: (string | null)[];
  scores: (Score | null)[];
  nodes?: (number | null)[];
}

export interface Observation extends Answers {
  /** The depth that reached the end of a mating line. */
  mateDepth: number | null;
  /** From depth 1, as far as there are moves. */
  outcomes: Outcome[];
}

export interface Dataset {
  name: string;
  /** Says what searched, for captions. */
  searchedBy: string;
  /** Of a run. */
  settings?: Contestant;
  depth: number;
  observations: Observation[];
}

export function observe(answers: Answers): Observation {
  const { fen, moves, scores } = answers;
  const side = fen ? (fen.includes(' w') ? WHITE : BLACK) : null;
  const mateDepth = scores.findIndex((score, i) => coversMate(score, i + 1, side)) + 1 || null;
  const outcomes = classifyChanges(moves.map((move) => move ?? '')).map((change, i) =>
    moves[i] && moves[i - 1] ? (change ?? 'same') : 'unfinished',
  );
  return { ...answers, mateDepth, outcomes };
}

/** With Steenhuisen's exclusions. */
export function outcomeAt(observation: Observation, depth: number): Outcome {
  const { legalMoves, ending, mateDepth, outcomes } = observation;
  if (ending === 'game-over' || legalMoves === 0) return 'gameOver';
  if (legalMoves === 1) return 'oneMove';
  if (mateDepth !== null && depth > mateDepth) return 'beyondMate';
  return outcomes.at(depth - 1) ?? 'unfinished';
}

/** In centipawns. One mate, or one queening race, would otherwise swamp a group's mean. */
const CAP = 1000;
export const MATE_RULE = `Scores are capped at ±${CAP / 100} pawns. A mate counts as the cap, at its depth and all deeper ones.`;

/** NaN where there is none. */
export function cappedScore({ scores, mateDepth }: Observation, depth: number): number {
  const score = scores.at(Math.min(depth, mateDepth ?? depth) - 1);
  if (!score) return NaN;
  return 'cp' in score ? Math.max(-CAP, Math.min(CAP, score.cp)) : Math.sign(score.mate) * CAP;
}

/** A growing run is charted again and again. */
const observed = new WeakMap<GoDeepRow, Observation>();

export function runDataset(run: GoDeepRun): Dataset {
  const { name, settings, engines } = run.header;
  const [engine] = engines;
  const observations = finishedTasks(run).map(({ task, row }) => {
    const observation = observed.get(row) ?? observe({ ...task, ...row });
    observed.set(row, observation);
    return observation;
  });
  const program = engine.version ? `${engine.name} ${engine.version}, ` : '';
  const searchedBy = program + describeContestant(settings, engine);
  return { name, searchedBy, settings, depth: settings.depth ?? 0, observations };
}

/** Ways to split a run's positions, as Steenhuisen's Figures 1 and 2 do. */
export const SPLITS = {
  none: 'All positions',
  set: 'By set',
  phase: 'By game phase',
  mate: 'By mate distance',
};
export type Split = keyof typeof SPLITS;
export const SPLIT_IDS = Object.keys(SPLITS) as Split[];

export interface Group {
  name: string;
  observations: Observation[];
}

const LONGEST_MATE = 7;
const UNKNOWN = 'Unknown phase';
const mateName = (moves: number): string =>
  moves === 0 ? 'No mate found' : moves > LONGEST_MATE ? 'Longer mates' : `Mate in ${moves}`;
const MATES = [1, 2, 3, 4, 5, 6, 7, 8, 0].map(mateName);

/** The distance that the input gives, or else the one that the deepest search found. */
function mateDistance({ mate, scores }: Observation): number {
  const deepest = scores.at(-1);
  return Math.abs(mate ?? (deepest && 'mate' in deepest ? deepest.mate : 0));
}

/** In the order of `names`, and then of first appearance. Empty groups are left out. */
export function groupBy(
  observations: Observation[],
  nameOf: (observation: Observation) => string,
  names: readonly string[] = [],
): Group[] {
  const groups = new Map<string, Observation[]>(names.map((name) => [name, []]));
  for (const observation of observations) {
    const name = nameOf(observation);
    if (!groups.get(name)?.push(observation)) groups.set(name, [observation]);
  }
  return [...groups]
    .filter(([, own]) => own.length > 0)
    .map(([name, own]) => ({ name, observations: own }));
}

export function splitBy(observations: Observation[], split: Split): Group[] {
  switch (split) {
    case 'none':
      return [{ name: SPLITS.none, observations }];
    case 'set':
      return groupBy(observations, ({ set }) => set);
    case 'phase':
      return groupBy(observations, ({ fen }) => (fen ? phaseOf(fen) : UNKNOWN), PHASES);
    case 'mate':
      return groupBy(observations, (observation) => mateName(mateDistance(observation)), MATES);
  }
}
