export type JsonRecord = Partial<Record<string, unknown>>;

export const lineOf = (record: object): string => `${JSON.stringify(record)}\n`;

/** Null for a line that is not a whole record. */
export function recordOf(line: string): JsonRecord | null {
  try {
    const record: unknown = JSON.parse(line);
    return typeof record === 'object' ? record : null;
  } catch {
    return null;
  }
}
