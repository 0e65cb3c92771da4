import { BookOpen, SlidersHorizontal } from 'lucide-react';
import { memo, useLayoutEffect } from 'react';
import { useParams } from 'wouter';
import { hasDepths } from '../../../engine/search/algorithms';
import { GOALS } from '../../../study/jobs/job';
import { ShownGame } from '../../../study/pictures/game-words';
import { DEFAULT_SETTINGS } from '../../../study/views/analyse-link';
import { EXAMPLES } from '../../../study/views/examples';
import { useLinkedScreen } from '../../routing/address';
import { IconButton } from '../../ui/buttons';
import { PlaceInput } from '../../ui/input/GameInput';
import { onDemand } from '../../ui/scheduling';
import { NoticeBar } from '../../ui/toolbar/NoticeBar';
import { RunButtons } from '../../ui/toolbar/RunButtons';
import { AlgorithmSelect, SettingsPanel } from '../../ui/toolbar/SettingsPanel';
import { type KeyBinding, useKeys } from '../../ui/use-keys';
import './analyse.css';
import './board/board-panel.css';
import { BoardPanel } from './board/BoardPanel';
import { DepthFirstPanels } from './depth-first/DepthFirstPanels';
import { ANALYSE_KEYS } from './keys';
import {
  changeSettings,
  goDeeper,
  loadEntry,
  loadExample,
  loadGame,
  loadPosition,
} from './state/actions';
import { canDeepen, closeSearch, SEARCH_CONTROLS } from './state/search';
import { followOpinion } from './state/second-opinion';
import { openLink } from './state/session';
import { browse, isReviewing, setNotice, useAnalyse } from './state/store';
import { useAnalysis } from './state/use-analysis';
import { changeView } from './state/view';
import './summary/progress-table.css';
import './summary/summary.css';

const GamePanel = memo(onDemand(() => import('./board/GamePanel')));
const Review = memo(onDemand(() => import('./review/Review')));
const BestFirstPanels = onDemand(() => import('./best-first/BestFirstPanels'));
const PositionEditor = onDemand(() => import('../../ui/board/PositionEditor'));
const RepairPage = onDemand(() => import('./printouts/RepairPage'));
const Gallery = onDemand(() => import('../../ui/board/Gallery'));

const CARDS = EXAMPLES.map((example) => ({
  title: example.title,
  fen: example.fen,
  text: example.watch,
  source: `${example.name}. ${example.source}`,
  open: () => loadExample(example),
}));

const NO_KEYS: KeyBinding[] = [];

const editPosition = (setUp?: string): void => changeView({ setUp });

const LogPage = onDemand(() => import('./printouts/LogPage'));
const TracePage = onDemand(() => import('./printouts/TracePage'));

export function AnalyseScreen() {
  const { page } = useParams<{ page?: string }>();
  if (page === 'repair') return <RepairPage />;
  return page === 'log' ? <LogPage /> : page === 'trace' ? <TracePage /> : <SearchPage />;
}

function SearchPage() {
  useLinkedScreen(openLink, closeSearch);
  useLayoutEffect(followOpinion, []);
  const analysis = useAnalysis();
  const browsing = useAnalyse((state) => state.browsing);
  const setUp = useAnalyse((state) => state.view.setUp);
  const flipped = useAnalyse((state) => state.view.flipped);
  const game = useAnalyse((state) => state.game);
  const reviewing = useAnalyse(isReviewing);
  // The search would give the answer away.
  const retrying = useAnalyse((state) => state.view.retry) && reviewing;
  useKeys(retrying ? NO_KEYS : ANALYSE_KEYS);
  const Panels = hasDepths(analysis.job.algorithm) ? DepthFirstPanels : BestFirstPanels;
  const layout = retrying
    ? 'retrying'
    : reviewing
      ? 'with-game reviewing'
      : game
        ? 'with-game'
        : '';

  return (
    <ShownGame value={analysis.job.game}>
      <main className={`analyse ${layout}`}>
        <Toolbar fen={analysis.position.fen} />
        {!retrying && <BoardPanel analysis={analysis} />}
        {game && !retrying && <GamePanel game={game} />}
        {game && reviewing && <Review game={game} />}
        {!retrying && <Panels analysis={analysis} />}
        {browsing && <Gallery title="Examples" cards={CARDS} onClose={() => browse(false)} />}
        {setUp !== undefined && (
          <PositionEditor
            fen={setUp}
            onChange={editPosition}
            flipped={flipped}
            onDone={loadPosition}
            onClose={() => editPosition()}
          />
        )}
      </main>
    </ShownGame>
  );
}

const Toolbar = memo(function Toolbar({ fen }: { fen: string }) {
  const settings = useAnalyse((state) => state.view.settings);
  const game = useAnalyse(({ view }) => view.game);
  const size = useAnalyse(({ view }) => view.size);
  const status = useAnalyse((state) => state.status);
  const seesMate = useAnalyse(({ verdict }) => verdict?.standing === 'mate');
  const deepens = useAnalyse(canDeepen);
  const notice = useAnalyse((state) => state.notice);
  return (
    <div className="toolbar">
      <PlaceInput
        {...{ game, size, fen }}
        invites={fen === EXAMPLES[0].fen}
        onGame={loadGame}
        onEntry={loadEntry}
        onNotice={setNotice}
      />
      <IconButton labelled icon={BookOpen} label="Examples" onClick={() => browse(true)} />
      <AlgorithmSelect
        label="Algorithm"
        settings={settings}
        goal={seesMate ? undefined : GOALS.pawn}
        onChange={changeSettings}
      />
      <RunButtons
        status={status}
        controls={SEARCH_CONTROLS}
        onDeepen={deepens ? goDeeper : undefined}
      />
      <SettingsPanel
        settings={settings}
        withLimits
        usualLines={DEFAULT_SETTINGS.lines}
        onChange={changeSettings}
      >
        <IconButton labelled icon={SlidersHorizontal} label="Settings" />
      </SettingsPanel>
      <NoticeBar notice={notice} onDismiss={() => setNotice(null)} />
    </div>
  );
});
