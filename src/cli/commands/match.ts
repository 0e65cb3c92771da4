import { appendFileSync } from 'node:fs';
import type { Command } from 'commander';
import { bestMovesOf } from '../../study/books/book-moves';
import {
  endingText,
  gameRecord,
  makeMatchPgn,
  makePgnDate,
  type NamedGame,
} from '../../study/experiments/match/game-views';
import {
  gamesOf,
  match,
  type MatchRun,
  type Opening,
  pairingsOf,
} from '../../study/experiments/match/match';
import { balancedOpenings } from '../../study/experiments/match/openings';
import {
  matchPresentation,
  matchRecord,
  standingText,
} from '../../study/experiments/match/presentation';
import {
  type Conduct,
  pointsOf,
  type Standing,
  standingOf,
} from '../../study/experiments/match/standing';
import { TASK_READERS } from '../../study/experiments/task-readers';
import { boardOf, gameOverReason } from '../../study/notation/line';
import { makeCountText } from '../../study/notation/numbers';
import { countSchema, parseWith } from '../../study/notation/schemas';
import { INPUT_HELP, nameOfInput, readEntries } from '../io/input';
import {
  ExitStatus,
  Failure,
  optionValue,
  printLine,
  printRecord,
  reportError,
  writeOutput,
} from '../io/output';
import { addRunOptions, carryOut, parseSharing, type RunOptions } from '../runs/carry-out';
import { choosePositions } from '../runs/positions';
import { addExportOptions, type ExportOptions, exportRun } from '../runs/present';
import { addContestantOptions, namesOfSeats, type Seat, SEATS, seatsOf } from '../runs/seats';
import { readBook } from './book';

const DEFAULT_GAMES = 20;
const DEFAULT_MS = 100;
export const ADJUDICATE_HELP = 'end a game once both engines agree on its result';

interface MatchOptions extends RunOptions, ExportOptions, Record<string, unknown> {
  games?: string;
  sample?: string;
  seed: string;
  adjudicate: boolean;
}

export function addMatchCommand(program: Command): void {
  const command = program
    .command('match')
    .description(
      `play two contestants against each other, each opening with both colours (default: ${DEFAULT_MS} ms a move)`,
    )
    .argument('[input...]', `start positions (default: balanced openings). ${INPUT_HELP}`);
  addContestantOptions(command)
    .option('--games <n>', `an even number (default: two for each position, or ${DEFAULT_GAMES})`)
    .option('--sample <n>', 'play from a random sample of this many positions, as Lab does')
    .option('--seed <n>', 'chooses the sample, or the default openings', '1')
    .option('--adjudicate', ADJUDICATE_HELP, false)
    .option('--pgn <file>', 'write the games to this file');
  for (const seat of SEATS)
    command.option(`--${seat}-book <file>`, 'its opening book, from plyscope book');
  addRunOptions(addExportOptions(command), '1').action(play);
}

const count = (name: string, text: string, least: number, most: number): number =>
  optionValue(parseWith(countSchema(name, least, most), text));

async function play(given: string[], asked: MatchOptions): Promise<void> {
  const options = { jobs: '1', ...asked };
  const seats = seatsOf(options, { time: DEFAULT_MS });
  parseSharing(options);
  const seed = count('The seed', options.seed, 0, 2 ** 32 - 1);
  const games =
    options.games === undefined ? null : count('The number of games', options.games, 2, 100_000);
  if (games && games % 2 === 1) {
    const message = 'The number of games must be even: each opening is played with both colours.';
    throw new Failure(message, ExitStatus.Usage);
  }

  const files = [asked.firstBook, asked.secondBook] as (string | undefined)[];
  const books = files.some(Boolean)
    ? await Promise.all(
        files.map(async (file) => (file ? bestMovesOf(await readBook(file)) : null)),
      )
    : undefined;
  const settings = optionValue(
    parseWith(match.schemas.settings, {
      contestants: seats.map(({ contestant }) => contestant),
      adjudicate: options.adjudicate,
      books,
    }),
  );
  // The balanced openings are too long for a book to have a say.
  const inputs = given.length === 0 && books ? ['set:first-moves'] : given;
  const { name, tasks } = await openingsOf(
    inputs,
    (games ?? (given.length > 0 ? Infinity : DEFAULT_GAMES)) / 2,
    seed,
    options,
  );
  const plan = { name, settings, tasks: pairingsOf(tasks) };
  const teller = gameTeller(seats, options);
  const run = await carryOut(
    {
      experiment: match,
      plan,
      commands: seats.map(({ command }) => command),
      seatNames: SEATS.map((seat) => `--${seat}`),
      onChange: teller.follow,
    },
    options,
  );
  if (!run) return;
  teller.finish(run);
  await exportRun(matchPresentation, run, { ...options, pgn: undefined });
}

/** Prints games in their order, however many run at once, and writes each at once to the PGN file. */
function gameTeller(seats: Seat[], { pgn, json }: MatchOptions) {
  const date = makePgnDate(new Date());
  let begun: { names: string[]; printer: MatchPrinter; untold: number[] } | undefined;
  const follow = async ({ header, tasks, rows }: MatchRun): Promise<void> => {
    const isStart = !begun;
    let text = '';
    if (!begun) {
      const names = namesOfSeats(seats, header.engines);
      begun = {
        names,
        printer: (json ? jsonMatchPrinter : tableMatchPrinter)(names),
        untold: [...tasks.keys()].reverse(),
      };
    }
    for (
      let index = begun.untold.at(-1) ?? -1;
      rows.has(index);
      index = begun.untold.at(-1) ?? -1
    ) {
      const game = {
        ...tasks.get(index),
        ...rows.get(index),
        index,
        names: begun.names,
      } as NamedGame;
      begun.untold.pop();
      if (game.fault) process.exitCode = ExitStatus.Refused;
      if (pgn) text += `${makeMatchPgn(game, date)}\n`;
      begun.printer.game(game);
    }
    if (pgn && isStart) await writeOutput(pgn, text);
    else if (pgn) appendFileSync(pgn, text);
  };
  return { follow, finish: (run: MatchRun) => begun?.printer.standing(standingOf(gamesOf(run))) };
}

async function openingsOf(
  inputs: string[],
  most: number,
  seed: number,
  options: MatchOptions,
): Promise<{ name: string; tasks: Opening[] }> {
  if (inputs.length === 0) {
    if (options.sample)
      throw new Failure('--sample needs an input to draw from.', ExitStatus.Usage);
    const openings = balancedOpenings(seed);
    return {
      name: 'Balanced openings',
      tasks: Array.from({ length: most }, () => openings.next().value),
    };
  }
  if (inputs.length === 1 && options.sample === undefined)
    return {
      name: nameOfInput(inputs[0]),
      tasks: await readOpenings(inputs[0], most, options.json),
    };
  const { name, tasks } = await choosePositions(inputs, options, TASK_READERS.start);
  return { name, tasks: tasks.slice(0, most) };
}

async function readOpenings(input: string, most: number, json: boolean): Promise<Opening[]> {
  const openings: Opening[] = [];
  for await (const { start, moves, ply, line, title } of readEntries(input, json)) {
    const opening = { fen: start, moves: moves.slice(0, ply), id: title || undefined };
    if (gameOverReason(boardOf(opening))) reportError(line, 'The game is already over.', json);
    else if (openings.push(opening) === most) return openings;
  }
  if (openings.length === 0) throw new Failure('There is no position to play.', ExitStatus.Refused);
  if (most < Infinity)
    console.error(`plyscope: the input has positions for only ${2 * openings.length} games.`);
  return openings;
}

export interface MatchPrinter {
  game: (game: NamedGame) => void;
  standing: (standing: Standing) => void;
}

const jsonMatchPrinter = (names: string[]): MatchPrinter => ({
  game: (game) => printRecord(gameRecord(game)),
  standing: (standing) => printRecord(matchRecord(standing, names)),
});

function tableMatchPrinter(names: string[]): MatchPrinter {
  printLine(`${names[0]} against ${names[1]}\n`);
  printLine('  Game  First has  Result   Plies    Score  Ending');
  let [points, games] = [0, 0];
  return {
    game(game) {
      points += pointsOf(game);
      const cells = [
        String(game.index + 1).padStart(6),
        ['White', 'Black'][game.firstSide].padEnd(9),
        game.result.padEnd(7),
        String(game.moves.length).padStart(5),
        `${((100 * points) / ++games).toFixed(1)}%`.padStart(7),
        endingText(game),
      ];
      printLine(cells.join('  '));
    },
    standing(standing) {
      printLine(['', ...standingText(standing, names[0])].join('\n'));
      standing.conduct.forEach((own, seat) => printLine(`${names[seat]}: ${conductText(own)}.`));
    },
  };
}

function conductText({ meanMs, longestMs, meanNodes, meanDepth, forfeits }: Conduct): string {
  const time = `${meanMs.toFixed(1)} ms a move (longest ${longestMs.toFixed(0)})`;
  const work = `${makeCountText(Math.round(meanNodes))} nodes, depth ${meanDepth.toFixed(1)}`;
  return `${time}, ${work}${forfeits > 0 ? `; ${forfeits} forfeited` : ''}`;
}
