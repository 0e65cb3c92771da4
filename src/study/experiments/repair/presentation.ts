import { sum } from 'simple-statistics';
import { estimateAt, type Exhibit, rounded, tabulate } from '../../figures/plot';
import { DAMAGES } from '../../repair/damage';
import { finishedTasks } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { wilsonInterval } from '../../stats/estimate';
import type { RepairRun } from './repair-study';

function findingsOf(run: RepairRun) {
  const all = finishedTasks(run);
  return (all.length > 0 ? run.header.settings.rates : []).map((rate, i) => {
    const trials = all.flatMap(({ row }) => row.trials[i]);
    const total = (name: keyof (typeof trials)[number]): number =>
      sum(trials.map((own) => Number(own[name])));
    return {
      ...{ rate, games: trials.length },
      whole: wilsonInterval(total('whole'), trials.length),
      restored: wilsonInterval(total('restored'), trials.length),
      ...{
        refused: total('refused'),
        changes: total('changes'),
        certain: total('certain'),
        wrong: total('wrong'),
      },
      slipsPerGame: total('slips') / trials.length,
      longestMs: trials.reduce((most, { ms }) => Math.max(most, ms), 0),
    };
  });
}

export function presentRepairs(run: RepairRun): Presentation {
  const { damage, rates } = run.header.settings;
  const findings = findingsOf(run);
  const unit = damage === 'score-sheet' ? 'moves' : 'characters';
  const shares: Exhibit = {
    title: 'Games read exactly',
    caption: `${DAMAGES[damage]} The 95% intervals take copies of one game as independent.`,
    plot: {
      series: (['restored', 'whole'] as const).map((name) => ({
        label: name === 'whole' ? 'As they stand' : 'After repair',
        points: findings.map((own) => ({ ...estimateAt(own.rate, own[name]), n: own.games })),
      })),
      xName: `Damaged ${unit}, %`,
      yName: 'Games, %',
      yHolds: [0, 100],
    },
  };
  const changes: Exhibit = {
    title: 'The changes',
    caption: 'A game that is neither restored nor refused has come back with some move wrong.',
    table: tabulate(findings, {
      'Rate, %': (own) => own.rate,
      Games: (own) => own.games,
      'Slips a game': (own) => rounded(own.slipsPerGame, 1),
      'Whole, %': (own) => rounded(own.whole.value, 1),
      'Restored, %': (own) => rounded(own.restored.value, 1),
      Refused: (own) => own.refused,
      Changes: (own) => own.changes,
      Certain: (own) => own.certain,
      'Certain but wrong': (own) => own.wrong,
    }),
  };
  const headline = findings.find(({ rate }) => rate === 2) ?? findings.at(0);
  const trials = finishedTasks(run).flatMap(({ task, row }) =>
    row.trials.flatMap((copies, i) => copies.map((own) => ({ ...own, task, rate: rates[i] }))),
  );
  return {
    facts: headline
      ? [
          `With ${headline.rate}% of ${unit} damaged, ${rounded(headline.whole.value, 0)}% of games read whole, and ${rounded(headline.restored.value, 0)}% after repair. Thompson’s scanner misread 2%, and his figures were 40% and 98%.`,
        ]
      : [],
    exhibits: () => [shares, changes],
    rows: () =>
      tabulate(trials, {
        id: ({ task }) => task.id,
        plies: ({ task }) => task.moves.length,
        rate: (own) => own.rate,
        slips: (own) => own.slips,
        whole: (own) => Number(own.whole),
        restored: (own) => Number(own.restored),
        certain: (own) => own.certain,
        wrong: (own) => own.wrong,
        ms: (own) => own.ms,
      }),
    records: () => findings.map((own) => ({ type: 'repair-study', damage, ...own })),
  };
}
