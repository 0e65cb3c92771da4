// Speed-up against the number of processors: each position is searched to one depth by each method.
import * as v from 'valibot';
import type { Outcome } from '../../../engine/search/parallel/methods';
import { plainSettings } from '../../jobs/job';
import { boardOf } from '../../notation/line';
import { makeUci } from '../../notation/moves';
import { whiteScore } from '../../notation/score';
import { SCHEMAS, type SimulationJob } from '../../parallel/simulation';
import { type Contestant, jobFor } from '../../runs/contestant';
import { type Experiment, scoreSchema } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import { guessSearchMs, type Searcher } from '../../runs/searcher';

export const USUAL_PARALLEL = {
  methods: 'pvsplit,epvs,waycool,ybw',
  processors: '1,2,4,8,16,64,256',
};

const listOf = <Item>(item: v.GenericSchema<unknown, Item>, name: string) =>
  v.pipe(
    v.array(item),
    v.minLength(1, `Give at least one ${name}.`),
    v.transform((list) => [...new Set(list)]),
  );

const settingsSchema = v.object({
  methods: listOf(SCHEMAS.method, 'method'),
  processors: v.pipe(
    listOf(SCHEMAS.processors, 'number of processors'),
    v.transform((list) => list.sort((a, b) => a - b)),
  ),
  depth: SCHEMAS.depth,
  off: SCHEMAS.off,
  message: SCHEMAS.message,
});
export type ParallelSettings = v.InferOutput<typeof settingsSchema>;

const taskSchema = v.object({ fen: v.string(), id: v.optional(v.string()) });
type Task = v.InferOutput<typeof taskSchema>;

const trialSchema = v.object({
  time: v.number(),
  nodes: v.number(),
  waited: v.number(),
  move: v.string(),
  score: scoreSchema,
});

/** By method: the time of one processor, and a trial for each number of them. */
const rowSchema = v.array(v.object({ alone: v.number(), trials: v.array(trialSchema) }));
type Row = v.InferOutput<typeof rowSchema>;

export type ParallelRun = LabRun<ParallelSettings, Task, Row>;

export function simulate(searcher: Searcher, job: SimulationJob): Promise<Outcome> {
  if (!searcher.simulate) throw new Error('Only the built-in engine can be simulated.');
  return searcher.simulate(job);
}

const serialOf = ({ depth, off }: ParallelSettings): Contestant => ({
  ...plainSettings('alphabeta', { depth, off }),
  engine: 'builtin',
});

export const parallel: Experiment<ParallelSettings, Task, Row> = {
  id: 'parallel',
  units: 'positions',
  schemas: { settings: settingsSchema, task: taskSchema, row: rowSchema },
  contestants: (settings) => [serialOf(settings)],
  taskKey: ({ fen }) => fen,
  async perform({ fen }, settings, [searcher]) {
    const position = { fen, moves: [] };
    const { side } = boardOf(position);
    const row: Row = [];
    for (const method of settings.methods) {
      const run = (processors: number) =>
        simulate(searcher, { ...settings, ...position, method, processors });
      const [alone, trials] = [await run(1), [] as Row[number]['trials']];
      for (const count of settings.processors) {
        const { time, nodes, waited, move, score } = count === 1 ? alone : await run(count);
        trials.push({ time, nodes, waited, move: makeUci(move), score: whiteScore(score, side) });
      }
      row.push({ alone: alone.time, trials });
    }
    return row;
  },
  async guessMs({ fen }, settings, [searcher]) {
    const serial = await guessSearchMs(searcher, jobFor(serialOf(settings), { fen, moves: [] }));
    // Processors that share nothing but a table, or not even that, repeat most of each other's work.
    const costs = settings.methods.flatMap((method) =>
      settings.processors.map(
        (count) => count ** (method === 'lazy' ? 0.75 : method === 'unsynchronised' ? 0.4 : 0.1),
      ),
    );
    return serial * costs.reduce((a, b) => a + b);
  },
};
