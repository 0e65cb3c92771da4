// Routes live in the fragment, so that any static host and any sub-path can serve them.

export const screenInAddress = (): string => /^#\/?([^/?]*)/.exec(location.hash)?.[1] || 'analyse';

export const queryInAddress = (): string => location.hash.split('?').slice(1).join('?');

/** What follows the screen's name, as `minimax` does in `#/learn/minimax`. */
export const pageInAddress = (): string => /^#\/?[^/?]+\/([^/?]*)/.exec(location.hash)?.[1] ?? '';

/** Browsers refuse a flood of history changes, which a held key would cause. */
const QUIET_MS = 350;

let timer: ReturnType<typeof setTimeout> | undefined;
let pending: (() => string) | null = null;
/** The address that the pending link is to replace. */
let pendingAt = '';

export function writeLink(makeLink: () => string, mode: 'push' | 'replace'): void {
  pending = mode === 'replace' && timer !== undefined ? makeLink : null;
  pendingAt = location.hash;
  if (pending) return;
  const link = makeLink();
  if (link !== location.hash)
    history[mode === 'push' ? 'pushState' : 'replaceState'](null, '', link);
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = undefined;
    // A link may just have been followed, whose `hashchange` is still to come.
    if (pending && location.hash === pendingAt) writeLink(pending, 'replace');
    else pending = null;
  }, QUIET_MS);
}

// The place that a link leaves must be whole when Back returns to it.
addEventListener(
  'click',
  ({ target }) => {
    if (pending && location.hash === pendingAt && target instanceof Element && target.closest('a'))
      history.replaceState(null, '', pending());
  },
  true,
);

/** For when the user has gone to another address. */
export function dropPendingAddress(): void {
  pending = null;
}

/** The page's address, with any change that is still waiting to be written. */
export const currentAddress = (): string =>
  new URL(pending?.() ?? location.hash, location.href).href;
