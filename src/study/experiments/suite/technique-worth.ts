import { geometricMean } from 'simple-statistics';
import {
  type Technique,
  TECHNIQUE_INFO,
  TECHNIQUES,
} from '../../../engine/search/alphabeta/techniques';
import { type Exhibit, rounded } from '../../figures/plot';
import { scored, solvedBy } from './answers';
import { type SuiteRun, withoutEach } from './suite';

/** What each contestant after the first lacks, if they are the first without each technique in turn. */
export function droppedTechniques({ header: { settings } }: SuiteRun): Technique[] | null {
  const [whole, ...rest] = settings.contestants;
  const sameOff =
    withoutEach(whole)
      .map(({ off }) => off.join())
      .join(' ') === settings.contestants.map(({ off }) => off.join()).join(' ');
  return sameOff && rest.length > 0 ? TECHNIQUES.filter((name) => !whole.off.includes(name)) : null;
}

export function worthOf(run: SuiteRun, techniques: Technique[]): Exhibit {
  const whole = solvedBy(run, 0);
  const rows = techniques.map((technique, i) => {
    const both = scored(run).flatMap(({ row: { answers } }) =>
      answers[0].held && answers[i + 1].held
        ? [Math.max(1, answers[i + 1].held?.nodes ?? 1) / Math.max(1, answers[0].held.nodes)]
        : [],
    );
    const without = solvedBy(run, i + 1).length;
    return [
      TECHNIQUE_INFO[technique].name,
      whole.length - without,
      without,
      both.length > 0 ? rounded(geometricMean(both)) : null,
    ] as [string, number, number, number | null];
  });
  return {
    title: 'What each technique was worth',
    caption: `With all of them ${whole.length} were solved. The last column is how many times more nodes it took without, where both solved: a geometric mean. A few positions either way are noise.`,
    table: {
      columns: ['Technique', 'Positions lost without it', 'Solved', 'Nodes without it, ×'],
      rows: rows.sort((a, b) => b[1] - a[1] || (b[3] ?? 0) - (a[3] ?? 0)),
    },
    bars: 1,
  };
}
