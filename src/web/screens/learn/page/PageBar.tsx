import { ArrowLeft, BookmarkIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { pageLink } from '../../../../study/learn/pages';
import { FullScreenButton, togglePresenting } from '../../../ui/presenting';
import { useKeys } from '../../../ui/use-keys';
import { useLearn } from './store';

const KEYS = [{ keys: ['f'], does: 'Enter or leave full screen', run: togglePresenting }];

/** A page's title and its own controls. */
export function PageBar({ title, children }: { title: string; children: ReactNode }) {
  useKeys(KEYS);
  return (
    <header className="row page-bar">
      <a className="icon-button back" href="#/learn" aria-label="All lessons" title="All lessons">
        <ArrowLeft size={18} aria-hidden />
      </a>
      <h2>{title}</h2>
      {children}
      <Bookmark brief />
      <FullScreenButton labelled className="full-screen" />
    </header>
  );
}

/** The way back to the step at which a lesson was left. */
export function Bookmark({ brief = false }: { brief?: boolean }) {
  const bookmark = useLearn(({ page, bookmark }) => (page.kind === 'lesson' ? null : bookmark));
  if (!bookmark) return null;
  const label = `Back to the lesson: ${bookmark.page.lesson.title}, step ${bookmark.step}`;
  return (
    <a
      className="button bookmark"
      href={pageLink(bookmark.page, bookmark.step)}
      aria-label={label}
      title={label}
    >
      <BookmarkIcon size={16} aria-hidden />
      {brief ? 'Lesson' : label}
    </a>
  );
}
