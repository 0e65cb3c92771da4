// Variants are recognised only to be refused by name.

export const unsupported = (variant: string): string =>
  `This is the variant ${variant}, and Plyscope plays standard chess only.`;

/** The variant that a FEN's extra marks belong to, or null. */
export function variantOfFen([placement, ...rest]: string[]): string | null {
  if (rest.some((field) => /^\+?\d\+\d$/.test(field))) return 'Three-check';
  if (
    /^([^/]+\/){7}[^/[]+(\[[pnbrq-]*\]$|\/[pnbrq]{1,7}$)|^([^/]*\/)*[^/]*[nbrq]~/i.test(
      placement.slice(0, 200),
    )
  )
    return 'Crazyhouse';
  const pawns = placement.slice(0, 200).split('P').length - 1;
  return pawns > 16 && !placement.includes('K') ? 'Horde' : null;
}
