// A comparison in words.
import { ALGORITHMS, hasOption, seeksProof } from '../../engine/search/algorithms';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { attackingSide } from '../../engine/search/proof/definition';
import { ENGINE_NAMES, engineOf } from '../jobs/engines';
import { choiceOf, type SearchSettings } from '../jobs/job';
import type { Moment, Result } from '../jobs/reports';
import { SIDE_NAMES } from '../notation/names';
import { makeCountText, makeDurationText, makeNodesText } from '../notation/numbers';
import { makePawnsText, type Score } from '../notation/score';
import { COLUMN_LETTERS } from '../views/comparison';
import { findingOf, limitText } from './conclusion';
import { together } from './material';

export const letterOf = (index: number): string => COLUMN_LETTERS[index].toUpperCase();

/** A short name for a column, which says how it differs from its like. */
export const columnName = (columns: readonly SearchSettings[], index: number): string =>
  searchName(columns, index) + (columns[index].databases ? ' with databases' : '');

function searchName(columns: readonly SearchSettings[], index: number): string {
  const { algorithm, off } = columns[index];
  if (engineOf(columns[index]) !== 'builtin') return ENGINE_NAMES[engineOf(columns[index])];
  const { name } = ALGORITHMS[algorithm];
  if (!hasOption(algorithm, 'off') || off.length === 0) return name;
  if (off.length === TECHNIQUES.length) return 'Textbook alpha-beta';
  if (off.length === 1) return `${name}, no ${off[0]}`;
  const before =
    index > 0 && choiceOf(columns[index - 1]) === algorithm ? columns[index - 1].off : [];
  const added = before.filter((technique) => !off.includes(technique));
  const addsOne = added.length === 1 && before.length === off.length + 1;
  return addsOne ? `${letterOf(index - 1)} + ${added[0]}` : `${name}, ${off.length} off`;
}

export const questionOf = (settings: SearchSettings, side: number): string =>
  seeksProof(settings.algorithm)
    ? `Can ${SIDE_NAMES[attackingSide(settings.attacker, side)]} force mate?`
    : ALGORITHMS[settings.algorithm].question;

/** The first moment of the last unbroken run with the final move. */
export const settledAt = (moments: readonly Moment[]): Moment | undefined =>
  moments.at(moments.findLastIndex(({ move }) => move !== moments.at(-1)?.move) + 1);

/** What a search concluded, at what cost, and when it settled. */
export function columnSummary(result: Result, moments: readonly Moment[]): string {
  const cost = `${makeNodesText(result.nodes)}, ${makeDurationText(result.ms)}`;
  const ranOut = result.limit === 'nodes' || result.limit === 'time';
  const settled = result.bestMove && settledAt(moments);
  return [
    findingOf(result),
    ranOut ? `Used the whole budget (${cost}).` : `${limitText(result)} Took ${cost}.`.trim(),
    settled && `Kept its move from node ${makeCountText(settled.nodes)} on.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The move that a search stands by. A proof search has none without a proof. */
export function moveOf(
  settings: SearchSettings,
  moments: readonly Moment[],
  result: Result | null,
): string | null {
  if (result) return result.bestMove;
  return seeksProof(settings.algorithm) ? null : (moments.at(-1)?.move ?? null);
}

/** `moves` holds each column's move in SAN, or null. */
export function agreementOf(moves: readonly (string | null)[]): string {
  const chosen = [...new Set(moves.filter((move) => move !== null))];
  const lettersFor = (wanted: string | null): string[] =>
    moves.flatMap((move, i) => (move === wanted ? [letterOf(i)] : []));
  const clause = (wanted: string | null, one: string, many: string): string =>
    `${together.format(lettersFor(wanted))} ${lettersFor(wanted).length === 1 ? one : many}`;
  if (chosen.length === 0) return 'No search has an answer.';
  if (moves.every((move) => move === chosen[0])) return `All choose ${chosen[0]}.`;
  const choices = chosen.map((move) => `${clause(move, 'chooses', 'choose')} ${move}`);
  if (moves.includes(null)) choices.push(`${clause(null, 'has', 'have')} no answer`);
  return `${chosen.length > 1 ? 'They disagree: ' : ''}${choices.join('; ')}.`;
}

/** The scores' spread, where it is more than a pawn or only some see a mate. Otherwise empty. */
export function valueGapOf(scores: readonly (Score | null)[]): string {
  const mating = scores.flatMap((score, i) => (score && 'mate' in score ? [letterOf(i)] : []));
  if (mating.length === scores.length) return 'All see a mate.';
  if (mating.length > 0)
    return `Only ${together.format(mating)} ${mating.length === 1 ? 'sees' : 'see'} a mate.`;
  const values = scores.flatMap((score) => (score && 'cp' in score ? [score.cp] : []));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return high - low > 100 ? `Values run from ${makePawnsText(low)} to ${makePawnsText(high)}.` : '';
}
