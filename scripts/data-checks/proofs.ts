// Holds the proof searches to endgame tables: they may fail to answer, but never answer wrongly.
import { ALGORITHM_IDS, seeksProof } from '../../src/engine/search/algorithms';
import type { Result } from '../../src/study/jobs/reports';
import { cliRecords } from '../cli-records';
import { dataLines } from '../outside-data';
import { check } from '../tally';

const LIMITS = ['--nodes', '1000', '--memory', '1'];
/** The tables know no fifty-move rule, which could turn a longer win into a draw. */
const SURE_PLIES = 100;
const QUICK_STRIDE = 5;

const SIDES = ['white', 'black'] as const;
type Side = (typeof SIDES)[number];

interface Sample {
  fen: string;
  winner: Side | null;
  plies: number;
}

function readSamples(): Sample[] {
  return dataLines('endgame-samples.tsv')
    .slice(1)
    .map((line) => {
      const [fen, result, plies] = line.split('\t');
      const whiteWins = fen.includes(' w ') === (result === 'win');
      const winner = result === 'draw' ? null : whiteWins ? 'white' : 'black';
      return { fen, winner, plies: Number(plies) };
    });
}

async function answersOf(algorithm: string, samples: Sample[]) {
  const answers = [];
  for (const attacker of SIDES) {
    const options = ['--algorithm', algorithm, '--attacker', attacker, ...LIMITS];
    const fens = samples.map(({ fen }) => fen);
    const results = await cliRecords<Result>('result', 'analyse', fens, options);
    answers.push(...samples.map((sample, i) => ({ ...sample, attacker, result: results.at(i) })));
  }
  return answers;
}

export async function checkProofSearches(all: boolean): Promise<void> {
  const samples = readSamples().filter((_, i) => all || i % QUICK_STRIDE === 0);
  for (const algorithm of ALGORITHM_IDS.filter(seeksProof)) {
    const answers = await answersOf(algorithm, samples);
    const checkEach = (
      name: string,
      among: typeof answers,
      isRight: (answer: (typeof answers)[number]) => boolean,
    ): void => {
      const wrong = among.filter((answer) => !isRight(answer));
      const described = wrong.map(({ fen, attacker }) => `${fen}, ${attacker} attacking`);
      check(`${algorithm}: ${name}`, described, among.length);
    };
    const ending = (outcome: Result['outcome']) =>
      answers.filter(({ result }) => result?.outcome === outcome);

    checkEach('endings searched', answers, ({ fen, result }) => result?.fen === fen);
    checkEach(
      'proved endings are won, and no sooner than the tables say',
      ending('proved'),
      ({ winner, attacker, plies, result }) =>
        winner === attacker && (result?.line.length ?? 0) >= plies,
    );
    checkEach(
      'disproved endings are not won',
      ending('disproved'),
      ({ winner, attacker, plies }) => winner !== attacker || plies > SURE_PLIES,
    );
  }
}
