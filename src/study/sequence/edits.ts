import type { Sequence, View } from './sequence';

export type Edit = (sequence: Sequence) => Sequence;

const editViews =
  (edit: (views: View[]) => View[]): Edit =>
  (sequence) => ({ ...sequence, views: edit(sequence.views) });

export const addViews = (added: View[]): Edit => editViews((views) => [...views, ...added]);

export const removeView = (index: number): Edit => editViews((views) => views.toSpliced(index, 1));

export const changeView = (index: number, change: Partial<View>): Edit =>
  editViews((views) => views.map((view, i) => (i === index ? { ...view, ...change } : view)));

export const moveView = (from: number, to: number): Edit =>
  editViews((views) =>
    from in views && to in views ? views.toSpliced(from, 1).toSpliced(to, 0, views[from]) : views,
  );
