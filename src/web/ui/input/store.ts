// The opened file, which outlasts a change of screen, and the screen that input goes to.
import { create } from 'zustand';
import type { Tally } from '../../../study/reader/collection';
import type { Entry } from '../../../study/reader/records';
import type { ReaderApi } from '../../workers/reader.worker';
import type { WatchedWorker } from '../../workers/watched-worker';
import type { Notice } from '../../routing/notice';

export interface Receiver {
  onLoad: (entry: Entry) => void;
  /** For a screen that cannot show every position. */
  whyRefused?: (entry: Entry) => string | null;
  onNotice: (notice: Notice | null) => void;
}

export interface OpenedFile {
  /** Two pastes, or two files, may have one name. */
  id: number;
  name: string;
  worker: WatchedWorker<ReaderApi>;
  tally: Tally;
  /** Whether it is still being read. One that was stopped keeps the records read so far. */
  reading: boolean;
}

interface InputState {
  receiver: Receiver | null;
  file: OpenedFile | null;
  /** The file's record that was opened last. */
  current: number | null;
  listing: boolean;
  /** A refused position, on a board to be mended. */
  mending: string | null;
}

export const useInput = create<InputState>(() => ({
  receiver: null,
  file: null,
  current: null,
  listing: false,
  mending: null,
}));

let linksFollowed = 0;
addEventListener('hashchange', () => linksFollowed++);

/** Tells whether a link has been followed since. It then takes the place of input that is still being read. */
export function watchLinks(): () => boolean {
  const before = linksFollowed;
  return () => linksFollowed !== before;
}
