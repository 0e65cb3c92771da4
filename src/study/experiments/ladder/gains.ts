/*
 * Newborn's hypothesis (1985): RI(d+1)/RI(d) = BC(d+1)/BC(d), where RI(d) is the rating gained by
 * going from depth d − 1 to d. Heinz (1998) adds that the fresh-best ratio is about the same.
 */
import { bootstrap } from '../../stats/bootstrap';
import { scoreToElo } from '../../stats/elo';
import type { Estimate } from '../../stats/estimate';
import type { DepthRatios, Ratio } from '../go-deep/rates';
import type { NamedGame } from '../match/game-views';
import { playedGames } from '../match/match';
import { matchStanding, pairPoints, type Standing } from '../match/standing';
import type { LadderRun } from './ladder';

export interface Step {
  /** The deeper side's. */
  depth: number;
  games: NamedGame[];
  standing: Standing;
}

export interface GainRatio extends Estimate {
  /** The d of RI(d+1)/RI(d). */
  depth: number;
}

/** An opening gave 0 to 4 half points at a step, or was not played there. */
const KINDS = 6;
const UNPLAYED = 5;
/** The rates fall by about a tenth a ply, so an interval wider than this either way agrees with anything. */
const WIDEST_USEFUL = 0.15;

export function ladderSteps(run: LadderRun): Step[] {
  const games = playedGames(run);
  return [...new Set(games.map(({ depth }) => depth))]
    .sort((a, b) => a - b)
    .map((lower) => {
      const names = [`Depth ${lower + 1}`, `Depth ${lower}`];
      const own = games.filter(({ depth }) => depth === lower).map((game) => ({ ...game, names }));
      return { depth: lower + 1, games: own, standing: matchStanding(own) };
    });
}

function gainRatioOf(counts: number[]): number {
  const totals = [0, 0, 0, 0];
  counts.forEach((count, cell) =>
    [Math.floor(cell / KINDS), cell % KINDS].forEach((halves, step) => {
      if (halves === UNPLAYED) return;
      totals[2 * step] += count * halves;
      totals[2 * step + 1] += count * 4;
    }),
  );
  const [before, after] = [scoreToElo(totals[0] / totals[1]), scoreToElo(totals[2] / totals[3])];
  return before > 0 && Number.isFinite(before) ? after / before : NaN;
}

/** Openings are resampled, each with its four games at the two steps. */
export function gainRatios(steps: Step[], seed = 1): GainRatio[] {
  return steps.flatMap((step, i) => {
    if (steps.at(i + 1)?.depth !== step.depth + 1) return [];
    const [before, after] = [step, steps[i + 1]].map(({ games }) => pairPoints(games));
    const counts = new Array<number>(KINDS * KINDS).fill(0);
    const kindOf = (points?: number): number => (points === undefined ? UNPLAYED : 2 * points);
    for (const pair of new Set([...before.keys(), ...after.keys()]))
      counts[KINDS * kindOf(before.get(pair)) + kindOf(after.get(pair))]++;
    const [ratio] = bootstrap(counts, [gainRatioOf], seed + step.depth);
    return ratio ? [{ depth: step.depth, ...ratio }] : [];
  });
}

/** Two independent estimates differ if their gap exceeds the root sum of squares of the margins that face each other. */
function differ(a: Estimate, b: Estimate): boolean {
  const [lower, upper] = a.value < b.value ? [a, b] : [b, a];
  return upper.value - lower.value > Math.hypot(lower.high - lower.value, upper.value - upper.low);
}

/** What the ladder says of one go-deep ratio as a prediction, in a sentence. */
export function judgeHypothesis(
  name: string,
  gains: GainRatio[],
  rates: DepthRatios[],
  id: Ratio,
): string {
  const pairs = gains.flatMap((gain) => {
    const rate = rates.find(({ depth }) => depth === gain.depth)?.[id];
    return rate ? [{ gain, rate }] : [];
  });
  if (pairs.length === 0) return `${name}: the two runs have no depth in common with enough data.`;
  const depthsOf = (own: typeof pairs): string => own.map(({ gain }) => gain.depth).join(', ');
  const against = pairs.filter(({ gain, rate }) => differ(gain, rate));
  const wide = pairs.filter(
    (pair) =>
      !against.includes(pair) &&
      [pair.gain, pair.rate].some(({ low, high }) => high - low > 2 * WIDEST_USEFUL),
  );
  const agreeing = pairs.filter((pair) => !against.includes(pair) && !wide.includes(pair));
  const parts = [
    against.length > 0 && `the ratios differ at d = ${depthsOf(against)}`,
    agreeing.length > 0 && `they agree at d = ${depthsOf(agreeing)}`,
    wide.length > 0 && `the intervals are too wide to judge at d = ${depthsOf(wide)}`,
  ];
  return `${name}: ${parts.filter(Boolean).join('; ')}.`;
}
