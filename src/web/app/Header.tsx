// The bar at the top of every screen, and what an embedded page has in its place.
import { CircleHelp, Link, Moon, Sun } from 'lucide-react';
import { lazy, type SyntheticEvent, useState } from 'react';
import { SCREEN_NAMES } from '../../study/views/link-fields';
import { currentAddress } from '../routing/address';
import { fullAddress } from '../routing/embedding';
import { linkToScreen, useVisits } from '../routing/visits';
import { linkToShare } from '../screens/analyse/state/address';
import { useLabProgress } from '../storage/app-status';
import { toggleTheme, useTheme } from '../storage/theme';
import { IconButton } from '../ui/buttons';
import { LazyBoundary } from '../ui/ErrorBoundary';
import { Flyout } from '../ui/overlays';
import { FullScreenButton } from '../ui/presenting';

const ShareOptions = lazy(() => import('./ShareOptions'));

export function Header({ current, onHelp }: { current: string; onHelp: () => void }) {
  const theme = useTheme();
  return (
    <header className="row app-header">
      <h1 className="row">
        <img src="./icon.svg" alt="" width={22} height={22} />
        Plyscope
      </h1>
      <Navigation current={current} />
      <ShareButton
        link={current === 'analyse' ? linkToShare : currentAddress}
        disabled={current === 'sequence'}
      />
      <IconButton
        labelled
        icon={theme === 'dark' ? Sun : Moon}
        label="Theme"
        onClick={toggleTheme}
      />
      <FullScreenButton className="header-full-screen" />
      <IconButton icon={CircleHelp} label="Keys and help" onClick={onHelp} />
    </header>
  );
}

function Navigation({ current }: { current: string }) {
  const visits = useVisits();
  const progress = useLabProgress();
  return (
    <nav aria-label="Screens">
      {Object.entries(SCREEN_NAMES).map(([id, name]) => (
        // Learn's own tab leads to its list of lessons; the others stay where they are.
        <a
          key={id}
          href={id === current && id === 'learn' ? `#/${id}` : linkToScreen(id, visits)}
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

/** Copies a link to the view. It shows the link too, as a browser may refuse the clipboard. */
function ShareButton({ link, disabled }: { link: () => string; disabled: boolean }) {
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
      className="menu field share"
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
      <LazyBoundary>
        <ShareOptions url={shared.url} />
      </LazyBoundary>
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
    <div className="row embed-bar">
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
