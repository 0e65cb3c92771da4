import type { ReactNode } from 'react';
import { ErrorBoundary } from './ErrorBoundary';

interface Props {
  /** Names the region, and its place in the screen's grid. */
  name: string;
  title: ReactNode;
  note?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ name, title, note, actions, children }: Props) {
  return (
    <section className="panel" aria-label={name} data-panel={name}>
      <header>
        <h2>{title}</h2>
        <span className="panel-note">{note}</span>
        {actions}
      </header>
      <ErrorBoundary>{children}</ErrorBoundary>
    </section>
  );
}
