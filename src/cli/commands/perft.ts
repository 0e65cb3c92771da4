import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { perft } from '../../engine/chess/movegen';
import { withinLimit } from '../../engine/game/effort';
import { type Game, movesIn } from '../../engine/game/game';
import { MAX_DEPTH } from '../../engine/search/core/definition';
import { pliesText } from '../../engine/textbook/story';
import { gameOf } from '../../study/games/all-games';
import type { Position } from '../../study/games/game';
import { SMALL_GAMES } from '../../study/games/games';
import { positionField } from '../../study/jobs/records';
import { boardOf, type GamePosition } from '../../study/notation/line';
import { makeCountText } from '../../study/notation/numbers';
import { unwrap } from '../../study/notation/parsed';
import { countSchema } from '../../study/notation/schemas';
import type { EngineSetup } from '../../study/uci/client';
import { EngineFault } from '../../study/uci/conversation';
import { divide, findMiscount, PerftEngine, USUAL_PERFT } from '../../study/uci/perft';
import { PATIENCE_HELP, setupOf } from '../engines/engine-choice';
import { addGameOptions, chosenGame, type GameFlags, INPUT_HELP, readPositions } from '../io/input';
import {
  checkOption,
  ExitStatus,
  printLine,
  printRecord,
  printTable,
  refusal,
  reportError,
  usageError,
} from '../io/output';

interface Flags extends GameFlags {
  depth: string;
  census: boolean;
  divide: boolean;
  engine?: string;
  command?: string;
  patience?: string;
  json: boolean;
}

export function addPerftCommand(program: Command): void {
  addGameOptions(program.command('perft'))
    .description('count the legal lines of a given length')
    .argument('<input>', INPUT_HELP)
    .requiredOption('--depth <n>', 'the length of the lines, in plies')
    .option('--census', 'small games: count nodes, positions and finished games too', false)
    .option('--divide', 'count the lines of each first move too', false)
    .option('--engine <engine>', 'find the first position in which this engine counts otherwise')
    .option('--command <words>', `what asks the engine, before the depth (default: ${USUAL_PERFT})`)
    .option('--patience <ms>', PATIENCE_HELP)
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

function divideGame(position: Position, depth: number): Map<string, number> {
  const game = position.open();
  return new Map(
    movesIn(game).map((move) => {
      game.play(move);
      const below = linesIn(game, depth - 1);
      game.undo();
      return [position.writeLine([move])[0], below];
    }),
  );
}

async function compareCounts(
  setup: EngineSetup,
  position: GamePosition,
  depth: number,
  flags: Flags,
) {
  const engine = new PerftEngine(setup, flags.command);
  const found = await findMiscount(engine, position, depth).finally(() => engine.close());
  const { steps, ...miscount } = found;
  if (!miscount.agrees) process.exitCode = ExitStatus.Refused;
  if (flags.json) {
    printRecord({ type: 'miscount', engine: engine.name, ...miscount, steps });
    return;
  }
  for (const { move, leaves, engineLeaves } of steps)
    printLine(
      `After ${move} it counts ${makeCountText(engineLeaves)}, and Plyscope ${makeCountText(leaves)}.`,
    );
  printLine(miscount.sentence);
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

async function countLeaves(input: string, options: Flags): Promise<void> {
  const depth = checkOption(countSchema('The depth', 0, MAX_DEPTH), options.depth);
  let header = `${'Leaves'.padStart(15)}  Position\n`;
  const game = chosenGame(options);
  if ((options.divide || options.engine) && (depth === 0 || options.census))
    throw usageError('--divide and --engine need a depth of at least 1, and no --census.');
  if (options.engine === 'builtin' || (game && options.engine))
    throw usageError('--engine names another chess engine, to compare with the built-in one.');
  const setup = options.engine ? setupOf(options.engine, [], options.patience) : null;
  for await (const { position, line } of readPositions(input, options)) {
    const read = unwrap(gameOf({ game }).read(position));
    const fen = read.text;
    if (options.census) {
      printCensus(read, { type: 'perft', position: fen, depth }, options.json);
      continue;
    }
    // Chess has a faster count, which by custom knows no draws.
    const parts = options.divide && (game ? divideGame(read, depth) : divide(position, depth));
    const count = () => (game ? linesIn(read.open(), depth) : perft(boardOf(position), depth));
    const leaves = parts ? [...parts.values()].reduce((sum, own) => sum + own, 0) : count();
    for (const [move, own] of parts || []) {
      if (options.json)
        printRecord({ type: 'divide', ...positionField({ game, fen }), depth, move, leaves: own });
      else printLine(`${header}${makeCountText(own).padStart(15)}  ${move}`);
      header = '';
    }
    if (options.json)
      printRecord({ type: 'perft', ...positionField({ game, fen }), depth, leaves });
    else printLine(`${header}${makeCountText(leaves).padStart(15)}  ${fen}`);
    header = '';
    if (setup)
      await compareCounts(setup, position, depth, options).catch((error: unknown) => {
        if (!(error instanceof EngineFault)) throw error;
        reportError(line, error.message, options.json);
      });
    // Lets a closed pipe be noticed.
    await setImmediate();
  }
}
