import type { SyntheticEvent } from 'react';
import { fullAddress } from '../storage/embedding';
import { FullScreenButton } from './FullScreenButton';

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
