// The endings that can be solved, with the stronger side first.
const [PIECES, MEN] = ['QRBN', 'QRBNP'];

/** Every choice of so many of the letters, strongest first. */
const choices = (letters: string, count: number): string[] =>
  count === 0
    ? ['']
    : Array.from(letters).flatMap((first, i) =>
        choices(letters.slice(i), count - 1).map((rest) => first + rest),
      );

export const ENDINGS = [
  ...[1, 2].flatMap((count) => choices(MEN, count).map((men) => `K${men}K`)),
  ...choices(MEN, 2).map(([first, second]) => `K${first}K${second}`),
];

export const FIVE_MAN_ENDINGS = [
  ...choices(PIECES, 2).flatMap((pair) => Array.from(PIECES, (piece) => `K${pair}K${piece}`)),
  ...choices(PIECES, 3).map((pieces) => `K${pieces}K`),
];
