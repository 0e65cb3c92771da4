import { BookmarkIcon } from 'lucide-react';
import { pageLink } from '../../../study/learn/pages';
import { useLearn } from './store';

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
