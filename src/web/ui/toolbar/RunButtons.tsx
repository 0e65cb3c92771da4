import { ChevronsDown, Pause, Play, RotateCcw, Square } from 'lucide-react';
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
    const before = store.getState().status;
    if (!isLive(before) && before !== 'stopped') return;
    store.setState({ status });
    if (status === 'searching') search.resume();
    else search.pause();
  };
  return {
    togglePause: () => change(store.getState().status === 'searching' ? 'paused' : 'searching'),
    stop: () => change('stopped'),
    restart: search.restart,
  };
}

export const runKeys = ({ togglePause, stop, restart }: RunControls): KeyBinding[] => [
  { keys: [' '], does: 'Pause the search, or carry it on', run: togglePause },
  { keys: ['s'], does: 'Stop the search', run: stop },
  { keys: ['r'], does: 'Restart the search', run: restart },
  {
    keys: ['/'],
    does: 'Paste a position',
    run: () => document.getElementById('position')?.focus(),
  },
];

interface Props {
  status: Status;
  controls: RunControls;
  /** For a finished search that can go on. */
  onDeepen?: () => void;
}

export function RunButtons({ status, controls: { togglePause, stop, restart }, onDeepen }: Props) {
  const again = { icon: RotateCcw, label: 'Restart', onClick: restart };
  const onward = {
    searching: { icon: Pause, label: 'Pause', onClick: togglePause },
    paused: { icon: Play, label: 'Resume', onClick: togglePause },
    stopped: { icon: Play, label: 'Continue', onClick: togglePause },
    finished: onDeepen && { icon: ChevronsDown, label: 'Go deeper', onClick: onDeepen },
    failed: undefined,
  }[status];
  const halt = { icon: Square, label: 'Stop', disabled: !onward, onClick: stop };
  return (
    <>
      <IconButton labelled className="run-button" {...(onward ?? again)} />
      <IconButton labelled className="run-button" {...(onward && !isLive(status) ? again : halt)} />
    </>
  );
}
