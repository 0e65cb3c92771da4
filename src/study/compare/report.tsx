// A comparison as one HTML file, from which it can be written up.
import { ALGORITHMS } from '../../engine/search/algorithms';
import { type Drawing, makeHtmlReport, type Section } from '../figures/html-report';
import { STOCKFISH_BUILD } from '../jobs/engines';
import { describeOptions } from '../jobs/job';
import { makeGameOverText, makeLineText, stepsOf } from '../notation/line';
import { SIDE_NAMES } from '../notation/names';
import { makeCountText } from '../notation/numbers';
import type { StripMove } from '../pictures/BestMoveStrip';
import { BoardFigure } from '../pictures/BoardFigure';
import { EffortBars } from '../pictures/EffortBars';
import { EffortChart } from '../pictures/EffortChart';
import { curvesOf, EvaluationChart } from '../pictures/EvaluationChart';
import { GLOSSARY } from '../pictures/glossary';
import { pictureKind } from '../pictures/pictures';
import { findingOf } from '../verdict/conclusion';
import { unitOf } from '../views/comparison';
import { positionOf, type SearchedPosition } from '../views/searched-position';
import type { Compared, Course } from './compare';
import { namer, penOf, recentBest } from './contest';
import { MOST_SCORE } from './referee';
import { AS_GOOD, describeEffort, describeRuling, questionOf, whoWasRight } from './summary';
import { lossOf, positionTable, rawTable, totalsTable } from './tables';

/** Later positions get their table and their words alone, so that the file stays small enough to open. */
const MOST_DRAWN = 30;
const SIZE = { width: 560, height: 280 };
const ignore = (): void => undefined;

function ownPicture(
  course: Course,
  { fen, side }: SearchedPosition,
  named: (move: string) => StripMove,
): Drawing {
  const { name, settings, depths, moments, result, picture } = course;
  const line =
    result.line.length > 1
      ? ` Its line: ${makeLineText(stepsOf(fen, result.line.slice(0, 12)))}.`
      : '';
  const words = `${questionOf(settings, side)} ${findingOf(result)}${line}`;
  if (!picture)
    return {
      title: `${name}: evaluation by depth`,
      caption: `${words} A dot is an exact score, a triangle a bound, and the grey band the best score.`,
      drawing: (
        <EvaluationChart
          {...SIZE}
          {...curvesOf(depths, recentBest(depths), named)}
          onSelect={ignore}
        />
      ),
    };
  const { title, term, note, Chart } = pictureKind(picture.kind);
  const data = { picture, side, named, moments };
  return {
    title: `${name}: ${title.toLowerCase()}`,
    caption: `${words} ${GLOSSARY[term]} ${note?.(data) ?? ''}`,
    drawing: (
      <Chart {...SIZE} {...data} onChooseMove={ignore} onChooseEffort={ignore} onFocus={ignore} />
    ),
  };
}

function positionSection(compared: Compared, index: number): Section {
  const { title, comparison, courses, ruling } = compared;
  const position = positionOf(comparison);
  const { fen, side, sans, gameOver } = position;
  const heading = `Position ${index + 1}${title && `: ${title}`}`;
  if (!ruling)
    return { heading, text: [fen, gameOver ? makeGameOverText(gameOver, side) : ''], exhibits: [] };

  const choices = courses.map((course) => ({ ...course, move: course.result.bestMove }));
  const named = namer(courses, sans);
  const unit = unitOf(comparison.budget);
  const drawings = (): Drawing[] => [
    {
      title: `${SIDE_NAMES[side]} to move`,
      caption: 'The moves that the searches and the referee chose.',
      drawing: (
        <BoardFigure
          fen={fen}
          moves={[...new Set([ruling.move, ...Object.keys(ruling.losses)])].map(named)}
        />
      ),
    },
    {
      title: 'How the effort was spent',
      caption: GLOSSARY.probes,
      drawing: (
        <EffortBars
          {...SIZE}
          rows={courses.map(({ name, result }) => ({
            ...result,
            name,
            words: describeEffort(result.nodes, {
              ...result,
              step: result.expansions ?? result.depth,
            }),
          }))}
        />
      ),
    },
    ...courses.map((course) => ownPicture(course, position, named)),
    {
      title: 'Value and move against effort',
      caption: GLOSSARY.effort,
      wide: true,
      drawing: (
        <EffortChart
          width={1000}
          height={320}
          courses={courses.map(({ name, moments, result }, i) => ({
            ...penOf(name, i),
            moments,
            reached: result[unit],
          }))}
          {...{ unit, named }}
          limit={comparison.budget.amount}
        />
      ),
    },
  ];
  return {
    heading,
    source: fen,
    text: [fen, [...whoWasRight(choices, ruling, sans), describeRuling(ruling, sans)].join(' ')],
    exhibits: [
      { title: 'Results', caption: '', table: positionTable(compared) },
      ...(index < MOST_DRAWN ? drawings() : []),
    ],
  };
}

function totalSection(all: readonly Compared[]): Section {
  const series = all[0].courses.map(({ name }, column) => ({
    label: name,
    style: 'dots' as const,
    points: all.flatMap((compared, i) => {
      const y = lossOf(compared.courses[column], compared);
      // Side by side, so that equal losses do not hide each other.
      return y === null
        ? []
        : [{ x: i + 1 + (column - (compared.courses.length - 1) / 2) / 12, y }];
    }),
  }));
  return {
    heading: 'In total',
    exhibits: [
      {
        title: 'Totals',
        caption: `A move is right if it loses at most ${AS_GOOD} centipawns.`,
        table: totalsTable(all),
      },
      {
        title: 'Loss by position',
        caption: 'A search that chose no move has no mark.',
        plot: {
          series: series.filter(({ points }) => points.length > 0),
          xName: 'Position',
          yName: 'Loss (centipawns)',
          xHolds: [0.5, all.length + 0.5],
          yHolds: [0, AS_GOOD],
        },
      },
    ],
  };
}

/** There is at least one position. */
export function makeComparisonReport(all: readonly Compared[]): string {
  const {
    comparison: { budget },
    courses,
  } = all[0];
  const each = `${makeCountText(budget.amount)} ${budget.unit === 'nodes' ? 'nodes, probes included' : 'ms'}`;
  return makeHtmlReport({
    title: `${courses.map(({ name }) => name).join(', ')}: ${all.length === 1 ? 'one position' : `${all.length} positions`}`,
    facts: [
      `Each search had ${each}, in each position, on Plyscope’s engine and evaluation unless it is Stockfish.`,
      ...courses.map(
        ({ name, settings }) =>
          `${name} asks: ${ALGORITHMS[settings.algorithm].question} ${describeOptions(settings).join(', ').replace(/^.+/, 'Settings: $&.')}`,
      ),
      `The referee is ${STOCKFISH_BUILD}, with at least twice the nodes of any search. It scores its own move and each chosen one at one depth. A loss is the difference in centipawns, with scores held to ±${MOST_SCORE / 100} pawns.`,
      'Values are in pawns from White’s side, and #3 is mate in three. A proof search chooses a move only if it proves its goal. Each search answers its own question, so nodes alone do not say which did best.',
      ...(all.length > MOST_DRAWN ? [`Only the first ${MOST_DRAWN} positions have figures.`] : []),
    ],
    data: rawTable(all),
    sections: [totalSection(all), ...all.map(positionSection)],
  });
}
