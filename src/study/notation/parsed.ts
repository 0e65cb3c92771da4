/** Other text to read in place of what was given. It is offered, and never applied unasked. */
export interface Fix {
  label: string;
  text: string;
  /** The text is a board for the user to mend by hand. */
  byHand?: boolean;
}

export interface Refusal {
  ok: false;
  message: string;
  fixes: Fix[];
  /** Where in the text the fault starts, if it has several lines. */
  offset?: number;
  /** Whether the fault lies in a game's moves, so that they might be mended. */
  inMoves?: boolean;
}

/** Bad input is a returned value, with a message for the person who gave it. */
export type Parsed<T> = { ok: true; value: T } | Refusal;

export const accept = <T>(value: T): Parsed<T> => ({ ok: true, value });
export const refuse = (message: string, ...fixes: Fix[]): Refusal => ({
  ok: false,
  message,
  fixes,
});

/** Turns fixes for a part of a text into fixes for the whole. */
export const fixesWithin = (fixes: Fix[], whole: (part: string) => string): Fix[] =>
  fixes.map((fix) => (fix.byHand ? fix : { ...fix, text: whole(fix.text) }));

/** For input that has been checked already, or that the program wrote itself. */
export function unwrap<T>(parsed: Parsed<T>): T {
  if (!parsed.ok) throw new Error(parsed.message);
  return parsed.value;
}

/** Someone's text without the control characters that a terminal would obey. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]/gu, '?');

/** Someone's text, shortened, to go inside a message. */
export const quote = (text: string): string =>
  `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;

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
