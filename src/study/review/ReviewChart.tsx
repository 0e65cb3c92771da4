// A game's winning chances, and under them its depth map, on one axis of moves.
import { type Axis, slotAxis, type SlotScale } from '../figures/axes';
import {
  Frame,
  type FrameLayout,
  Label,
  layOutFrame,
  Line,
  type Size,
  type Spot,
} from '../figures/Frame';
import type { DataTable } from '../notation/csv';
import type { Step } from '../notation/line';
import { makeScoreText, SCORE_COLUMNS, scoreCells } from '../notation/score';
import { Column } from '../pictures/marks';
import { type JudgedMove, markedIn, markFor, MARKS, whiteChances } from './review';
import { betterMove, moveName } from './words';

interface Props extends Size {
  steps: Step[];
  moves: (JudgedMove | null)[];
  /** The ply of the move on show, from 1. */
  current?: number;
  onChoose?: (ply: number) => void;
}

const MARGIN = { left: 58, right: 10 };
/** The room that a frame keeps for its horizontal axis, which the upper one gives up. */
const AXIS_ROOM = 33;
/** The map goes deeper only for a mistake's sake, as a bare ending would flatten all the rest. */
const LEAST_ROWS = 12;

/** A slot for each ply, with the move numbers at White's. */
const movesAxis =
  (steps: Step[], labelled: boolean): Axis<SlotScale> =>
  (...place) => {
    const slots = slotAxis(labelled ? 'Move' : '', 1, Math.max(12, steps.length))(...place);
    const every = [1, 2, 5, 10, 20, 50].find((stride) => 2 * stride * slots.step >= 34) ?? 100;
    slots.ticks = steps.flatMap(({ number, byWhite }, i) =>
      labelled && byWhite && parseInt(number) % every === 0
        ? { at: slots(i + 1), label: String(parseInt(number)) }
        : [],
    );
    return slots;
  };

const chancesAxis: Axis = (from, to) => {
  const place = (chances: number): number => from + ((to - from) * chances) / 100;
  const ticks = [0, 50, 100].map((at) => ({ at: place(at), label: `${at}%`, strong: at === 50 }));
  return Object.assign(place, { title: 'For White', ticks });
};

/** Depth runs downwards, so that a deep mistake lies low. */
const depthsAxis =
  (rows: number): Axis<SlotScale> =>
  (from, to, fontSize) => {
    const slots = slotAxis('Depth', 1, rows)(to, from, fontSize);
    const every = slots.step >= 7 ? 2 : 5;
    slots.ticks = Array.from({ length: rows }, (_, i) => i + 1)
      .filter((depth) => depth % every === 0)
      .map((depth) => ({ at: slots(depth), label: String(depth) }));
    return slots;
  };

export function ReviewChart({ width, height, steps, moves, current, onChoose }: Props) {
  const split = Math.round(0.48 * (height - AXIS_ROOM));
  const rows = Math.max(LEAST_ROWS, ...markedIn(moves).map(({ shownAt }) => shownAt + 1));
  const graph = layOutFrame({
    ...{ width, height: split, x: movesAxis(steps, false), y: chancesAxis },
    margin: { ...MARGIN, bottom: 8 - AXIS_ROOM },
  });
  const map = layOutFrame({
    ...{ width, height: height - split, x: movesAxis(steps, true), y: depthsAxis(rows) },
    margin: { ...MARGIN, top: 2 },
  });
  const whole = { ...map, top: graph.top, foot: split + map.foot };
  return (
    <svg className="chart" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <Frame frame={graph} label="White’s winning chances after each move" className="">
        <Chances frame={graph} moves={moves} />
      </Frame>
      <g transform={`translate(0 ${split})`}>
        <Frame frame={map} label="The loss that each depth sees in each move" className="">
          <DepthMap frame={map} moves={moves} rows={rows} />
        </Frame>
      </g>
      {current !== undefined && current > 0 && (
        <rect
          data-control
          data-ply={current}
          x={map.x(current) - Math.max(2, map.x.step / 2)}
          y={whole.top}
          width={Math.max(4, map.x.step)}
          height={whole.foot - whole.top}
          fill="none"
          stroke="var(--accent)"
          strokeWidth={1.5}
        />
      )}
      {onChoose &&
        steps.map((step, i) => (
          <Column key={i} frame={whole} slot={i + 1} onClick={() => onChoose(i + 1)}>
            <title>{tipFor(step, moves[i])}</title>
          </Column>
        ))}
      {/* A finger cannot hit one ply in a hundred, so each mistake has a wider target on the graph. */}
      {onChoose &&
        markedIn(moves).map((move) => (
          <circle
            key={move.ply}
            data-control
            cx={graph.x(move.ply)}
            cy={graph.y(whiteChances(move, move.after))}
            r={9}
            fill="transparent"
            cursor="pointer"
            onClick={() => onChoose(move.ply)}
          >
            <title>{tipFor(move.step, move)}</title>
          </circle>
        ))}
    </svg>
  );
}

function tipFor(step: Step, move: JudgedMove | null): string {
  if (!move) return `${step.number}${step.san}: not searched yet`;
  const score = step.san.endsWith('#') ? 'checkmate' : makeScoreText(move.score);
  const seen = move.mark ? `. It loses ${move.loss} points, from depth ${move.shownAt}` : '';
  return `${moveName(move)}: ${score} at depth ${move.losses.length}${seen}`;
}

interface PartProps<Y> {
  frame: FrameLayout<SlotScale, Y>;
  moves: (JudgedMove | null)[];
}

function Chances({ frame: { x, y, left }, moves }: PartProps<ReturnType<Axis>>) {
  const known = moves.filter((move) => move !== null);
  if (known.length === 0) return null;
  const points: Spot[] = [
    [left, y(whiteChances(known[0], known[0].before))],
    ...known.flatMap((move): Spot[] => {
      // A mistake's fall is drawn as its own search saw it, which is what its words say.
      const brink: Spot = [x(move.ply) - 0.6 * x.step, y(whiteChances(move, move.before))];
      return [
        ...(move.mark && move.ply > 1 ? [brink] : []),
        [x(move.ply), y(whiteChances(move, move.after))],
      ];
    }),
  ];
  const area = (clamp: typeof Math.min): string => {
    const edge = points.flatMap(([px, py], i) => {
      const [lastX, lastY] = points[Math.max(0, i - 1)];
      const crosses = (lastY - y(50)) * (py - y(50)) < 0;
      const crossing = lastX + ((px - lastX) * (y(50) - lastY)) / (py - lastY);
      return [...(crosses ? [[crossing, y(50)]] : []), [px, clamp(py, y(50))]];
    });
    return `M${left},${y(50)}L${edge.map((spot) => spot.map((at) => at.toFixed(1)).join()).join('L')}V${y(50)}Z`;
  };
  // Of marks that crowd each other, the graver keeps its label.
  const marked = markedIn(moves).sort((a, b) => b.loss - a.loss);
  const labelled: typeof marked = [];
  for (const move of marked) {
    if (
      labelled.every(({ ply, side }) => side !== move.side || Math.abs(x(ply) - x(move.ply)) > 14)
    )
      labelled.push(move);
  }
  return (
    <g pointerEvents="none">
      <rect
        x={left}
        y={y(100)}
        width={x(moves.length) + x.step / 2 - left}
        height={y(0) - y(100)}
        fill="var(--rule-strong)"
        fillOpacity={0.36}
      />
      <path d={area(Math.min)} fill="var(--white-side)" />
      <path d={area(Math.max)} fill="#111" />
      <Line points={points} stroke="var(--ink-muted)" strokeWidth={1.5} />
      {marked.toReversed().map((move) => {
        const [px, py] = [x(move.ply), y(whiteChances(move, move.after))];
        // White's mistakes end in a dip and Black's on a peak, so there is room beyond.
        const beyond = py + (move.side === 0 ? 16 : -8);
        const fits = beyond > 9 && beyond < y(0) + 7;
        return (
          <g key={move.ply}>
            <circle cx={px} cy={py} r={3.5} fill={`var(--${move.mark.name})`} stroke="var(--ink)" />
            {labelled.includes(move) && (
              <Label x={px} y={fits ? beyond : 2 * py + 8 - beyond} textAnchor="middle">
                {move.mark.mark}
              </Label>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The cells of one colour are one path, as a long game has ten thousand. */
function DepthMap({ frame: { x, y }, moves, rows }: PartProps<SlotScale> & { rows: number }) {
  const gap = x.step > 5 ? 1 : 0;
  const cell = (ply: number, depth: number, depths = 1): string =>
    `M${(x(ply) - x.step / 2).toFixed(1)},${(y(depth) - y.step / 2).toFixed(1)}h${Math.max(1.5, x.step - gap).toFixed(1)}v${(depths * y.step).toFixed(1)}h-${Math.max(1.5, x.step - gap).toFixed(1)}z`;
  const known = moves.flatMap((move) =>
    move ? { ...move, losses: move.losses.slice(0, rows) } : [],
  );
  return (
    <g pointerEvents="none">
      <path
        d={known.map(({ ply, losses }) => cell(ply, 1, losses.length)).join('')}
        fill="var(--rule)"
        fillOpacity={0.6}
      />
      {MARKS.flatMap((mark) =>
        // What a shallow depth saw in a sound move was a false alarm, and is drawn faint.
        [false, true].map((isMarked) => (
          <path
            key={mark.name + String(isMarked)}
            fill={`var(--${mark.name})`}
            fillOpacity={isMarked ? 1 : 0.3}
            d={known
              .filter((move) => (move.mark !== undefined) === isMarked)
              .flatMap(({ ply, losses }) =>
                losses.map((loss, i) => (markFor(loss) === mark ? cell(ply, i + 1) : '')),
              )
              .join('')}
          />
        )),
      )}
      {markedIn(moves)
        .filter(({ seenAt, shownAt }) => seenAt < shownAt)
        .map(({ ply, seenAt }) => (
          <circle key={ply} cx={x(ply) - gap / 2} cy={y(seenAt)} r={2.5} fill="var(--ink)" />
        ))}
    </g>
  );
}

export const DEPTH_MAP_KEY =
  'Each cell of the map is the loss that a depth sees in a move: blue from 5 points of winning chances, amber from 10 and red from 15. Grey is less, a faint colour is a false alarm, and a dot is the depth that sees the loss without pruning.';

export function reviewTable(moves: (JudgedMove | null)[]): DataTable {
  const known = moves.filter((move) => move !== null);
  const deepest = Math.max(0, ...known.map(({ losses }) => losses.length));
  const depths = Array.from({ length: deepest }, (_, i) => i);
  return {
    columns: [
      ...['ply', 'move', 'best', ...SCORE_COLUMNS, 'chances for White', 'loss', 'seen at'],
      ...depths.map((i) => `loss at depth ${i + 1}`),
    ],
    rows: known.map((move) => [
      ...[move.ply, moveName(move), betterMove(move), ...scoreCells(move.score)],
      Math.round(10 * whiteChances(move, move.after)) / 10,
      ...[move.loss, move.mark ? move.seenAt : null],
      ...depths.map((i) => move.losses.at(i) ?? null),
    ]),
  };
}
