// What a suite's answers come to: who solved what, for how many points, and where to look at it.
import { sum } from 'simple-statistics';
import { plainSettings, usualSettings } from '../../jobs/job';
import { moveSan } from '../../notation/line';
import { makeShortCountText } from '../../notation/numbers';
import { contestantNames } from '../../runs/contestant';
import { finishedTasks } from '../../runs/lab-run';
import { DEFAULT_AMOUNTS, DEFAULT_COLUMNS, makeCompareLink } from '../../views/comparison';
import { type Answer, hasAnswer, type Problem, problemJob, type SuiteRun } from './suite';

export const wantedText = (problem: Problem): string =>
  [
    problem.bm?.map((move) => moveSan(problem.fen, move)).join(' or '),
    problem.am && `not ${problem.am.map((move) => moveSan(problem.fen, move)).join(', ')}`,
    problem.dm && `${problem.dm > 0 ? 'mate' : 'mated'} in ${Math.abs(problem.dm)}`,
  ]
    .filter(Boolean)
    .join(', ');

/** What an answer earns and what the best one would, if the problem gives points. */
const pointsEarned = ({ points }: Problem, { result }: Answer) =>
  points && {
    points: result?.bestMove && result.bestMove in points ? points[result.bestMove] : 0,
    maxPoints: Math.max(...Object.values(points)),
  };

export type Scorecard = ReturnType<typeof scorecards>[number];
export type MarkedAnswer = Scorecard['answers'][number];

/** For each contestant, its answers to the finished problems, and their totals. */
export function scorecards(run: SuiteRun) {
  const finished = finishedTasks(run);
  const total = finished.filter(({ task }) => hasAnswer(task)).length;
  return contestantNames(run.header.settings.contestants, run.header.engines).map(
    (contestant, index) => {
      const answers = finished.map(({ task, row }) => {
        const answer = row.answers[index];
        const solved = hasAnswer(task) ? answer.held !== null : null;
        return { ...answer, task, contestant, solved, earned: pointsEarned(task, answer) };
      });
      const solved = answers.flatMap(({ task, held }) => (held ? [{ task, held }] : []));
      const earned = answers.flatMap((answer) => answer.earned ?? []);
      const totals = {
        solved: solved.length,
        total,
        unanswered: finished.length - total,
        faults: answers.filter(({ fault }) => fault).length,
        ...(earned.length > 0 && {
          points: sum(earned.map(({ points }) => points)),
          maxPoints: sum(earned.map(({ maxPoints }) => maxPoints)),
        }),
        contestant,
      };
      return { answers, solved, totals };
    },
  );
}

export function answerText({ task, result, held, solved, earned }: MarkedAnswer): string {
  const move = result?.bestMove
    ? moveSan(task.fen, result.bestMove)
    : result
      ? 'no move'
      : 'failed';
  const cell = held ? `✓ ${makeShortCountText(held.nodes)}` : solved === null ? move : `✗ ${move}`;
  return earned ? `${cell} (${earned.points}/${earned.maxPoints})` : cell;
}

/** The contestant beside the first other one that a link can name. */
export function compareLink(run: SuiteRun, problem: Problem, index: number): string {
  const { contestants } = run.header.settings;
  const own = contestants[index];
  const columns = [own, ...contestants.toSpliced(index, 1)].flatMap((each) => {
    const { algorithm, off, depth, probe, grain, threshold, databases, evaluation } = problemJob(
      each,
      problem,
    );
    const search = { off, depth, probe, grain, threshold, databases, evaluation };
    const { engine } = each;
    return engine === 'uci' ? [] : [plainSettings(algorithm, { ...search, engine })];
  });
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
