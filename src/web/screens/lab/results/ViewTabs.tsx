import type { ReactNode } from 'react';
import { setFields } from '../state/view';

/** Chooses which results are shown. The children are that view's own controls. */
export function ViewTabs({
  views,
  view,
  children,
}: {
  views: Record<string, string>;
  view: string;
  children?: ReactNode;
}) {
  return (
    <div className="view-bar">
      <div className="segments" role="group" aria-label="Results">
        {Object.entries(views).map(([id, name]) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === view}
            onClick={() => setFields({ view: id, cases: undefined })}
          >
            {name}
          </button>
        ))}
      </div>
      {children}
    </div>
  );
}
