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

const FILE_CAUSES: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file has reached the largest size allowed',
  EISDIR: 'it is a folder',
  ENOENT: 'its folder does not exist',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
};

export function causeOfFileError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FILE_CAUSES[code] ?? message;
}
