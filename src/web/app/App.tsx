import { Tooltip } from 'radix-ui';
import { lazy, useMemo, useState } from 'react';
import { Route, Switch, useRoute } from 'wouter';
import { embedded } from '../routing/embedding';
import { AnalyseScreen } from '../screens/analyse/AnalyseScreen';
import { useIsPlaying } from '../storage/app-status';
import { LazyBoundary } from '../ui/ErrorBoundary';
import { FullScreenButton, usePresenting } from '../ui/presenting';
import { onDemand } from '../ui/scheduling';
import { useKeys } from '../ui/use-keys';
import './app.css';
import { EmbedBar, Header } from './Header';

const HelpDialog = onDemand(() => import('./HelpDialog'));
const CaptionBar = lazy(() => import('./CaptionBar'));

const SCREENS = {
  analyse: AnalyseScreen,
  compare: lazy(() => import('../screens/compare/CompareScreen')),
  learn: lazy(() => import('../screens/learn/LearnScreen')),
  lab: lazy(() => import('../screens/lab/LabScreen')),
  databases: lazy(() => import('../screens/databases/DatabasesScreen')),
  sequence: lazy(() => import('../screens/sequence/SequenceScreen')),
};

export function App() {
  const current = useRoute('/:screen/*?')[1]?.screen ?? '';
  const presenting = usePresenting();
  const playing = useIsPlaying();
  const [helping, setHelping] = useState(false);
  useKeys(useMemo(() => [{ keys: ['?'], does: 'List the keys', run: () => setHelping(true) }], []));

  return (
    <Tooltip.Provider delayDuration={250}>
      {embedded ? <EmbedBar /> : <Header current={current} onHelp={() => setHelping(true)} />}
      {playing ? (
        <LazyBoundary>
          <CaptionBar />
        </LazyBoundary>
      ) : (
        presenting && <FullScreenButton className="way-out" />
      )}
      <LazyBoundary key={current}>
        <Switch>
          {Object.entries(SCREENS).map(([id, Screen]) => (
            <Route key={id} path={`/${id}/:page?/*?`}>
              <Screen />
            </Route>
          ))}
          <Route>
            <main className="empty">
              <p role="alert">Plyscope has no such page.</p>
              <a href="#/analyse">Go to Analyse</a>
            </main>
          </Route>
        </Switch>
      </LazyBoundary>
      {helping && <HelpDialog withTree={current === 'analyse'} onClose={() => setHelping(false)} />}
    </Tooltip.Provider>
  );
}
