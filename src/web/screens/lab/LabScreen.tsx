import { useEffect } from 'react';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import '../../ui/toolbar/toolbar.css';
import { ExperimentTabs } from './ExperimentTabs';
import './lab.css';
import { ladderPage, matchPage, rotePage } from './pages/game-pages';
import { goDeepPage } from './pages/go-deep-page';
import { minixPage, speedupPage } from './pages/parallel-pages';
import { fortressPage, masterMovesPage, suitePage } from './pages/position-pages';
import { repairPage } from './pages/repair-page';
import { selectivePage, whichSearchPage } from './pages/search-pages';
import { Processors } from './processors/Processors';
import { ProcessorsSetup } from './processors/ProcessorsSetup';
import './results/results.css';
import { RunResults } from './results/RunResults';
import { RunList } from './RunList';
import { openAnyFiles } from './state/open-files';
import { refreshCards } from './state/runs';
import { FIRST_PAGE, linkToPage, setNotice, useAddress, useView } from './state/view';

/** It looks into one position, and keeps no runs. */
const LANES = { id: 'lanes', name: 'Processors', question: 'What is each processor doing?' };
const GROUPS = {
  Depth: [goDeepPage, ladderPage, fortressPage],
  Searches: [suitePage, whichSearchPage, masterMovesPage, selectivePage],
  Games: [matchPage, rotePage, repairPage],
  'Parallel search': [LANES, speedupPage, minixPage],
};
const ENTRIES = Object.entries(GROUPS).flatMap(([group, pages]) =>
  pages.map((page) => ({ ...page, group, id: 'id' in page ? page.id : page.experiment.id })),
);
const PAGES = Object.values(GROUPS)
  .flat()
  .filter((page) => 'experiment' in page);

export default function LabScreen() {
  useAddress();
  useEffect(() => void refreshCards(), []);
  const { page: id, notice } = useView();
  const page = PAGES.find(({ experiment }) => experiment.id === id);
  if (!page && id !== LANES.id) {
    return (
      <main className="empty">
        <p role="alert">Lab has no such experiment.</p>
        <a href={linkToPage(FIRST_PAGE)}>Go to Lab</a>
      </main>
    );
  }
  const { Results = RunResults, Setup = ProcessorsSetup } = page ?? {};
  return (
    <main
      className="lab"
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length > 0) event.preventDefault();
        void openAnyFiles(Array.from(event.dataTransfer.files));
      }}
    >
      <ExperimentTabs entries={ENTRIES} current={id} />
      <div className="lab-side">
        <section className="lab-card lab-setup" aria-label={page ? 'New run' : 'The machine'}>
          <Setup />
        </section>
        {page && <RunList experiment={id} overlays={page === goDeepPage} />}
      </div>
      <div className="lab-results">
        <ErrorBoundary key={id}>{page ? <Results page={page} /> : <Processors />}</ErrorBoundary>
      </div>
      <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
    </main>
  );
}
