// Lab's long sums: reading an experiment's positions, and resampling.
import { bootstrapRatios } from '../../study/experiments/go-deep/rates';
import { type TaskKind, TASK_READERS } from '../../study/experiments/task-readers';
import { accept, type Parsed, refuse } from '../../study/notation/parsed';
import { readPiece } from '../../study/reader/read';
import { Splitter } from '../../study/reader/split';
import { type Choice, PositionChooser } from '../../study/sets/choose-positions';
import { type SetId, SETS, setText } from '../../study/sets/sets';
import { textOf } from './file-text';
import { serve } from './watched-worker';

export interface Chosen<Task> {
  name: string;
  tasks: Task[];
  /** Before any sample was taken. */
  available: number;
  games: number;
  remarks: string[];
}

async function choose(
  kind: TaskKind,
  sources: (SetId | File)[],
  choice: Choice,
): Promise<Parsed<Chosen<unknown>>> {
  const chooser = new PositionChooser<{ fen: string }>(choice, TASK_READERS[kind]);
  const inputs = sources.map((own) =>
    typeof own === 'string'
      ? { name: SETS[own].name, read: async () => accept(await setText(own)) }
      : { name: own.name, read: () => textOf([own]) },
  );
  const faults: string[] = [];
  for (const { name, read } of inputs) {
    const text = await read();
    if (!text.ok) return refuse(`${name}: ${text.message}`);
    for (const piece of new Splitter(text.value).pieces()) {
      const reading = piece.kind === 'title' ? null : readPiece(piece);
      if (reading?.ok) chooser.add(reading.entry, name);
      else if (reading)
        faults.push(`${name}, line ${reading.fault.line}: ${reading.fault.message}`);
    }
  }
  const refused =
    faults.length > 0 ? [`Records refused: ${faults.length}. The first is at ${faults[0]}`] : [];
  const tasks = chooser.finish();
  if (!tasks.ok) return refuse([tasks.message, ...refused].join(' '));
  const { positions: available, games } = chooser.counts;
  return accept({
    name: chooser.nameOf(inputs.map(({ name }) => name)),
    tasks: tasks.value,
    available,
    games,
    remarks: [...refused, ...chooser.remarks()],
  });
}

const api = { choose, bootstrapRatios };
export type LabApi = typeof api;
serve(api);
