// Alpha-beta on the 300 positions of Win at Chess, by the move it plays when its time is up.
import { parsePosition } from '../../src/study/notation/epd';
import { unwrap } from '../../src/study/notation/parsed';
import { dataLines, hasData, NO_DATA } from '../outside-data';
import { everyEngine, interleaved, PLYSCOPE, withWarmEngines } from './peers';
import { isRight } from './published-move';
import { report, reportAside } from './report';
import { sampleOf } from './sample';

const LEAST_RIGHT_IN_A_SECOND = 292;

/** `needed` gives the target, from the peers' counts and the share of the set that was taken. */
async function measure(
  commands: () => string[][],
  movetime: number,
  needed: (peers: number[], share: number) => number,
): Promise<void> {
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  const all = dataLines('win-at-chess.epd');
  const lines = sampleOf(all);
  const fens = lines.map((line) => unwrap(parsePosition(line)).fen);
  await withWarmEngines(commands(), async (engines) => {
    const answers = await interleaved(engines, fens, { movetime });
    const missed = answers.map((own) =>
      lines.filter((line, i) => !isRight(line, { fen: fens[i], bestMove: own[i].move })),
    );
    const [ours, ...peers] = missed.map(({ length }) => lines.length - length);
    const [ownText, ...peerTexts] = answers.map((own, i) => {
      const meanMs = own.reduce((sum, { ms }) => sum + ms, 0) / own.length;
      return `${lines.length - missed[i].length} of ${lines.length} right, ${meanMs.toFixed(0)} ms a position`;
    });
    const least = needed(peers, lines.length / all.length);
    report(`Win at Chess at ${movetime} ms`, ownText, `≥ ${least}`, ours >= least);
    peerTexts.forEach((text, i) => reportAside(engines[i + 1].name, text));
    const numbers = missed[0].map((line) => all.indexOf(line) + 1);
    if (numbers.length > 0) console.log(`        Plyscope missed positions ${numbers.join(', ')}.`);
  });
}

export const WIN_AT_CHESS = {
  'wac-100': () => measure(everyEngine, 100, (peers) => Math.max(...peers) + 1),
  'wac-1000': () =>
    measure(
      () => [PLYSCOPE],
      1000,
      (_, share) => Math.ceil(LEAST_RIGHT_IN_A_SECOND * share),
    ),
};
