import { BookOpen, SlidersHorizontal } from 'lucide-react';
import { memo } from 'react';
import { DEFAULT_SETTINGS } from '../../../study/views/analyse-link';
import { IconButton } from '../../ui/IconButton';
import { PositionInput } from '../../ui/input/PositionInput';
import { AlgorithmSelect } from '../../ui/toolbar/AlgorithmSelect';
import { type Notice, NoticeBar } from '../../ui/toolbar/NoticeBar';
import { RunButtons } from '../../ui/toolbar/RunButtons';
import { SettingsPanel } from '../../ui/toolbar/SettingsPanel';
import { changeSettings, loadEntry } from './state/actions';
import { SEARCH_CONTROLS } from './state/search';
import { browse, useAnalyse } from './state/store';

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
