// What a suite's answers come to: who solved what, for how many points, and where to look at it.
import { usualSettings } from '../../jobs/job';
import { moveSan } from '../../notation/line';
import { makeShortCountText } from '../../notation/numbers';
import { namesOf } from '../../runs/contestant';
import { finishedOf } from '../../runs/lab-run';
import { DEFAULT_AMOUNTS, DEFAULT_COLUMNS, makeCompareLink } from '../../views/comparison';
import { type Answer, hasAnswer, type Problem, problemJob, type SuiteRun } from './suite';

export const namesIn = ({ header }: SuiteRun): string[] =>
  namesOf(header.settings.contestants, header.engines);
export const scored = (run: SuiteRun) => finishedOf(run).filter(({ task }) => hasAnswer(task));
export const solvedBy = (run: SuiteRun, seat: number) =>
  scored(run).flatMap(({ task, row: { answers } }) => {
    const { held } = answers[seat];
    return held ? [{ task, held }] : [];
  });

export const wantedText = (problem: Problem): string =>
  [
    problem.bm?.map((move) => moveSan(problem.fen, move)).join(' or '),
    problem.am && `not ${problem.am.map((move) => moveSan(problem.fen, move)).join(', ')}`,
    problem.dm && `${problem.dm > 0 ? 'mate' : 'mated'} in ${Math.abs(problem.dm)}`,
  ]
    .filter(Boolean)
    .join(', ');

/** What an answer earns and what the best one would, if the problem gives points. */
const pointsOf = ({ points }: Problem, { result }: Answer) =>
  points && {
    points: result?.bestMove && result.bestMove in points ? points[result.bestMove] : 0,
    maxPoints: Math.max(...Object.values(points)),
  };

export function answerText(problem: Problem, answer: Answer): string {
  const { result, held } = answer;
  const move = result
    ? result.bestMove
      ? moveSan(problem.fen, result.bestMove)
      : 'no move'
    : 'failed';
  const earned = pointsOf(problem, answer);
  const cell = hasAnswer(problem)
    ? held
      ? `✓ ${makeShortCountText(held.nodes)}`
      : `✗ ${move}`
    : move;
  return earned ? `${cell} (${earned.points}/${earned.maxPoints})` : cell;
}

/** The contestant beside the first other one that a link can name. */
export function compareLink(
  { header: { settings } }: SuiteRun,
  problem: Problem,
  seat: number,
): string {
  const own = settings.contestants[seat];
  const columns = [own, ...settings.contestants.filter((other) => other !== own)].flatMap(
    (contestant) => {
      const { engine } = contestant;
      const { algorithm, off, depth, probe, grain, threshold, databases } = problemJob(
        contestant,
        problem,
      );
      const search = { off, depth, probe, grain, threshold, databases };
      return engine === 'uci' ? [] : [usualSettings(algorithm, { ...search, engine })];
    },
  );
  const rival = DEFAULT_COLUMNS.find(({ algorithm }) => algorithm !== own.algorithm);
  const budget =
    own.time && !own.nodes
      ? ({ unit: 'time', amount: own.time } as const)
      : ({ unit: 'nodes', amount: own.nodes ?? DEFAULT_AMOUNTS.nodes } as const);
  return makeCompareLink({
    fen: problem.fen,
    moves: [],
    budget,
    columns: [...columns, usualSettings(rival?.algorithm), usualSettings()].slice(0, 2),
  });
}

/** Every contestant's answer to every finished problem. */
export function allAnswers(run: SuiteRun) {
  const names = namesIn(run);
  return finishedOf(run).flatMap(({ task, row }) =>
    row.answers.map((answer, seat) => ({
      ...answer,
      task,
      contestant: names[seat],
      solved: hasAnswer(task) ? answer.held !== null : null,
      earned: pointsOf(task, answer),
    })),
  );
}

/** One for each contestant. */
export function summaries(run: SuiteRun) {
  const [all, total] = [finishedOf(run), scored(run).length];
  return namesIn(run).map((contestant, seat) => {
    const earned = all.flatMap(({ task, row }) => pointsOf(task, row.answers[seat]) ?? []);
    return {
      solved: solvedBy(run, seat).length,
      total,
      unanswered: all.length - total,
      faults: all.filter(({ row }) => row.answers[seat].fault).length,
      ...(earned.length > 0 && {
        points: earned.reduce((sum, { points }) => sum + points, 0),
        maxPoints: earned.reduce((sum, { maxPoints }) => sum + maxPoints, 0),
      }),
      contestant,
    };
  });
}
