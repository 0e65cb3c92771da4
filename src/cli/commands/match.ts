import { appendFileSync } from 'node:fs';
import type { Command } from 'commander';
import * as v from 'valibot';
import { bestMovesOf } from '../../study/books/book-moves';
import { runResults } from '../../study/experiments/experiments';
import {
  endingText,
  gameRecord,
  makeMatchPgn,
  type NamedGame,
} from '../../study/experiments/match/game-views';
import {
  gameCountSchema,
  match,
  type MatchRun,
  type Opening,
  playedGames,
  withBothColours,
} from '../../study/experiments/match/match';
import { balancedOpenings } from '../../study/experiments/match/openings';
import { matchRecord, standingText } from '../../study/experiments/match/presentation';
import {
  firstPoints,
  matchStanding,
  type Standing,
  testMatch,
} from '../../study/experiments/match/standing';
import { TASK_READERS } from '../../study/experiments/task-readers';
import { boardOf, gameOverReason } from '../../study/notation/line';
import { SIDE_NAMES } from '../../study/notation/names';
import { makeCountText } from '../../study/notation/numbers';
import { numberSchema } from '../../study/notation/schemas';
import { seedSchema } from '../../study/sets/choose-positions';
import { type Sprt, SPRT_BOUND } from '../../study/stats/sprt';
import { addToList } from '../engines/engine-choice';
import { INPUT_HELP, nameOfInput, readEntries } from '../io/input';
import {
  checkOption,
  ExitStatus,
  printLine,
  printRecord,
  refusal,
  reportError,
  tell,
  usageError,
  writeOutput,
} from '../io/output';
import {
  addPlayerOptions,
  type MatchEntrant,
  matchEntrants,
  ORDINALS,
  playerNames,
} from '../runs/player-options';
import { choosePositions } from '../runs/positions';
import { addExportOptions, type ExportOptions, writeExports } from '../runs/present';
import {
  addRunOptions,
  parseJobsAndShard,
  runExperiment,
  type RunOptions,
} from '../runs/run-experiment';
import { readBook } from './book';

const DEFAULT_GAMES = 20;
const SPRT_GAMES = 2000;
const DEFAULT_MS = 100;
export const ADJUDICATE_HELP = 'end a game once both engines agree on its result';

interface MatchOptions extends RunOptions, ExportOptions, Record<string, unknown> {
  games?: string;
  sample?: string;
  seed: string;
  sprt?: string;
  clock?: string;
  adjudicate: boolean;
}

export function addMatchCommand(program: Command): void {
  const command = program
    .command('match')
    .description(
      `play two contestants against each other, each opening with both colours (default: ${DEFAULT_MS} ms a move)`,
    )
    .argument('[input...]', `start positions (default: balanced openings). ${INPUT_HELP}`);
  addPlayerOptions(command)
    .option(
      '--clock <seconds+increment>',
      'play by the clock, as in 10+0.1, in place of a time for each move',
    )
    .option('--games <n>', `an even number (default: two for each position, or ${DEFAULT_GAMES})`)
    .option('--sample <n>', 'play from a random sample of this many positions, as Lab does')
    .option('--seed <n>', 'chooses the sample, or the default openings', '1')
    .option(
      '--sprt <elo0,elo1>',
      `stop once the first is shown to gain ELO1 and not ELO0, or the reverse (with up to ${SPRT_GAMES} games, unless --games says)`,
    )
    .option('--adjudicate', ADJUDICATE_HELP, false)
    .option('--pgn <file>', 'write the games to this file');
  for (const ordinal of ORDINALS)
    command.option(`--${ordinal}-book <file>`, 'its opening book, from plyscope book');
  addRunOptions(addExportOptions(command), '1').action(play);
}

async function play(given: string[], asked: MatchOptions): Promise<void> {
  const options = { jobs: '1', ...asked };
  const clock =
    options.clock === undefined ? undefined : checkOption(clockSchema, options.clock.split('+'));
  const players = matchEntrants(options, clock ? {} : { time: DEFAULT_MS });
  if (clock && players.some(({ contestant }) => contestant.time))
    throw usageError('Give --clock or a time for each move, not both.');
  parseJobsAndShard(options);
  const seed = checkOption(seedSchema, options.seed);
  const games = options.games === undefined ? null : checkOption(gameCountSchema, options.games);

  const bounds =
    options.sprt === undefined ? null : checkOption(boundsSchema, addToList(options.sprt));
  if (bounds && options.shard)
    throw usageError('--sprt needs every game in order, so it takes no --shard.');

  const files = [asked.firstBook, asked.secondBook] as (string | undefined)[];
  const books = files.some(Boolean)
    ? await Promise.all(
        files.map(async (file) => (file ? bestMovesOf(await readBook(file)) : null)),
      )
    : undefined;
  const contestants = players.map(({ contestant }) => contestant);
  const settings = checkOption(match.schemas.settings, { ...options, contestants, books, clock });
  // The balanced openings are too long for a book to have a say.
  const inputs = given.length === 0 && books ? ['set:first-moves'] : given;
  const most = (games ?? (given.length > 0 ? Infinity : bounds ? SPRT_GAMES : DEFAULT_GAMES)) / 2;
  const { name, tasks } = await chooseOpenings(inputs, most, seed, options);
  const plan = { name, settings, tasks: withBothColours(tasks) };
  const labels = ORDINALS.map((ordinal) => `--${ordinal}`);
  const onChange = gamePrinter(players, options);
  const isDecided = bounds
    ? (own: MatchRun) => testMatch(playedGames(own), bounds).accepted !== null
    : undefined;
  const run = await runExperiment(
    { experiment: match, plan, entrants: players, labels, onChange, isDecided },
    options,
  );
  if (!run) return;
  const [names, standing] = [
    playerNames(players, run.header.engines),
    matchStanding(playedGames(run)),
  ];
  if (options.json) printRecord(matchRecord(standing, names));
  else printStanding(standing, names);
  if (bounds) printTest(testMatch(playedGames(run), bounds), options.json);
  await writeExports(runResults(run), options);
}

const BAD_CLOCK = '--clock takes the seconds for the game and perhaps an increment, as in 10+0.1';
const clockSchema = v.pipe(
  v.array(numberSchema(BAD_CLOCK, (seconds) => seconds >= 0 && seconds <= 86_400)),
  v.check((parts) => parts.length <= 2 && parts[0] >= 0.001, `${BAD_CLOCK}.`),
  v.transform(([base, increment = 0]) => ({
    ms: Math.round(1000 * base),
    increment: Math.round(1000 * increment),
  })),
);

const boundsSchema = v.pipe(
  v.array(
    numberSchema(
      'A bound of --sprt must be a rating difference of at most 1,000',
      (elo) => Math.abs(elo) <= 1000,
    ),
  ),
  v.check(
    (bounds) => bounds.length === 2 && bounds[0] < bounds[1],
    '--sprt takes two rating differences, the lower first, as in 0,10.',
  ),
);

function printTest(test: Sprt, json: boolean): void {
  const { elo0, elo1, llr, pairs, accepted } = test;
  const outcome = !accepted
    ? 'No decision'
    : accepted === 'H1'
      ? `Passed: the gain is nearer ${elo1} Elo than ${elo0}`
      : `Failed: the gain is nearer ${elo0} Elo than ${elo1}`;
  if (json) printRecord({ type: 'sprt', ...test, bound: SPRT_BOUND });
  else
    printLine(
      `SPRT after ${2 * pairs} games. ${outcome}. The log-likelihood ratio is ${llr.toFixed(2)}, and ±${SPRT_BOUND.toFixed(2)} decides.`,
    );
}

/** Prints games in their order, however many run at once, and writes each at once to the PGN file. */
function gamePrinter(players: MatchEntrant[], { pgn, json }: MatchOptions) {
  const day = new Date();
  let order: number[] | undefined;
  let [printed, points] = [0, 0];
  return async ({ header, tasks, rows }: MatchRun): Promise<void> => {
    const names = playerNames(players, header.engines);
    const isStart = !order;
    order ??= [...tasks.keys()];
    if (isStart && !json) printLine(`${names[0]} against ${names[1]}\n\n${GAME_COLUMNS}`);
    let text = '';
    while (rows.has(order[printed])) {
      const index = order[printed++];
      const game = { ...tasks.get(index), ...rows.get(index), index, names } as NamedGame;
      points += firstPoints(game);
      if (game.fault) process.exitCode = ExitStatus.Refused;
      if (pgn) text += `${makeMatchPgn(game, day)}\n`;
      if (json) printRecord(gameRecord(game));
      else printGame(game, points, printed);
    }
    if (pgn && isStart) await writeOutput(pgn, text);
    else if (pgn) appendFileSync(pgn, text);
  };
}

async function chooseOpenings(inputs: string[], most: number, seed: number, options: MatchOptions) {
  if (inputs.length === 0) {
    if (options.sample) throw usageError('--sample needs an input to draw from.');
    const openings = balancedOpenings(seed);
    const tasks = Array.from({ length: most }, () => openings.next().value);
    return { name: 'Balanced openings', tasks };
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
  if (openings.length === 0) throw refusal('There is no position to play.');
  if (most < Infinity) tell(`the input has positions for only ${2 * openings.length} games.`);
  return openings;
}

const GAME_COLUMNS = '  Game  First has  Result   Plies    Score  Ending';

/** The first contestant has `points` from the `games` so far. */
function printGame(game: NamedGame, points: number, games: number): void {
  const cells = [
    String(game.index + 1).padStart(6),
    SIDE_NAMES[game.firstSide].padEnd(9),
    game.result.padEnd(7),
    String(game.moves.length).padStart(5),
    `${((100 * points) / games).toFixed(1)}%`.padStart(7),
    endingText(game),
  ];
  printLine(cells.join('  '));
}

function printStanding(standing: Standing, names: string[]): void {
  printLine(['', ...standingText(standing, names[0])].join('\n'));
  standing.conduct.forEach(({ meanMs, longestMs, meanNodes, meanDepth, forfeits }, i) => {
    const time = `${meanMs.toFixed(1)} ms a move (longest ${longestMs.toFixed(0)})`;
    const work = `${makeCountText(Math.round(meanNodes))} nodes, depth ${meanDepth.toFixed(1)}`;
    printLine(`${names[i]}: ${time}, ${work}${forfeits > 0 ? `; ${forfeits} forfeited` : ''}.`);
  });
}
