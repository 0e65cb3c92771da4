import { create } from 'zustand';

/** The share of Lab's running experiment that is done, for other screens to show. */
export const useLabProgress = create<number | null>(() => null);

const NOTES = {
  saving: 'Saving a copy for use offline…',
  ready: 'Ready to work offline.',
  failed: 'The copy for use offline could not be saved. Reload the page to try again.',
  unavailable: 'This browser keeps no copy for use offline here.',
};

export const useOffline = create<{ status: keyof typeof NOTES }>(() => ({ status: 'unavailable' }));

/** A sentence on whether the app would work without the network. */
export const useOfflineNote = (): string => useOffline(({ status }) => NOTES[status]);

/**
 * How far the view on show can step each way. A screen that steps keeps this up to date, and sets
 * zeros on leaving, so that a sequence knows when PageDown and PageUp are its own.
 */
export const useStepsLeft = create(() => ({ before: 0, after: 0 }));

// All that the first screen knows of sequences: whether to load the caption bar.

/** Session storage belongs to a tab. Its embedded frames differ in their query. */
export const playingKey = (): string => `plyscope.playing${location.search}`;

function wasPlaying(): boolean {
  try {
    return sessionStorage.getItem(playingKey()) !== null;
  } catch {
    return false;
  }
}

export const useIsPlaying = create<boolean>(wasPlaying);

export const storageFault = (error: unknown): string =>
  error instanceof DOMException && error.name === 'QuotaExceededError'
    ? "The browser's storage is full"
    : "The browser's storage is blocked";
