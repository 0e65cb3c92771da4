import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { perft } from '../engine/chess/perft';
import { type Game, movesIn } from '../engine/game/game';
import { MAX_DEPTH } from '../engine/search/core/definition';
import { gameOf } from '../study/games/games';
import { positionField } from '../study/jobs/records';
import { boardOf } from '../study/notation/line';
import { unwrap } from '../study/notation/parsed';
import { makeCountText } from '../study/notation/quantities';
import { countSchema, parseWith } from '../study/notation/schemas';
import { optionValue } from './failure';
import { chosenGame, gameOption, INPUT_HELP, readPositions } from './input';
import { printLine, printRecord } from './output';

export function addPerftCommand(program: Command): void {
  program
    .command('perft')
    .description('count the legal lines of a given length')
    .argument('<input>', INPUT_HELP)
    .addOption(gameOption())
    .requiredOption('--depth <n>', 'the length of the lines, in plies')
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

async function countLeaves(
  input: string,
  options: { game: string; depth: string; json: boolean },
): Promise<void> {
  const depth = optionValue(parseWith(countSchema('The depth', 0, MAX_DEPTH), options.depth));
  let header = `${'Leaves'.padStart(15)}  Position\n`;
  const game = chosenGame(options.game);
  for await (const { position } of readPositions(input, game, options.json)) {
    const read = unwrap(gameOf({ game }).read(position));
    const fen = read.text;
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
