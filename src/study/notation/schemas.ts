// Checks on typed values, each with a message that names the fault.
import * as v from 'valibot';
import { parseNumber } from './numbers';
import { accept, type Parsed, quote, refuse } from './parsed';

/** A number, given as one or as people type it. `wanted` says in words what `fits` checks. */
export function numberSchema(
  wanted: string,
  fits: (value: number) => boolean,
  kind: 'whole' | 'decimal' = 'decimal',
) {
  return v.pipe(
    v.union([v.number(), v.string()]),
    v.rawTransform(({ dataset: { value: given }, addIssue, NEVER }) => {
      const read = typeof given === 'number' ? accept(given) : parseNumber(given, kind);
      if (read.ok && fits(read.value)) return read.value;
      addIssue({
        message: read.ok ? `${wanted}, not ${quote(String(given))}.` : `${wanted}. ${read.message}`,
      });
      return NEVER;
    }),
  );
}

export function countSchema(name: string, least: number, most = Number.MAX_SAFE_INTEGER) {
  const range =
    most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  const fits = (count: number) => Number.isInteger(count) && count >= least && count <= most;
  return numberSchema(`${name} must be a whole number ${range}`, fits, 'whole');
}

export const oneOf = <Option extends string>(name: string, options: readonly Option[]) =>
  v.picklist(
    options,
    ({ input }) =>
      `There is no ${name} ${quote(String(input))}. Choose from ${options.join(', ')}.`,
  );

export function parseWith<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): Parsed<Output> {
  const result = v.safeParse(schema, input);
  return result.success ? accept(result.output) : refuse(result.issues[0].message);
}
