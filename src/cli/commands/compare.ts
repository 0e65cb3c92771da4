import type { Command } from 'commander';
import { ALGORITHM_IDS, hasOption, type OptionName, OPTIONS } from '../../engine/search/algorithms';
import { Recorder } from '../../engine/trace/recorder';
import { compare, type Compared, type Hosts, searchCourse } from '../../study/compare/compare';
import { columnNames, describeRuling, whoWasRight } from '../../study/compare/summary';
import { lossOf, positionTable, rawTable, totalsTable } from '../../study/compare/tables';
import {
  GOALS,
  parseSettings,
  type SearchSettings,
  usualSettings,
  withSearch,
} from '../../study/jobs/job';
import { OUTLINE_ROWS } from '../../study/jobs/outline';
import { resultRecord } from '../../study/jobs/records';
import { JobRun } from '../../study/jobs/run';
import { viewOf } from '../../study/jobs/tree-view';
import { makeCsv } from '../../study/notation/csv';
import { printable } from '../../study/notation/parsed';
import { KeptEngine } from '../../study/uci/client';
import { conclusionOf } from '../../study/verdict/conclusion';
import {
  DEFAULT_AMOUNTS,
  DEFAULT_COLUMNS,
  jobsOf,
  type SharedBudget,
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
  const usual = flags.algorithm ? [] : DEFAULT_COLUMNS;
  return (flags.algorithm ?? usual.map(({ algorithm }) => algorithm)).map((name, i) => {
    if (name === 'stockfish') return withSearch(usualSettings(), name);
    const { algorithm } = optionValue(parseSettings({ algorithm: name }));
    const own = Object.keys(OPTIONS).filter(
      (key) => hasOption(algorithm, key as OptionName) && key in given,
    );
    const options = Object.fromEntries(own.map((key) => [key, given[key]]));
    return optionValue(parseSettings({ ...usual.at(i), ...options, algorithm }));
  });
}

const searchWith =
  (recorder?: Recorder): Hosts['search'] =>
  async (job, onBatch) => {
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
  const hosts = { search, stockfish: new KeptEngine(setupOf('stockfish')) };
  const all: Compared[] = [];
  try {
    for await (const { position, title, id } of readPositions(input, flags)) {
      const comparison = { ...position, columns, budget };
      if (!game) {
        all.push(await compare(title, comparison, hosts));
        (flags.json ? printRecords : printCompared)(all[all.length - 1], id);
        continue;
      }
      // No referee knows another game.
      if (!flags.json) printLine(position.fen);
      for (const [i, job] of jobsOf(comparison).entries()) {
        const goal = flags.algorithm ? job.goal : undefined;
        const { name, result } = await searchCourse(
          { ...job, ...position, goal, game },
          columnNames(columns)[i],
          hosts,
        );
        if (flags.json) printRecord(resultRecord(result));
        else printLine(`  ${name}: ${conclusionOf(result)}`);
      }
    }
  } finally {
    hosts.stockfish.close();
  }
  if (all.length === 0) return;
  if (!flags.json && all.length > 1) printTable(totalsTable(all));
  if (flags.csv) await writeOutput(flags.csv, makeCsv(rawTable(all)));
  if (!flags.html) return;
  const { makeComparisonReport } = await import('../../study/compare/report');
  await writeOutput(flags.html, makeComparisonReport(all));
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
  const choices = courses.map((course) => ({ ...course, move: course.result.bestMove }));
  printLine(
    `${[...whoWasRight(choices, ruling, sans), describeRuling(ruling, sans)].filter(Boolean).join(' ')}\n`,
  );
}
