import { type SearchSettings, usualSettings } from '../../jobs/job';
import { stepsOf } from '../../notation/line';
import { makeShortCountText } from '../../notation/numbers';
import { namesOf } from '../../runs/contestant';
import { finishedOf } from '../../runs/lab-run';
import { DEFAULT_AMOUNTS, DEFAULT_COLUMNS, makeCompareLink } from '../../views/comparison';
import { type Answer, hasAnswer, jobOfProblem, type Problem, type SuiteRun } from './suite';

export const namesIn = ({ header }: SuiteRun): string[] =>
  namesOf(header.settings.contestants, header.engines);
export const scored = (run: SuiteRun) => finishedOf(run).filter(({ task }) => hasAnswer(task));
export const solvedBy = (run: SuiteRun, seat: number) =>
  scored(run).flatMap(({ task, row }) =>
    row.answers[seat].held
      ? [{ task, held: row.answers[seat].held, answer: row.answers[seat] }]
      : [],
  );
const sanOf = ({ fen }: Problem, move: string): string => stepsOf(fen, [move]).at(0)?.san ?? move;

export const wantedOf = (problem: Problem): string =>
  [
    problem.bm?.map((move) => sanOf(problem, move)).join(' or '),
    problem.am && `not ${problem.am.map((move) => sanOf(problem, move)).join(', ')}`,
    problem.dm && `${problem.dm > 0 ? 'mate' : 'mated'} in ${Math.abs(problem.dm)}`,
  ]
    .filter(Boolean)
    .join(', ');

/** What an answer earns and what the best one would, if the problem gives points. */
export const pointsOf = ({ points }: Problem, { result }: Answer) =>
  points && {
    points: result?.bestMove && result.bestMove in points ? points[result.bestMove] : 0,
    maxPoints: Math.max(...Object.values(points)),
  };

export function cellOf(problem: Problem, answer: Answer): string {
  const { result, held } = answer;
  const move = result ? (result.bestMove ? sanOf(problem, result.bestMove) : 'no move') : 'failed';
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
    (contestant): SearchSettings[] => {
      const { algorithm, off, depth, probe, grain, threshold, databases } = jobOfProblem(
        contestant,
        problem,
      );
      return contestant.engine === 'uci'
        ? []
        : [
            usualSettings(algorithm, {
              off,
              depth,
              probe,
              grain,
              threshold,
              databases,
              engine: contestant.engine,
            }),
          ];
    },
  );
  const budget =
    own.time && !own.nodes
      ? ({ unit: 'time', amount: own.time } as const)
      : ({ unit: 'nodes', amount: own.nodes ?? DEFAULT_AMOUNTS.nodes } as const);
  return makeCompareLink({
    fen: problem.fen,
    moves: [],
    budget,
    columns: [
      ...columns,
      usualSettings(
        DEFAULT_COLUMNS.find(({ algorithm }) => algorithm !== own.algorithm)?.algorithm,
      ),
      usualSettings(),
    ].slice(0, 2),
  });
}

export function summaryOf(run: SuiteRun, seat: number) {
  const all = finishedOf(run);
  const total = scored(run).length;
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
  };
}
