import { BookOpen, Pause, Play, RotateCcw, Square, X } from 'lucide-react';
import { useState } from 'react';
import { type Algorithm, ALGORITHM_IDS, ALGORITHMS } from '../../../study/jobs/algorithms';
import { IconButton } from '../../ui/IconButton';
import { SettingsPanel } from './SettingsPanel';
import { changeSettings, loadPosition } from './state/actions';
import { startSearch, stopSearch, togglePause } from './state/search';
import { openDialog, useAnalyse } from './state/store';
import './toolbar.css';

export function Toolbar({ fen }: { fen: string }) {
  const algorithm = useAnalyse((state) => state.job.algorithm);
  const status = useAnalyse((state) => state.status);
  const live = status === 'searching' || status === 'paused';
  const main = {
    searching: { icon: Pause, label: 'Pause', onClick: togglePause },
    paused: { icon: Play, label: 'Resume', onClick: togglePause },
    over: { icon: RotateCcw, label: 'Restart', onClick: () => startSearch() },
  }[live ? status : 'over'];

  return (
    <div className="toolbar">
      <PositionBox fen={fen} />
      <IconButton
        labelled
        icon={BookOpen}
        label="Examples"
        className="keeps-label"
        onClick={() => openDialog('examples')}
      />
      <select
        aria-label="Algorithm"
        title={ALGORITHMS[algorithm].question}
        value={algorithm}
        onChange={({ target }) => changeSettings({ algorithm: target.value as Algorithm })}
      >
        {ALGORITHM_IDS.map((id) => (
          <option key={id} value={id} title={ALGORITHMS[id].question}>
            {ALGORITHMS[id].name}
          </option>
        ))}
      </select>
      <IconButton labelled className="run-button" {...main} />
      <IconButton labelled icon={Square} label="Stop" disabled={!live} onClick={stopSearch} />
      <SettingsPanel />
      <NoticeBar />
    </div>
  );
}

function PositionBox({ fen }: { fen: string }) {
  // Refused text stays in the box to be mended, until the board moves on.
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  if (draft && draft.over !== fen) setDraft(null);
  const load = (text: string): void => setDraft(loadPosition(text) ? null : { text, over: fen });

  return (
    <form
      className="position-box"
      onSubmit={(event) => {
        event.preventDefault();
        load(draft?.text ?? fen);
      }}
    >
      <label htmlFor="position">Position</label>
      <input
        id="position"
        value={draft?.text ?? fen}
        placeholder="Paste a FEN or an EPD line"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setDraft({ text: target.value, over: fen })}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape') currentTarget.blur();
        }}
        onPaste={(event) => {
          event.preventDefault();
          load(event.clipboardData.getData('text'));
        }}
      />
    </form>
  );
}

function NoticeBar() {
  const notice = useAnalyse((state) => state.notice);
  if (!notice) return null;
  return (
    <div className={`notice ${notice.kind}`}>
      <p key={notice.text} role={notice.kind === 'error' ? 'alert' : 'status'}>
        {notice.text}
      </p>
      <IconButton icon={X} label="Dismiss" onClick={() => useAnalyse.setState({ notice: null })} />
    </div>
  );
}
