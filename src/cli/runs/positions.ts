// The options that choose an experiment's positions.
import type { Command } from 'commander';
import { parseWith } from '../../study/jobs/job';
import {
  type Candidate,
  choiceSchema,
  DEFAULT_AFTER,
  PositionChooser,
} from '../../study/sets/choose-positions';
import { SET_IDS } from '../../study/sets/sets';
import { ExitStatus, Failure, optionValue } from '../failure';
import { INPUT_HELP, nameOfInput, readEntries } from '../input';
import { tell } from '../output';

export interface ChoiceOptions {
  after?: string;
  last?: boolean;
  sample?: string;
  seed?: string;
  json: boolean;
}

export const addChoiceOptions = (command: Command): Command =>
  command
    .argument('<input...>', `${INPUT_HELP} (${SET_IDS.join(', ')})`)
    .option(
      '--after <n>',
      `from games, take every position after this move (default: ${DEFAULT_AFTER})`,
    )
    .option('--last', 'from games, take only the last position')
    .option('--sample <n>', 'take a random sample of this many positions')
    .option('--seed <n>', 'chooses the sample (default: 1)');

export async function choosePositions<Item extends { fen: string }>(
  inputs: string[],
  options: ChoiceOptions,
  take: (candidate: Candidate) => Item | null,
): Promise<{ name: string; tasks: Item[] }> {
  const chooser = new PositionChooser(optionValue(parseWith(choiceSchema, options)), take);
  const names = inputs.map(nameOfInput);
  for (const [i, input] of inputs.entries()) {
    for await (const entry of readEntries(input, options.json)) chooser.add(entry, names[i]);
  }
  const tasks = chooser.finish();
  if (!tasks.ok) throw new Failure(tasks.message, ExitStatus.Refused);
  chooser.remarks().forEach(tell);
  return { name: [...new Set(names)].join(' + '), tasks: tasks.value };
}
