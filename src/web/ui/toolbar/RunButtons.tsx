import { Pause, Play, RotateCcw, Square } from 'lucide-react';
import { IconButton } from '../buttons';
import type { KeyBinding } from '../use-keys';

export type Status = 'searching' | 'paused' | 'stopped' | 'finished' | 'failed';

export interface RunControls {
  togglePause: () => void;
  stop: () => void;
  restart: () => void;
}

export const isLive = (status: Status): boolean => status === 'searching' || status === 'paused';

/** Keeps the status in `store` in step with the search. */
export function runControls(
  store: { getState: () => { status: Status }; setState: (state: { status: Status }) => void },
  search: { pause: () => void; resume: () => void; restart: () => void },
): RunControls {
  const change = (status: Status): void => {
    if (!isLive(store.getState().status)) return;
    store.setState({ status });
    if (status === 'searching') search.resume();
    else search.pause();
  };
  return {
    togglePause: () => change(store.getState().status === 'paused' ? 'searching' : 'paused'),
    stop: () => change('stopped'),
    restart: search.restart,
  };
}

export const runKeys = ({ togglePause, stop, restart }: RunControls): KeyBinding[] => [
  { keys: [' '], does: 'Pause or resume the search', run: togglePause },
  { keys: ['s'], does: 'Stop the search', run: stop },
  { keys: ['r'], does: 'Restart the search', run: restart },
  {
    keys: ['/'],
    does: 'Paste a position',
    run: () => document.getElementById('position')?.focus(),
  },
];

export function RunButtons({ status, controls }: { status: Status; controls: RunControls }) {
  const { togglePause, stop, restart } = controls;
  const main = !isLive(status)
    ? { icon: RotateCcw, label: 'Restart', onClick: restart }
    : status === 'paused'
      ? { icon: Play, label: 'Resume', onClick: togglePause }
      : { icon: Pause, label: 'Pause', onClick: togglePause };
  return (
    <>
      <IconButton labelled className="run-button" {...main} />
      <IconButton labelled icon={Square} label="Stop" disabled={!isLive(status)} onClick={stop} />
    </>
  );
}
