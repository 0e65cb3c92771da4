import { create } from 'zustand';

/**
 * How far the view on show can step each way. A screen that steps keeps this up to date, and sets
 * zeros on leaving, so that a sequence knows when PageDown and PageUp are its own.
 */
export const useStepsLeft = create(() => ({ before: 0, after: 0 }));
