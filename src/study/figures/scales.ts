import { scaleLinear, scaleLog } from 'd3-scale';
import { makePawnsText, type Score } from '../notation/score';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const powerText = (power: number): string =>
  power < 3
    ? String(10 ** power)
    : `10${String(power).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;

/** A vertical log scale from 1 to a power of ten that holds `largest`. */
export function countScale(largest: number, top: number, bottom: number) {
  const powers = Math.max(1, Math.log10(largest));
  const powerStep = Math.ceil(powers / Math.max(2, (bottom - top) / 34));
  const steps = Math.ceil(powers / powerStep);
  const scale = scaleLog([1, 10 ** (steps * powerStep)], [bottom, top]).clamp(true);
  const y = (count: number): number => scale(Math.max(1, Math.min(count, Number.MAX_VALUE)));
  const ticks = Array.from({ length: steps + 1 }, (_, i) => ({
    y: y(10 ** (i * powerStep)),
    label: powerText(i * powerStep),
    strong: i === 0,
  }));
  return { y, ticks };
}

export const MATE_BAND = 20;
const BAND_GAP = 10;
/** In centipawns. On a tighter scale noise would look like drift. */
const LEAST_RANGE = 60;

export interface ScoreScale {
  y: (score: Score) => number;
  /** Whether the scale has a place for the score. */
  holds: (score: Score) => boolean;
  ticks: { y: number; label: string; strong: boolean }[];
  bands: { y: number; label: string }[];
}

/** Pawns on a linear scale, with a band of their own for each side's mates if there are any. */
export function scoreScale(
  scores: readonly Score[],
  top: number,
  bottom: number,
  tickGap = 42,
): ScoreScale {
  const centipawns = scores.flatMap((score) => ('cp' in score ? [score.cp] : []));
  const whiteMates = scores.some((score) => 'mate' in score && score.mate > 0);
  const blackMates = scores.some((score) => 'mate' in score && score.mate < 0);
  const low = centipawns.length > 0 ? Math.min(...centipawns) : -100;
  const high = centipawns.length > 0 ? Math.max(...centipawns) : 100;
  const padding = Math.max(0, LEAST_RANGE - (high - low)) / 2;
  const tickCount = Math.max(2, Math.round((bottom - top) / tickGap));
  const pawns = scaleLinear()
    .domain([low - padding, high + padding])
    .nice(tickCount)
    .range([
      bottom - (blackMates ? MATE_BAND + BAND_GAP : 0),
      top + (whiteMates ? MATE_BAND + BAND_GAP : 0),
    ]);
  const [least, most] = pawns.domain();
  const ticks = pawns.ticks(tickCount);
  const decimals = ticks.every((tick) => tick % 100 === 0) ? 0 : 1;

  return {
    y: (score) => {
      if ('cp' in score) return pawns(score.cp);
      return score.mate > 0 ? top + MATE_BAND / 2 : bottom - MATE_BAND / 2;
    },
    holds: (score) => {
      if ('cp' in score) return score.cp >= least && score.cp <= most;
      return score.mate > 0 ? whiteMates : blackMates;
    },
    ticks: ticks
      .filter((tick) => tick % 10 === 0)
      .map((tick) => ({
        y: pawns(tick),
        label: makePawnsText(tick, decimals),
        strong: tick === 0,
      })),
    bands: [
      ...(whiteMates ? [{ y: top, label: '+Mate' }] : []),
      ...(blackMates ? [{ y: bottom - MATE_BAND, label: '−Mate' }] : []),
    ],
  };
}
