// Reads numbers as people and spreadsheets write them, with either mark for decimals and for
// thousands, and writes counts and times.
import { accept, type Parsed, quote, refuse } from './parsed';

type Mark = '.' | ',';
const otherMark = (mark: Mark): Mark => (mark === '.' ? ',' : '.');

const SHAPES: Record<Mark, RegExp> = {
  '.': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};

const tidy = (cell: string): string =>
  cell
    .replace(/[−–]/, '-')
    .replace(/(?<=\d)[\s'’_](?=\d{3})/g, '')
    .replace(/^'/, '');

function valueOf(text: string, decimal: Mark): number {
  if (!SHAPES[decimal].test(text)) return NaN;
  return Number(text.replaceAll(otherMark(decimal), '').replace(',', '.'));
}

const POWERS: Partial<Record<string, string>> = { k: 'e3', K: 'e3', M: 'e6' };

/**
 * A typed number: `50,000`, `50 000`, `1e6`, `50k`, `0,5`. NaN if it is none, and a refusal if it
 * may mean two. In a whole number, a mark can only divide thousands, unless a power follows.
 */
export function parseNumber(typed: string, kind: 'whole' | 'decimal'): Parsed<number> {
  if (/^[\d.,]+ ?m$/.test(typed.trim()))
    return refuse(`${quote(typed)} may mean millions or minutes. Write M for millions.`);
  const text = tidy(typed.trim()).replace(/ ?([kKM])$/, (_, unit: string) => POWERS[unit] ?? '');
  const [point, comma] = [valueOf(text, '.'), valueOf(text, ',')];
  if (kind === 'whole' && !/e/i.test(text))
    return accept(text.includes(',') ? (text.includes('.') ? NaN : point) : comma);
  // Where a point can mark decimals it does, as it does wherever Plyscope writes a number.
  if (text.includes(',') && !Number.isNaN(point + comma))
    return refuse(`${quote(typed)} may mean ${comma} or ${point}. Write one of those.`);
  return accept(Number.isNaN(point) ? comma : point);
}

/** NaN for a cell that is no number. `1,250` is read by the marks of the other cells, or else by `usual`. */
export function parseNumberCells(cells: string[], usual: Mark) {
  const texts = cells.map(tidy);
  const marked = texts.filter((text) => /[.,]/.test(text));
  const shown = [usual, otherMark(usual)].find((mark) =>
    marked.some((text) => SHAPES[mark].test(text) && !SHAPES[otherMark(mark)].test(text)),
  );
  const decimal = shown ?? usual;
  const doubtful = shown ? undefined : marked.find((text) => SHAPES[usual].test(text));
  return {
    values: texts.map((text) => {
      const value = valueOf(text, decimal);
      return Number.isNaN(value) ? valueOf(text, otherMark(decimal)) : value;
    }),
    remarks: doubtful
      ? [
          `${quote(doubtful)} can be read in two ways. It was taken as ${valueOf(doubtful, decimal)}, and numbers like it likewise.`,
        ]
      : [],
  };
}

const grouped = new Intl.NumberFormat('en');
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** `1,234,567`. */
export const makeCountText = (count: number): string => grouped.format(count);

/** `1.23M`. */
export const makeShortCountText = (count: number): string =>
  count < 1e15 ? compact.format(count) : count.toExponential(1).replace('+', '');

/** `0.04 s`, `12.3 s`, `4:05`. */
export function makeDurationText(ms: number): string {
  if (ms < 60_000) return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const makeNodesText = (count: number): string =>
  `${makeCountText(count)} ${count === 1 ? 'node' : 'nodes'}`;

/** A time that is only roughly known: `40 s`, `12 min`, `3.5 h`, `4 days`. */
export function makeRoughTimeText(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 90) return `${seconds < 20 ? Math.ceil(seconds) : 5 * Math.round(seconds / 5)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800
    ? `${Number((seconds / 3600).toPrecision(2))} h`
    : `${makeCountText(Number((seconds / 86_400).toPrecision(2)))} days`;
}
