export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const leavesText = (count: number): string => counted(count, 'leaf', 'leaves');

const LONGEST_LIST = 4;

/** `A, B and C`, or `A, B, C and 9 more`. */
export function listText(items: string[]): string {
  const shown =
    items.length > LONGEST_LIST
      ? [...items.slice(0, LONGEST_LIST - 1), `${items.length - LONGEST_LIST + 1} more`]
      : items;
  return shown.length < 2
    ? shown.join('')
    : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1) ?? ''}`;
}

/** A bound that favours the side: `at least` for Max, and `at most` for Min. */
export const atWorst = (sign: number): string => (sign > 0 ? 'at least' : 'at most');

/** The end of the window that the side moves. */
export const ownEnd = (sign: number): string => (sign > 0 ? 'α' : 'β');
