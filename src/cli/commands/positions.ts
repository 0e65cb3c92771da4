// The commands that need no search: `positions` and `perft`.
import { setImmediate } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import { perft } from '../../engine/chess/movegen';
import { withinLimit } from '../../engine/game/effort';
import { type Game, movesIn } from '../../engine/game/game';
import { MAX_DEPTH } from '../../engine/search/core/definition';
import { pliesText } from '../../engine/textbook/story';
import type { Position } from '../../study/games/game';
import { gameOf } from '../../study/games/all-games';
import { SMALL_GAMES } from '../../study/games/games';
import { positionField } from '../../study/jobs/records';
import { boardOf, stepsOf } from '../../study/notation/line';
import { makeCountText } from '../../study/notation/numbers';
import { printable, unwrap } from '../../study/notation/parsed';
import { countSchema } from '../../study/notation/schemas';
import type { Entry } from '../../study/reader/records';
import {
  chosenGame,
  addGameOptions,
  type GameFlags,
  INPUT_HELP,
  readEntries,
  readPositions,
} from '../io/input';
import {
  checkOption,
  drained,
  printLine,
  printRecord,
  printTable,
  refusal,
  usageError,
} from '../io/output';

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

export function addPerftCommand(program: Command): void {
  addGameOptions(program.command('perft'))
    .description('count the legal lines of a given length')
    .argument('<input>', INPUT_HELP)
    .requiredOption('--depth <n>', 'the length of the lines, in plies')
    .option('--census', 'small games: count nodes, positions and finished games too', false)
    .option('--json', 'print JSON Lines', false)
    .action(countLeaves);
}

function linesIn(game: Game, depth: number): number {
  if (depth === 0) return 1;
  return movesIn(game).reduce((sum, move) => {
    game.play(move);
    const below = linesIn(game, depth - 1);
    game.undo();
    return sum + below;
  }, 0);
}

/** About a gigabyte. */
const MOST_POSITIONS = 2_000_000;

function printCensus(
  { board }: Position,
  head: { type: string; position: string; depth: number },
  json: boolean,
): void {
  if (!board) throw usageError(`--census is for ${SMALL_GAMES.join(', ')}.`);
  const census = withinLimit(() => board.census(head.depth, MOST_POSITIONS));
  if (!census)
    throw refusal(`A census takes up to ${makeCountText(MOST_POSITIONS)} positions at a ply.`);
  const counts = { ...census, upToSymmetry: census.upToSymmetry() };
  const { games } = census;
  if (json) printRecord({ ...head, ...counts });
  else {
    const rows = [
      [`Lines of ${pliesText(head.depth)}`, counts.leaves],
      ['Positions that they end in', counts.positions],
      ['Nodes, with the root', counts.nodes],
      ['Positions among them', counts.allPositions],
      ['Finished positions', counts.finished],
      ['Positions up to symmetry', counts.upToSymmetry],
      ['Games won by the first player', games.first],
      ['Games won by the second', games.second],
      ['Games drawn', games.draw],
    ] as const;
    printTable({
      columns: [head.position, 'Count'],
      rows: rows.map(([name, count]) => [name, makeCountText(count)]),
    });
  }
}

async function countLeaves(
  input: string,
  options: GameFlags & { depth: string; census: boolean; json: boolean },
): Promise<void> {
  const depth = checkOption(countSchema('The depth', 0, MAX_DEPTH), options.depth);
  let header = `${'Leaves'.padStart(15)}  Position\n`;
  const game = chosenGame(options);
  for await (const { position } of readPositions(input, options)) {
    const read = unwrap(gameOf({ game }).read(position));
    const fen = read.text;
    if (options.census) {
      printCensus(read, { type: 'perft', position: fen, depth }, options.json);
      continue;
    }
    // Chess has a faster count, which by custom knows no draws.
    const leaves = game ? linesIn(read.open(), depth) : perft(boardOf(position), depth);
    if (options.json)
      printRecord({ type: 'perft', ...positionField({ game, fen }), depth, leaves });
    else printLine(`${header}${makeCountText(leaves).padStart(15)}  ${fen}`);
    header = '';
    // Lets a closed pipe be noticed.
    await setImmediate();
  }
}
