import type { ReactNode } from 'react';
import { ErrorBoundary } from './ErrorBoundary';

interface Props {
  /** Names the region. */
  name: string;
  /** Its place in the screen's grid. */
  area?: string;
  title: ReactNode;
  note?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ name, area, title, note, actions, children }: Props) {
  return (
    <section className="panel" aria-label={name} data-area={area} style={{ gridArea: area }}>
      <header>
        <h2>{title}</h2>
        <span className="panel-note">{note}</span>
        {actions}
      </header>
      <ErrorBoundary>{children}</ErrorBoundary>
    </section>
  );
}
