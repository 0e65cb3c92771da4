import { CircleHelp, Moon, Sun } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { type ComponentType, lazy, Suspense, useMemo, useState, useSyncExternalStore } from 'react';
import { makeLink } from '../../study/jobs/link-fields';
import { AnalyseScreen } from '../screens/analyse/AnalyseScreen';
import { linkToShare } from '../screens/analyse/state/address';
import { screenInAddress } from '../storage/address';
import { useCurrentGame } from '../storage/current-game';
import { toggleTheme, useTheme } from '../storage/theme';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { IconButton } from '../ui/IconButton';
import { useKeys } from '../ui/use-keys';
import './app.css';
import { HelpDialog } from './HelpDialog';
import { ShareButton } from './ShareButton';

function onAddressChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

const CompareScreen = lazy(() => import('../screens/compare/CompareScreen'));

const SCREENS: Partial<Record<string, { name: string; Screen: ComponentType }>> = {
  analyse: { name: 'Analyse', Screen: AnalyseScreen },
  compare: { name: 'Compare', Screen: CompareScreen },
};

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
  const Screen = Object.hasOwn(SCREENS, current) ? SCREENS[current]?.Screen : undefined;
  const game = useCurrentGame((state) => state.game);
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
        <nav aria-label="Screens">
          {Object.entries(SCREENS).map(([id, screen]) => (
            <a
              key={id}
              href={game ? makeLink(id, { fen: game.fen, moves: game.moves.join() }) : `#/${id}`}
              aria-current={id === current ? 'page' : undefined}
              onClick={(event) => id === current && event.preventDefault()}
            >
              {screen?.name}
            </a>
          ))}
        </nav>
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
        <Suspense>{Screen ? <Screen /> : <NoSuchPage />}</Suspense>
      </ErrorBoundary>
      {helping && <HelpDialog onClose={() => setHelping(false)} />}
    </Tooltip.Provider>
  );
}
