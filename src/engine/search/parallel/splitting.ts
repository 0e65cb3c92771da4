/*
 * The methods that split a node's moves among processors, once its first move has given a bound.
 *
 *   PVSplit (Marsland and Campbell, 1982): all go down the first moves together. On the way back each
 *     takes one whole move at a time, and waits at the split point when none is left.
 *   EPVS (Hyatt): as soon as one has to wait, the rest are stopped, and all take each unfinished move
 *     together, by PVSplit. The table gives back most of what was done.
 *   Waycool (Felten): a team takes each move, and splits it in the same way, down a tree of teams.
 *   Young Brothers Wait (Feldmann, 1993): an idle processor may help at any node, in anyone's subtree.
 *
 * Invariant: a split point is closed only when every move dealt there has come back, so its score is
 * the serial search's. A move is dealt with the bound of that moment, and keeps it.
 */
import type { Machine, Processor } from './machine';
import type { Strand, Strands } from './strand';

export interface Sharing {
  /** Into how many teams so many processors divide at a split point. By default each works alone. */
  teams?: (processors: number) => number;
  /** Whether a processor that has to wait has the others stopped. */
  restarts?: boolean;
  /** Whether an idle processor is free to help anywhere. */
  roams?: boolean;
}

/** A move that is being searched, or at the top the whole depth. */
class Task<Own> {
  isStopped = false;
  /** While its strand is a split point. */
  below: Split<Own> | null = null;
  /** Makes its next node, and goes on. */
  turn = (): void => undefined;

  constructor(
    readonly above: Split<Own> | null,
    public strand: Own,
    public processor: Processor,
    /** Idle processors that it may call on. */
    readonly crew: Processor[],
  ) {}
}

class Split<Own> {
  readonly tasks = new Set<Task<Own>>();
  /** EPVS's moves that were stopped, and wait for the whole team. */
  readonly unfinished: Own[] = [];
  /** `over` follows a cut-off, here or above. */
  state: 'dealing' | 'dealt' | 'restarted' | 'over' = 'dealing';

  constructor(
    readonly task: Task<Own>,
    /** The processor that keeps it, and so needs no messages. */
    readonly keeper: Processor,
  ) {}
}

export class Splitting<Own extends Strand> {
  /** The split points that may have moves left, where processors roam. */
  private readonly open = new Set<Split<Own>>();
  private onDone: (strand: Own) => boolean = () => false;

  /** Nearer the horizon than `leastDepth`, a node is not worth sharing. */
  constructor(
    private readonly machine: Machine,
    private readonly strands: Strands<Own>,
    private readonly sharing: Sharing,
    private readonly leastDepth: number,
  ) {}

  /** `onDone` is given the strand that has finished the root, and may start it again and return true. */
  start(strand: Own, onDone: (strand: Own) => boolean): void {
    const [first, ...others] = this.machine.processors;
    this.onDone = onDone;
    this.begin(this.newTask(null, strand, first, others), 0);
  }

  private newTask(above: Split<Own> | null, strand: Own, processor: Processor, crew: Processor[]) {
    const task = new Task(above, strand, processor, crew);
    const carryOn = (): void => this.carryOn(task);
    task.turn = () =>
      task.processor.wait(0, task.strand.step() ? () => this.report(task) : carryOn);
    above?.tasks.add(task);
    return task;
  }

  private begin(task: Task<Own>, messages: number): void {
    this.machine.timeline?.beginStretch(task.processor.id);
    task.processor.wait(messages, () => this.carryOn(task));
  }

  private carryOn(task: Task<Own>): void {
    if (task.isStopped) {
      this.report(task, false);
      return;
    }
    const ply = task.crew.length > 0 ? task.strand.splitPly(this.leastDepth) : -1;
    if (ply >= 0) this.split(task, ply);
    else task.processor.work(task.turn);
  }

  /** Step 1. The node becomes a split point, and the idle processors are called to it. */
  private split(task: Task<Own>, ply: number): void {
    const { strand, processor, crew } = task;
    const split = (task.below = new Split(task, processor));
    task.strand = this.strands.take(processor.id);
    strand.splitAt(ply, task.strand);
    this.machine.timeline?.mark('split', task.strand.path());
    this.open.add(split);
    let teams = this.sharing.teams?.(crew.length + 1) ?? Infinity;
    const takeCrew = (): Processor[] =>
      this.sharing.roams ? crew : crew.splice(0, Math.floor(crew.length / teams--));
    const own = this.newTask(split, strand, processor, takeCrew());
    while (crew.length > 0 && this.join(split, crew[0], () => (crew.shift(), takeCrew())));
    if (crew.length > 0) this.restart(split);
    this.machine.current = processor;
    this.carryOn(own);
  }

  /** Step 2. A processor takes the next move, if there is one. */
  private join(split: Split<Own>, processor: Processor, takeCrew: () => Processor[]): boolean {
    const strand = this.strands.take(processor.id);
    if (!this.deal(split, strand)) {
      this.strands.release(strand);
      return false;
    }
    const task = this.newTask(split, strand, processor, takeCrew());
    this.machine.timeline?.beginStretch(processor.id);
    // Even a message that takes no time comes after what its sender is doing.
    if (this.machine.messageTime > 0) processor.wait(1, () => this.carryOn(task));
    else this.machine.send(() => this.begin(task, 0));
    return true;
  }

  private deal(split: Split<Own>, strand: Own): boolean {
    if (split.state === 'dealing' && !split.task.strand.deal(strand)) this.setState(split, 'dealt');
    return split.state === 'dealing';
  }

  /** Step 3. The move's score goes to its split point, which answers with more work or none. */
  private report(task: Task<Own>, isDone = true): void {
    const { above: split, processor, strand } = task;
    if (!split) {
      if (this.onDone(strand)) this.begin(task, 0);
      return;
    }
    const messages = Number(processor !== split.keeper);
    processor.wait(messages, () => {
      const isHeard = isDone && split.state !== 'over';
      const finding = isHeard ? split.task.strand.collect(strand) : 'nothing';
      if (finding === 'better') this.machine.timeline?.mark('line', split.task.strand.path());
      if (finding === 'cut') this.stopAll(split, 'over');
      if (finding === 'again' || this.deal(split, strand)) this.begin(task, messages);
      else this.retire(task, split, isDone);
    });
  }

  /** Step 4. With nothing left to take, a processor waits. The last to come back closes the node. */
  private retire(task: Task<Own>, split: Split<Own>, isDone: boolean): void {
    const { processor, strand } = task;
    const { crew } = split.task;
    split.tasks.delete(task);
    if (!isDone && split.state === 'restarted') split.unfinished.push(strand);
    else this.strands.release(strand);
    if (task.crew !== crew) crew.push(...task.crew);
    if (split.tasks.size > 0) {
      if (this.sharing.roams && this.helpElsewhere(processor, crew)) return;
      crew.push(processor);
      this.restart(split);
      return;
    }
    crew.push(processor);
    const heir = crew.includes(split.keeper) ? split.keeper : processor;
    crew.splice(crew.indexOf(heir), 1);
    if (!this.sharing.roams) crew.sort((a, b) => a.id - b.id);
    const next = split.state === 'restarted' && split.unfinished.shift();
    if (next) {
      next.rewind();
      this.begin(this.newTask(split, next, heir, crew.splice(0)), 0);
    } else this.close(split, heir);
  }

  private close({ task, unfinished }: Split<Own>, heir: Processor): void {
    for (const strand of unfinished) this.strands.release(strand);
    this.machine.current = task.processor = heir;
    task.below = null;
    if (task.isStopped) this.report(task, false);
    else if (task.strand.close()) this.report(task);
    else this.begin(task, 0);
  }

  /** It goes where the moves are largest. */
  private helpElsewhere(processor: Processor, crew: Processor[]): boolean {
    while (this.open.size > 0) {
      let best: Split<Own> | undefined;
      for (const split of this.open)
        if (!best || split.task.strand.depth > best.task.strand.depth) best = split;
      if (best && this.join(best, processor, () => crew)) return true;
    }
    return false;
  }

  /** The next split point lies two plies deeper, if that is worth sharing. */
  private restart(split: Split<Own>): void {
    const isWorthIt = split.task.strand.depth - 2 >= this.leastDepth;
    if (this.sharing.restarts && split.state === 'dealt' && isWorthIt)
      this.stopAll(split, 'restarted');
  }

  private stopAll(split: Split<Own>, state: 'restarted' | 'over'): void {
    this.setState(split, state);
    const tasks = [...split.tasks];
    this.machine.send(() => {
      for (const task of tasks) {
        task.isStopped = true;
        if (task.below) this.stopAll(task.below, 'over');
      }
    });
  }

  private setState(split: Split<Own>, state: Split<Own>['state']): void {
    split.state = state;
    this.open.delete(split);
  }
}
