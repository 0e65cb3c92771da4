export const ROW_HEIGHT = 18;
export const AXIS_HEIGHT = 18;
/** In a squeezed picture, this many rows keep their full height and their labels. */
const TALL_ROWS = 3;

/** Where each row of plies lies. Rows count from 0 at the top. */
export interface PlyRows {
  count: number;
  top: (row: number) => number;
  rowAt: (y: number) => number;
  isTall: (row: number) => boolean;
}

/** As many full rows as fit; or, given more `plies` than that, all of them, squeezed. */
export function plyRows(height: number, plies = 0): PlyRows {
  const fitting = Math.max(1, Math.floor((height - AXIS_HEIGHT) / ROW_HEIGHT));
  const tall = plies > fitting ? Math.min(TALL_ROWS, fitting - 1) : fitting;
  const count = Math.max(fitting, plies);
  const thin = count > tall ? ((fitting - tall) * ROW_HEIGHT) / (count - tall) : ROW_HEIGHT;
  return {
    count,
    top: (row) => Math.min(row, tall) * ROW_HEIGHT + Math.max(0, row - tall) * thin,
    rowAt: (y) =>
      Math.floor(y < tall * ROW_HEIGHT ? y / ROW_HEIGHT : tall + (y - tall * ROW_HEIGHT) / thin),
    isTall: (row) => row < tall || thin >= 13,
  };
}
