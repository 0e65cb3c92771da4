import { useState } from 'react';
import { textWidth } from '../../../../study/figures/labels';
import { makeLineText } from '../../../../study/notation/line';
import { NULL_UCI } from '../../../../study/notation/moves';
import { makeNodesText } from '../../../../study/notation/numbers';
import { CHECKING_COLOUR, PART_COLOURS } from '../../../../study/parallel/LaneChart';
import type { Activity, LanesJob, Performance, StretchBox } from '../../../../study/parallel/lanes';
import { isPair, laneNames, sayActivity } from '../../../../study/parallel/sentences';
import { makeLink, situationFields } from '../../../../study/views/link-fields';
import type { SearchedPosition } from '../../../../study/views/searched-position';
import { Diagram } from '../../../ui/board/Diagram';
import { Panel } from '../../../ui/Panel';
import { useSize } from '../../../ui/use-size';

interface Props {
  job: LanesJob;
  position: SearchedPosition;
  performance?: Performance;
  processor: number;
  activity: Activity | null;
}

const ROW = 24;

/** The chosen stretch: what it was, its subtree, and the position of any node near its top. */
export function StretchPanel({ job, position, performance, processor, activity }: Props) {
  const [holder, { width }] = useSize();
  const [picked, setPicked] = useState<StretchBox>();
  const boxes = activity?.stretch?.boxes ?? [];
  const [top, box] = [boxes.at(0), picked && boxes.includes(picked) ? picked : boxes.at(0)];
  const stepsTo = (own?: StretchBox) => position.steps(position.writeLine(own?.path ?? []));
  const steps = stepsTo(box);
  const isChecker = performance !== undefined && isPair(performance) && processor === 1;
  const who =
    performance && `${isPair(performance) ? '' : 'Processor '}${laneNames(performance)[processor]}`;
  const fen = steps.at(-1)?.fen ?? position.fen;
  const moves = steps.map(({ uci }) => uci);
  const hasPass = moves.includes(NULL_UCI);
  const there = hasPass ? { fen, moves: [] } : { fen: job.fen, moves: [...job.moves, ...moves] };
  const scale = width / (top?.nodes ?? 1);
  const levelOf = ({ path }: StretchBox): number => path.length - (top?.path.length ?? 0);
  return (
    <Panel
      name="Stretch"
      title={activity ? 'The stretch' : 'The position'}
      actions={<a href={makeLink('analyse', situationFields(there))}>Open in Analyse</a>}
    >
      <div className="stretch">
        <Diagram fen={fen} lastMove={hasPass ? undefined : moves.at(-1)} flipped={false} />
        <div ref={holder}>
          <p role="status" className={activity ? undefined : 'muted'}>
            {activity && who
              ? sayActivity(who, activity, makeLineText(stepsTo(top)), isChecker)
              : 'Click in a lane to see what that processor was doing.'}
          </p>
          {top && (
            <svg
              width={width}
              height={ROW * (1 + Math.max(...boxes.map(levelOf)))}
              role="img"
              aria-label="The stretch’s subtree"
              fontSize={12}
            >
              {boxes.map((own, i) => {
                const [name, room] = [
                  position.nameLast(own.path),
                  Math.max(1, scale * own.nodes - 1),
                ];
                const fill = (colour: string, length: number) => (
                  <rect width={length} height={ROW - 1} fill={colour} fillOpacity={0.45} />
                );
                const useful = isChecker ? 0 : (room * own.useful) / own.nodes;
                return (
                  <g
                    key={i}
                    transform={`translate(${scale * own.from} ${ROW * levelOf(own)})`}
                    cursor="pointer"
                    onClick={() => setPicked(own)}
                  >
                    <title>{`${name}: ${makeNodesText(own.nodes)}`}</title>
                    {fill(PART_COLOURS.useful, useful)}
                    <g transform={`translate(${useful} 0)`}>
                      {fill(isChecker ? CHECKING_COLOUR : PART_COLOURS.wasted, room - useful)}
                    </g>
                    {own === box && (
                      <rect
                        x={0.5}
                        y={0.5}
                        width={room - 1}
                        height={ROW - 2}
                        fill="none"
                        stroke="var(--ink)"
                      />
                    )}
                    {textWidth(name, 12) < room && (
                      <text x={room / 2} y={16} textAnchor="middle" fill="var(--ink)">
                        {name}
                      </text>
                    )}
                  </g>
                );
              })}
            </svg>
          )}
          {box && <p className="muted">On the board: {makeLineText(steps)}</p>}
        </div>
      </div>
    </Panel>
  );
}
