import { Link } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { IconButton } from '../../ui/buttons';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { Flyout } from '../../ui/overlays';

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
