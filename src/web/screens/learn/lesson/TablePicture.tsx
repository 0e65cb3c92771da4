import { menOfBoard } from '../../../../study/endgames/table-view';
import { tablePlace, type TableScene } from '../../../../study/learn/lessons/lesson';
import { boardOf } from '../../../../study/notation/line';
import { parseSquareName } from '../../../../study/notation/names';
import { makeLink } from '../../../../study/views/link-fields';
import { DistanceBars, spreadTable } from '../../../charts/DistanceBars';
import { HeatBoard, heatTable } from '../../../charts/HeatBoard';
import { Diagram } from '../../../ui/board/Diagram';
import { BuildOffer } from '../../../ui/BuildOffer';
import { ChartPanel } from '../../../ui/ChartPanel';
import { useTables } from '../../../workers/use-tables';

/** A real table, uncovered ply by ply, or beside a line of play. */
export function TablePicture({ scene, step }: { scene: TableScene; step: number }) {
  const { steps } = scene;
  const { fen, man, lastMove } = tablePlace(scene, step);
  const hasBoard = steps[step].moves !== undefined;
  const square = parseSquareName(man);
  const men = menOfBoard(boardOf({ fen, moves: [] }));
  const { lookUp, table, heat, failure, unbuilt } =
    useTables({ fen, square, ply: steps[step].ply }) ?? {};
  // The reader takes the side that has something to prove.
  const play = hasBoard && lookUp ? (lookUp.result === 'draw' ? 'b' : 'w') : undefined;
  const complete = steps[step].ply === undefined;
  return (
    <div
      className={`learn-picture${hasBoard ? ' engine-scene' : ''}`}
      aria-busy={!lookUp && !failure && !unbuilt}
    >
      {hasBoard && (
        <div className="engine-board">
          <Diagram {...{ fen, lastMove }} flipped={false} coordinates />
        </div>
      )}
      <ChartPanel
        area={hasBoard ? 'chart' : undefined}
        title={hasBoard ? `Moves to mate, moving the man on ${man}` : 'Moves to mate'}
        term="heatMap"
        note={
          failure ?? (
            <a href={makeLink('databases', { fen, man, play })}>
              {play ? 'Play it against the table' : 'Open in Databases'}
            </a>
          )
        }
        caption={fen}
        table={() => heatTable(heat, complete)}
      >
        {(size) =>
          unbuilt ? (
            <BuildOffer name={unbuilt} />
          ) : (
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
          )
        }
      </ChartPanel>
      {!hasBoard && (
        <ChartPanel
          title="The whole table"
          term="retrograde"
          caption={table?.ending ?? ''}
          table={() => spreadTable(table)}
        >
          {(size) => table && <DistanceBars {...size} table={table} />}
        </ChartPanel>
      )}
    </div>
  );
}
