// Mending world championship games. The costs were chosen on those of New York 1924.
import { median, quantile } from 'simple-statistics';
import { readPiece } from '../../src/study/reader/read';
import { Splitter } from '../../src/study/reader/split';
import { type Damage, DAMAGES } from '../../src/study/repair/damage';
import { type RepairOutcome, tryRepair } from '../../src/study/repair/trial';
import { dataLines, hasData, NO_DATA } from '../outside-data';
import { report, reportAside } from './report';

const [GAMES, RATE] = [200, 2];

export async function benchRepair(): Promise<void> {
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  const all = [...new Splitter(dataLines('world-championships.pgn').join('\n')).pieces()]
    .map(readPiece)
    .flatMap((reading) => (reading.ok && reading.entry.moves.length > 0 ? reading.entry : []));
  const games = Array.from(
    { length: GAMES },
    (_, i) => all[Math.floor(((i + 0.5) * all.length) / GAMES)],
  );
  for (const damage of Object.keys(DAMAGES) as Damage[]) {
    const trials: RepairOutcome[] = [];
    for (const [seed, { start, moves }] of games.entries())
      trials.push(
        await tryRepair({ start, moves, damage, rate: RATE, seed }, () => performance.now()),
      );
    const total = (name: keyof RepairOutcome): number =>
      trials.reduce((sum, own) => sum + Number(own[name]), 0);
    const [restored, wrong] = [
      (100 * total('restored')) / GAMES,
      (100 * total('wrong')) / total('certain'),
    ];
    const times = trials.map(({ ms }) => ms);
    const name = `${GAMES} games, ${RATE}% ${damage}: restored`;
    if (damage === 'score-sheet') reportAside(name, `${restored}%`);
    else report(name, `${restored}%`, '≥ 95%', restored >= 95);
    reportAside('Whole before; refused', `${total('whole')}; ${total('refused')}`);
    report(
      'Certain changes that are wrong',
      `${total('wrong')} of ${total('certain')}`,
      '< 1%',
      wrong < 1,
    );
    report(
      'The longest repair',
      `${Math.max(...times)} ms`,
      '< 1,000 ms',
      Math.max(...times) < 1000,
    );
    reportAside(
      'The median, and the 95th centile',
      `${median(times)} ms, ${Math.round(quantile(times, 0.95))} ms`,
    );
  }
}
