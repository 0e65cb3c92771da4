import { lazy, memo, Suspense, useLayoutEffect } from 'react';
import { hasDepths } from '../../../engine/search/algorithms';
import { engineOf } from '../../../study/jobs/engines';
import { PositionEditor } from '../../ui/board/PositionEditor';
import { useKeys } from '../../ui/use-keys';
import './analyse.css';
import { BoardPanel } from './BoardPanel';
import { Candidates } from './Candidates';
import { EvaluationPanel, GrowthPanel } from './ChartPanels';
import { DepthsPanel } from './DepthsPanel';
import { ExampleGallery } from './ExampleGallery';
import { Headline } from './Headline';
import { ANALYSE_KEYS } from './keys';
import { loadPosition } from './state/actions';
import { enterScreen } from './state/session';
import { browse, useAnalyse } from './state/store';
import { useAnalysis } from './state/use-analysis';
import { changeView } from './state/view';
import './summary.css';
import { Toolbar } from './Toolbar';
import { NoTreePanels } from './tree/NoTreePanels';
import { TreePanels } from './tree/TreePanels';
import { Verdict } from './verdict/Verdict';

const GamePanel = memo(lazy(() => import('./game/GamePanel')));
const BestFirstPanels = lazy(async () => ({
  default: (await import('./best-first/BestFirstPanels')).BestFirstPanels,
}));

const editPosition = (setUp: string): void => changeView({ setUp });

export function AnalyseScreen() {
  useLayoutEffect(enterScreen, []);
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
