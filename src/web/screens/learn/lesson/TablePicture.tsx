import { useMemo } from 'react';
import { menOfBoard } from '../../../../study/endgames/table-view';
import type { TableScene } from '../../../../study/learn/lessons/lesson';
import { boardOf } from '../../../../study/notation/line';
import { parseSquareName } from '../../../../study/notation/names';
import { makeLink } from '../../../../study/views/link-fields';
import { DistanceBars, spreadTable } from '../../../charts/DistanceBars';
import { HeatBoard, heatTable } from '../../../charts/HeatBoard';
import { ChartPanel } from '../../../ui/ChartPanel';
import { useTables } from '../../../workers/use-tables';

/** A real table, uncovered ply by ply. */
export function TablePicture({ scene, step }: { scene: TableScene; step: number }) {
  const { endgame: fen, man, steps } = scene;
  const square = parseSquareName(man);
  const men = useMemo(() => menOfBoard(boardOf({ fen, moves: [] })), [fen]);
  const { lookUp, table, heat, failure } = useTables({ fen, square, ply: steps[step].ply }) ?? {};
  const complete = steps[step].ply === undefined;
  return (
    <div className="learn-picture" aria-busy={!lookUp && !failure}>
      <ChartPanel
        title="Moves to mate"
        term="heatMap"
        note={failure ?? <a href={makeLink('databases', { fen, man })}>Open in Databases</a>}
        caption={fen}
        table={() => heatTable(heat, complete)}
      >
        {(size) =>
          table &&
          heat && (
            <HeatBoard
              {...size}
              cells={heat}
              men={men}
              chosen={square}
              longest={table.reached}
              complete={complete}
            />
          )
        }
      </ChartPanel>
      <ChartPanel
        title="The whole table"
        term="retrograde"
        caption={table?.ending ?? ''}
        table={() => spreadTable(table)}
      >
        {(size) => table && <DistanceBars {...size} table={table} />}
      </ChartPanel>
    </div>
  );
}
