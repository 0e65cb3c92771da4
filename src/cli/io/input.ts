import { createReadStream, existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import type { Algorithm } from '../../engine/search/algorithms';
import { GAME_IDS, GAMES } from '../../study/games/all-games';
import type { GameId, Situation } from '../../study/games/games';
import { accept, type Parsed, printable } from '../../study/notation/parsed';
import { describeGame } from '../../study/notation/pgn/game';
import { oneOf } from '../../study/notation/schemas';
import { readPiece } from '../../study/reader/read';
import type { Entry } from '../../study/reader/records';
import { Splitter } from '../../study/reader/split';
import { decode, whyTooLarge } from '../../study/reader/text';
import { parseSetId, type SetId, SETS, setText } from '../../study/sets/sets';
import {
  causeOfFileError,
  checkOption,
  optionValue,
  refusal,
  reportError,
  usageError,
} from './output';

export const INPUT_HELP =
  'FEN, EPD, PGN, moves, CSV, JSON or a link: the text itself, a file, - for standard input, or set:NAME';

const SET_PREFIX = 'set:';
const LOOKS_LIKE_PATH =
  /^(?!https?:)[^\n"[{]*\.(?:pgn|epd|fen|csv|tsv|txt|(?:nd)?jsonl?|zip|gz|zst)$|^[\w./~-]+\.[a-z]{2,4}$/i;

/** The records of INPUT, in order. A refused one is reported in its turn, and skipped. */
export async function* readEntries(input: string, json: boolean): AsyncGenerator<Entry> {
  yield* entriesOf(await readText(input), json);
}

export interface GameFlags {
  game: string;
  size?: string;
}

export function addGameOptions(command: Command): Command {
  const others = GAME_IDS.filter((game) => game !== 'chess');
  const games = others.map((game) => `${game}, whose input is ${GAMES[game].notation}`);
  const sizes = others.flatMap((game) => {
    const own = GAMES[game].sizes;
    return own ? `${game}: ${own.notation} (default: ${own.usual})` : [];
  });
  return command
    .option('--game <name>', ['chess', ...games].join('; '), 'chess')
    .option('--size <size>', `of the board. ${sizes.join('; ')}`);
}

/** Undefined for chess, as in a job. */
export function chosenGame({ game: name, size }: GameFlags): GameId | undefined {
  const game = checkOption(oneOf('game', GAME_IDS), name);
  if (size !== undefined) {
    if (!GAMES[game].sizes) throw usageError(`The board of ${game} has no --size.`);
    optionValue(GAMES[game].read({ fen: 'start', moves: [], size }));
  }
  return game === 'chess' ? undefined : game;
}

export type ListedPosition = Pick<Entry, 'id' | 'title' | 'line'> & {
  position: Situation;
};

/** A tree may run over several lines, so a line starts one only if no bracket is open before it. */
function linesOf(text: string): { fen: string; line: number }[] {
  const lines: { fen: string; line: number }[] = [];
  let open = 0;
  for (const [i, own] of text.split(/\r\n?|\n/).entries()) {
    const signs = own.replace(/"[^"]*"|(^|\s)#.*/g, '');
    if (open > 0) lines[lines.length - 1].fen += `\n${own}`;
    else if (own.trim() && !own.trim().startsWith('#'))
      lines.push({ fen: own.trim(), line: i + 1 });
    open = Math.max(0, open + signs.split(/[([{]/).length - signs.split(/[)\]}]/).length);
  }
  return lines;
}

/** The positions of INPUT. Another game than chess has one on each line, which must suit all the `algorithms`. */
export async function* readPositions(
  input: string,
  flags: GameFlags & { json: boolean },
  algorithms: Algorithm[] = [],
): AsyncGenerator<ListedPosition> {
  const { json, size } = flags;
  const game = chosenGame(flags);
  if (!game) {
    for await (const entry of readEntries(input, json))
      yield { ...entry, position: { fen: entry.start, moves: entry.moves.slice(0, entry.ply) } };
    return;
  }
  // Such a position may look like the name of a file, so it is tried first.
  const read = (fen: string, algorithm?: Algorithm) =>
    GAMES[game].read({ fen, moves: [], size, algorithm });
  const text =
    input === '-' || (!read(input).ok && existsSync(input)) ? await readText(input) : accept(input);
  const lines = text.ok ? linesOf(text.value) : [];
  if (lines.length === 0) reportError(1, text.ok ? 'The input is empty.' : text.message, json);
  for (const { fen, line } of lines) {
    const fault = [undefined, ...algorithms].map((own) => read(fen, own)).find((own) => !own.ok);
    if (fault) reportError(line, fault.message, json);
    else yield { position: { fen, moves: [], size, game }, title: '', line };
  }
}

/** The games of INPUT, numbered as they stand in it. One that cannot be read is named, and skipped. */
export async function readGames(input: string, json: boolean) {
  const text = await readText(input);
  if (!text.ok) reportError(1, text.message, json);
  const pieces = text.ok ? [...new Splitter(text.value).pieces()] : [];
  const games = pieces.filter(({ kind }) => kind !== 'title');
  return (function* () {
    for (const [i, piece] of games.entries()) {
      const reading = readPiece(piece);
      const tag = (name: string) =>
        new RegExp(`\\[${name}\\s+"([^"\\n]{0,100})"`).exec(piece.text)?.[1];
      const { title } = describeGame({ White: tag('White'), Black: tag('Black') });
      const name = `Game ${i + 1}${title && ` (${printable(title)})`} was skipped.`;
      if (!reading.ok) reportError(reading.fault.line, `${name} ${reading.fault.message}`, json);
      else if (reading.entry.moves.length === 0)
        reportError(piece.line, `${name} It has no moves.`, json);
      else {
        for (const warning of reading.entry.warnings) remark(piece.line, warning);
        yield { number: i + 1, total: games.length, entry: reading.entry };
      }
    }
  })();
}

export function* entriesOf(text: Parsed<string>, json: boolean): Generator<Entry> {
  if (!text.ok) {
    reportError(1, text.message, json);
    return;
  }
  for (const piece of new Splitter(text.value).pieces()) {
    if (piece.kind === 'title') {
      remark(piece.line, `skipped as a title: ${printable(piece.text.slice(0, 60))}`);
      continue;
    }
    const reading = readPiece(piece);
    if (!reading.ok) {
      reportError(reading.fault.line, reading.fault.message, json);
      continue;
    }
    for (const warning of reading.entry.warnings) remark(piece.line, warning);
    yield reading.entry;
  }
}

const remark = (line: number, text: string): void =>
  console.error(`plyscope: line ${line}: ${text}`);

const setOf = (input: string): SetId => optionValue(parseSetId(input.slice(SET_PREFIX.length)));

/** What an input is called in a run. */
export function nameOfInput(input: string): string {
  if (input.startsWith(SET_PREFIX)) return SETS[setOf(input)].name;
  return input === '-' ? 'standard input' : existsSync(input) ? basename(input) : 'typed text';
}

export async function readText(input: string): Promise<Parsed<string>> {
  if (input === '-') return readStream(process.stdin);
  if (input.startsWith(SET_PREFIX)) return accept(await setText(setOf(input)));
  if (!existsSync(input)) {
    if (LOOKS_LIKE_PATH.test(input)) throw refusal(`There is no file ${printable(input)}.`);
    return accept(input);
  }
  try {
    return whyTooLarge(statSync(input).size) ?? (await readStream(createReadStream(input)));
  } catch (error) {
    throw refusal(`Cannot read ${input}: ${causeOfFileError(error)}.`);
  }
}

async function readStream(stream: AsyncIterable<Buffer>): Promise<Parsed<string>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    const tooLarge = whyTooLarge((size += chunk.length));
    if (tooLarge) return tooLarge;
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}
