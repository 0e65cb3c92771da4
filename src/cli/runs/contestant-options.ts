import { ENGINE_IDS } from '../../study/jobs/engines';
import { parseWith } from '../../study/jobs/job';
import { type Contestant, contestantSchema } from '../../study/runs/contestant';
import { parseSetting } from '../engine-choice';
import { ExitStatus, Failure, optionValue } from '../failure';

export interface ContestantOptions {
  engine: string;
  option?: string[];
}

/** From a command's options, which may hold others too. */
export function contestantFrom({
  engine: command,
  option,
  ...settings
}: ContestantOptions): Contestant {
  const engine = ENGINE_IDS.find((id) => id === command) ?? 'uci';
  if (engine === 'builtin' && option)
    throw new Failure(
      '--option is for another engine. Choose one with --engine.',
      ExitStatus.Usage,
    );
  const options = option && Object.fromEntries(option.map(parseSetting).sort());
  return optionValue(parseWith(contestantSchema, { ...settings, engine, options }));
}
