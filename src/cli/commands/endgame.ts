import { type Command, Option } from 'commander';
import { ENDINGS, FIVE_MAN_ENDINGS } from '../../engine/databases/endgames/endings';
import {
  isFiveMan,
  menOf,
  type Metric,
  METRICS,
  MOST_MEN,
  routeOf,
  tableName,
} from '../../engine/databases/endgames/material';
import { resultsIn } from '../../engine/databases/endgames/table';
import type { Tablebase } from '../../engine/databases/endgames/tablebase';
import {
  describeFiftyMoves,
  describeLookUp,
  type LookUp,
  lookUp,
  refusePawns,
  spoiltWins,
  whyNotInTables,
} from '../../study/endgames/look-up';
import { routeOfBoard } from '../../study/endgames/table-view';
import { boardOf, makeLineText, stepsOf } from '../../study/notation/line';
import { SIDE_IDS } from '../../study/notation/names';
import { makeCountText } from '../../study/notation/numbers';
import { printable } from '../../study/notation/parsed';
import type { Entry } from '../../study/reader/records';
import { buildFiveMan } from '../engines/five-men';
import { entriesOf, INPUT_HELP, readText } from '../io/input';
import { drained, printLine, printRecord, printTable, reportError } from '../io/output';
import { askTables } from '../io/tables';
import { parseJobsAndShard } from '../runs/run-experiment';

interface Flags {
  metric: Metric;
  jobs?: string;
  yes: boolean;
  json: boolean;
}

export function addEndgameCommand(program: Command): void {
  program
    .command('endgame')
    .description(
      'look up positions of up to four men, or five without pawns, building the tables that they need',
    )
    .argument(
      '<input>',
      `${INPUT_HELP}; or endings such as KRBKR, or all of up to four men, for their counts`,
    )
    .addOption(
      new Option('--metric <name>', 'what distances run to').choices(METRICS).default('mate'),
    )
    .option('--jobs <n>', 'threads for a five-man build (default: one for each core)')
    .option('--yes', 'build a five-man table without asking', false)
    .option('--json', 'print JSON Lines', false)
    .action(endgame);
}

const ALL_ENDINGS = [...ENDINGS, ...FIVE_MAN_ENDINGS];

const isEndingName = (word: string): boolean =>
  /^K[QRBNP]*K[QRBNP]*$/.test(word) && word.length > 2 && word.length <= MOST_MEN;

/** Builds a five-man table if it must, as the command has named its ending. */
async function askAbout<Answer>(
  ending: string,
  flags: Flags,
  ask: (tablebase: Tablebase, name: string) => Answer,
): Promise<Answer> {
  const name = tableName(ending, flags.metric);
  for (;;) {
    const answer = await askTables((tablebase) =>
      isFiveMan(name) && !tablebase.isBuilt(name) ? null : ask(tablebase, name),
    );
    if (answer !== null) return answer;
    await buildFiveMan(name, parseJobsAndShard(flags).jobs, flags.yes);
  }
}

/** An ending's name gives White's men first. Its table has the stronger side first. */
async function printCounts(ending: string, flags: Flags): Promise<void> {
  const route = routeOf(menOf(ending));
  const { metric, json } = flags;
  if (!ALL_ENDINGS.includes(route.ending)) {
    reportError(1, refusePawns(ending), json);
    return;
  }
  const summary = await askAbout(route.ending, flags, (tablebase, name) =>
    tablebase.tableOf(name).summarise(),
  );
  for (const [side, name] of SIDE_IDS.entries()) {
    const census = summary[side ^ Number(route.flipped)];
    const { legal, histogram, distinct } = census;
    const { wins, draws, losses } = resultsIn(census);
    const spoilt = metric === 'conversion' ? spoiltWins(census) : undefined;
    if (json)
      printRecord({
        type: 'census',
        ending,
        side: name,
        legal,
        wins,
        draws,
        losses,
        histogram,
        metric,
        distinct,
        spoilt,
      });
    else
      printLine(
        [
          `${ending}, ${name} to move: ${[wins, draws, losses].map((count, i) => `${makeCountText(count)} ${['won', 'drawn', 'lost'][i]}`).join(', ')}`,
          histogram.length > 0 && `the longest takes ${histogram.length - 1} plies`,
          spoilt && `the fifty-move rule spoils ${makeCountText(spoilt)} of the wins`,
        ]
          .filter(Boolean)
          .join('; '),
      );
  }
}

function printLookUp({ fen, title }: Entry, found: LookUp): void {
  printLine(printable(title ? `${title}: ${fen}` : fen));
  printLine(`${found.ending}: ${describeLookUp(found)} ${describeFiftyMoves(found)}`.trim());
  if (found.line.length > 0) printLine(makeLineText(stepsOf(fen, found.line)));
  if (found.moves.length > 0)
    printTable({
      columns: ['Move', 'Result', 'Plies'],
      rows: found.moves.map(({ san, result, plies }) => [san, result, plies || null]),
    });
  printLine();
}

async function endgame(input: string, flags: Flags): Promise<void> {
  const { json, metric } = flags;
  const text = await readText(input);
  const words = text.ok
    ? text.value
        .trim()
        .toUpperCase()
        .split(/[\s,]+/, ALL_ENDINGS.length + 1)
    : [''];
  const named = input === 'all' ? ENDINGS : words.every(isEndingName) ? words : [];
  for (const ending of named) await printCounts(ending, flags);
  if (named.length > 0) return;

  for (const entry of entriesOf(text, json)) {
    const { fen, id } = entry;
    const board = boardOf({ fen, moves: [] });
    const refusal = whyNotInTables(board);
    if (refusal) {
      reportError(entry.line, refusal, json);
      continue;
    }
    const found = await askAbout(routeOfBoard(board).ending, flags, (tablebase) =>
      lookUp(tablebase, board, metric),
    );
    const { result, plies, ending, line, fiftyMoves } = found;
    const moves = found.moves.map((own) => ({ ...own, san: undefined }));
    if (json)
      printRecord({
        type: 'endgame',
        fen,
        result,
        plies,
        bestMove: moves.at(0)?.move ?? null,
        ending,
        metric,
        line,
        fiftyMoves,
        moves,
        id,
      });
    else printLookUp(entry, found);
    await drained();
  }
}
