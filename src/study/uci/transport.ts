// What the client needs from its host: a process on the command line, a worker in the page.
import type { Clock } from '../../engine/search/core/run';

export interface Transport {
  send: (line: string) => void;
  /** Ends the engine whatever it is doing, unless it ends by itself within `graceMs`. */
  kill: (graceMs: number) => void;
}

export interface Listener {
  line: (text: string) => void;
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
