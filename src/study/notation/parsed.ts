/** Bad input is a returned value, with a message for the person who gave it. */
export type Parsed<T> = { ok: true; value: T } | { ok: false; message: string };

export const accept = <T>(value: T): Parsed<T> => ({ ok: true, value });
export const refuse = (message: string): Parsed<never> => ({ ok: false, message });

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
