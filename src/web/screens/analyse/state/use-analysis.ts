import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { ALGORITHMS } from '../../../../engine/search/algorithms';
import { ENGINE_NAMES, engineOf, STOCKFISH_BUILD } from '../../../../study/jobs/engines';
import type { Job } from '../../../../study/jobs/job';
import { candidatesOf, type DepthReport, type MoveReport } from '../../../../study/jobs/reports';
import type { SearchView } from '../../../../study/jobs/tree-view';
import { type Step, stepsOf } from '../../../../study/notation/line';
import type { Selection } from '../../../../study/views/analyse-link';
import { positionOf, type SearchedPosition } from '../../../../study/views/searched-position';
import type { StripMove } from '../../../charts/BestMoveStrip';
import { assignColours, type MoveColours } from '../../../ui/move-colours';
import { candidateGroups, useAnalyse } from './store';

/** What every panel draws from, worked out once. */
export interface Analysis {
  job: Job;
  position: SearchedPosition;
  /** Names the engine and its algorithm. */
  engine: string;
  /** The engine alone. */
  engineName: string;
  depths: DepthReport[];
  /** The chosen depth, or else the deepest. */
  shown: DepthReport | undefined;
  candidates: MoveReport[];
  /** The moves that get arrows, best first. */
  leading: string[];
  colourOf: MoveColours;
  named: (move: string) => StripMove;
  selection: Selection | null;
  /** The selection's line. */
  chosen: Step[];
}

export function useAnalysis(): Analysis {
  const job = useAnalyse((state) => state.job);
  const depths = useAnalyse((state) => state.depths);
  const selection = useAnalyse((state) => state.view.selection);
  const position = useMemo(() => positionOf(job), [job]);
  const earlier = useAnalyse((state) => state.groups);
  const beforePin = useAnalyse((state) => state.beforePin);
  const current = useAnalyse(useShallow((state) => state.snapshot?.candidates));
  const shown = depths.at(Math.max(1, Math.min(depths.length, selection?.depth ?? Infinity)) - 1);

  const { candidates, leading, colourOf } = useMemo(() => {
    const kept = beforePin?.fen === position.fen ? beforePin.groups : [];
    const groups = shown
      ? [...kept, ...candidateGroups(job, [...depths, shown])]
      : [...earlier, current ?? []];
    return {
      candidates: shown ? candidatesOf(shown, job.lines, job.pinned) : [],
      leading: groups[groups.length - 1],
      colourOf: assignColours(groups),
    };
  }, [job, position, depths, shown, earlier, current, beforePin]);
  const named = (move: string): StripMove => ({
    move,
    label: position.sans[move],
    colour: colourOf(move),
  });
  const chosen = useMemo(() => stepsOf(position.fen, selection?.line ?? []), [position, selection]);

  const engineName = ENGINE_NAMES[engineOf(job)];
  const engine =
    engineOf(job) === 'builtin'
      ? `${engineName}: ${ALGORITHMS[job.algorithm].name}`
      : STOCKFISH_BUILD;
  return {
    job,
    position,
    engine,
    engineName,
    depths,
    shown,
    candidates,
    leading,
    colourOf,
    named,
    selection,
    chosen,
  };
}

export const captionOf = ({ engine, position }: Analysis): string => `${engine} on ${position.fen}`;

/** The index of the chosen move in `line`, or -1 if the selection lies elsewhere. */
export function chosenIndex(
  selection: Selection | null,
  depth: number,
  line: readonly string[],
): number {
  const onLine = selection?.depth === depth && selection.line.every((move, i) => move === line[i]);
  return onLine ? selection.line.length - 1 : -1;
}

export interface SnapshotProps {
  analysis: Analysis;
  /** Null until the search has begun. */
  snapshot: SearchView | null;
}
