import { appendFileSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { type MatchGame, playMatch } from '../study/experiments/match/match';
import { makeMatchPgn } from '../study/experiments/match/match-pgn';
import { balancedOpenings } from '../study/experiments/match/openings';
import { standingOf } from '../study/experiments/match/standing';
import { countSchema, parseWith } from '../study/jobs/job';
import { boardOf } from '../study/jobs/job-search';
import type { GamePosition } from '../study/jobs/link-fields';
import { gameOverReason } from '../study/notation/game-end';
import { addContestantOptions, contestantsOf, namesOf } from './contestants';
import { PATIENCE_HELP } from './engine-choice';
import { ExitStatus, Failure, optionValue } from './failure';
import { INPUT_HELP, readEntries } from './input';
import { jsonMatchPrinter, tableMatchPrinter } from './match-output';
import { reportError } from './output';

const DEFAULT_GAMES = 20;

interface MatchOptions extends Record<string, unknown> {
  games?: string;
  seed: string;
  jobs: string;
  pgn?: string;
  adjudicate: boolean;
  json: boolean;
}

export function addMatchCommand(program: Command): void {
  const command = program
    .command('match')
    .description('play two engines against each other, each opening with both colours')
    .argument('[input]', `start positions (default: balanced openings). ${INPUT_HELP}`);
  addContestantOptions(command)
    .option('--games <n>', `an even number (default: two for each position, or ${DEFAULT_GAMES})`)
    .option('--seed <n>', 'chooses the default openings', '1')
    .option('--adjudicate', 'end a game once both engines agree on its result', false)
    .option('--jobs <n>', 'how many games to play at once', '1')
    .option('--patience <ms>', PATIENCE_HELP)
    .option('--pgn <file>', 'write the games to this file')
    .option('--json', 'print JSON Lines', false)
    .action(match);
}

const count = (name: string, text: string, least: number, most: number): number =>
  optionValue(parseWith(countSchema(name, least, most), text));

async function match(input: string | undefined, options: MatchOptions): Promise<void> {
  const contestants = contestantsOf(options);
  const jobs = count('The number of jobs', options.jobs, 1, 256);
  const seed = count('The seed', options.seed, 0, 2 ** 32 - 1);
  const games =
    options.games === undefined ? null : count('The number of games', options.games, 2, 100_000);
  if (games && games % 2 === 1) {
    const message = 'The number of games must be even: each opening is played with both colours.';
    throw new Failure(message, ExitStatus.Usage);
  }

  const names = await namesOf(contestants);
  const openings =
    input === undefined
      ? defaultOpenings(seed, (games ?? DEFAULT_GAMES) / 2)
      : await readOpenings(input, (games ?? Infinity) / 2, options.json);
  const save = options.pgn === undefined ? null : pgnWriter(options.pgn, names);
  const printer = options.json ? jsonMatchPrinter(names) : tableMatchPrinter(names);
  const plan = { contestants, openings, jobs, adjudicated: options.adjudicate };
  const played = await playMatch(plan, (game) => {
    if (game.fault) process.exitCode = ExitStatus.Refused;
    save?.(game);
    printer.game(game);
  });
  printer.standing(standingOf(played));
}

function defaultOpenings(seed: number, length: number): GamePosition[] {
  const openings = balancedOpenings(seed);
  return Array.from({ length }, () => openings.next().value);
}

async function readOpenings(input: string, most: number, json: boolean): Promise<GamePosition[]> {
  const openings: GamePosition[] = [];
  for await (const { start, moves, ply, line } of readEntries(input, json)) {
    const opening = { fen: start, moves: moves.slice(0, ply) };
    if (gameOverReason(boardOf(opening))) reportError(line, 'The game is already over.', json);
    else if (openings.push(opening) === most) return openings;
  }
  if (openings.length === 0) throw new Failure('There is no position to play.', ExitStatus.Refused);
  if (most < Infinity)
    console.error(`plyscope: the input has positions for only ${2 * openings.length} games.`);
  return openings;
}

/** Each game is written as it ends, so that an interrupted match leaves a whole file. */
function pgnWriter(file: string, names: string[]): (game: MatchGame) => void {
  const date = new Date().toISOString().slice(0, 10).replaceAll('-', '.');
  try {
    writeFileSync(file, '');
  } catch (error) {
    throw new Failure(`Cannot write ${file}: ${(error as Error).message}.`, ExitStatus.Refused);
  }
  return (game) => appendFileSync(file, `${makeMatchPgn(game, names, date)}\n`);
}
