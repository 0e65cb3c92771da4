// Ten times the work should take no more than ten times the time and memory.
import { join } from 'node:path';
import { CLASSIC_GAMES } from '../../src/study/sets/famous';
import { withFolder } from '../scratch';
import { timedCommand } from './command';
import { MIDDLEGAMES } from './middlegames';
import { report } from './report';

const TIMES = 10;

const repeated = (text: string, times: number): string => Array(times).fill(text).join('\n');

export const benchScale = (): Promise<void> =>
  withFolder((folder) => {
    const [html, trace] = ['report.html', 'trace.jsonl'].map((name) => join(folder, name));
    const positions = MIDDLEGAMES.slice(0, 2).join('\n');
    const commands: Record<string, (times: number) => string[]> = {
      'A review: 1 game, and 10': (times) => [
        'review',
        repeated(CLASSIC_GAMES[1], times),
        '--html',
        html,
      ],
      'Compare’s report: 2 positions, and 20': (times) => [
        ...['compare', repeated(positions, times)],
        ...['--nodes=100000', '--html', html],
      ],
      'A trace: 100,000 nodes, and a million'(times) {
        timedCommand(['analyse', MIDDLEGAMES[0], `--nodes=${100_000 * times}`, '--trace', trace]);
        return ['trace', trace];
      },
    };
    for (const [name, words] of Object.entries(commands)) {
      const [usual, large] = [1, TIMES].map((times) => timedCommand(words(times)));
      const [time, memory] = [large.seconds / usual.seconds, large.megabytes / usual.megabytes];
      const measured = `${usual.seconds.toFixed(1)} to ${large.seconds.toFixed(1)} s, ${usual.megabytes} to ${large.megabytes} MB`;
      report(name, measured, `≤ ${TIMES} times each`, Math.max(time, memory) <= TIMES);
    }
  });
