// Presenting hides the app's header, in the browser's full screen where that can be had.
import { Maximize, Minimize } from 'lucide-react';
import { create } from 'zustand';
import { IconButton } from './buttons';

export const usePresenting = create<boolean>(() => false);

/** Some browsers lack the API, and a frame may be denied it. The view then fills the window. */
async function setFullScreen(wanted: boolean): Promise<void> {
  try {
    if (wanted) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    // The header is hidden all the same.
  }
}

function followBrowser(): void {
  if (!document.fullscreenElement) setPresenting(false);
}

function leaveOnEscape({ key }: KeyboardEvent): void {
  if (key === 'Escape' && !document.querySelector('dialog[open], [role=dialog], [role=menu]'))
    setPresenting(false);
}

function setPresenting(presenting: boolean): void {
  document.documentElement.toggleAttribute('data-presenting', presenting);
  usePresenting.setState(presenting, true);
  if (presenting) {
    addEventListener('fullscreenchange', followBrowser);
    addEventListener('keydown', leaveOnEscape, true);
  } else {
    removeEventListener('fullscreenchange', followBrowser);
    removeEventListener('keydown', leaveOnEscape, true);
  }
  void setFullScreen(presenting);
}

export const togglePresenting = (): void => setPresenting(!usePresenting.getState());

export function FullScreenButton(look: { className?: string; labelled?: boolean }) {
  const presenting = usePresenting();
  return (
    <IconButton
      {...look}
      icon={presenting ? Minimize : Maximize}
      label={presenting ? 'Leave full screen' : 'Full screen'}
      onClick={togglePresenting}
    />
  );
}
