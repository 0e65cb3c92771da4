import { scaleLog } from 'd3-scale';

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
