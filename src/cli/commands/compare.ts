import type { Command } from 'commander';
import { ALGORITHM_IDS, hasOption, type OptionName, OPTIONS } from '../../engine/search/algorithms';
import { Recorder } from '../../engine/trace/recorder';
import {
  compare,
  type Compared,
  type Course,
  type Hosts,
  searchCourse,
} from '../../study/compare/compare';
import type { Ruling } from '../../study/compare/referee';
import { NO_SOLUTION, solve } from '../../study/compare/solver';
import { columnNames, describeRuling, whoWasRight } from '../../study/compare/summary';
import { lossOf, positionTable, rawTable, totalsTable } from '../../study/compare/tables';
import { SMALL_GAMES } from '../../study/games/games';
import {
  GOALS,
  parseSettings,
  type SearchSettings,
  plainSettings,
  withSearch,
} from '../../study/jobs/job';
import { USUAL_EVALUATION } from '../../study/jobs/engines';
import { OUTLINE_ROWS } from '../../study/jobs/outline';
import { resultRecord } from '../../study/jobs/records';
import { prepareEvaluation } from '../../study/jobs/evaluations';
import { JobRun } from '../../study/jobs/run';
import { viewOf } from '../../study/jobs/tree-view';
import { makeCsv } from '../../study/notation/csv';
import { printable } from '../../study/notation/parsed';
import { KeptEngine } from '../../study/uci/client';
import { conclusionOf } from '../../study/verdict/conclusion';
import {
  type Comparison,
  DEFAULT_AMOUNTS,
  DEFAULT_COLUMNS,
  jobsOf,
  type SharedBudget,
  usualColumns,
} from '../../study/views/comparison';
import { positionOf } from '../../study/views/searched-position';
import { addToList, setupOf } from '../engines/engine-choice';
import { chosenGame, addGameOptions, type GameFlags, INPUT_HELP, readPositions } from '../io/input';
import {
  optionValue,
  printLine,
  printRecord,
  printTable,
  usageError,
  writeOutput,
} from '../io/output';
import { RESOURCES, slicesOf } from '../io/tables';
import { addOwnOptions } from './search-options';

interface Flags extends GameFlags {
  algorithm?: string[];
  html?: string;
  csv?: string;
  json: boolean;
}

export function addCompareCommand(program: Command): void {
  const usual = DEFAULT_COLUMNS.map(({ algorithm }) => algorithm).join();
  const command = addGameOptions(program.command('compare'))
    .description('run several searches on each position, with Stockfish as the referee')
    .argument('<input>', INPUT_HELP)
    .option(
      '--algorithm <names>',
      `any of ${ALGORITHM_IDS.join(', ')}, stockfish (default: ${usual}, with --goal ${GOALS.pawn})`,
      addToList,
    )
    .option('--nodes <n>', `for each search (default: ${DEFAULT_AMOUNTS.nodes})`)
    .option('--time <ms>', 'for each search, in place of nodes');
  addOwnOptions(command)
    .option('--html <file>', 'write a report with tables and figures')
    .option('--csv <file>', 'write a row for each search of each position')
    .option('--json', 'print JSON Lines', false)
    .action(compareAll);
}

/** Each option goes to the searches that have it. */
function columnsFor(flags: Flags): SearchSettings[] {
  const given = flags as unknown as Record<string, unknown>;
  const game = chosenGame(flags);
  const usual = flags.algorithm ? [] : usualColumns({ game });
  const evaluation = game ? undefined : (given.evaluation ?? USUAL_EVALUATION);
  return (flags.algorithm ?? usual.map(({ algorithm }) => algorithm)).map((name, i) => {
    if (name === 'stockfish') return withSearch(plainSettings(), name);
    const { algorithm } = optionValue(parseSettings({ algorithm: name }));
    const own = Object.keys(OPTIONS).filter(
      (key) => hasOption(algorithm, key as OptionName) && key in given,
    );
    const options = Object.fromEntries(own.map((key) => [key, given[key]]));
    return optionValue(parseSettings({ ...usual.at(i), ...options, algorithm, evaluation }));
  });
}

const searchWith =
  (recorder?: Recorder): Hosts['search'] =>
  async (job, onBatch) => {
    await prepareEvaluation(job.evaluation);
    const run = new JobRun(job, RESOURCES, recorder, false);
    for await (const batch of slicesOf(run)) {
      onBatch(batch);
      if (batch.result) break;
    }
    return viewOf(run, { step: null, line: [] });
  };

async function compareAll(input: string, flags: Flags): Promise<void> {
  const columns = columnsFor(flags);
  const { nodes, time } = optionValue(parseSettings({ ...flags, algorithm: undefined }));
  if (nodes && time)
    throw usageError('Give either --nodes or --time, as the searches share one budget.');
  const budget: SharedBudget = time
    ? { unit: 'time', amount: time }
    : { unit: 'nodes', amount: nodes ?? DEFAULT_AMOUNTS.nodes };
  const game = chosenGame(flags);
  if (game && (flags.html ?? flags.csv ?? columns.some(({ engine }) => engine)))
    throw usageError('--html, --csv and Stockfish are for chess alone.');

  const search = searchWith(flags.html ? new Recorder(OUTLINE_ROWS) : undefined);
  const stockfish = new KeptEngine(setupOf('stockfish'));
  const hosts = { search, engine: () => Promise.resolve(stockfish) };
  const all: Compared[] = [];
  try {
    for await (const { position, title, id } of readPositions(
      input,
      flags,
      columns.map(({ algorithm }) => algorithm),
    )) {
      const comparison = { ...position, columns, budget };
      if (!game) {
        all.push(await compare(title, comparison, hosts));
        (flags.json ? printRecords : printCompared)(all[all.length - 1], id);
        continue;
      }
      await compareInGame(comparison, hosts, flags.json);
    }
  } finally {
    stockfish.close();
  }
  if (all.length === 0) return;
  if (!flags.json && all.length > 1) printTable(totalsTable(all));
  if (flags.csv) await writeOutput(flags.csv, makeCsv(rawTable(all)));
  if (!flags.html) return;
  const { makeComparisonReport } = await import('../../study/compare/report');
  await writeOutput(flags.html, makeComparisonReport(all));
}

/** The referee is a search that solves the position, if one can. */
async function compareInGame(comparison: Comparison, hosts: Hosts, json: boolean): Promise<void> {
  const names = columnNames(comparison.columns);
  const courses: Course[] = [];
  if (!json) printLine(comparison.fen);
  for (const [i, job] of jobsOf(comparison).entries()) {
    const course = await searchCourse(job, names[i], hosts.search);
    courses.push(course);
    if (json) printRecord(resultRecord(course.result));
    else printLine(`  ${course.name}: ${conclusionOf(course.result)}`);
  }
  const results = courses.map(({ result }) => result);
  if (!SMALL_GAMES.some((id) => id === comparison.game) || results[0].reason) return;
  const ruling = await solve(hosts.search, comparison, results);
  const { fen: position, sans } = positionOf(comparison);
  if (json) {
    for (const { algorithm, bestMove } of ruling ? results : []) {
      const outcome = ruling?.outcomes?.[bestMove ?? ''] ?? null;
      const own = { outcome, refereeMove: ruling?.move, refereeNodes: ruling?.nodes };
      printRecord({ type: 'referee', position, algorithm, bestMove, ...own });
    }
  } else printLine(ruling ? judgementOf(courses, ruling, sans) : NO_SOLUTION);
}

function judgementOf(courses: Course[], ruling: Ruling, sans: Record<string, string>): string {
  const choices = courses.map((course) => ({ ...course, move: course.result.bestMove }));
  const sentences = [...whoWasRight(choices, ruling, sans), describeRuling(ruling, sans)];
  return `${sentences.filter(Boolean).join(' ')}\n`;
}

function printRecords(compared: Compared, id?: string): void {
  const { ruling } = compared;
  for (const course of compared.courses) {
    const { fen, algorithm, bestMove } = course.result;
    printRecord(resultRecord(course.result, id));
    const own = { refereeMove: ruling?.move ?? null, refereeNodes: ruling?.nodes ?? 0 };
    printRecord({
      type: 'referee',
      fen,
      algorithm,
      bestMove,
      loss: lossOf(course, compared),
      ...own,
      id,
    });
  }
}

function printCompared(compared: Compared): void {
  const { title, comparison, courses, ruling } = compared;
  const { fen, sans } = positionOf(comparison);
  printLine(`${fen}  ${printable(title)}`.trimEnd());
  if (!ruling) {
    printLine(`${conclusionOf(courses[0].result)}\n`);
    return;
  }
  printTable(positionTable(compared));
  for (const { name, result } of courses)
    if (result.attacker) printLine(`${name}: ${conclusionOf(result)}`);
  printLine(judgementOf(courses, ruling, sans));
}
