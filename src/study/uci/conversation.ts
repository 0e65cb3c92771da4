// What the client needs from its host: a process on the command line, a worker in the page.
import type { Clock } from '../../engine/search/core/run';
import { type Command, makeCommand } from './commands';
import { parseReply, type Reply } from './replies';

export interface Transport {
  send: (line: string) => void;
  /** Ends the engine whatever it is doing, unless it ends by itself within `graceMs`. */
  kill: (graceMs: number) => void;
  /** What it printed last, for a message about its failure. */
  lastLines?: () => string[];
}

export interface Listener {
  line: (text: string) => void;
  /** A line of its standard error. */
  complaint?: (text: string) => void;
  /** `how` ends a sentence about the engine: "exited with status 3". */
  closed: (how: string) => void;
}

/** Starts an engine. The listener is not called before this returns. */
export type Connect = (listener: Listener) => Transport;

export interface Timers {
  now: Clock;
  /** Returns a function that cancels the call. */
  after: (ms: number, call: () => void) => () => void;
}

/** An engine's failure, after which it is gone. The message is a sentence for the user. */
export class EngineFault extends Error {
  constructor(
    readonly kind: 'crash' | 'hang' | 'illegal-move',
    message: string,
  ) {
    super(message);
  }
}

/** How often a wait is checked. Time asleep or suspended counts as one such step, not as a hang. */
const TICK_MS = 100;

export interface Wait<Answer> {
  /** Returns the answer once a reply gives it. */
  hear: (reply: Reply) => Answer | undefined;
  /** Given the milliseconds waited. If that is too long, it says what the engine failed to do. */
  overdue: (ms: number) => string | null;
}

/** Commands to one engine, and a wait for one answer at a time, which always ends. */
export class Conversation {
  /** For messages. */
  name = 'The engine';
  private readonly transport: Transport;
  private fault: EngineFault | null = null;
  private waiter: { hear: (reply: Reply) => void; fail: (fault: EngineFault) => void } | null =
    null;

  constructor(
    connect: Connect,
    private readonly timers: Timers,
  ) {
    this.transport = connect({
      line: (text) => {
        const reply = parseReply(text);
        if (reply) this.waiter?.hear(reply);
      },
      closed: (how) => this.end('crash', how),
    });
  }

  get alive(): boolean {
    return this.fault === null;
  }

  /** A sentence about the engine, and then its last lines where those are known. */
  report(what: string): string {
    const lines = this.transport.lastLines?.();
    const said = lines?.length
      ? ` Its last lines were:\n${lines.join('\n')}`
      : ' It printed nothing.';
    return `${this.name} ${what}.${lines ? said : ''}`;
  }

  send(command: Command): void {
    if (this.alive) this.transport.send(makeCommand(command));
  }

  ask<Answer>(command: Command, { hear, overdue }: Wait<Answer>): Promise<Answer> {
    if (this.fault) return Promise.reject(this.fault);
    if (this.waiter) return Promise.reject(new Error('The engine has not answered yet.'));
    return new Promise((resolve, reject) => {
      let waited = 0;
      const tick = (): void => {
        cancel = this.timers.after(TICK_MS, tick);
        const failure = overdue((waited += TICK_MS));
        if (failure) this.end('hang', failure);
      };
      let cancel = this.timers.after(TICK_MS, tick);
      const settle = (): void => {
        cancel();
        this.waiter = null;
      };
      this.waiter = {
        hear: (reply) => {
          const answer = hear(reply);
          if (answer === undefined) return;
          settle();
          resolve(answer);
        },
        fail: (fault) => {
          settle();
          reject(fault);
        },
      };
      this.send(command);
    });
  }

  /** Kills the engine. The wait in hand, and every later one, fails with the fault returned. */
  end(kind: EngineFault['kind'], what: string, graceMs = 0): EngineFault {
    if (this.fault) return this.fault;
    const fault = (this.fault = new EngineFault(kind, this.report(what)));
    this.transport.kill(graceMs);
    this.waiter?.fail(fault);
    return fault;
  }
}
