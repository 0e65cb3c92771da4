// A screen's view is its link: `#/<screen>/<page>?<query>`. The screen opens each link that is
// followed (`useLinkedScreen`), and writes its own as the view changes (`writeLink`). All of it
// lives in the fragment, so that any static host and any sub-path can serve it.
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { type BaseLocationHook, useParams } from 'wouter';
import { create } from 'zustand';
import { splitRoute } from '../../study/notation/query';

/** Browsers refuse a flood of history changes, which a held key would cause. A few may come at once. */
const [QUIET_MS, BURST] = [350, 10];

/** The fragment as last followed or written. The count tells a link that is followed twice. */
const useAddress = create(() => ({ hash: '', followed: 0 }));

let timer: ReturnType<typeof setTimeout> | undefined;
/** When the changes so far will have had their quiet time. */
let quietUntil = 0;
/** Makes the link that waits for the quiet time to end. */
let pending: (() => string) | null = null;

function follow(): void {
  pending = null;
  useAddress.setState(({ followed }) => ({ hash: location.hash, followed: followed + 1 }));
}

type Mode = 'push' | 'replace';

function write(link: string, mode: Mode): void {
  // A link may just have been followed, whose `hashchange` is still to come.
  if (location.hash !== useAddress.getState().hash || link === location.hash) return;
  history[`${mode}State`](null, '', link);
  useAddress.setState({ hash: location.hash });
}

export function startRouting(): void {
  follow();
  addEventListener('hashchange', follow);
  // The place that a link leaves must be whole when Back returns to it.
  const onClick = ({ target }: MouseEvent): void => {
    if (pending && target instanceof Element && target.closest('a')) write(pending(), 'replace');
  };
  addEventListener('click', onClick, true);
}

/** Puts the view on show into the address. The screen is not asked to open it again. */
export function writeLink(makeLink: () => string, mode: Mode): void {
  const now = performance.now();
  const wait = mode === 'replace' ? quietUntil - BURST * QUIET_MS - now : 0;
  clearTimeout(timer);
  pending = wait > 0 ? makeLink : null;
  if (pending) timer = setTimeout(() => pending && writeLink(pending, 'replace'), wait);
  else {
    quietUntil = Math.max(quietUntil, now) + QUIET_MS;
    write(makeLink(), mode);
  }
}

/** Follows a link at once, before the screen can write its last view over it. */
export function navigate(link: string, mode: Mode = 'push'): void {
  if (link === location.hash) return;
  history[`${mode}State`](null, '', link);
  follow();
  scrollTo(0, 0);
}

/** The page's address, with any change that is still waiting to be written. */
export const currentAddress = (): string =>
  new URL(pending?.() ?? location.hash, location.href).href;

/** For the router, whose own hook for fragments would move a query out of them. */
export const useFragmentLocation: BaseLocationHook = () => [
  useAddress(({ hash }) => splitRoute(hash).path),
  (path: string) => navigate(`#${path}`),
];

export interface FollowedLink {
  page: string;
  query: string;
  /** Whether the user has come from another screen, or from outside. */
  entering: boolean;
}

/** Calls `open` with the link that led to this screen, and with each that is followed on it. */
export function useLinkedScreen(open: (link: FollowedLink) => unknown, leave?: () => void): void {
  const { page = '' } = useParams<{ page?: string }>();
  const followed = useAddress((address) => address.followed);
  const entering = useRef(true);
  const openAddress = useEffectEvent(() => {
    const { query } = splitRoute(useAddress.getState().hash);
    open({ page, query, entering: entering.current });
    entering.current = false;
  });
  useLayoutEffect(() => openAddress(), [followed]);
  useLayoutEffect(
    () => () => {
      entering.current = true;
      leave?.();
    },
    [leave],
  );
}
