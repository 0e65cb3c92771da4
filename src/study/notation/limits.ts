/** What is read at most. Each is far above what people bring, and past it input is refused. */
export const LIMITS = {
  inputBytes: 256 * 2 ** 20,
  records: 5_000_000,
  gameCharacters: 4 * 2 ** 20,
  /** Of one FEN or EPD line. */
  lineCharacters: 100_000,
  linkCharacters: 100_000,
  /** The fifty-move rule ends any game before this. */
  plies: 12_000,
  /** Variations within variations. */
  nesting: 200,
} as const;
