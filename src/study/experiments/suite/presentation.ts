// A suite's results: solved against effort, or else what each technique was worth.
import { geometricMean } from 'simple-statistics';
import {
  type Technique,
  TECHNIQUE_INFO,
  TECHNIQUES,
} from '../../../engine/search/alphabeta/techniques';
import { type Case, type Exhibit, rounded, type Series, tabulate } from '../../figures/plot';
import { resultRecord } from '../../jobs/records';
import { makeCountText } from '../../notation/numbers';
import { scoreCells } from '../../notation/score';
import { describeLimits } from '../../runs/contestant';
import { finishedTasks } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import {
  answerText,
  compareLink,
  type MarkedAnswer,
  type Scorecard,
  scorecards,
  wantedText,
} from './answers';
import { type SuiteRun, withoutEach } from './suite';

/** A chart's line has at most this many steps, and the chart this many lines. */
const MOST_POINTS = 60;
const MOST_LINES = 9;

function effortChart(run: SuiteRun, cards: Scorecard[], unit: 'nodes' | 'ms'): Exhibit {
  const series = cards.slice(0, MOST_LINES).map((card, cardIndex): Series => {
    const solved = card.solved.toSorted((a, b) => a.held[unit] - b.held[unit]);
    const stride = Math.ceil(solved.length / MOST_POINTS);
    const caseAt = (index: number): Case => {
      const { task, held } = solved[index];
      return {
        title: task.id ?? 'Position',
        detail: `${wantedText(task)}, held from ${makeCountText(held.nodes)} nodes`,
        fen: task.fen,
        link: compareLink(run, task, cardIndex),
      };
    };
    const points = solved
      .map(({ held }, i) => ({
        x: Math.max(1, held[unit]),
        y: i + 1,
        behind: () => ({
          title: 'Solved by then, the hardest first',
          count: i + 1,
          at: (index: number) => caseAt(i - index),
        }),
      }))
      .filter(({ y }) => (solved.length - y) % stride === 0);
    const colour = cardIndex === 8 ? '--ink-muted' : undefined;
    return { label: card.totals.contestant, colour, points, style: 'steps' };
  });
  return {
    title: unit === 'nodes' ? 'Solved against nodes' : 'Solved against time',
    caption: 'A position counts from the point at which the right answer was held to the end.',
    plot: {
      series,
      xName: unit === 'nodes' ? 'Nodes (log scale)' : 'Milliseconds (log scale)',
      xLog: true,
      yName: 'Positions solved',
      yHolds: [0, Math.max(1, cards[0].totals.total)],
    },
  };
}

/** What each contestant after the first lacks, if they are the first without each technique in turn. */
function droppedTechniques({ header: { settings } }: SuiteRun): Technique[] | null {
  const [whole, ...rest] = settings.contestants;
  const sameOff =
    withoutEach(whole)
      .map(({ off }) => off.join())
      .join(' ') === settings.contestants.map(({ off }) => off.join()).join(' ');
  return sameOff && rest.length > 0 ? TECHNIQUES.filter((name) => !whole.off.includes(name)) : null;
}

function techniqueWorth([whole, ...rest]: Scorecard[], techniques: Technique[]): Exhibit {
  const worth = techniques.map((technique, i) => {
    const ratios = rest[i].answers.flatMap(({ held }, problem) => {
      const usual = whole.answers[problem].held;
      return held && usual ? [Math.max(1, held.nodes) / Math.max(1, usual.nodes)] : [];
    });
    const cost = ratios.length > 0 ? rounded(geometricMean(ratios)) : null;
    return { technique, solved: rest[i].totals.solved, cost };
  });
  worth.sort((a, b) => a.solved - b.solved || (b.cost ?? 0) - (a.cost ?? 0));
  return {
    title: 'What each technique was worth',
    caption: `With all of them ${whole.totals.solved} were solved. The last column is how many times more nodes it took without, where both solved: a geometric mean. A few positions either way are noise.`,
    table: tabulate(worth, {
      Technique: ({ technique }) => TECHNIQUE_INFO[technique].name,
      'Positions lost without it': ({ solved }) => whole.totals.solved - solved,
      Solved: ({ solved }) => solved,
      'Nodes without it, ×': ({ cost }) => cost,
    }),
    bars: 1,
    wide: true,
  };
}

function suiteExhibits(run: SuiteRun, cards: Scorecard[]): Exhibit[] {
  const [all, techniques] = [finishedTasks(run), droppedTechniques(run)];
  const totals = cards.map((card) => card.totals);
  const hasPoints = all.some(({ task }) => task.points);
  const solved: Exhibit = {
    title: 'Solved',
    caption: 'A proof search has a move only when it proves a mate.',
    table: tabulate(totals, {
      Contestant: ({ contestant }) => contestant,
      Solved: ({ solved }) => solved,
      Of: ({ total }) => total,
      'Engine faults': ({ faults }) => faults,
      Points: hasPoints && (({ points = 0 }) => points),
      'Most points': hasPoints && (({ maxPoints = 0 }) => maxPoints),
    }),
    bars: 1,
  };
  const names = techniques
    ? ['All', ...techniques.map((name) => `No ${name}`)]
    : totals.map(({ contestant }) => contestant);
  const who: Exhibit = {
    title: 'Who solved what',
    caption: `✓ has the nodes from which the right answer was held, and ✗ the move chosen.${hasPoints ? ' Points are in brackets.' : ''} Any cell opens in Compare.`,
    table: {
      columns: ['Position', 'Wanted', ...names],
      rows: all.map(({ index, task }, i) => [
        task.id ?? `${index + 1}`,
        wantedText(task) || 'no answer given',
        ...cards.map(({ answers }) => answerText(answers[i])),
      ]),
    },
    linkAt: (row, at) => (at < 2 ? null : compareLink(run, all[row].task, at - 2)),
    wide: techniques !== null,
  };
  return techniques
    ? [techniqueWorth(cards, techniques), who]
    : [effortChart(run, cards, 'nodes'), effortChart(run, cards, 'ms'), solved, who];
}

function answerRecord({ task, result, fault, contestant, solved, held, earned }: MarkedAnswer) {
  const own = { contestant, solved, held, ...earned };
  return result
    ? { ...resultRecord(result, task.id), ...own }
    : { type: 'fault', fen: task.fen, id: task.id, message: fault, ...own };
}

export function presentSuite(run: SuiteRun): Presentation {
  const cards = scorecards(run);
  const answers = cards[0].answers.flatMap((_, i) => cards.map((card) => card.answers[i]));
  const { contestant, solved, total, unanswered, points, maxPoints } = cards[0].totals;
  const [first] = run.header.settings.contestants;
  return {
    facts: [
      `${contestant} solved ${solved} of ${total}, with ${describeLimits(first).join(' and ')}.`,
      points !== undefined && `It scored ${points} of ${maxPoints} points.`,
      unanswered > 0 && `Positions with no bm, am or dm, which are not counted: ${unanswered}.`,
    ].filter((fact) => fact !== false),
    exhibits: () => suiteExhibits(run, cards),
    rows: () =>
      tabulate(answers, {
        id: ({ task }) => task.id,
        fen: ({ task }) => task.fen,
        contestant: ({ contestant }) => contestant,
        solved: ({ solved }) => (solved === null ? null : Number(solved)),
        move: ({ result }) => result?.bestMove,
        centipawns: ({ result }) => scoreCells(result?.score ?? null)[0],
        mate: ({ result }) => scoreCells(result?.score ?? null)[1],
        held_nodes: ({ held }) => held?.nodes,
        held_ms: ({ held }) => held?.ms,
        nodes: ({ result }) => result?.nodes,
        ms: ({ result }) => result?.ms,
        fault: ({ fault }) => fault,
        points: answers.some(({ earned }) => earned) && (({ earned }) => earned?.points),
      }),
    records: () => [
      ...answers.map(answerRecord),
      ...cards.map(({ totals }) => ({ type: 'suite', ...totals })),
    ],
  };
}
