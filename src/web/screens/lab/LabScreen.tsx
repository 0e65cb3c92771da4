import { useEffect, useLayoutEffect } from 'react';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import '../../ui/toolbar/toolbar.css';
import { GoDeepResults } from './go-deep/GoDeepResults';
import { GoDeepSetup } from './go-deep/GoDeepSetup';
import './lab.css';
import './results/results.css';
import { RunList } from './RunList';
import { openAnyFiles } from './state/open-files';
import { refreshCards } from './state/runs';
import { enterScreen, FIRST_PAGE, linkToPage, setNotice, useView } from './state/view';

const PAGES = [
  { id: 'go-deep', name: 'Go deep', Setup: GoDeepSetup, Results: GoDeepResults, overlays: true },
];

export default function LabScreen() {
  useLayoutEffect(enterScreen, []);
  useEffect(() => void refreshCards(), []);
  const { page: id, notice } = useView();
  const page = PAGES.find((own) => own.id === id);
  if (!page) {
    return (
      <main className="empty">
        <p role="alert">Lab has no such experiment.</p>
        <a href={linkToPage(FIRST_PAGE)}>Go to Lab</a>
      </main>
    );
  }
  return (
    <main
      className="lab"
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length > 0) event.preventDefault();
        void openAnyFiles(Array.from(event.dataTransfer.files));
      }}
    >
      <nav className="lab-pages" aria-label="Experiments">
        {PAGES.map((own) => (
          <a
            key={own.id}
            href={linkToPage(own.id)}
            aria-current={own === page ? 'page' : undefined}
          >
            {own.name}
          </a>
        ))}
      </nav>
      <div className="lab-side">
        <section className="lab-card lab-setup" aria-label="New run">
          <page.Setup />
        </section>
        <RunList experiment={id} overlays={page.overlays} />
      </div>
      <div className="lab-results">
        <ErrorBoundary key={id}>
          <page.Results />
        </ErrorBoundary>
      </div>
      <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
    </main>
  );
}
