import { useMemo } from 'react';
import { learned } from '../../../../study/jobs/learned';
import { boardOf } from '../../../../study/notation/line';
import { Terms } from './terms';

/** A leaf's score under the net. `stood` is White's score there, if the side to move stood on the evaluation. */
export default function NetTerms({ fen, stood }: { fen: string; stood: number | undefined }) {
  const net = useMemo(() => {
    const board = boardOf({ fen, moves: [] });
    return (1 - 2 * board.side) * learned.evaluate(board);
  }, [fen]);
  const rows = [{ name: 'The net', centipawns: net }];
  if (stood !== undefined && stood !== net)
    rows.push(
      { name: 'Correction history', centipawns: stood - net },
      { name: 'Evaluation', centipawns: stood },
    );
  return <Terms rows={rows} />;
}
