// What the analyses read: each position's answers by depth, from a run or from anyone's table.
import { BLACK, WHITE } from '../../../engine/chess/piece';
import type { Score } from '../../notation/score';
import { type Contestant, describeLimits, describeSearch } from '../../runs/contestant';
import { finishedOf } from '../../runs/lab-run';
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
export function outcomeAt(
  { legalMoves, ending, mateDepth, outcomes }: Observation,
  depth: number,
): Outcome {
  if (ending === 'game-over' || legalMoves === 0) return 'gameOver';
  if (legalMoves === 1) return 'oneMove';
  if (mateDepth !== null && depth > mateDepth) return 'beyondMate';
  return outcomes.at(depth - 1) ?? 'unfinished';
}

/** A growing run is charted again and again. */
const observed = new WeakMap<GoDeepRow, Observation>();

export function datasetOf(run: GoDeepRun): Dataset {
  const {
    name,
    settings,
    engines: [engine],
  } = run.header;
  const observations = finishedOf(run).map(({ task, row }) => {
    const observation = observed.get(row) ?? observe({ ...task, ...row });
    observed.set(row, observation);
    return observation;
  });
  const program = engine.version ? `${engine.name} ${engine.version}, ` : '';
  const searchedBy =
    program + [describeSearch(settings, engine), ...describeLimits(settings)].join(', ');
  return { name, searchedBy, settings, depth: settings.depth ?? 0, observations };
}
