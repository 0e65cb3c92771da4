// The kinds of axis. Each becomes a scale once the frame has given it its place.
import { scaleLinear, scaleLog } from 'd3-scale';
import { makeShortCountText } from '../notation/numbers';
import { makePawnsText, type Score } from '../notation/score';
import { textWidth } from './labels';

export interface Tick {
  at: number;
  label: string;
  strong?: boolean;
}

/** Gives a value's place, in pixels. */
export interface Scale<Value = number> {
  (value: Value): number;
  /** With its unit. */
  title: string;
  ticks: Tick[];
  /** The middles of the bands for mates. */
  bands?: Tick[];
}

/** `from` is the pixel of the low end: the left, or the bottom. */
export type Axis<Made = Scale> = (from: number, to: number, fontSize: number) => Made;

export const DEPTH_TITLE = 'Depth (plies)';

const countUp = (length: number): number[] => Array.from({ length }, (_, i) => i);

export function extent(values: number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  if (finite.length === 0) return [0, 1];
  const least = finite.reduce((a, b) => Math.min(a, b));
  const most = finite.reduce((a, b) => Math.max(a, b));
  return least === most ? [least - 1, most + 1] : [least, most];
}

interface LinearOptions {
  text?: (value: number) => string;
  /** The value whose grid line is drawn strong. */
  baseline?: number;
  /** Whether only whole numbers get ticks. */
  whole?: boolean;
}

/** Upright, and widened to round numbers that hold `values`. */
export const linearAxis =
  (title: string, values: number[], { text = String, baseline = 0, whole }: LinearOptions): Axis =>
  (from, to, fontSize) => {
    const count = Math.max(2, (from - to) / (3.5 * fontSize));
    const place = scaleLinear(extent(values), [from, to]).nice(count).clamp(true);
    const ticks = place
      .ticks(count)
      .filter((value) => !whole || Number.isInteger(value))
      .map((value) => ({ at: place(value), label: text(value), strong: value === baseline }));
    return Object.assign((value: number) => place(value), { title, ticks });
  };

/** Across, from the least of `values` to the greatest, with ticks at whole numbers. */
export const wholeAxis =
  (title: string, values: number[], text: (value: number) => string = String): Axis =>
  (from, to, fontSize) => {
    const [least, most] = extent(values);
    const place = scaleLinear([least, most], [from, to]);
    const ticks = place
      .ticks((to - from) / (textWidth(text(most), fontSize) + 2 * fontSize))
      .filter(Number.isInteger)
      .map((value) => ({ at: place(value), label: text(value) }));
    return Object.assign((value: number) => place(value), { title, ticks });
  };

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const powerText = (power: number): string =>
  power < 3
    ? String(10 ** power)
    : `10${String(power).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;

/** Upright and logarithmic, from 1 to a power of ten that holds `largest`. */
export const countAxis =
  (title: string, largest: number, { baseline = true } = {}): Axis =>
  (from, to) => {
    const powers = Math.max(1, Math.log10(largest));
    const stride = Math.ceil(powers / Math.max(2, (from - to) / 34));
    const steps = Math.ceil(powers / stride);
    const log = scaleLog([1, 10 ** (steps * stride)], [from, to]).clamp(true);
    const place = (count: number): number => log(Math.max(1, Math.min(count, Number.MAX_VALUE)));
    const ticks = countUp(steps + 1).map((i) => ({
      at: place(10 ** (i * stride)),
      label: powerText(i * stride),
      strong: baseline && i === 0,
    }));
    return Object.assign(place, { title, ticks });
  };

/** Logarithmic, between powers of two that hold `values`. */
export const doublingAxis =
  (title: string, values: number[]): Axis =>
  (from, to) => {
    const [least, most] = extent(values).map(Math.log2);
    const [first, last] = [Math.floor(least), Math.ceil(most)];
    const place = scaleLog([2 ** first, 2 ** last], [from, to]);
    const ticks = countUp(last - first + 1)
      .map((i) => 2 ** (first + i))
      .map((value) => ({ at: place(value), label: String(value), strong: value === 1 }));
    return Object.assign((value: number) => place(value), { title, ticks });
  };

export type LogScale = Scale & { invert: (x: number) => number };

/** Logarithmic, in whole powers of ten unless the end is known, so that it seldom shifts. */
export const logAxis =
  (title: string, least: number, most: number, limit?: number): Axis<LogScale> =>
  (from, to, fontSize) => {
    const first = Math.floor(Math.log10(Math.max(1, least)));
    const end = Math.max(
      10 ** (first + 1),
      limit ?? 10 ** Math.ceil(Math.log10(Math.max(1, most))),
    );
    const log = scaleLog([10 ** first, end], [from, to]).clamp(true);
    const powers = Math.floor(Math.log10(end)) - first;
    const stride = Math.ceil((3.1 * fontSize * powers) / Math.max(1, Math.abs(to - from)));
    const ticks = countUp(Math.floor(powers / stride) + 1)
      .map((i) => 10 ** (first + i * stride))
      .map((value) => ({ at: log(value), label: makeShortCountText(value) }));
    const invert = (x: number): number => log.invert(x);
    return Object.assign((value: number) => log(Math.max(1, value)), { title, ticks, invert });
  };

/** Gives the middle of a slot. `step` is a slot's width. */
export type SlotScale = Scale & { step: number };

/** An equal slot for each whole number from `first` to `last`. Labels are at least `gap` apart. */
export const slotAxis =
  (title: string, first: number, last: number, gap = 20): Axis<SlotScale> =>
  (from, to) => {
    const step = (to - from) / (last - first + 1);
    const place = (slot: number): number => from + (slot - first + 0.5) * step;
    const every = [1, 2, 5, 10, 20].find((stride) => stride * step >= gap) ?? 50;
    const ticks = countUp(last + 1)
      .filter((slot) => slot >= first && slot % every === 0)
      .map((slot) => ({ at: place(slot), label: String(slot) }));
    return Object.assign(place, { title, ticks, step });
  };

export const MATE_BAND = 20;
const BAND_GAP = 10;
/** In centipawns. On a tighter scale noise would look like drift. */
const LEAST_RANGE = 60;

/** `holds` says whether the scale has a place for a score. */
export type ScoreScale = Scale<Score> & { holds: (score: Score) => boolean };

export const PAWNS = { unit: 'Pawns', player: 'White', win: 'Mate' };
export type ScoreWords = typeof PAWNS;

/** Pawns on a linear scale, with a band of their own for each side's mates if there are any. */
export const scoreAxis =
  (scores: readonly Score[], { unit, player, win }: ScoreWords, tickGap = 42): Axis<ScoreScale> =>
  (from, to) => {
    const [length, onward] = [Math.abs(to - from), Math.sign(to - from)];
    const centipawns = scores.flatMap((score) => ('cp' in score ? [score.cp] : []));
    const mates = scores.flatMap((score) => ('mate' in score ? [score.mate] : []));
    const [whiteMates, blackMates] = [mates.some((n) => n > 0), mates.some((n) => n < 0)];
    const low = centipawns.length > 0 ? Math.min(...centipawns) : -100;
    const high = centipawns.length > 0 ? Math.max(...centipawns) : 100;
    const padding = Math.max(0, LEAST_RANGE - (high - low)) / 2;
    const count = Math.max(2, Math.round(length / tickGap));
    const inset = onward * (MATE_BAND + BAND_GAP);
    const pawns = scaleLinear(
      [low - padding, high + padding],
      [from + (blackMates ? inset : 0), to - (whiteMates ? inset : 0)],
    ).nice(count);
    const [least, most] = pawns.domain();
    const values = pawns.ticks(count);
    const decimals = values.every((cp) => cp % 100 === 0) ? 0 : 1;
    const half = (onward * MATE_BAND) / 2;
    const place = (score: Score): number =>
      'cp' in score ? pawns(score.cp) : score.mate > 0 ? to - half : from + half;

    return Object.assign(place, {
      title: length > 122 ? `${unit}, for ${player}` : unit,
      ticks: values
        .filter((cp) => cp % 10 === 0)
        .map((cp) => ({ at: pawns(cp), label: makePawnsText(cp, decimals), strong: cp === 0 })),
      bands: [
        ...(whiteMates ? [{ at: to - half, label: `+${win}` }] : []),
        ...(blackMates ? [{ at: from + half, label: `−${win}` }] : []),
      ],
      holds: (score: Score): boolean => {
        if ('cp' in score) return score.cp >= least && score.cp <= most;
        return score.mate > 0 ? whiteMates : blackMates;
      },
    });
  };
