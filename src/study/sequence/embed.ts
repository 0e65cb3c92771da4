// A route with `embed=1` in its query is shown without the app's chrome.
import { splitRoute } from '../notation/query';

const FLAG = 'embed=1';

const fieldsIn = (route: string): string[] => splitRoute(route).query.split('&').filter(Boolean);

export const hasEmbedFlag = (route: string): boolean => fieldsIn(route).includes(FLAG);

export function withoutEmbedFlag(route: string): string {
  if (!hasEmbedFlag(route)) return route;
  const query = fieldsIn(route)
    .filter((field) => field !== FLAG)
    .join('&');
  return `#${splitRoute(route).path}${query && `?${query}`}`;
}

const escapeHtml = (text: string): string =>
  text.replace(/[&"<>]/g, (sign) => (sign === '&' ? '&amp;' : `&#${sign.charCodeAt(0)};`));

/** HTML that shows a link's view inside another page. */
export function makeEmbedHtml(url: string, title: string): string {
  const [page, ...fragment] = url.split('#');
  const route = withoutEmbedFlag(fragment.join('#'));
  const source = `${page}#${splitRoute(route).path}?${[...fieldsIn(route), FLAG].join('&')}`;
  return `<iframe src="${escapeHtml(source)}" title="${escapeHtml(title)}" width="100%" height="720" style="border: 0" loading="lazy" allowfullscreen></iframe>`;
}
