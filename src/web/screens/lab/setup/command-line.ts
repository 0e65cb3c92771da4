// A form as the words of a command.
import { DEFAULT_ALGORITHM } from '../../../../engine/search/algorithms';
import { isLocal } from '../../../../study/jobs/engines';
import { optionTexts } from '../../../../study/jobs/job';
import type { Contestant } from '../../../../study/runs/contestant';
import type { Choice } from '../../../../study/sets/choose-positions';

const shellWord = (word: string): string =>
  /^[\w.,:/=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export const makeCommandLine = (command: string, words: string[]): string =>
  ['plyscope', command, ...words, '--out', 'run.jsonl'].map(shellWord).join(' ');

export const choiceWords = ({ after, last, sample, seed }: Choice, hasGames: boolean): string[] => [
  ...(last ? ['--last'] : hasGames ? ['--after', String(after)] : []),
  ...(sample ? ['--sample', String(sample), '--seed', String(seed)] : []),
];

/** Only the settings that are not the usual ones. */
function unusualSettings({
  engine,
  algorithm,
  off,
  lines,
  evaluation,
  ...rest
}: Contestant): [string, string][] {
  const all = {
    ...rest,
    options: undefined,
    // The page never learns a local engine's command.
    engine: isLocal(engine) ? 'PROGRAM' : engine !== 'builtin' && engine,
    algorithm: algorithm !== DEFAULT_ALGORITHM && algorithm,
    evaluation: engine === 'builtin' && !evaluation && 'handwritten',
    off: off.join(),
    lines: lines > 1 && lines,
  };
  return [
    ...Object.entries(all),
    ...optionTexts(rest).map((text) => ['option', text] as const),
  ].flatMap(([name, value]): [string, string][] =>
    value || value === 0 ? [[name, String(value)]] : [],
  );
}

export const contestantWords = (contestant: Contestant, prefix = '--'): string[] =>
  unusualSettings(contestant).flatMap(([name, value]) =>
    name === 'databases'
      ? [prefix + name]
      : [(prefix + name).replace(/(?<=\w)-engine$/, ''), value],
  );

/** For `suite` and `master-moves`. */
export const fieldWords = (contestants: Contestant[]): string[] =>
  contestants.flatMap((own) => [
    '--contestant',
    unusualSettings(own)
      .map((setting) => shellWord(setting.join('=')))
      .join(' '),
  ]);

/** For `match` and `rote`. */
export const matchWords = (contestants: Contestant[]): string[] =>
  contestants.flatMap((own, i) => contestantWords(own, i === 0 ? '--first-' : '--second-'));
