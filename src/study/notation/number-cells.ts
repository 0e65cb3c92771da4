// A spreadsheet's column of numbers, whichever marks it uses for decimals and for thousands.
import { quote } from './parsed';

type Mark = '.' | ',';

const SHAPES: Record<Mark, RegExp> = {
  '.': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};

const tidy = (cell: string): string =>
  cell
    .replace(/[−–]/, '-')
    .replace(/(?<=\d)[\s'’](?=\d{3})/g, '')
    .replace(/^'/, '');

function valueOf(text: string, decimal: Mark): number {
  if (!SHAPES[decimal].test(text)) return NaN;
  return Number(text.replaceAll(decimal === '.' ? ',' : '.', '').replace(',', '.'));
}

/** NaN for a cell that is no number. `1,250` is read by the marks of the other cells, or else by `usual`. */
export function parseNumberCells(
  cells: string[],
  usual: Mark,
): { values: number[]; remarks: string[] } {
  const texts = cells.map(tidy);
  const marked = texts.filter((text) => /[.,]/.test(text));
  const other = usual === '.' ? ',' : '.';
  const shown = [usual, other].find((mark) =>
    marked.some(
      (text) => SHAPES[mark as Mark].test(text) && !SHAPES[mark === '.' ? ',' : '.'].test(text),
    ),
  ) as Mark | undefined;
  const decimal = shown ?? usual;
  const doubtful = shown ? undefined : marked.find((text) => SHAPES[usual].test(text));
  return {
    values: texts.map((text) => {
      const value = valueOf(text, decimal);
      return Number.isNaN(value) ? valueOf(text, decimal === '.' ? ',' : '.') : value;
    }),
    remarks: doubtful
      ? [
          `${quote(doubtful)} can be read in two ways. It was taken as ${valueOf(doubtful, decimal)}, and numbers like it likewise.`,
        ]
      : [],
  };
}
