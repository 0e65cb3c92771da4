import type { Command } from 'commander';
import { ENDINGS } from '../../engine/databases/endgames/material';
import { censusOf } from '../../engine/databases/endgames/table';
import {
  describeFiftyMoves,
  describeLookUp,
  type LookUp,
  lookUp,
  whyNotInTables,
} from '../../study/endgames/look-up';
import { boardOf, makeLineText, stepsOf } from '../../study/notation/line';
import { SIDE_IDS } from '../../study/notation/names';
import { makeCountText } from '../../study/notation/numbers';
import { printable } from '../../study/notation/parsed';
import type { Entry } from '../../study/reader/records';
import { entriesOf, INPUT_HELP, readText } from '../io/input';
import { drained, printLine, printRecord, printTable, reportError } from '../io/output';
import { askTables } from '../io/tables';

export function addEndgameCommand(program: Command): void {
  program
    .command('endgame')
    .description('look up positions of up to four men, building the tables that they need')
    .argument('<input>', `${INPUT_HELP}; or endings such as KQKR, or all, for their counts`)
    .option('--json', 'print JSON Lines', false)
    .action(endgame);
}

/** An ending's name gives White's men first. Its table is named with the stronger side first. */
const tableNameOf = (ending: string): string | undefined =>
  [ending, ending.replace(/^(K[^K]*)(K[^K]*)$/, '$2$1')].find((name) => ENDINGS.includes(name));

async function printCounts(ending: string, json: boolean): Promise<void> {
  const table = await askTables((tablebase) => tablebase.tableOf(tableNameOf(ending) ?? ending));
  for (const [side, name] of SIDE_IDS.entries()) {
    const { legal, draws, histogram } = censusOf(table, table.ending === ending ? side : side ^ 1);
    const [losses, wins] = [0, 1].map((parity) =>
      histogram.reduce((sum, count, plies) => sum + (plies % 2 === parity ? count : 0), 0),
    );
    if (json)
      printRecord({ type: 'census', ending, side: name, legal, wins, draws, losses, histogram });
    else
      printLine(
        `${ending}, ${name} to move: ${[wins, draws, losses].map((count, i) => `${makeCountText(count)} ${['won', 'drawn', 'lost'][i]}`).join(', ')}${histogram.length > 0 ? `; the longest takes ${histogram.length - 1} plies` : ''}`,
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

async function endgame(input: string, { json }: { json: boolean }): Promise<void> {
  const text = await readText(input);
  const words = text.ok
    ? text.value
        .trim()
        .toUpperCase()
        .split(/[\s,]+/, ENDINGS.length + 1)
    : [''];
  const named = input === 'all' ? ENDINGS : words.every(tableNameOf) ? words : [];
  for (const ending of named) await printCounts(ending, json);
  if (named.length > 0) return;

  for (const entry of entriesOf(text, json)) {
    const { fen, id } = entry;
    const board = boardOf({ fen, moves: [] });
    const refusal = whyNotInTables(board);
    if (refusal) {
      reportError(entry.line, refusal, json);
      continue;
    }
    const found = await askTables((tablebase) => lookUp(tablebase, board));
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
        line,
        fiftyMoves,
        moves,
        id,
      });
    else printLookUp(entry, found);
    await drained();
  }
}
