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
  const main = isLive(status)
    ? {
        ...(status === 'paused'
          ? { icon: Play, label: 'Resume' }
          : { icon: Pause, label: 'Pause' }),
        onClick: controls.togglePause,
      }
    : { icon: RotateCcw, label: 'Restart', onClick: controls.restart };
  return (
    <>
      <IconButton labelled className="run-button" {...main} />
      <IconButton
        labelled
        icon={Square}
        label="Stop"
        disabled={!isLive(status)}
        onClick={controls.stop}
      />
    </>
  );
}
