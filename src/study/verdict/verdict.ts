// How far an evaluation can be trusted, in one cautious sentence.
import { describeFiftyMoves, describeLookUp, type LookUp } from '../endgames/look-up';
import type { Judgement } from '../fortress/judge';
import { centipawnsOf, gainOf, type Thresholds } from '../fortress/thresholds';
import type { DepthReport } from '../jobs/reports';
import { SIDE_NAMES } from '../notation/names';
import { makePawnsText, type Score } from '../notation/score';
import { classifyChanges } from './best-move-changes';

export const VERDICT_NAMES = {
  database: 'Database',
  mate: 'Forced mate',
  swing: 'Odd–even swing',
  shallow: 'Too shallow',
  fortress: 'Likely fortress',
  rising: 'Rising',
  changing: 'Still changing',
  balance: 'Steady balance',
  steady: 'Steady lead',
};

export interface Verdict {
  kind: keyof typeof VERDICT_NAMES;
  sentence: string;
}

export interface Evidence {
  /** Up to the depth that is being judged. */
  depths: readonly DepthReport[];
  lookUp?: LookUp;
  judgement?: Judgement | null;
}

export const LEAST_DEPTH = 8;
/** The last so many changes of score must alternate, to make a swing. */
const SWINGS = 4;
/** The best move is still changing if it did at one of the last so many depths. */
const RECENT = 2;
/** A flat lead is played out from this depth, if it is this many centipawns. */
const WORTH_TESTING = { depth: 12, lead: 100 };

const size = (centipawns: number): string =>
  makePawnsText(Math.abs(centipawns), 1).replace('+', '');

/** The better side, its lead, and what it gained over the second half of the depths. */
export function trendOf(depths: readonly DepthReport[]) {
  const scores = depths.map(({ moves }) => centipawnsOf(moves[0].score));
  const last = scores.at(-1) ?? 0;
  return {
    scores,
    leader: SIDE_NAMES[last < 0 ? 1 : 0],
    lead: Math.abs(last),
    gain: (last < 0 ? -1 : 1) * gainOf(scores),
  };
}

/** The least of the last swings, or 0 if they do not alternate. */
function swingOf(scores: number[]): number {
  const steps = scores
    .slice(-SWINGS - 1)
    .flatMap((score, i, own) => (i > 0 ? [score - own[i - 1]] : []));
  const alternates =
    steps.length === SWINGS && steps.every((step, i) => i === 0 || step * steps[i - 1] < 0);
  return alternates ? Math.min(...steps.map(Math.abs)) : 0;
}

export function isWorthPlayingOut(
  depths: readonly DepthReport[],
  { level, flat }: Thresholds,
): boolean {
  const { lead, gain } = trendOf(depths);
  const isMate = depths.slice(-1).some(({ moves }) => 'mate' in moves[0].score);
  return (
    depths.length >= WORTH_TESTING.depth &&
    !isMate &&
    lead > Math.max(level, WORTH_TESTING.lead) &&
    gain <= flat
  );
}

export const mateVerdict = ({ mate }: Extract<Score, { mate: number }>): Verdict => ({
  kind: 'mate',
  sentence: `${SIDE_NAMES[mate > 0 ? 0 : 1]} can force mate in ${Math.abs(mate)}, or sooner.`,
});

export function verdictOf(
  { depths, lookUp, judgement }: Evidence,
  { level, flat }: Thresholds,
): Verdict {
  if (lookUp)
    return {
      kind: 'database',
      sentence: `${describeLookUp(lookUp)} ${describeFiftyMoves(lookUp) || 'This is exact, whatever the score says.'}`,
    };
  const last = depths.at(-1)?.moves[0].score;
  if (last && 'mate' in last) return mateVerdict(last);

  const { scores, leader, lead, gain } = trendOf(depths);
  const swing = swingOf(scores);
  const since = `since depth ${depths.at(depths.length >> 1)?.depth ?? 1}`;
  if (swing > flat)
    return {
      kind: 'swing',
      sentence: `The score swings by ${size(swing)} or more between odd and even depths, so trust no single depth.`,
    };
  if (depths.length < LEAST_DEPTH)
    return {
      kind: 'shallow',
      sentence: `Below depth ${LEAST_DEPTH} it is too early to say how far the score can be trusted.`,
    };
  if (lead > level && judgement?.verdict === 'fortress')
    return {
      kind: 'fortress',
      sentence: `${leader} leads by ${size(lead)}, but gains nothing when it is played out: likely no win.`,
    };
  if (lead > level && gain > flat)
    return {
      kind: 'rising',
      sentence: `${leader}’s lead has grown by ${size(gain)} ${since}, as it tends to in a won position.`,
    };
  if (
    classifyChanges(depths.map(({ moves }) => moves[0].move))
      .slice(-RECENT)
      .some(Boolean)
  )
    return {
      kind: 'changing',
      sentence: 'The best move has just changed, and may well change again.',
    };
  if (lead <= level)
    return {
      kind: 'balance',
      sentence: `Neither side leads by much, and the score has moved by ${size(gain)} ${since}.`,
    };
  const outlook =
    judgement?.verdict === 'progress'
      ? 'though it grows when it is played out'
      : 'so it may or may not be enough to win';
  return {
    kind: 'steady',
    sentence: `${leader}’s lead has ${gain < -flat ? 'shrunk' : 'not grown'} ${since}, ${outlook}.`,
  };
}
