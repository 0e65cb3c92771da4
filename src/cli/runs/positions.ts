// The options that choose an experiment's positions.
import type { Command } from 'commander';
import {
  choiceSchema,
  DEFAULT_AFTER,
  PositionChooser,
  type TaskReader,
} from '../../study/sets/choose-positions';
import { SET_IDS } from '../../study/sets/sets';
import { INPUT_HELP, nameOfInput, readEntries } from '../io/input';
import { checkOption, refusal, tell } from '../io/output';

export interface ChoiceOptions {
  after?: string;
  last?: boolean;
  sample?: string;
  seed?: string;
  json: boolean;
}

/** With `usual` inputs, none need be given. */
export const addInputOptions = (command: Command, ...usual: string[]): Command =>
  command
    .argument(
      usual.length > 0 ? '[input...]' : '<input...>',
      `${INPUT_HELP} (${SET_IDS.join(', ')})`,
      usual.length > 0 ? usual : undefined,
    )
    .option('--sample <n>', 'take a random sample of this many positions')
    .option('--seed <n>', 'chooses the sample (default: 1)');

/** For experiments that take many positions from each game. */
export const addChoiceOptions = (command: Command): Command =>
  addInputOptions(command)
    .option(
      '--after <n>',
      `from games, take every position after this move (default: ${DEFAULT_AFTER})`,
    )
    .option('--last', 'from games, take only the last position');

export async function choosePositions<Item extends { fen: string }>(
  inputs: string[],
  options: ChoiceOptions,
  reader: TaskReader<Item>,
): Promise<{ name: string; tasks: Item[] }> {
  const chooser = new PositionChooser(checkOption(choiceSchema, options), reader);
  const names = inputs.map(nameOfInput);
  for (const [i, input] of inputs.entries()) {
    for await (const entry of readEntries(input, options.json)) chooser.add(entry, names[i]);
  }
  const tasks = chooser.finish();
  if (!tasks.ok) throw refusal(tasks.message);
  chooser.remarks().forEach(tell);
  return { name: chooser.nameOf(names), tasks: tasks.value };
}
