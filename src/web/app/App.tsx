import { CircleHelp, Moon, Sun } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { lazy, Suspense, useMemo, useState, useSyncExternalStore } from 'react';
import { currentAddress, screenInAddress } from '../routing/address';
import { embedded } from '../routing/embedding';
import { AnalyseScreen } from '../screens/analyse/AnalyseScreen';
import { linkToShare } from '../screens/analyse/state/address';
import { useIsPlaying } from '../storage/app-status';
import { usePresenting } from '../storage/presenting';
import { toggleTheme, useTheme } from '../storage/theme';
import { IconButton } from '../ui/buttons';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { useKeys } from '../ui/use-keys';
import './app.css';
import { FullScreenButton } from './FullScreenButton';
import { EmbedBar, Navigation, ShareButton } from './Header';
import { HelpDialog } from './HelpDialog';

function onAddressChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

const CaptionBar = lazy(() => import('./CaptionBar'));
const SequenceScreen = lazy(() => import('../screens/sequence/SequenceScreen'));
const CompareScreen = lazy(() => import('../screens/compare/CompareScreen'));
const LearnScreen = lazy(() => import('../screens/learn/LearnScreen'));
const LabScreen = lazy(() => import('../screens/lab/LabScreen'));
const DatabasesScreen = lazy(() => import('../screens/databases/DatabasesScreen'));

const SCREENS = [
  { id: 'analyse', name: 'Analyse', Screen: AnalyseScreen },
  { id: 'compare', name: 'Compare', Screen: CompareScreen },
  { id: 'learn', name: 'Learn', Screen: LearnScreen },
  { id: 'lab', name: 'Lab', Screen: LabScreen },
  { id: 'databases', name: 'Databases', Screen: DatabasesScreen },
];

const UNLISTED_SCREENS = [{ id: 'sequence', Screen: SequenceScreen }];

function NoSuchPage() {
  return (
    <main className="empty">
      <p role="alert">Plyscope has no such page.</p>
      <a href="#/analyse">Go to Analyse</a>
    </main>
  );
}

export function App() {
  const current = useSyncExternalStore(onAddressChange, screenInAddress);
  const Screen =
    [...SCREENS, ...UNLISTED_SCREENS].find(({ id }) => id === current)?.Screen ?? NoSuchPage;
  const theme = useTheme();
  const presenting = usePresenting();
  const playing = useIsPlaying();
  const [helping, setHelping] = useState(false);
  useKeys(useMemo(() => [{ keys: ['?'], does: 'List the keys', run: () => setHelping(true) }], []));

  return (
    <Tooltip.Provider delayDuration={250}>
      {embedded ? (
        <EmbedBar />
      ) : (
        <header className="app-header">
          <h1>
            <img src="./icon.svg" alt="" width={22} height={22} />
            Plyscope
          </h1>
          <Navigation screens={SCREENS} current={current} />
          <ShareButton
            link={current === 'analyse' ? linkToShare : currentAddress}
            disabled={current === 'sequence'}
          />
          <IconButton
            labelled
            icon={theme === 'dark' ? Sun : Moon}
            label="Theme"
            onClick={toggleTheme}
          />
          <FullScreenButton className="header-full-screen" />
          <IconButton icon={CircleHelp} label="Keys and help" onClick={() => setHelping(true)} />
        </header>
      )}
      {playing ? (
        <ErrorBoundary>
          <Suspense>
            <CaptionBar />
          </Suspense>
        </ErrorBoundary>
      ) : (
        presenting && <FullScreenButton className="way-out" />
      )}
      <ErrorBoundary key={current}>
        <Suspense>
          <Screen />
        </Suspense>
      </ErrorBoundary>
      {helping && <HelpDialog withTree={current === 'analyse'} onClose={() => setHelping(false)} />}
    </Tooltip.Provider>
  );
}
