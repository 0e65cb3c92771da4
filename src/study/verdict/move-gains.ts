// Guid and Bratko: scores drift with depth, so those of different depths cannot be compared.
import { centipawnsOf, gainOf } from '../fortress/thresholds';
import type { DepthReport } from '../jobs/reports';
import { makeScoreText, type Score } from '../notation/score';

export interface MoveGain {
  move: string;
  /** Its last exact score, and the depth of that. */
  score: Score;
  depth: number;
  /** Centipawns gained for the side to move over the second half of its depths. Null with too few, or a mate. */
  gain: number | null;
}

const FEWEST_DEPTHS = 4;

/** Every move that has had an exact score: the latest first, and then the best. */
export function gainsOf(depths: readonly DepthReport[], side: number): MoveGain[] {
  const curves = new Map<string, { score: Score; depth: number }[]>();
  for (const { depth, moves } of depths) {
    for (const { move, score } of moves.filter(({ bound }) => bound === 'exact'))
      curves.set(move, [...(curves.get(move) ?? []), { score, depth }]);
  }
  const forMover = ({ score }: { score: Score }): number => (1 - 2 * side) * centipawnsOf(score);
  return Array.from(curves, ([move, curve]) => {
    const last = curve[curve.length - 1];
    const unbroken = curve.filter(({ depth }, i) => last.depth - depth === curve.length - 1 - i);
    return {
      move,
      ...last,
      gain:
        unbroken.length < FEWEST_DEPTHS || 'mate' in last.score
          ? null
          : gainOf(unbroken.map(forMover)),
    };
  }).sort((a, b) => b.depth - a.depth || forMover(b) - forMover(a));
}

interface Setting {
  side: number;
  sans: Record<string, string>;
  flat: number;
  level: number;
  /** The second opinion's last depth. */
  opinion?: DepthReport & { engine: string };
}

/** What on the screen invites a wrong choice of move, as sentences. */
export function warningsOf(
  gains: MoveGain[],
  { side, sans, flat, level, opinion }: Setting,
): string[] {
  if (gains.length === 0) return [];
  const [best] = gains;
  const forMover = ({ score }: MoveGain): number => (1 - 2 * side) * centipawnsOf(score);
  const stale = gains.find(
    (own) => own.depth < best.depth && 2 * own.depth > best.depth && forMover(own) > forMover(best),
  );
  const rising = gains.find((own) => own.depth === best.depth && (own.gain ?? 0) > flat);
  const other = opinion?.moves[0].move;
  return [
    stale &&
      `${sans[stale.move]}’s ${makeScoreText(stale.score)} is from depth ${stale.depth}, and ${sans[best.move]}’s ${makeScoreText(best.score)} from depth ${best.depth}: they cannot be compared. Pin ${sans[stale.move]} to score both at one depth.`,
    opinion &&
      other &&
      other !== best.move &&
      `${opinion.engine}’s ${sans[other]} is from its own depth ${opinion.depth} and its own scale. Pin it to compare it with ${sans[best.move]} at one depth.`,
    rising &&
      best.gain !== null &&
      best.gain <= flat &&
      forMover(best) > level &&
      `${sans[best.move]} scores best, but its curve is flat, while that of ${sans[rising.move]} still rises.`,
  ].filter((warning) => typeof warning === 'string');
}
