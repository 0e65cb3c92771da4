import { CircleHelp, Moon, Sun } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { useMemo, useState, useSyncExternalStore } from 'react';
import { AnalyseScreen } from '../screens/analyse/AnalyseScreen';
import { linkToShare } from '../screens/analyse/state/address';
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

const screenInAddress = (): string => /^#\/?([^/?]*)/.exec(location.hash)?.[1] || 'analyse';

export function App() {
  const onAnalyse = useSyncExternalStore(onAddressChange, screenInAddress) === 'analyse';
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
          <a
            href="#/analyse"
            aria-current={onAnalyse ? 'page' : undefined}
            onClick={(event) => onAnalyse && event.preventDefault()}
          >
            Analyse
          </a>
        </nav>
        <ShareButton link={onAnalyse ? linkToShare : () => location.href} />
        <IconButton
          labelled
          icon={theme === 'dark' ? Sun : Moon}
          label="Theme"
          onClick={toggleTheme}
        />
        <IconButton icon={CircleHelp} label="Keys and help" onClick={() => setHelping(true)} />
      </header>
      <ErrorBoundary>
        {onAnalyse ? (
          <AnalyseScreen />
        ) : (
          <main className="empty">
            <p role="alert">Plyscope has no such page.</p>
            <a href="#/analyse">Go to Analyse</a>
          </main>
        )}
      </ErrorBoundary>
      {helping && <HelpDialog onClose={() => setHelping(false)} />}
    </Tooltip.Provider>
  );
}
