import { useMemo } from 'react';
import { legalMoves } from '../../../../engine/chess/movegen';
import { ALGORITHMS } from '../../../../study/jobs/algorithms';
import type { Selection } from '../../../../study/jobs/analyse-link';
import type { Job } from '../../../../study/jobs/job';
import { boardOf } from '../../../../study/jobs/job-search';
import { candidatesOf, type DepthReport, type MoveReport } from '../../../../study/jobs/reports';
import { makeFen } from '../../../../study/notation/fen';
import { type GameOverReason, gameOverReason } from '../../../../study/notation/game-end';
import { type Step, stepsOf } from '../../../../study/notation/line';
import { makeSan, makeUci } from '../../../../study/notation/moves';
import { assignColours, type MoveColours } from '../../../ui/move-colours';
import { useAnalyse } from './store';

interface SearchedPosition {
  fen: string;
  side: number;
  gameOver: GameOverReason | null;
  /** Every legal move's SAN, by its UCI form. */
  sans: Record<string, string>;
}

/** What every panel draws from, worked out once. */
export interface Analysis {
  job: Job;
  position: SearchedPosition;
  /** Names the engine and its algorithm. */
  engine: string;
  depths: DepthReport[];
  /** The chosen depth, or else the deepest. */
  shown: DepthReport | undefined;
  candidates: MoveReport[];
  colourOf: MoveColours;
  selection: Selection | null;
  /** The selection's line. */
  chosen: Step[];
}

function positionOf(job: Job): SearchedPosition {
  const board = boardOf(job);
  const sans = legalMoves(board).map((move) => [makeUci(move), makeSan(board, move)] as const);
  return {
    fen: makeFen(board),
    side: board.side,
    gameOver: gameOverReason(board),
    sans: Object.fromEntries(sans),
  };
}

export function useAnalysis(): Analysis {
  const job = useAnalyse((state) => state.job);
  const depths = useAnalyse((state) => state.depths);
  const selection = useAnalyse((state) => state.view.selection);
  const position = useMemo(() => positionOf(job), [job]);
  const shown = depths.at(Math.min(depths.length, selection?.depth ?? Infinity) - 1);

  const { candidates, colourOf } = useMemo(() => {
    const of = (report: DepthReport) => candidatesOf(report, job.lines, job.pinned);
    const groups = shown
      ? [...depths, shown].map((report) => of(report).map(({ move }) => move))
      : [];
    return { candidates: shown ? of(shown) : [], colourOf: assignColours(groups) };
  }, [job, depths, shown]);
  const chosen = useMemo(() => stepsOf(position.fen, selection?.line ?? []), [position, selection]);

  const engine = `Plyscope ${ALGORITHMS[job.algorithm].name.toLowerCase()}`;
  return { job, position, engine, depths, shown, candidates, colourOf, selection, chosen };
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
