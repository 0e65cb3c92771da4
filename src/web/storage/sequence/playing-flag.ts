// All that the first screen knows of sequences: whether to load the caption bar.
import { create } from 'zustand';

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
