import { useState } from 'react';
import { type Exercise, exerciseFields } from '../../../../study/learn/practice/exercise';

const kept = new Map<string, unknown>();

export const sheetOf = (exercise: Exercise): string => JSON.stringify(exerciseFields(exercise));

/** State that is still there when the student comes back from watching the search. */
export function useWork<Value>(
  exercise: Exercise,
  part: string,
  blank: Value,
): [Value, (value: Value) => void] {
  const key = `${part} ${sheetOf(exercise)}`;
  const [value, setValue] = useState(() => (kept.get(key) as Value | undefined) ?? blank);
  const keep = (changed: Value): void => {
    kept.set(key, changed);
    setValue(changed);
  };
  return [value, keep];
}
