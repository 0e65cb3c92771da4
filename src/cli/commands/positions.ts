import { type Command, Option } from 'commander';
import { stepsOf } from '../../study/notation/line';
import { printable } from '../../study/notation/parsed';
import type { Entry } from '../../study/reader/records';
import { INPUT_HELP, readEntries } from '../io/input';
import { drained, printLine, printRecord } from '../io/output';

interface PositionsOptions {
  plies: 'last' | 'all';
  json: boolean;
}

export function addPositionsCommand(program: Command): void {
  program
    .command('positions')
    .description('print what the reader makes of the input')
    .argument('<input>', INPUT_HELP)
    .addOption(
      new Option('--plies <which>', "of a game's positions")
        .choices(['last', 'all'])
        .default('last'),
    )
    .option('--json', 'print JSON Lines', false)
    .action(listPositions);
}

async function listPositions(input: string, { plies, json }: PositionsOptions): Promise<void> {
  let header = `${'Line'.padStart(7)}${'Ply'.padStart(5)}  Position\n`;
  for await (const entry of readEntries(input, json)) {
    for (const { fen, ply } of plies === 'all' ? everyPosition(entry) : [entry]) {
      if (json) printRecord(positionRecord(entry, fen, ply));
      else {
        const place = String(entry.line).padStart(7) + String(entry.game ? ply : '').padStart(5);
        printLine(`${header}${place}  ${fen}  ${printable(entry.title)}`.trimEnd());
        header = '';
      }
    }
    await drained();
  }
}

const everyPosition = ({ start, moves }: Entry) =>
  [{ fen: start }, ...stepsOf(start, moves)].map(({ fen }, ply) => ({ fen, ply }));

function positionRecord(entry: Entry, fen: string, ply: number) {
  const { warnings, id, line, ops, game } = entry;
  return {
    type: 'position',
    fen,
    warnings,
    id,
    line,
    ...(ply === entry.ply && Object.keys(ops).length > 0 && { ops }),
    ...(game && { ply, tags: game.tags }),
  };
}
