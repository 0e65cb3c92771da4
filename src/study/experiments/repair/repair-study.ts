// Thompson's figures again: how many damaged games read whole, and how many after the repair.
import * as v from 'valibot';
import { plainSettings } from '../../jobs/job';
import { countSchema, oneOf } from '../../notation/schemas';
import { type Damage, DAMAGES } from '../../repair/damage';
import { type Experiment, movesSchema } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import type { Candidate } from '../../sets/choose-positions';

export const USUAL_DAMAGE = { damage: 'look-alikes', rates: '1,2,4', copies: 3 } as const;

const settingsSchema = v.object({
  damage: oneOf('model of damage', Object.keys(DAMAGES) as Damage[]),
  rates: v.pipe(
    v.array(countSchema('A rate', 1, 20)),
    v.minLength(1, 'Give at least one rate.'),
    v.transform((list) => [...new Set(list)].sort((a, b) => a - b)),
  ),
  copies: countSchema('The number of copies', 1, 100),
});
type Settings = v.InferOutput<typeof settingsSchema>;

/** `fen` is the last position. */
const taskSchema = v.object({
  fen: v.string(),
  id: v.optional(v.string()),
  start: v.string(),
  moves: movesSchema,
});
type Task = v.InferOutput<typeof taskSchema>;

const [count, flag] = [v.number(), v.boolean()];
/** By rate, and in it by copy. */
const rowSchema = v.object({
  trials: v.array(
    v.array(
      v.object({
        slips: count,
        ms: count,
        whole: flag,
        restored: flag,
        refused: flag,
        changes: count,
        certain: count,
        wrong: count,
      }),
    ),
  ),
});
type Row = v.InferOutput<typeof rowSchema>;
export type RepairRun = LabRun<Settings, Task, Row>;

export const readScore = ({
  position: { fen, id },
  entry: { start, moves },
}: Candidate): Task | null => (moves.length > 0 ? { fen, id, start, moves } : null);

const MS_PER_PLY = 4;

export const repairStudy: Experiment<Settings, Task, Row> = {
  id: 'repair-study',
  units: 'games',
  schemas: { settings: settingsSchema, task: taskSchema, row: rowSchema },
  contestants: () => [{ ...plainSettings(), engine: 'builtin' }],
  about: ({ damage, rates }) => `Damage: ${damage}, at ${rates.join(', ')}%`,
  taskKey: ({ start, moves }) => `${start} ${moves.join()}`,
  async perform({ start, moves }, { damage, rates, copies }, [searcher]) {
    if (!searcher.repair) throw new Error('Only the built-in engine mends games.');
    // Each game has slips of its own, wherever it stands in the run.
    const own = moves.reduce((sum, move) => (Math.imul(sum, 31) + parseInt(move, 36)) | 0, 0);
    const row: Row = { trials: rates.map(() => []) };
    for (const [i, rate] of rates.entries()) {
      for (let copy = 0; copy < copies; copy++)
        row.trials[i].push(
          await searcher.repair({ start, moves, damage, rate, seed: own + 100 * copy + rate }),
        );
    }
    return row;
  },
  guessMs: ({ moves }, { rates, copies }) =>
    Promise.resolve(MS_PER_PLY * moves.length * rates.length * copies),
};
