// Contestants as the words of a command.
import { DEFAULT_ALGORITHM } from '../../engine/search/algorithms';
import type { Contestant } from './contestant';

/** Only the settings that are not the usual ones. */
function settingsOf({ engine, algorithm, off, lines, ...rest }: Contestant): [string, string][] {
  const all = {
    ...rest,
    options: undefined,
    engine: engine !== 'builtin' && engine,
    algorithm: algorithm !== DEFAULT_ALGORITHM && algorithm,
    off: off.join(),
    lines: lines > 1 && lines,
  };
  return Object.entries(all).flatMap(([name, value]): [string, string][] =>
    value || value === 0 ? [[name, String(value)]] : [],
  );
}

export const contestantWords = (contestant: Contestant, prefix = '--'): string[] =>
  settingsOf(contestant).flatMap(([name, value]) =>
    name === 'databases'
      ? [prefix + name]
      : [(prefix + name).replace(/(?<=\w)-engine$/, ''), value],
  );

/** For `suite` and `master-moves`. */
export const fieldWords = (contestants: Contestant[]): string[] =>
  contestants.flatMap((own) => [
    '--contestant',
    settingsOf(own)
      .map((setting) => setting.join('='))
      .join(' '),
  ]);

/** For `match` and `rote`. */
export const seatWords = (contestants: Contestant[]): string[] =>
  contestants.flatMap((own, seat) => contestantWords(own, seat === 0 ? '--first-' : '--second-'));
