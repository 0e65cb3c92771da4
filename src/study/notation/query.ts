// The query of a link.

export type Fields = Partial<Record<string, string>>;

/** The two parts of a link's fragment. One that names no screen leads to Analyse. */
export function splitRoute(route: string): { path: string; query: string } {
  const [path, ...query] = route.replace(/^#?\/?/, '').split('?');
  return { path: `/${path || 'analyse'}`, query: query.join('?') };
}

export function parseFields(query: string): Fields {
  return Object.fromEntries(
    query.split('&').map((field) => {
      const [name, ...value] = field.split('=');
      return [name, decodeField(value.join('='))];
    }),
  );
}

/** A broken escape stays as it is, for the field's own reader to refuse by name. */
export const decodeField = (text: string): string =>
  text.replace(/\+/g, ' ').replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
