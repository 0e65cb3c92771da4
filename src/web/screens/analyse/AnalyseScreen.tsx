import { BookOpen, SlidersHorizontal } from 'lucide-react';
import { lazy, memo, Suspense, useLayoutEffect } from 'react';
import { hasDepths } from '../../../engine/search/algorithms';
import { engineOf } from '../../../study/jobs/engines';
import { DEFAULT_SETTINGS } from '../../../study/views/analyse-link';
import { EXAMPLES } from '../../../study/views/examples';
import { useLinkedScreen } from '../../routing/address';
import { Gallery } from '../../ui/board/Gallery';
import { PositionEditor } from '../../ui/board/PositionEditor';
import { IconButton } from '../../ui/buttons';
import { PositionInput } from '../../ui/input/PositionInput';
import { type Notice, NoticeBar } from '../../ui/toolbar/NoticeBar';
import { RunButtons } from '../../ui/toolbar/RunButtons';
import { AlgorithmSelect, SettingsPanel } from '../../ui/toolbar/SettingsPanel';
import { useKeys } from '../../ui/use-keys';
import './analyse.css';
import { BoardPanel } from './board/BoardPanel';
import { EvaluationPanel, GrowthPanel } from './depth-first/DepthCharts';
import { DepthsPanel } from './depth-first/DepthsPanel';
import { Candidates, Headline } from './depth-first/DepthSummary';
import { NoTreePanels, TreePanels } from './depth-first/TreePanels';
import { ANALYSE_KEYS } from './keys';
import { changeSettings, loadEntry, loadExample, loadPosition } from './state/actions';
import { closeSearch, SEARCH_CONTROLS } from './state/search';
import { followOpinion } from './state/second-opinion';
import { openLink } from './state/session';
import { browse, useAnalyse } from './state/store';
import { useAnalysis } from './state/use-analysis';
import { changeView } from './state/view';
import { Verdict } from './summary/Summary';
import './summary/summary.css';

const GamePanel = memo(lazy(() => import('./board/GamePanel')));
const BestFirstPanels = lazy(async () => ({
  default: (await import('./best-first/BestFirstPanels')).BestFirstPanels,
}));

const editPosition = (setUp: string): void => changeView({ setUp });

export function AnalyseScreen() {
  useLinkedScreen(openLink, closeSearch);
  useLayoutEffect(followOpinion, []);
  useKeys(ANALYSE_KEYS);
  const analysis = useAnalysis();
  const browsing = useAnalyse((state) => state.browsing);
  const setUp = useAnalyse((state) => state.view.setUp);
  const flipped = useAnalyse((state) => state.view.flipped);
  const game = useAnalyse((state) => state.game);

  return (
    <main className={game ? 'analyse with-game' : 'analyse'}>
      <Toolbar fen={analysis.position.fen} />
      <BoardPanel analysis={analysis} />
      <Suspense>{game && <GamePanel game={game} />}</Suspense>
      {!hasDepths(analysis.job.algorithm) ? (
        <Suspense>
          <BestFirstPanels analysis={analysis} />
        </Suspense>
      ) : (
        <>
          <section className="panel summary" aria-label="Summary">
            <Verdict analysis={analysis} />
            <Headline analysis={analysis} />
            <Candidates analysis={analysis} />
          </section>
          <EvaluationPanel analysis={analysis} />
          <GrowthPanel analysis={analysis} />
          {engineOf(analysis.job) === 'builtin' ? (
            <TreePanels analysis={analysis} />
          ) : (
            <NoTreePanels engine={analysis.engineName} />
          )}
          <DepthsPanel analysis={analysis} />
        </>
      )}
      {browsing && <ExampleGallery onClose={() => browse(false)} />}
      {setUp !== undefined && (
        <PositionEditor
          fen={setUp}
          onChange={editPosition}
          flipped={flipped}
          onDone={loadPosition}
          onClose={() => changeView({ setUp: undefined })}
        />
      )}
    </main>
  );
}

const setNotice = (notice: Notice | null): void => useAnalyse.setState({ notice });

export const Toolbar = memo(function Toolbar({ fen }: { fen: string }) {
  const settings = useAnalyse((state) => state.view.settings);
  const status = useAnalyse((state) => state.status);
  const notice = useAnalyse((state) => state.notice);
  return (
    <div className="toolbar">
      <PositionInput fen={fen} onLoad={loadEntry} onNotice={setNotice} />
      <IconButton labelled icon={BookOpen} label="Examples" onClick={() => browse(true)} />
      <AlgorithmSelect label="Algorithm" settings={settings} onChange={changeSettings} />
      <RunButtons status={status} controls={SEARCH_CONTROLS} />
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

const CARDS = EXAMPLES.map((example) => ({
  title: example.title,
  fen: example.fen,
  text: example.watch,
  source: `${example.name}. ${example.source}`,
  open: () => loadExample(example),
}));

export function ExampleGallery({ onClose }: { onClose: () => void }) {
  return <Gallery title="Examples" cards={CARDS} onClose={onClose} />;
}
