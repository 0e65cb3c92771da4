import { CircleHelp, Moon, Sun } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { lazy, Suspense, useMemo, useState, useSyncExternalStore } from 'react';
import { AnalyseScreen } from '../screens/analyse/AnalyseScreen';
import { linkToShare } from '../screens/analyse/state/address';
import { screenInAddress } from '../storage/address';
import { toggleTheme, useTheme } from '../storage/theme';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { IconButton } from '../ui/IconButton';
import { useKeys } from '../ui/use-keys';
import './app.css';
import { HelpDialog } from './HelpDialog';
import { Navigation } from './Navigation';
import { ShareButton } from './ShareButton';

function onAddressChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

const CompareScreen = lazy(() => import('../screens/compare/CompareScreen'));

const SCREENS = [
  { id: 'analyse', name: 'Analyse', Screen: AnalyseScreen },
  { id: 'compare', name: 'Compare', Screen: CompareScreen },
];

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
  const Screen = SCREENS.find(({ id }) => id === current)?.Screen ?? NoSuchPage;
  const theme = useTheme();
  const [helping, setHelping] = useState(false);
  useKeys(useMemo(() => [{ keys: ['?'], does: 'List the keys', run: () => setHelping(true) }], []));

  return (
    <Tooltip.Provider delayDuration={250}>
      <header className="app-header">
        <h1>
          <img src="./icon.svg" alt="" width={22} height={22} />
          Plyscope
        </h1>
        <Navigation screens={SCREENS} current={current} />
        <ShareButton link={current === 'analyse' ? linkToShare : () => location.href} />
        <IconButton
          labelled
          icon={theme === 'dark' ? Sun : Moon}
          label="Theme"
          onClick={toggleTheme}
        />
        <IconButton icon={CircleHelp} label="Keys and help" onClick={() => setHelping(true)} />
      </header>
      <ErrorBoundary key={current}>
        <Suspense>
          <Screen />
        </Suspense>
      </ErrorBoundary>
      {helping && <HelpDialog withTree={current === 'analyse'} onClose={() => setHelping(false)} />}
    </Tooltip.Provider>
  );
}
