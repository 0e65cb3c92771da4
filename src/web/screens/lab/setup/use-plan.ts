import { useMemo } from 'react';
import type { Parsed } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import type { Experiment } from '../../../../study/runs/experiment';
import type { Plan } from '../../../../study/runs/lab-run';
import type { Positions } from './use-positions';

export interface Planned<Settings, Task> {
  experiment: Experiment<Settings, Task, unknown>;
  plan: Plan<Settings, Task> | null;
  /** Why there is none, unless it is for want of positions, which say so themselves. */
  problem?: string;
}

/** The plan keeps its identity while the form says the same. `tasksOf` must be memoised. */
export function usePlan<Settings, Item, Task>(
  experiment: Experiment<Settings, Task, unknown>,
  settings: object,
  { chosen }: Positions<Item>,
  tasksOf: (items: Item[]) => Parsed<Task[]>,
): Planned<Settings, Task> {
  const text = JSON.stringify(settings);
  return useMemo(() => {
    const read = parseWith(experiment.schemas.settings, JSON.parse(text));
    if (!read.ok) return { experiment, plan: null, problem: read.message };
    if (!chosen?.ok) return { experiment, plan: null };
    const tasks = tasksOf(chosen.value.tasks);
    return tasks.ok
      ? { experiment, plan: { name: chosen.value.name, settings: read.value, tasks: tasks.value } }
      : { experiment, plan: null, problem: tasks.message };
  }, [experiment, text, chosen, tasksOf]);
}
