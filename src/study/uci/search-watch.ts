import { makeDurationText } from '../notation/numbers';
import type { Go } from './commands';
import type { Info } from './replies';

/** A deep search may be silent for this many times as long as it had taken before. */
const SILENCE_FACTOR = 10;
/** How long an engine may overrun its time before it is told to stop. */
const OVERRUN_MS = 200;
const STOP_PATIENCE_MS = 5000;

/** Holds an engine to the limits of a `go`, which not all obey, and tells a hang from a long search. */
export class SearchWatch {
  nodes = 0;
  private depth = 0;
  private waited = 0;
  private progressAt = 0;
  private stoppedAt: number | null = null;

  constructor(
    private readonly go: Go,
    private readonly patience: number,
    private readonly sendStop: () => void,
  ) {}

  get stopped(): boolean {
    return this.stoppedAt !== null;
  }

  stop(): void {
    if (this.stopped) return;
    this.stoppedAt = this.waited;
    this.sendStop();
  }

  /** Only a greater depth or more nodes is progress: a stuck engine may still chatter. */
  hear({ depth = 0, nodes = 0 }: Info): void {
    if (depth > this.depth || nodes > this.nodes) this.progressAt = this.waited;
    this.depth = Math.max(this.depth, depth);
    this.nodes = Math.max(this.nodes, nodes);
    if (depth > (this.go.depth ?? Infinity) || nodes >= (this.go.nodes ?? Infinity)) this.stop();
  }

  overdue(waited: number): string | null {
    this.waited = waited;
    const { wtime, btime = 0, movetime = wtime && Math.max(wtime, btime) } = this.go;
    if (this.stoppedAt !== null) {
      const late = waited - this.stoppedAt >= Math.min(this.patience, STOP_PATIENCE_MS);
      return late ? 'hung: it gave no move, even when told to stop' : null;
    }
    if (movetime !== undefined) {
      if (waited >= movetime + OVERRUN_MS) this.stop();
      return null;
    }
    const silence = waited - this.progressAt;
    const tooLong = silence >= Math.max(this.patience, SILENCE_FACTOR * this.progressAt);
    return tooLong ? `hung: it showed no progress for ${makeDurationText(silence)}` : null;
  }
}
