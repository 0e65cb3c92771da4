// The review on show. The move list reads it too, so the code that makes it is elsewhere.
import { create } from 'zustand';
import type { Step } from '../../../../study/notation/line';
import type { JudgedMove, MarkedMove, Review } from '../../../../study/review/review';

export interface ReviewState {
  /** Null while it is looked for in the browser's storage. */
  review: Review | null;
  steps: Step[];
  moves: (JudgedMove | null)[];
  marked: MarkedMove[];
  status: 'running' | 'stopped' | 'finished';
  fraction: number;
  msLeft: number | null;
  problem: string | null;
}

export const NO_REVIEW: ReviewState = {
  ...{ review: null, steps: [], moves: [], marked: [] },
  ...{ status: 'running', fraction: 0, msLeft: null, problem: null },
};

export const useReview = create<ReviewState>(() => NO_REVIEW);
