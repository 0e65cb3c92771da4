import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { useShallow } from 'zustand/react/shallow';
import { ALGORITHMS } from '../../../../engine/search/algorithms';
import { engineName as nameOf, engineOf, fullEngineName } from '../../../../study/jobs/engines';
import { describeOptions, type Job } from '../../../../study/jobs/job';
import {
  candidatesOf,
  deepestOf,
  type DepthReport,
  type MoveReport,
  reportAt,
} from '../../../../study/jobs/reports';
import type { SearchView } from '../../../../study/jobs/tree-view';
import { makeCountText } from '../../../../study/notation/numbers';
import type { Selection } from '../../../../study/views/analyse-link';
import {
  positionOf,
  describePlace,
  type SearchedPosition,
} from '../../../../study/views/searched-position';
import {
  assignColours,
  type MoveColours,
  type Namer,
  namerFor,
} from '../../../../study/pictures/move-colours';
import { candidateGroups, useAnalyse } from './store';

/** What every panel draws from, worked out once. */
export interface Analysis {
  job: Job;
  position: SearchedPosition;
  builtin: boolean;
  /** Names the engine and its algorithm. */
  engine: string;
  /** The engine alone. */
  engineName: string;
  /** For a saved picture. */
  caption: string;
  depths: DepthReport[];
  /** The chosen depth, or else the deepest. */
  shown: DepthReport | undefined;
  candidates: MoveReport[];
  /** The moves that get arrows, best first. */
  leading: string[];
  colourOf: MoveColours;
  named: Namer;
  selection: Selection | null;
  /** The selection's line. */
  chosen: ReturnType<SearchedPosition['steps']>;
}

/** All that was set, and how far the search has got. */
function describeSettings(job: Job, depth: number): string {
  const { lines, nodes, time } = job;
  const parts = [
    depth > 0 && `to depth ${depth}, ${lines} ${lines === 1 ? 'line' : 'lines'}`,
    ...describeOptions(job),
    nodes && `at most ${makeCountText(nodes)} nodes`,
    time && `at most ${makeCountText(time)} ms`,
  ];
  return ['', ...parts.filter(Boolean)].join(', ');
}

export function useAnalysis(): Analysis {
  const [job, depths, selection, earlier, beforePin] = useAnalyse(
    useShallow(
      (all) => [all.job, all.depths, all.view.selection, all.groups, all.beforePin] as const,
    ),
  );
  const current = useAnalyse(useShallow((state) => state.snapshot?.candidates));
  const position = useMemo(() => positionOf(job), [job]);
  const chosen = useMemo(() => position.steps(selection?.line ?? []), [position, selection]);
  const shown = reportAt(depths, selection?.depth);

  const moves = useMemo(() => {
    const kept = beforePin?.fen === position.fen ? beforePin.groups : [];
    const groups = shown
      ? [...kept, ...candidateGroups(job, [...depths, shown])]
      : [...earlier, current ?? []];
    const colourOf = assignColours(groups);
    return {
      candidates: shown ? candidatesOf(shown, job.lines, job.pinned) : [],
      leading: groups[groups.length - 1],
      colourOf,
      named: namerFor(position, colourOf),
    };
  }, [job, position, depths, shown, earlier, current, beforePin]);

  const builtin = engineOf(job) === 'builtin';
  const engineName = nameOf(engineOf(job));
  const engine = builtin
    ? `${engineName}: ${ALGORITHMS[job.algorithm].name}`
    : fullEngineName(engineOf(job));
  const names = {
    engine,
    engineName,
    caption: `${engine}${describeSettings(job, deepestOf(depths))}\n${describePlace(job, position)}`,
  };
  return { job, position, builtin, depths, shown, selection, chosen, ...moves, ...names };
}

export interface SnapshotProps {
  analysis: Analysis;
  /** Of a best-first search. Null until it has begun. */
  snapshot: SearchView | null;
}

/**
 * Draws its children's news of a running search in a task of their own, so that no one task draws
 * the whole screen. Whatever the user changes is drawn at once, and so nothing stale can show.
 */
export function OwnTask({ children }: { children: ReactNode }): ReactNode {
  const scene = useAnalyse(useShallow(({ job, view, status }) => ({ job, view, status })));
  const [drawn, setDrawn] = useState({ scene, children });
  useEffect(() => {
    const timer = setTimeout(() => flushSync(() => setDrawn({ scene, children })));
    return () => clearTimeout(timer);
  }, [scene, children]);
  return scene === drawn.scene && scene.status === 'searching' ? drawn.children : children;
}
