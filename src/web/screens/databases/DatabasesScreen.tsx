import { lazy, Suspense } from 'react';
import { PageTabs } from '../../ui/parts';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import './databases.css';
import { EndgamesPage } from './EndgamesPage';
import { linkToPage, setNotice, useAddress, useView } from './view';

const BookPage = lazy(() => import('./BookPage'));

const PAGES = [
  { id: 'endgames', name: 'Endgames' },
  { id: 'book', name: 'Opening book' },
];

export default function DatabasesScreen() {
  useAddress();
  const { page, notice } = useView();
  const shown = page === 'book' ? page : 'endgames';
  return (
    <main className="databases" data-page={shown}>
      <PageTabs label="Databases" pages={PAGES} current={shown} linkTo={linkToPage} />
      <Suspense>{shown === 'book' ? <BookPage /> : <EndgamesPage />}</Suspense>
      <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
    </main>
  );
}
