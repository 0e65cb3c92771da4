import { ArrowLeft, Maximize, Minimize } from 'lucide-react';
import type { ReactNode } from 'react';
import { togglePresenting, usePresenting } from '../../storage/presenting';
import { IconButton } from '../../ui/buttons';
import { useKeys } from '../../ui/use-keys';
import { Bookmark } from './Bookmark';

const KEYS = [{ keys: ['f'], does: 'Enter or leave full screen', run: togglePresenting }];

/** A page's title and its own controls. */
export function PageBar({ title, children }: { title: string; children: ReactNode }) {
  const presenting = usePresenting();
  useKeys(KEYS);
  return (
    <header className="page-bar">
      <a className="icon-button back" href="#/learn" aria-label="All lessons" title="All lessons">
        <ArrowLeft size={18} aria-hidden />
      </a>
      <h2>{title}</h2>
      {children}
      <Bookmark brief />
      <IconButton
        labelled
        className="full-screen"
        icon={presenting ? Minimize : Maximize}
        label={presenting ? 'Leave full screen' : 'Full screen'}
        onClick={togglePresenting}
      />
    </header>
  );
}
