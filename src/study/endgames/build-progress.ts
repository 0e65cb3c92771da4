export interface BuildProgress {
  /** The table being built, or else the one being read. */
  ending: string;
  /** Which of how many that must be built, from 1. Both are 0 while the cache is read. */
  number: number;
  count: number;
  /** Of all of them, roughly. */
  fraction: number;
  msLeft: number | null;
}

export function describeBuild({ ending, number, count, fraction }: BuildProgress): string {
  if (count === 0) return `Reading the table of ${ending}`;
  return `Building ${ending}${count > 1 ? `, table ${number} of ${count}` : ''}: ${Math.floor(100 * fraction)}%`;
}
