// One change of a repair, and its words.
import type { Candidate } from './candidates';

export interface Change {
  /** From 1: the move's, or for a word that is dropped, that of the move after it. */
  ply: number;
  /** `12.` or `12…`. */
  number: string;
  /** Empty if the move was missing. */
  was: string;
  /** In UCI form, and as printed. Null and empty if the word is dropped. */
  now: string | null;
  san: string;
  chance: number;
  /** A move that was missing never is. */
  certain: boolean;
  /** The moves that the word might have been, that which was taken first. */
  candidates: Candidate[];
}

/** `12…Rel is read as Re1`. */
export function describeChange({ number, was, san }: Change): string {
  if (san === '') return `“${was}” at move ${parseInt(number)} is dropped`;
  return was === '' ? `${number}${san} was missing` : `${number}${was} is read as ${san}`;
}

export const describeChance = ({
  certain,
  chance,
}: Pick<Change, 'chance'> & { certain?: boolean }): string =>
  certain ? 'certain' : chance < 0.005 ? 'under 1%' : `${Math.min(99, Math.round(100 * chance))}%`;

/** The other moves with which the whole game can still be played. */
export const survivorsOf = ({ candidates }: Change): Candidate[] =>
  candidates.slice(1).filter(({ dies, chance }) => !dies || chance >= 0.01);
