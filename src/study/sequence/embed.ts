// A route with `embed=1` in its query is shown without the app's chrome.

const FLAG = 'embed=1';

function split(route: string): { path: string; fields: string[] } {
  const [path, ...query] = route.split('?');
  return { path, fields: query.join('?').split('&').filter(Boolean) };
}

export const hasEmbedFlag = (route: string): boolean => split(route).fields.includes(FLAG);

export function withoutEmbedFlag(route: string): string {
  if (!hasEmbedFlag(route)) return route;
  const { path, fields } = split(route);
  const query = fields.filter((field) => field !== FLAG).join('&');
  return query ? `${path}?${query}` : path;
}

const escapeHtml = (text: string): string =>
  text.replace(/[&"<>]/g, (sign) => (sign === '&' ? '&amp;' : `&#${sign.charCodeAt(0)};`));

/** HTML that shows a link's view inside another page. */
export function makeEmbedHtml(url: string, title: string): string {
  const [page, ...fragment] = url.split('#');
  const { path, fields } = split(withoutEmbedFlag(fragment.join('#') || '/analyse'));
  const source = `${page}#${path}?${[...fields, FLAG].join('&')}`;
  return `<iframe src="${escapeHtml(source)}" title="${escapeHtml(title)}" width="100%" height="720" style="border: 0" loading="lazy" allowfullscreen></iframe>`;
}
