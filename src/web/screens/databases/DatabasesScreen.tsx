import { lazy, Suspense } from 'react';
import { PageTabs } from '../../ui/parts';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import './databases.css';
import { EndgamesPage } from './EndgamesPage';
import { linkToPage, setNotice, useAddress, useView } from './view';

const AdvicePage = lazy(() => import('./AdvicePage'));
const BookPage = lazy(() => import('./BookPage'));

const PAGES = [
  { id: 'endgames', name: 'Endgames', Page: EndgamesPage },
  { id: 'advice', name: 'Advice rules', Page: AdvicePage },
  { id: 'book', name: 'Opening book', Page: BookPage },
];

export default function DatabasesScreen() {
  useAddress();
  const { page, notice } = useView();
  const { id: shown, Page } = PAGES.find(({ id }) => id === page) ?? PAGES[0];
  return (
    <main className="databases" data-page={shown}>
      <PageTabs label="Databases" pages={PAGES} current={shown} linkTo={linkToPage} />
      <Suspense>
        <Page />
      </Suspense>
      <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
    </main>
  );
}
