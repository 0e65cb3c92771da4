import { useEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Experiment } from '../../../../study/runs/experiment';
import type { LabRun } from '../../../../study/runs/lab-run';
import { listOf } from '../../../../study/views/link-fields';
import { loadRun, useRuns } from './runs';
import { complain } from './view';

/** The runs of a list of keys, as far as they are here and have been read. */
export function useOpenRuns<Settings, Task, Row>(
  { id }: Experiment<Settings, Task, Row>,
  keys = '',
): LabRun<Settings, Task, Row>[] {
  useEffect(() => {
    for (const key of listOf(keys)) {
      const { open, tables } = useRuns.getState();
      if (!open[key] && !tables[key])
        void loadRun(key).then((run) => run.ok || complain(run.message));
    }
  }, [keys]);
  const runs = useRuns(
    useShallow(({ open }) =>
      listOf(keys).flatMap((key) => (open[key]?.header.experiment === id ? [open[key]] : [])),
    ),
  );
  // Each was read by the schemas of the experiment that it names.
  return runs as LabRun<Settings, Task, Row>[];
}
