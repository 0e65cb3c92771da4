// The verdict against Stockfish, and the explanations against the searches that they name.
import { RESOURCES, finish } from '../../src/cli/io/tables';
import { type Explanation, ExplainRun } from '../../src/study/explain/explain-run';
import { FortressRun } from '../../src/study/fortress/fortress-run';
import { centipawnsOf, USUAL_THRESHOLDS } from '../../src/study/fortress/thresholds';
import { USUAL_EVALUATION } from '../../src/study/jobs/engines';
import { prepareEvaluation } from '../../src/study/jobs/evaluations';
import { type Job, usualSettings } from '../../src/study/jobs/job';
import { JobRun } from '../../src/study/jobs/run';
import { changeDepths } from '../../src/study/verdict/best-move-changes';
import { giveVerdict, playOutJob, type Verdict } from '../../src/study/verdict/verdict';
import { cliRecords } from '../cli-records';
import { dataLines, hasData, NO_DATA } from '../outside-data';
import { clubGames } from './club-games';
import { median, report, reportAside, reportTimes } from './report';

/** The verdict's constants were chosen on the games of seed 1. */
const HELD_OUT = { seed: 2, games: 60 };
const DEPTH = 12;
/** Stockfish's centipawns. */
const [CLEARLY_BETTER, WON] = [150, 500];

const jobsFor = async (positions: string[]): Promise<Job[]> =>
  (await cliRecords<{ fen: string }>('position', 'positions', positions, [])).map(({ fen }) => ({
    ...usualSettings('alphabeta', { depth: DEPTH }),
    fen,
    moves: [],
    pinned: [],
  }));
const isWin = ({ standing }: Verdict): boolean => standing === 'winning' || standing === 'mate';
const shareText = (part: number, whole: number): string =>
  `${part} of ${whole}, ${((100 * part) / whole).toFixed(1)}%`;

export async function benchVerdicts(): Promise<void> {
  const samples = (await clubGames(HELD_OUT.seed, HELD_OUT.games)).flatMap((game) => game.samples);
  const fens = samples.map(({ fen }) => fen);
  const verdicts = await cliRecords<Verdict>('verdict', 'analyse', fens, [
    `--depth=${DEPTH}`,
    '--verdict',
  ]);
  // Stockfish's score is for the side that the verdict favours.
  const rows = verdicts.map((verdict, i) => ({
    verdict,
    judged: centipawnsOf(samples[i].score) * (verdict.side === 'black' ? -1 : 1),
  }));
  const called = rows.filter(({ verdict }) => isWin(verdict));
  const right = called.filter(({ judged }) => judged >= CLEARLY_BETTER).length;
  report(
    'Called winning, and clearly better',
    shareText(right, called.length),
    '98%',
    right >= 0.98 * called.length,
  );
  const won = rows.filter(({ judged }) => Math.abs(judged) > WON);
  const seen = won.filter(({ verdict, judged }) => isWin(verdict) && judged > 0).length;
  report(
    'Over +5, and called winning',
    shareText(seen, won.length),
    '90%',
    seen >= 0.9 * won.length,
  );
  for (const kind of new Set(
    rows.map(({ verdict }) => `${verdict.standing}, ${verdict.trust}`).sort(),
  )) {
    const own = rows.filter(({ verdict }) => `${verdict.standing}, ${verdict.trust}` === kind);
    const scores = own
      .map(({ verdict, judged }) => (verdict.side ? judged : Math.abs(judged)))
      .sort((a, b) => a - b);
    const [low, high] = [0.1, 0.9].map((share) => scores[Math.floor(share * scores.length)]);
    reportAside(
      `${kind}: ${own.length}`,
      `Stockfish: median ${median(scores)}, four in five from ${low} to ${high}`,
    );
  }
}

export async function benchFortressVerdicts(): Promise<void> {
  await prepareEvaluation(USUAL_EVALUATION);
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  const fortresses = dataLines('paper-positions.epd').filter((line) => line.includes('"Table2.'));
  let wrong = 0;
  for (const job of await jobsFor(fortresses)) {
    const { depths } = new JobRun(job).advance();
    const evidence = { job, thresholds: USUAL_THRESHOLDS };
    const study = playOutJob(job, USUAL_THRESHOLDS);
    const { judgement } = await finish(
      new FortressRun(study, RESOURCES.clock, RESOURCES.tablebase),
    );
    const verdicts = depths.map(({ depth }) =>
      giveVerdict({ ...evidence, depths: depths.slice(0, depth), judgement }),
    );
    if (verdicts.some(isWin)) wrong++;
  }
  report(
    'Fortresses called winning, at any depth',
    `${wrong} of ${fortresses.length}`,
    '2 at most',
    wrong <= 2,
  );
}

/** The depth up to which explanations are timed. */
const TIMED_DEPTH = 10;

export async function benchExplanations(): Promise<void> {
  await prepareEvaluation(USUAL_EVALUATION);
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  const found: (Explanation & { ms: number; confirmed: boolean })[] = [];
  let changes = 0;
  for (const job of await jobsFor(dataLines('win-at-chess.epd'))) {
    const { depths } = new JobRun(job).advance();
    for (const depth of changeDepths(depths)) {
      changes++;
      const start = performance.now();
      const { explanation } = await finish(
        new ExplainRun({ job, depths: depths.slice(0, depth) }, RESOURCES),
      );
      const ms = performance.now() - start;
      if (!explanation) continue;
      const { hiddenBy: off, seenAt, settledAt, to } = explanation;
      const again =
        off.length > 0 ? new JobRun({ ...job, off, depth: settledAt }).advance().depths : [];
      const confirmed =
        settledAt < depth &&
        [seenAt, settledAt].every((own) => again.at(own - 1)?.moves[0].move === to);
      found.push({ ...explanation, ms, confirmed });
    }
  }
  report(
    'Changes on Win at Chess that are explained',
    `${found.length} of ${changes}`,
    'all',
    found.length === changes,
  );
  const blamed = found.filter(({ hiddenBy }) => hiddenBy.length > 0);
  const confirmed = blamed.filter((own) => own.confirmed).length;
  report(
    'Blame of techniques, confirmed',
    `${confirmed} of ${blamed.length}`,
    'all',
    confirmed === blamed.length,
  );
  const times = found.filter(({ depth }) => depth <= TIMED_DEPTH).map(({ ms }) => ms);
  reportTimes(`An explanation at depth ${TIMED_DEPTH} or less`, times, 2000, 'median');
  for (const cause of new Set(found.map((own) => own.cause)))
    reportAside(`Cause: ${cause ?? ''}`, String(found.filter((own) => own.cause === cause).length));
}
