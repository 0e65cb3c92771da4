// Screens rewrite the fragment as their view changes, so the flag moves in front of it, where it
// outlasts a reload.
import { hasEmbedFlag, withoutEmbedFlag } from '../../study/sequence/embed';

export const embedded =
  hasEmbedFlag(location.hash) || new URLSearchParams(location.search).get('embed') === '1';

/** The frames of one page share their session storage, so each takes a name. */
const latchedAddress = (): string =>
  `?embed=1&frame=${Math.random().toString(36).slice(2, 8)}${withoutEmbedFlag(location.hash)}`;

export function startEmbedding(): void {
  document.documentElement.toggleAttribute('data-embedded', embedded);
  if (hasEmbedFlag(location.hash)) history.replaceState(null, '', latchedAddress());
  addEventListener('hashchange', () => {
    if (hasEmbedFlag(location.hash)) location.replace(latchedAddress());
  });
}

/** The address of a route in the whole app, even from an embedded page. */
export const fullAddress = (route: string): string =>
  new URL(route, embedded ? location.origin + location.pathname : location.href).href;
