// Self-play positions as counts of the evaluation's features.
import { readFileSync } from 'node:fs';
import { Evaluator, FULL_CHANCES } from '../../src/engine/evaluation/evaluator';
import {
  ATTACK,
  census,
  FEATURE_COUNT,
  FEATURE_GROUPS,
} from '../../src/engine/evaluation/features';
import { CORNERED_KING, FULL_PHASE, terms } from '../../src/engine/evaluation/terms';
import { parseFen } from '../../src/study/notation/fen';
import { unwrap } from '../../src/study/notation/parsed';

export interface Sample {
  /** Feature and count in turn, in three runs: White less Black, then each side's king attack. */
  counts: Int16Array;
  whiteAttack: number;
  blackAttack: number;
  /** The shares of the middlegame and the endgame values in the score. */
  middlegame: number;
  endgame: number;
  /** What the search and the game made of it, from White's side. */
  score: number;
  result: number;
}

const FIRST_DANGER = FEATURE_GROUPS.filter(({ shape }) => shape === 'danger')[0].start;
const evaluator = new Evaluator(false);

/** Null against a bare king, where the evaluation is not fitted. */
export function sampleOf(line: string): Sample | null {
  const [fen, score, result] = line.split('\t');
  const { counts } = census;
  census.on = true;
  counts.fill(0);
  evaluator.evaluate(unwrap(parseFen(fen)).board);
  if (terms[CORNERED_KING] !== 0) return null;

  const runs: number[] = [];
  for (let feature = 0; feature < FIRST_DANGER; feature++) {
    const count = counts[2 * feature] - counts[2 * feature + 1];
    if (count !== 0) runs.push(feature, count);
  }
  const [whiteAttack, blackAttack] = [0, 1].map((colour) => {
    const start = runs.length;
    const attacks = counts[2 * ATTACK + colour] + counts[2 * (ATTACK + 1) + colour] > 0;
    for (let feature = FIRST_DANGER; attacks && feature < FEATURE_COUNT; feature++) {
      if (counts[2 * feature + colour] !== 0) runs.push(feature, counts[2 * feature + colour]);
    }
    return start;
  });
  const scale = evaluator.chances / FULL_CHANCES / FULL_PHASE;
  return {
    counts: Int16Array.from(runs),
    whiteAttack,
    blackAttack,
    middlegame: evaluator.phase * scale,
    endgame: (FULL_PHASE - evaluator.phase) * scale,
    score: Number(score),
    result: Number(result),
  };
}

/** In the order played. A last line that is still being written is left out. */
export function readSamples(files: string[]): Sample[] {
  const lines = files.flatMap((file) => readFileSync(file, 'utf8').split('\n').slice(0, -1));
  return lines.flatMap((line) => sampleOf(line) ?? []);
}
