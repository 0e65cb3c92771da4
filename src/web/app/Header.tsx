import { Link } from 'lucide-react';
import { lazy, Suspense, type SyntheticEvent, useState } from 'react';
import { fullAddress } from '../routing/embedding';
import { linkTo, useWhereabouts } from '../routing/visits';
import { useLabProgress } from '../storage/app-status';
import { IconButton } from '../ui/buttons';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { Flyout } from '../ui/overlays';
import { FullScreenButton } from './FullScreenButton';

export function Navigation({
  screens,
  current,
}: {
  screens: { id: string; name: string }[];
  current: string;
}) {
  const whereabouts = useWhereabouts();
  const progress = useLabProgress();
  return (
    <nav aria-label="Screens">
      {screens.map(({ id, name }) => (
        // Learn's own tab leads to its list of lessons; the others stay where they are.
        <a
          key={id}
          href={id === current && id === 'learn' ? `#/${id}` : linkTo(id, whereabouts)}
          aria-current={id === current ? 'page' : undefined}
          onClick={(event) => id === current && id !== 'learn' && event.preventDefault()}
        >
          {name}
          {id === 'lab' && progress !== null && <progress aria-hidden value={progress} />}
        </a>
      ))}
    </nav>
  );
}

const ShareOptions = lazy(() => import('./ShareOptions'));

/** Copies a link to the view. It shows the link too, as a browser may refuse the clipboard. */
export function ShareButton({ link, disabled }: { link: () => string; disabled: boolean }) {
  const [shared, setShared] = useState({ url: '', copied: false });
  const share = async (): Promise<void> => {
    const url = link();
    setShared({ url, copied: false });
    try {
      await navigator.clipboard.writeText(url);
      setShared({ url, copied: true });
    } catch {
      // The link stays on show, to be copied by hand.
    }
  };

  return (
    <Flyout
      className="menu share"
      align="end"

      name="Share"
      onOpenChange={(open) => open && void share()}
      opener={<IconButton labelled icon={Link} label="Share" disabled={disabled} />}
    >
      <div className="field">
        <input
          aria-label="Link to this view"
          readOnly
          value={shared.url}
          onFocus={({ target }) => target.select()}
        />
        <small role="status">
          {shared.copied ? 'Copied.' : 'Copy this link.'} It repeats the search and shows the same
          view.
        </small>
      </div>
      <ErrorBoundary>
        <Suspense>
          <ShareOptions url={shared.url} />
        </Suspense>
      </ErrorBoundary>
    </Flyout>
  );
}

/** Screens rewrite the address without an event, so the link catches up just before it is used. */
function catchUp({ currentTarget }: SyntheticEvent<HTMLAnchorElement>): void {
  currentTarget.href = fullAddress(location.hash);
}

/** What an embedded page has in place of the header. */
export function EmbedBar() {
  return (
    <div className="embed-bar">
      <a
        href={fullAddress(location.hash)}
        target="_blank"
        rel="noopener"
        onPointerEnter={catchUp}
        onFocus={catchUp}
        onClick={catchUp}
      >
        Open in Plyscope
      </a>
      <FullScreenButton className="header-full-screen" />
    </div>
  );
}
