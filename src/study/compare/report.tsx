// A comparison as one HTML file, from which it can be written up.
import { version } from '../../../package.json';
import { ALGORITHMS, hasDepths, type Picture } from '../../engine/search/algorithms';
import { capitalised, counted } from '../../engine/textbook/story';
import { type Drawing, makeHtmlReport, type Section } from '../figures/html-report';
import { engineOf, fullEngineName } from '../jobs/engines';
import { describeOptions } from '../jobs/job';
import { boardOf, makeLineText, stepsOf } from '../notation/line';
import { makeSan } from '../notation/moves';
import { SIDE_NAMES } from '../notation/names';
import { makeCountText } from '../notation/numbers';
import type { Namer } from '../pictures/move-colours';
import { BoardFigure } from '../pictures/BoardFigure';
import { EffortBars } from '../pictures/EffortBars';
import { EffortChart } from '../pictures/EffortChart';
import { curvesOf, EvaluationChart } from '../pictures/EvaluationChart';
import { GLOSSARY } from '../pictures/glossary';
import { pictureKind } from '../pictures/pictures';
import { ShapeChart } from '../pictures/ShapeChart';
import { TreeTops } from '../pictures/TreeTops';
import { findingOf } from '../verdict/conclusion';
import { unitOf } from '../views/comparison';
import { positionOf, type SearchedPosition } from '../views/searched-position';
import type { Compared, Course } from './compare';
import { namer, penOf, recentBest } from './contest';
import { MOST_SCORE } from './referee';
import { AS_GOOD, describeEffort, describeRuling, questionOf, whoWasRight } from './summary';
import { describeTotals, lossOf, positionTable, rawTable, totalsTable } from './tables';
import { boardGame } from '../games/games';

/** Later positions get their table and their words alone, so that the file stays small enough to open. */
const MOST_DRAWN = 30;
/** A total over fewer positions comes with a warning. */
const FEW = 30;
const SIZE = { width: 560, height: 280 };
const ignore = (): void => undefined;

/** Where the page's tooltip does not tell a reader enough. */
const READINGS: Partial<Record<Picture['kind'], string>> = {
  work: 'Each row is a move, with a dot at its value.',
  'proof-numbers': `${GLOSSARY.proofNumbers} The proof number is the solid line.`,
  intervals: `${GLOSSARY.intervals} The top row promises most, and is best once its worst case (the dashed line) clears every other bar. Until then the guess weighs a move’s realistic value and the work behind it, so it may be another row.`,
};

const RESULTS_KEY = `Value is the search’s own; the loss is the referee’s, and up to ${AS_GOOD} cp counts as right. Depth is the last one completed, or for a best-first search the deepest ply of its own tree, probes aside. “Kept from node” is when it last changed its move.`;

function ownPicture(
  course: Course,
  { fen, side }: SearchedPosition,
  named: Namer,
  ruled?: string,
): Drawing {
  const { name, settings, depths, moments, result, picture } = course;
  const line =
    result.line.length > 1
      ? ` Its line: ${makeLineText(stepsOf(fen, result.line.slice(0, 12)))}.`
      : '';
  const words = `${questionOf(settings, { ...boardGame(), side })} ${findingOf(result)}${line}`;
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
  const judge = ruled ? { name: 'The referee', move: ruled } : undefined;
  const data = { picture, side, named, moments, judge };
  const key = note?.(data).replace(/\.?$/, '.') ?? '';
  return {
    title: `${name}: ${title.toLowerCase()}`,
    caption: `${words} ${READINGS[picture.kind] ?? GLOSSARY[term]} ${key}`,
    drawing: (
      <Chart {...SIZE} {...data} onChooseMove={ignore} onChooseEffort={ignore} onFocus={ignore} />
    ),
  };
}

function lastMoveText(fen: string, line: number[]): string {
  const board = boardOf({ fen, moves: [] });
  for (const move of line.slice(0, -1)) board.play(move);
  return makeSan(board, line[line.length - 1]).replace('--', 'pass');
}

function treeFigures(courses: Course[], fen: string, named: Namer): Drawing[] {
  const trees = courses
    .filter(({ top }) => top.length > 0)
    .map(({ name, settings, result, top }) => ({
      name: hasDepths(settings.algorithm) ? `${name}, at depth ${result.depth} alone` : name,
      boxes: top.map((box) => ({ ...box, label: lastMoveText(fen, box.line) })),
    }));
  if (trees.length === 0) return [];
  const shapes = courses.map(({ name, shape }, i) => ({ ...penOf(name, i), nodes: shape }));
  return [
    {
      title: 'The top of each tree',
      caption:
        'Each box is a position, below the one it came from, as wide as its share of that tree’s nodes, probes included, and in the colour of its first move. Boxes under 1% and deeper plies are left out. A move that was searched again has another box.',
      drawing: (
        <TreeTops width={SIZE.width} trees={trees} colourOf={(move) => named(move).colour} />
      ),
    },
    {
      title: 'Tree shape',
      caption:
        'The positions that each search made at each ply, probes and all depths included. Captures are followed past a search’s depth.',
      drawing: <ShapeChart {...SIZE} shapes={shapes} />,
    },
  ];
}

function positionSection(compared: Compared, index: number): Section {
  const { title, comparison, courses, ruling } = compared;
  const position = positionOf(comparison);
  const { fen, side, sans, gameOver } = position;
  const heading = `Position ${index + 1}${title && `: ${title}`}`;
  if (!ruling) return { heading, text: [fen, gameOver ? gameOver : ''], exhibits: [] };

  const choices = courses.map((course) => ({ ...course, move: course.result.bestMove }));
  const named = namer(courses, position);
  const unit = unitOf(comparison.budget);
  const judged = Object.entries(ruling.losses)
    .sort(([, a], [, b]) => a - b)
    .map(([move, loss]) => ({
      ...named(move),
      label: `${sans[move]}: ${move === ruling.move ? 'the best' : `${loss} cp`}`,
    }));
  const drawings = (): Drawing[] => [
    {
      title: `${SIDE_NAMES[side]} to move`,
      caption: 'The moves that the searches and the referee chose, and what each loses.',
      drawing: <BoardFigure fen={fen} moves={judged} />,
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
    ...courses.map((course) => ownPicture(course, position, named, ruling.move)),
    ...treeFigures(courses, fen, named),
    {
      title: 'Value and move against effort',
      caption:
        'The value that each search held as it went on, over a strip of the move that it would have played. A proof search’s strip is the move that it was following.',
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
      { title: 'Results', caption: RESULTS_KEY, table: positionTable(compared) },
      ...(index < MOST_DRAWN ? drawings() : []),
    ],
  };
}

function totalSection(all: readonly Compared[]): Section {
  const series = all[0].courses.map(({ name }, column) => ({
    label: name,
    colour: penOf(name, column).colour,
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
    text: [describeTotals(all).join(' ')],
    exhibits: [
      {
        title: 'Totals',
        caption: `A move is right if it loses at most ${AS_GOOD} centipawns. The mean loss is over the positions in which a search chose a move.${all.length < FEW ? ` With ${counted(all.length, 'position')}, one move can change the order of the searches.` : ''}`,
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

/** What each setting that the report names means. */
function settingsKey(courses: Course[]): string[] {
  const said = courses.flatMap(({ settings }) =>
    Object.values(ALGORITHMS[settings.algorithm].options)
      .filter(({ noun }) => describeOptions(settings).some((own) => own.startsWith(`${noun} `)))
      .map(
        ({ noun, name, purpose }) =>
          `${capitalised(noun)}${/ \(.*/.exec(name)?.[0] ?? ''}: ${purpose}`,
      ),
  );
  return said.length > 0 ? [[...new Set(said)].join(' ')] : [];
}

/** There is at least one position. */
export function makeComparisonReport(all: readonly Compared[]): string {
  const {
    comparison: { budget, referee = 'stockfish' },
    courses,
  } = all[0];
  const each = `${makeCountText(budget.amount)} ${budget.unit === 'nodes' ? 'nodes, probes included' : 'ms'}`;
  return makeHtmlReport({
    title: `${courses.map(({ name }) => name).join(', ')}: ${all.length === 1 ? 'one position' : `${all.length} positions`}`,
    facts: [
      `Each search had ${each}, in each position, on the engine and evaluation of Plyscope ${version}${courses.some(({ settings }) => engineOf(settings) !== 'builtin') ? ', except for other engines, which have their own' : ''}.`,
      ...courses.map(
        ({ name, settings }) =>
          `${name} asks: ${ALGORITHMS[settings.algorithm].question} ${describeOptions(settings).join(', ').replace(/^.+/, 'Settings: $&.')}`,
      ),
      ...settingsKey(courses),
      'A ply is one move by one side, and a node is one position that a search made. A best-first search keeps its tree and grows it by expansions: it chooses a leaf, and makes and judges all of its children.',
      `The referee is ${fullEngineName(referee)}, with at least twice the nodes of any search. It scores its own move and each chosen one at one depth. A loss is the difference in centipawns (cp, hundredths of a pawn), with scores held to ±${MOST_SCORE / 100} pawns. It is a search too, and on another budget its losses may differ.`,
      'Values are in pawns from White’s side, and #3 is mate in three. A proof search chooses a move only if it proves its goal. Each search answers its own question, so nodes alone do not say which did best.',
      ...(all.length > MOST_DRAWN ? [`Only the first ${MOST_DRAWN} positions have figures.`] : []),
    ],
    data: rawTable(all),
    sections: [totalSection(all), ...all.map(positionSection)],
  });
}
