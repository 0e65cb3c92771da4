/*
 * Processors in simulated time, whose unit is what one node takes. Events happen strictly in order,
 * and a node is made at the end of its time, so nothing is known anywhere before it has been found.
 */
import type { Timeline } from './timeline';

class Event {
  time = 0;
  /** Of events at one time, the one that was set first comes first. */
  serial = 0;

  constructor(public action: () => void) {}

  happen(): void {
    this.action();
  }
}

const precedes = (a: Event, b: Event): boolean =>
  a.time < b.time || (a.time === b.time && a.serial < b.serial);

/** It does one thing at a time, and is idle when it has nothing pending. */
export class Processor extends Event {
  /** The time that it has spent on nodes, and waiting for messages. */
  worked = 0;
  waited = 0;
  /** What its last node must still wait for. */
  owed = 0;
  private since = 0;
  private isWaiting = false;

  constructor(
    private readonly machine: Machine,
    readonly id: number,
    readonly nodeTime = 1,
  ) {
    super(() => undefined);
  }

  /** `then` is to make the node. */
  work(then: () => void): void {
    this.spend(this.nodeTime, false, then);
  }

  /** Waits for so many messages, and for whatever it owes. */
  wait(messages: number, then: () => void): void {
    const time = messages * this.machine.messageTime + this.owed;
    this.owed = 0;
    if (time > 0) this.spend(time, true, then);
    else {
      this.machine.current = this;
      then();
    }
  }

  override happen(): void {
    const { machine, since, time } = this;
    machine.current = this;
    if (this.isWaiting) {
      this.waited += time - since;
      machine.timeline?.wait(this.id, since, time);
    } else this.worked += this.nodeTime;
    this.action();
  }

  private spend(time: number, isWaiting: boolean, then: () => void): void {
    this.since = this.machine.now;
    this.isWaiting = isWaiting;
    this.action = then;
    this.machine.schedule(this, time);
  }
}

export class Machine {
  now = 0;
  readonly processors: Processor[];
  /** The one that is acting. */
  current: Processor;
  isHalted = false;
  /** A binary heap. */
  private readonly events: Event[] = [];
  private serial = 0;

  /** `nodeTimes` has an entry for each processor. */
  constructor(
    nodeTimes: number[],
    readonly messageTime: number,
    readonly timeline?: Timeline,
  ) {
    this.processors = nodeTimes.map((time, id) => new Processor(this, id, time));
    this.current = this.processors[0];
    timeline?.follow(this);
  }

  /** The sender does not wait. The message leaves once its last node is really done. */
  send(arrive: () => void): void {
    this.schedule(new Event(arrive), this.current.owed + this.messageTime);
  }

  schedule(event: Event, delay: number): void {
    const { events } = this;
    event.time = this.now + delay;
    event.serial = this.serial++;
    let at = events.length;
    for (; at > 0 && precedes(event, events[(at - 1) >> 1]); at = (at - 1) >> 1)
      events[at] = events[(at - 1) >> 1];
    events[at] = event;
  }

  /** Lets so many events happen, but none after `deadline`. False once it has halted. */
  run(count: number, deadline = Infinity): boolean {
    for (let left = count; left > 0 && !this.isHalted; left--) {
      if (this.events.length === 0) throw new Error('Every processor is waiting for another.');
      if (this.events[0].time > deadline) {
        this.now = deadline;
        return false;
      }
      const event = this.takeFirst();
      this.now = event.time;
      event.happen();
    }
    return !this.isHalted;
  }

  private takeFirst(): Event {
    const { events } = this;
    const first = events[0];
    const last = events.pop() as Event;
    if (events.length === 0) return first;
    let at = 0;
    for (let child = 1; child < events.length; child = 2 * at + 1) {
      if (child + 1 < events.length && precedes(events[child + 1], events[child])) child++;
      if (precedes(last, events[child])) break;
      events[at] = events[child];
      at = child;
    }
    events[at] = last;
    return first;
  }
}
