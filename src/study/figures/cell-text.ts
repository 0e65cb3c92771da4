import type { DataTable } from '../notation/csv';

const decimalsOf = (cell: unknown): number =>
  typeof cell === 'number' ? (String(cell).split('.').at(1)?.length ?? 0) : 0;

/** For each column of numbers, what writes them with as many decimals as any of them has. */
export function numberWriters({
  columns,
  rows,
}: DataTable): (((value: number) => string) | null)[] {
  return columns.map((_, i) => {
    if (!rows.some((row) => typeof row[i] === 'number')) return null;
    const digits = rows.reduce((most, row) => Math.max(most, decimalsOf(row[i])), 0);
    const format = new Intl.NumberFormat('en', {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    return (value) => format.format(value).replace('-', '−');
  });
}
