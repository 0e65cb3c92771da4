import { Component, type ReactNode, Suspense } from 'react';
import { Button } from './buttons';

/** How Chromium, Firefox, Safari and Vite say that a lazy chunk did not arrive. */
const NOT_LOADED = /dynamically imported module|Importing a module script|preload CSS/;

/** Keeps a panel that fails to draw from taking the page with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    if (!this.state.error) return this.props.children;
    if (NOT_LOADED.test(this.state.error.message)) {
      return (
        <div className="empty" role="alert">
          This part of Plyscope could not be loaded: the network is down, or a new version has
          replaced this one.
          <Button onClick={() => location.reload()}>Reload</Button>
        </div>
      );
    }
    return (
      <div className="empty" role="alert">
        This could not be drawn: {this.state.error.message}
        <Button onClick={() => this.setState({ error: null })}>Try again</Button>
      </div>
    );
  }
}

/** Holds a part that loads when it is first shown. */
export function LazyBoundary({ children }: { children: ReactNode }) {
  return (
    <ErrorBoundary>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
