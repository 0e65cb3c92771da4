// The sequence being played. The address belongs to the screen on show, so this is kept beside it.
import * as v from 'valibot';
import { create } from 'zustand';
import { checkSequence, type Sequence } from '../../study/sequence/sequence';
import { navigate } from '../routing/address';
import { playingKey, storageFault, useIsPlaying } from './app-status';

export interface Show {
  sequence: Sequence;
  index: number;
  /** The route to go to on leaving. */
  home: string;
}

const storedSchema = v.object({
  version: v.literal(1),
  sequence: v.unknown(),
  index: v.number(),
  home: v.pipe(v.string(), v.startsWith('#/sequence')),
});

function storedShow(): Show | null {
  try {
    const stored = v.parse(storedSchema, JSON.parse(sessionStorage.getItem(playingKey()) ?? ''));
    const read = checkSequence(stored.sequence);
    return read.ok && stored.index in read.value.views ? { ...stored, sequence: read.value } : null;
  } catch {
    return null;
  }
}

export const usePlaying = create<{ show: Show | null; fault: string | null }>(() => ({
  show: storedShow(),
  fault: null,
}));

let warned = false;

function setShow(show: Show | null): void {
  usePlaying.setState({ show });
  useIsPlaying.setState(show !== null, true);
  try {
    // If the write fails, a reload must not find an earlier view's caption.
    sessionStorage.removeItem(playingKey());
    if (show) sessionStorage.setItem(playingKey(), JSON.stringify({ version: 1, ...show }));
  } catch (error) {
    if (warned || !show) return;
    warned = true;
    usePlaying.setState({ fault: `${storageFault(error)}, so a reload will leave the sequence.` });
  }
}

/** A whole show takes one place in the history, so Back leaves it. */
export function play(show: Show, mode: 'push' | 'replace' = 'replace'): void {
  navigate(show.sequence.views[show.index].link, mode);
  setShow(show);
}

export function turnView(by: 1 | -1): void {
  const { show } = usePlaying.getState();
  if (show && show.index + by in show.sequence.views) play({ ...show, index: show.index + by });
}

export const stopPlaying = (): void => setShow(null);

export function leaveShow(): void {
  const { show } = usePlaying.getState();
  stopPlaying();
  if (show) navigate(show.home, 'replace');
}
