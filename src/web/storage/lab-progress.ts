import { create } from 'zustand';

/** The share of Lab's running experiment that is done, for other screens to show. */
export const useLabProgress = create<number | null>(() => null);
