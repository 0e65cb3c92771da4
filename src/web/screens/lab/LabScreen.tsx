import { useEffect } from 'react';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { PageTabs } from '../../ui/parts';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import '../../ui/toolbar/toolbar.css';
import './lab.css';
import {
  LadderResults,
  LadderSetup,
  MatchResults,
  MatchSetup,
  RoteResults,
  RoteSetup,
} from './pages/game-pages';
import { GoDeepResults, GoDeepSetup } from './pages/go-deep-page';
import {
  FortressResults,
  FortressSetup,
  MasterMovesResults,
  MasterMovesSetup,
  SuiteResults,
  SuiteSetup,
} from './pages/position-pages';
import './results/results.css';
import { RunList } from './RunList';
import { openAnyFiles } from './state/open-files';
import { refreshCards } from './state/runs';
import { FIRST_PAGE, linkToPage, setNotice, useAddress, useView } from './state/view';

const PAGES = [
  { id: 'go-deep', name: 'Go deep', Setup: GoDeepSetup, Results: GoDeepResults, overlays: true },
  { id: 'fortress-study', name: 'Fortresses', Setup: FortressSetup, Results: FortressResults },
  { id: 'suite', name: 'Test suites', Setup: SuiteSetup, Results: SuiteResults },
  {
    id: 'master-moves',
    name: 'Master moves',
    Setup: MasterMovesSetup,
    Results: MasterMovesResults,
  },
  { id: 'match', name: 'Matches', Setup: MatchSetup, Results: MatchResults },
  { id: 'ladder', name: 'Diminishing returns', Setup: LadderSetup, Results: LadderResults },
  { id: 'rote', name: 'Rote learning', Setup: RoteSetup, Results: RoteResults },
];

export default function LabScreen() {
  useAddress();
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
      <PageTabs label="Experiments" pages={PAGES} current={id} linkTo={linkToPage} />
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
