// One position searched alone and then by each method, with all that the processors did kept for a picture.
import { type Method, METHODS, type Outcome } from '../../engine/search/parallel/methods';
import {
  isUseful,
  type Lane,
  loggedMove,
  loggedPly,
  type Mark,
  Timeline,
} from '../../engine/search/parallel/timeline';
import { makeCountText } from '../notation/numbers';
import { accept, type Parsed, refuse } from '../notation/parsed';
import { sharesOf, type SimulationJob, startSimulation } from './simulation';

export type LanesJob = Omit<SimulationJob, 'method'> & { methods: Method[] };

/** In simulated time. */
export type Span = [from: number, to: number];

/** The longest time for which one processor searched a new best move, and all the others were idle. */
export interface LoneSpell {
  span: Span;
  mark: Mark;
}

export interface Performance extends Outcome {
  method: Method;
  processors: number;
  /** The time of one processor alone. */
  alone: number;
  /** Of all the processors' time. */
  shares: Record<'useful' | 'wasted' | 'messages' | 'idle', number>;
  lone?: LoneSpell;
  /** What Minix said. */
  advices: Mark[];
}

/** Of a cell's time, in this order. */
export const CELL_PARTS = ['useful', 'wasted', 'messages'] as const;

export interface LanesView {
  span: Span;
  columns: number;
  /** By processor, then by column, then by part: its share of the cell. */
  cells: Float32Array;
  /** No two of a kind in one cell. */
  marks: Mark[];
}

/** A node near the top of a stretch. `from` and `nodes` count from the stretch's first node. */
export interface StretchBox {
  path: number[];
  from: number;
  nodes: number;
  useful: number;
}

export interface Activity {
  span: Span;
  /** Absent where the processor made no node. The first box is the whole. */
  stretch?: { depth: number; notes: number; boxes: StretchBox[] };
}

const MOST_NODES = 4_000_000;
const TOO_LARGE = refuse(
  `A picture holds up to ${makeCountText(MOST_NODES)} nodes. Lower the depth, or the number of processors.`,
);
const BOX_PLIES = 5;
const LEAST_BOX = 1 / 300;

/** The index of the first number that is at least `least`, in a list that never falls. */
function firstFrom(length: number, at: (index: number) => number, least: number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (at(middle) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

const nodeAt = ({ times }: Lane, time: number): number =>
  firstFrom(times.length, (i) => times[i], time);

function loneSpell({ lanes, marks }: Timeline): LoneSpell | undefined {
  const spells = marks.flatMap((mark): LoneSpell[] => {
    if (mark.kind !== 'best' || lanes.length === 1) return [];
    const others = lanes.filter((_, id) => id !== mark.processor);
    const from = Math.max(...others.map((lane) => lane.times[nodeAt(lane, mark.time) - 1] ?? 0));
    const end = marks.find(({ kind, time }) => kind === 'depth' && time >= mark.time)?.time;
    const to = Math.min(...others.map((lane) => lane.times[nodeAt(lane, mark.time)] ?? Infinity));
    return [{ span: [from, Math.min(to, end ?? mark.time)], mark }];
  });
  return spells.sort((a, b) => b.span[1] - b.span[0] - (a.span[1] - a.span[0])).at(0);
}

/** Null if it is too large to keep. */
function simulate(job: SimulationJob, timeline: Timeline): Outcome | null {
  const simulation = startSimulation(job, timeline);
  while (simulation.nodes <= MOST_NODES) {
    const outcome = simulation.advance(MOST_NODES / 100);
    if (outcome) return outcome;
  }
  return null;
}

function measure(outcome: Outcome, timeline: Timeline) {
  const { lanes, marks } = timeline;
  const { messages, idle } = sharesOf(outcome, lanes.length);
  const count = lanes.reduce((sum, { nodes }) => sum + nodes.filter(isUseful).length, 0);
  const useful = count / (lanes.length * outcome.time);
  return {
    processors: lanes.length,
    shares: { useful, wasted: Math.max(0, 1 - useful - messages - idle), messages, idle },
    lone: loneSpell(timeline),
    advices: marks.filter(({ kind }) => kind === 'veto' || kind === 'win'),
  };
}

export class LanesStudy {
  private readonly timelines: Timeline[] = [];
  private readonly performances: Performance[] = [];

  constructor(private readonly job: LanesJob) {}

  run(): Parsed<Performance[]> {
    const { job, timelines, performances } = this;
    const serial = new Timeline();
    const alone = simulate({ ...job, method: 'pvsplit', processors: 1 }, serial);
    if (!alone) return TOO_LARGE;
    for (const method of job.methods) {
      const timeline = new Timeline(serial);
      const outcome = simulate({ ...job, method }, timeline);
      if (!outcome) return TOO_LARGE;
      timelines.push(timeline);
      performances.push({ ...outcome, method, alone: alone.time, ...measure(outcome, timeline) });
    }
    return accept(performances);
  }

  view(index: number, span: Span, columns: number): LanesView {
    const { lanes, marks } = this.timelines[index];
    const [from, to] = span;
    const cells = new Float32Array(lanes.length * columns * CELL_PARTS.length);
    const columnAt = (time: number): number => (columns * (time - from)) / (to - from);
    const fill = (id: number, part: number, start: number, end: number): void => {
      const [left, right] = [Math.max(0, columnAt(start)), Math.min(columns, columnAt(end))];
      for (let column = Math.floor(left); column < right; column++)
        cells[(id * columns + column) * CELL_PARTS.length + part] +=
          Math.min(right, column + 1) - Math.max(left, column);
    };
    lanes.forEach((lane, id) => {
      const { nodes, times, waits } = lane;
      const nodeTime = this.nodeTime(index, id);
      for (let i = nodeAt(lane, from); i < nodes.length && times[i] - nodeTime < to; i++)
        fill(id, isUseful(nodes[i]) ? 0 : 1, times[i] - nodeTime, times[i]);
      for (let i = 0; i < waits.length; i += 2) fill(id, 2, waits[i], waits[i + 1]);
    });
    const place = ({ kind, processor, time }: Mark) =>
      `${kind} ${processor} ${Math.floor(columnAt(time))}`;
    const shown = marks.filter(({ time }) => time >= from && time <= to);
    return {
      span,
      columns,
      cells,
      marks: [...new Map(shown.map((own) => [place(own), own])).values()],
    };
  }

  /** What a processor was doing at a time, or within `reach` of it. */
  activity(index: number, processor: number, time: number, reach: number): Activity {
    const lane = this.timelines[index].lanes[processor];
    const { nodes, times, stretches } = lane;
    const nodeTime = this.nodeTime(index, processor);
    const next = nodeAt(lane, time);
    const [before, after] = [times[next - 1] ?? 0, (times.at(next) ?? Infinity) - nodeTime];
    const near = after - time <= reach ? next : next > 0 && time - before <= reach ? next - 1 : -1;
    if (near < 0) return { span: [before, Math.min(after, this.performances[index].time)] };
    const at = firstFrom(stretches.length, (i) => stretches[i].first, near + 1) - 1;
    const { first, path, depth, notes } = stretches[at];
    const end = stretches.at(at + 1)?.first ?? nodes.length;
    const boxes = boxesOf(nodes.slice(first, end), path);
    return { span: [times[first] - nodeTime, times[end - 1]], stretch: { depth, notes, boxes } };
  }

  private nodeTime(index: number, processor: number): number {
    return METHODS[this.job.methods[index]].nodeTimes?.[processor] ?? 1;
  }
}

/** `nodes` are a subtree in the order of search, and `top` leads to the first. */
function boxesOf(nodes: number[], top: number[]): StretchBox[] {
  const boxes: StretchBox[] = [];
  const open: StretchBox[] = [];
  nodes.forEach((node, from) => {
    const level = loggedPly(node) - top.length;
    if (level < BOX_PLIES) {
      open.length = level;
      const path = level === 0 ? top : [...open[level - 1].path, loggedMove(node)];
      boxes.push((open[level] = { path, from, nodes: 0, useful: 0 }));
    }
    for (const box of open) {
      box.nodes++;
      box.useful += Number(isUseful(node));
    }
  });
  return boxes.filter((box) => box.nodes >= LEAST_BOX * nodes.length);
}
