// Works through a run's tasks, one on each lane at a time.
import { mean } from 'simple-statistics';
import { makeCountText } from '../notation/numbers';
import type { EngineId } from './contestant';
import type { Experiment, Lane } from './experiment';

/** This many failures running mean that the fault is not the task's. */
const MOST_FAILURES = 3;
const PILOT_TASKS = 12;
const PILOT_PASSES = 20;
const WARM_UP_MS = 1000;

export interface PoolListener<Task, Row> {
  /** A failure here ends the work, as a row that is not saved would be wasted. */
  save(index: number, row: Row): Promise<void> | void;
  /** The task stays undone, and is tried again when the run is resumed. */
  failed(task: Task, cause: Error): void;
}

export class Pool<Settings = unknown, Task = unknown, Row = unknown> {
  private closed = false;

  constructor(
    private readonly experiment: Experiment<Settings, Task, Row>,
    private readonly settings: Settings,
    private readonly lanes: Lane[],
  ) {}

  /** An engine that cannot start thus ends a run before it begins. `labels` say which. */
  async identify(labels?: string[]): Promise<EngineId[]> {
    const ids: EngineId[] = [];
    const [lane] = this.lanes;
    const contestants = this.experiment.contestants(this.settings);
    for (const [i, searcher] of lane.entries()) {
      try {
        const same = contestants.findIndex(
          ({ algorithm, evaluation }, other) =>
            lane[other] === searcher &&
            algorithm === contestants[i].algorithm &&
            evaluation === contestants[i].evaluation,
        );
        ids.push(ids.at(same) ?? (await searcher.identify(contestants[i])));
      } catch (cause) {
        throw labels ? new Error(`${labels[i]}: ${(cause as Error).message}`) : cause;
      }
    }
    return ids;
  }

  /** About how long `tasks` would take one lane, from a short look at a few of them. */
  async guessMs(tasks: Task[]): Promise<number> {
    const count = Math.min(PILOT_TASKS, tasks.length);
    const pilot = Array.from(
      { length: count },
      (_, i) => tasks[Math.floor(((i + 0.5) * tasks.length) / count)],
    );
    let guesses: number[] = [];
    // Only the last pass counts: the engine is several times slower until it has been compiled.
    for (
      let pass = 0, began = Date.now();
      pass < 2 || (pass < PILOT_PASSES && Date.now() - began < WARM_UP_MS);
      pass++
    ) {
      guesses = [];
      await this.share(pilot, async (task, lane) => {
        guesses.push(await this.experiment.guessMs(task, this.settings, lane));
      });
    }
    return guesses.length > 0 ? mean(guesses) * tasks.length : 0;
  }

  /** Ends when all are tried, or on `close`. */
  async work(tasks: [number, Task][], listener: PoolListener<Task, Row>): Promise<void> {
    let failures = 0;
    await this.share(tasks, async ([index, task], lane) => {
      let row: Row;
      try {
        row = await this.experiment.perform(task, this.settings, lane);
      } catch (cause) {
        if (this.closed || ++failures >= MOST_FAILURES) throw cause;
        listener.failed(task, cause as Error);
        return;
      }
      failures = 0;
      if (!this.closed) await listener.save(index, row);
    });
  }

  /** Stops at once. Only the tasks in hand are lost. */
  close(): void {
    this.closed = true;
    for (const searcher of new Set(this.lanes.flat())) searcher.close();
  }

  private async share<Item>(
    items: Item[],
    act: (item: Item, lane: Lane) => Promise<void>,
  ): Promise<void> {
    let next = 0;
    try {
      await Promise.all(
        this.lanes.map(async (lane) => {
          while (next < items.length && !this.closed) await act(items[next++], lane);
        }),
      );
    } catch (error) {
      if (this.closed) return;
      this.close();
      throw error;
    }
  }
}

/** The time that the rest should take, at the pace so far. Null until there is a pace. */
export const msLeft = (done: number, left: number, ms: number): number | null =>
  done < 3 ? null : (ms / done) * left;

export const makeProgressText = (done: number, total: number, units: string): string =>
  `${makeCountText(done)} of ${makeCountText(total)} ${units}`;
