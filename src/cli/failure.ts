import type { Parsed } from '../study/notation/parsed';

export const ExitStatus = { Done: 0, Refused: 1, Usage: 2 } as const;

/** Ends a command with a message and an exit status. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** The value of an option, or else a usage error. */
export function optionValue<T>(parsed: Parsed<T>): T {
  if (!parsed.ok) throw new Failure(parsed.message, ExitStatus.Usage);
  return parsed.value;
}
