// Routes live in the fragment, so that any static host and any sub-path can serve them.

export const screenInAddress = (): string => /^#\/?([^/?]*)/.exec(location.hash)?.[1] || 'analyse';

export const queryInAddress = (): string => location.hash.split('?').slice(1).join('?');

/** What follows the screen's name, as `minimax` does in `#/learn/minimax`. */
export const pageInAddress = (): string => /^#\/?[^/?]+\/([^/?]*)/.exec(location.hash)?.[1] ?? '';

/** Browsers refuse a flood of history changes, which a held key would cause. */
const QUIET_MS = 350;

let timer: ReturnType<typeof setTimeout> | undefined;
let pending: (() => string) | null = null;

export function writeLink(makeLink: () => string, mode: 'push' | 'replace'): void {
  pending = mode === 'replace' && timer !== undefined ? makeLink : null;
  if (pending) return;
  const link = makeLink();
  if (link !== location.hash)
    history[mode === 'push' ? 'pushState' : 'replaceState'](null, '', link);
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = undefined;
    if (pending) writeLink(pending, 'replace');
  }, QUIET_MS);
}

/** For when the user has gone to another address. */
export function dropPendingAddress(): void {
  pending = null;
}

/** The page's address, with any change that is still waiting to be written. */
export const currentAddress = (): string =>
  new URL(pending?.() ?? location.hash, location.href).href;
