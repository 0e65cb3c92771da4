// A time lane for each processor. In each, useful work is stacked first, and idle time is left bare.
import type { Mark } from '../../engine/search/parallel/timeline';
import { slotAxis, wholeAxis } from '../figures/axes';
import { Frame, Label, layOutFrame, type Size } from '../figures/Frame';
import { textWidth } from '../figures/labels';
import { makeCountText } from '../notation/numbers';
import { CELL_PARTS, type LanesView, type Span } from './lanes';

export const PART_COLOURS = {
  useful: 'var(--move-0)',
  wasted: 'var(--move-1)',
  messages: 'var(--move-3)',
  idle: 'var(--rule)',
};
export const CHECKING_COLOUR = 'var(--move-2)';

const FONT_SIZE = 12;
/** A lane's shares are drawn in this many steps, so that like cells join up. */
const LEVELS = 12;

export function layOutLanes({ width, height }: Size, span: Span, names: string[]) {
  const byNumber = names[0] === '1';
  return layOutFrame({
    ...{ width, height, fontSize: FONT_SIZE },
    margin: { top: 34, right: 14, left: byNumber ? 50 : 62 },
    x: wholeAxis('Time, in nodes of one processor', span, makeCountText),
    y(bottom, top, fontSize) {
      const slots = slotAxis(
        byNumber ? 'Processor' : '',
        1,
        names.length,
        14,
      )(top, bottom, fontSize);
      const ticks = slots.ticks.map(({ at, label }) => ({ at, label: names[Number(label) - 1] }));
      return Object.assign(slots, { ticks });
    },
  });
}

export type LaneFrame = ReturnType<typeof layOutLanes>;

/** The outline of all parts up to `last`, in one lane, as runs of equal height. */
function stackPath({ cells, columns }: LanesView, frame: LaneFrame, id: number, last: number) {
  const room = laneRoom(frame);
  const foot = frame.y(id + 1) + room / 2;
  const x = (column: number) =>
    (frame.left + ((frame.right - frame.left) * column) / columns).toFixed(1);
  let [path, level] = [`M${x(0)},${foot.toFixed(2)}`, 0];
  for (let column = 0; column <= columns; column++) {
    const at = (id * columns + column) * CELL_PARTS.length;
    const share = column < columns ? cells.subarray(at, at + last + 1).reduce((a, b) => a + b) : 0;
    const own = share > 1e-4 ? Math.max(1, Math.round(LEVELS * share)) : 0;
    if (own !== level)
      path += `H${x(column)}V${(foot - (room * (level = own)) / LEVELS).toFixed(2)}`;
  }
  return `${path}Z`;
}

const laneRoom = ({ y }: LaneFrame): number => y.step - Math.min(2, y.step > 3 ? y.step / 6 : 0);

interface Props {
  frame: LaneFrame;
  view: LanesView;
  label: string;
  /** When the search ended. */
  end: number;
  /** The lane whose work is a check on another's. */
  checker?: number;
  sayMark: (mark: Mark) => string;
  chosen?: { processor: number; span: Span };
}

export function LaneChart({ frame, view, label, end, checker, sayMark, chosen }: Props) {
  const { left, right, top, bottom, y } = frame;
  const x = (time: number): number => Math.max(left, Math.min(right, frame.x(time)));
  const ids = [...Array(view.cells.length / view.columns / CELL_PARTS.length).keys()];
  const room = laneRoom(frame);
  const marks = (...kinds: Mark['kind'][]) => view.marks.filter(({ kind }) => kinds.includes(kind));
  const shapes = (kind: Mark['kind'], shape: (size: number) => string): string =>
    marks(kind)
      .map(
        ({ time, processor }) =>
          `M${x(time).toFixed(1)},${y(processor + 1).toFixed(1)}${shape(Math.max(1.5, Math.min(4.5, room / 2.6)))}`,
      )
      .join('');
  return (
    <Frame frame={frame} label={label} className="chart lane-chart">
      <rect x={left} y={top} width={right - left} height={bottom - top} fill="var(--surface)" />
      <path
        data-part="idle"
        fill={PART_COLOURS.idle}
        d={ids.map((id) => `M${left},${y(id + 1) - room / 2}H${x(end)}v${room}H${left}Z`).join('')}
      />
      {CELL_PARTS.map((part, i) => (
        <path
          key={part}
          data-part={part}
          fill={PART_COLOURS[part]}
          d={ids.map((id) => stackPath(view, frame, id, i)).join('')}
        />
      )).reverse()}
      {checker !== undefined && (
        <path fill={CHECKING_COLOUR} d={stackPath(view, frame, checker, 1)} />
      )}
      <path
        data-part="split"
        fill="var(--ink)"
        d={shapes(
          'split',
          (size) => `m${-size * 0.7},${-room / 2}h${1.4 * size}l${-0.7 * size},${1.2 * size}Z`,
        )}
      />
      <path
        data-part="line"
        fill="var(--surface)"
        stroke="var(--ink)"
        d={shapes(
          'line',
          (size) => `m0,${-size}l${size},${size}l${-size},${size}l${-size},${-size}Z`,
        )}
      />
      <Flags {...{ frame, sayMark }} marks={marks('depth')} row={0} />
      <Flags {...{ frame, sayMark }} marks={marks('best', 'veto', 'win')} row={1} />
      {chosen && (
        <rect
          data-part="chosen"
          x={x(chosen.span[0]) - 1}
          y={y(chosen.processor + 1) - room / 2 - 1}
          width={x(chosen.span[1]) - x(chosen.span[0]) + 2}
          height={room + 2}
          fill="none"
          stroke="var(--ink)"
          strokeWidth={2}
        />
      )}
    </Frame>
  );
}

/** Marks with a word above the lanes: depths in row 0, and moves in row 1. Later ones get the room first. */
function Flags({
  frame,
  marks,
  sayMark,
  row,
}: Pick<Props, 'frame' | 'sayMark'> & { marks: Mark[]; row: number }) {
  const { x, y, top, bottom } = frame;
  const baseline = top - 20 + 14 * row;
  const labelled = new Map<Mark, string>();
  marks
    .toSorted((a, b) => b.time - a.time)
    .reduce((free, mark) => {
      const text = sayMark(mark);
      const start = x(mark.time) - 3 - textWidth(text, FONT_SIZE);
      if (x(mark.time) > free || start < 0) return free;
      labelled.set(mark, text);
      return start - 4;
    }, Infinity);
  return marks.map((mark, i) => {
    const [at, text] = [x(mark.time), labelled.get(mark)];
    const [from, to] = [text ? baseline - 9 : top, row === 0 ? bottom : y(mark.processor + 1)];
    return (
      <g key={i} data-mark={mark.kind}>
        <title>{sayMark(mark)}</title>
        <line
          x1={at}
          x2={at}
          y1={from}
          y2={to}
          stroke="var(--ink)"
          strokeDasharray={row === 0 ? '2 3' : undefined}
        />
        {row === 1 && <circle cx={at} cy={to} r={4} fill="var(--ink)" stroke="var(--surface)" />}
        {text && (
          <Label
            x={at - 3}
            y={baseline}
            textAnchor="end"
            {...(row === 0 && { fill: 'var(--ink-muted)', fontWeight: 400 })}
          >
            {text}
          </Label>
        )}
      </g>
    );
  });
}
