import { Maximize2, ZoomIn } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, useMemo, useState } from 'react';
import { METHODS } from '../../../../engine/search/parallel/methods';
import { percent } from '../../../../engine/textbook/story';
import { rounded, tabulate } from '../../../../study/figures/plot';
import {
  CHECKING_COLOUR,
  LaneChart,
  layOutLanes,
  PART_COLOURS,
} from '../../../../study/parallel/LaneChart';
import {
  CELL_PARTS,
  type LanesView,
  type Performance,
  type Span,
} from '../../../../study/parallel/lanes';
import {
  isPair,
  laneNames,
  sayLoneSpell,
  sayMark,
  sayResult,
} from '../../../../study/parallel/sentences';
import type { SearchedPosition } from '../../../../study/views/searched-position';
import { Button, IconButtons } from '../../../ui/buttons';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { svgIn } from '../../../ui/save';
import { useSize } from '../../../ui/use-size';
import { setFields } from '../state/view';
import { type Simulated, useReply } from './use-simulated';

interface Props {
  worker: Simulated['worker'];
  index: number;
  performance: Performance;
  position: SearchedPosition;
  span: Span;
  /** Of the slower method. */
  end: number;
  caption: string;
  chosen?: { processor: number; span: Span };
}

/** In pixels: less than this is a click, and no drag. */
const LEAST_DRAG = 6;
/** In nodes. */
const LEAST_SPAN = 10;
/** So many cells in all draw quickly, however many lanes there are. */
const MOST_CELLS = 16_000;

function zoomTo([from, to]: Span): void {
  const start = Math.max(0, Math.floor(from));
  setFields({ span: [start, Math.max(start + LEAST_SPAN, Math.ceil(to))].join() });
}

const around = ([from, to]: Span, factor: number): Span => [
  from - factor * (to - from),
  to + factor * (to - from),
];

function cellsTable({ span: [from, to], columns, cells }: LanesView, names: string[]) {
  const width = (to - from) / columns;
  const parts = CELL_PARTS.map(
    (part, i) => [part, (at: number) => rounded(cells[at * CELL_PARTS.length + i], 3)] as const,
  );
  return tabulate([...Array(names.length * columns).keys()], {
    processor: (at) => names[Math.floor(at / columns)],
    from: (at) => rounded(from + width * (at % columns)),
    to: (at) => rounded(from + width * ((at % columns) + 1)),
    ...Object.fromEntries(parts),
  });
}

export function LanesPanel({
  worker,
  index,
  performance,
  position,
  span,
  end,
  caption,
  chosen,
}: Props) {
  const { name } = METHODS[performance.method];
  const { processors, lone, time } = performance;
  const [holder, size, element] = useSize();
  const names = useMemo(() => laneNames(performance), [performance]);
  const columns = Math.ceil(Math.min(size.width / 3, MOST_CELLS / processors));
  const view = useReply(worker, 'view', columns > 0 ? [index, span, columns] : null);
  const frame = useMemo(() => view && layOutLanes(size, view.span, names), [size, view, names]);
  const [drag, setDrag] = useState<[number, number] | null>(null);
  const chart = useMemo(
    () =>
      view &&
      frame && (
        <LaneChart
          {...{ frame, view, chosen }}
          label={`${name}: what each processor did over time`}
          end={time}
          checker={isPair(performance) ? 1 : undefined}
          sayMark={(mark) => sayMark(mark, position)}
        />
      ),
    [view, frame, chosen, name, time, performance, position],
  );

  const perPixel = frame ? (span[1] - span[0]) / (frame.right - frame.left) : 0;
  const timeAt = (x: number): number =>
    Math.max(span[0], Math.min(span[1], span[0] + perPixel * (x - (frame?.left ?? 0))));
  function choose(processor: number, at: number): void {
    const lane = Math.max(0, Math.min(processors - 1, processor));
    setFields({
      at: [index, lane, rounded(Math.max(0, Math.min(at, time)), 1), rounded(perPixel, 1)].join(),
    });
  }
  const placeOf = ({ clientX, clientY, currentTarget }: PointerEvent): [number, number] => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  function release(event: PointerEvent): void {
    const [x, y] = placeOf(event);
    setDrag(null);
    if (!drag || !frame) return;
    if (Math.abs(x - drag[0]) < LEAST_DRAG)
      choose(Math.floor((y - frame.top) / frame.y.step), timeAt(x));
    else zoomTo([timeAt(Math.min(x, drag[0])), timeAt(Math.max(x, drag[0]))]);
  }
  function press(event: KeyboardEvent): void {
    const { processor = 0, span: [from, to] = [span[0], span[0]] } = chosen ?? {};
    const targets: Partial<Record<string, [number, number]>> = {
      ArrowUp: [processor - 1, (from + to) / 2],
      ArrowDown: [processor + 1, (from + to) / 2],
      ArrowLeft: [processor, from - 2 * perPixel],
      ArrowRight: [processor, to + 2 * perPixel],
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    choose(...target);
  }

  const complaint = sayLoneSpell(performance, position);
  const result = sayResult(performance, position);
  const isWhole = span[0] === 0 && span[1] === end;
  const zoomIn = (): void => zoomTo(chosen ? around(chosen.span, 0.5) : around(span, -0.25));
  return (
    <Panel
      name={`Lanes of ${name}`}
      title={name}
      actions={
        <>
          <IconButtons
            buttons={[
              [ZoomIn, chosen ? 'Zoom in on the stretch' : 'Zoom in', true, zoomIn],
              [Maximize2, 'Show the whole search', !isWhole, () => setFields({ span: undefined })],
            ]}
          />
          {view && (
            <ExportMenu
              title={`Lanes of ${name}`}
              table={() => cellsTable(view, names)}
              svg={svgIn(element, `${name}. ${caption} ${result}`)}
            />
          )}
        </>
      }
    >
      <p className="lanes-words">
        <b>{result}</b> {complaint}{' '}
        {complaint && lone && (
          <Button
            className="chip"
            onClick={() => {
              zoomTo(around(lone.span, 0.6));
              setFields({ at: [index, lone.mark.processor, lone.mark.time - 0.5].join() });
            }}
          >
            <u>Show it</u>
          </Button>
        )}
      </p>
      <div
        className="chart-frame"
        ref={holder}
        style={{ minHeight: 76 + Math.min(256, Math.max(64, 7 * processors)) }}
        tabIndex={0}
        role="group"
        aria-label={`${name}: choose a stretch with the arrow keys`}
        onKeyDown={press}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag([placeOf(event)[0], placeOf(event)[0]]);
        }}
        onPointerMove={(event) => drag && setDrag([drag[0], placeOf(event)[0]])}
        onPointerUp={release}
        onPointerCancel={() => setDrag(null)}
      >
        {chart}
        {drag && (
          <div
            className="lanes-drag"
            style={{ left: Math.min(...drag), width: Math.abs(drag[1] - drag[0]) }}
          />
        )}
      </div>
      <Key performance={performance} />
    </Panel>
  );
}

const PART_NAMES = {
  useful: ['Useful', 'Nodes that one processor alone makes too.'],
  wasted: [
    'Wasted',
    'Nodes that one processor alone does not make, or that have been made already.',
  ],
  messages: ['Messages', 'Waiting for work, for a result to arrive, or for the table.'],
  idle: ['Idle', 'There is nothing that it may take.'],
};

function Key({ performance }: { performance: Performance }) {
  const swatch = (background: string) => <i style={{ background }} />;
  const { alone, time, processors, shares } = performance;
  const skips = !isPair(performance) && alone / time > 1.1 * processors * shares.useful;
  const parts = Object.keys(PART_NAMES) as (keyof typeof PART_NAMES)[];
  return (
    <ul className="row wraps lanes-key">
      {parts.map((part) => (
        <li key={part} title={PART_NAMES[part][1]}>
          {swatch(PART_COLOURS[part])}
          {PART_NAMES[part][0]} {!isPair(performance) && <b>{percent(performance.shares[part])}</b>}
        </li>
      ))}
      {isPair(performance) && <li>{swatch(CHECKING_COLOUR)}Checking</li>}
      {METHODS[performance.method].sharing && <li>▾ Split point</li>}
      {METHODS[performance.method].sharing && <li>◇ New main line</li>}
      <li>● New best move{isPair(performance) && ', veto or offer'}</li>
      {skips && <li>It also skips nodes that one processor makes, which adds to its speed-up.</li>}
    </ul>
  );
}
