import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { WHITE } from '../../engine/chess/piece';
import { mainLineOf, makeBookPgn, valueText, widthsOf } from '../../study/books/book-moves';
import {
  BOOK_FILE_START,
  bookSettingsSchema,
  ChessBook,
  makeBookHeader,
  makeGrowthLine,
  parseBookFile,
} from '../../study/books/chess-book';
import { BookGrower, describeLearning, lineOfGame } from '../../study/books/grow';
import { parsePosition } from '../../study/notation/epd';
import {
  boardOf,
  gameOverReason,
  makeGameOverText,
  makeLineText,
  stepsOf,
} from '../../study/notation/line';
import { makeCountText } from '../../study/notation/numbers';
import { countSchema } from '../../study/notation/schemas';
import { whiteScore } from '../../study/notation/score';
import { threadSearcher } from '../engines/searchers';
import { readEntries, readText } from '../io/input';
import {
  checkOption,
  optionValue,
  printLine,
  printRecord,
  refusal,
  tell,
  usageError,
  writeOutput,
} from '../io/output';
import { AppendFile } from '../runs/append-file';
import { parseJobsAndShard, progressMeter } from '../runs/run-experiment';

interface Options {
  size?: string;
  fen?: string;
  learn?: string;
  pgn?: string;
  jobs?: string;
  json: boolean;
}

const USUAL_SIZE = 200;

export function addBookCommand(program: Command): void {
  program
    .command('book')
    .description('build an opening book, or carry on with one')
    .argument('<file>', 'the book, which is saved as it grows')
    .option('--size <n>', `grow until so many positions are expanded (default: ${USUAL_SIZE})`)
    .option('--depth <n>', 'of the search that values each move (default: 5)')
    .option(
      '--omega <x>',
      'plies of depth given up for each centipawn that a reply concedes (default: 0.05)',
    )
    .option('--method <name>', 'drop-out (the default), or buro: only the best line grows')
    .option('--fen <fen>', 'its first position (default: the start)')
    .option('--learn <input>', 'add these games first, each with its result')
    .option('--pgn <file>', 'write the book as one game with variations')
    .option('--jobs <n>', 'how many searches to run at once (default: one for each core)')
    .option('--json', 'print JSON Lines', false)
    .action(grow);
}

export async function readBook(file: string): Promise<ChessBook> {
  if (!existsSync(file)) throw refusal(`There is no file ${file}.`);
  const text = await readText(file);
  const read = text.ok ? parseBookFile(text.value) : text;
  if (!read.ok) throw refusal(`${file}: ${read.message}`);
  return read.value.book;
}

/** Settings that are not given are the file's own. */
function openBook(file: AppendFile, given: Record<string, unknown>): ChessBook {
  const { text, path } = file;
  const asked = checkOption(bookSettingsSchema, given);
  if (file.beginIfNew(BOOK_FILE_START, () => makeBookHeader(asked))) return new ChessBook(asked);
  const read = parseBookFile(text);
  if (!read.ok)
    throw usageError(`Cannot carry on with ${path}. ${read.message} It was left unchanged.`);
  const { book, torn, remarks } = read.value;
  const other = (['fen', 'depth', 'omega', 'method'] as const).find(
    (name) => given[name] !== undefined && asked[name] !== book.settings[name],
  );
  if (other)
    throw usageError(
      `Cannot carry on with ${path}: its ${other} is ${book.settings[other]}, not ${asked[other]}. It was left unchanged.`,
    );
  remarks.forEach(tell);
  file.mend(torn);
  return book;
}

async function learnGames(
  grower: BookGrower,
  book: ChessBook,
  input: string,
  json: boolean,
): Promise<void> {
  const counts = { learnt: 0, known: 0, unusable: 0 };
  for await (const entry of readEntries(input, json)) {
    const line = lineOfGame(book, entry);
    counts[line ? ((await grower.learn(line)) ? 'learnt' : 'known') : 'unusable']++;
  }
  tell(describeLearning(counts));
}

function printBook(book: ChessBook, json: boolean): void {
  const { graph, settings } = book;
  const [line, widths] = [mainLineOf(graph.root), widthsOf(book)];
  if (json) {
    printRecord({
      type: 'book',
      ...settings,
      expanded: graph.inner.length,
      positions: graph.nodes.size,
      score: whiteScore(graph.root.value, WHITE),
      line,
      widths,
    });
    return;
  }
  const board = boardOf({ fen: settings.fen, moves: [] });
  const ending = gameOverReason(board);
  if (ending) {
    printLine(makeGameOverText(ending, board.side));
    return;
  }
  printLine(
    `${makeCountText(graph.inner.length)} positions expanded, of ${makeCountText(graph.nodes.size)}. By ply: ${widths.join(' ')}`,
  );
  printLine(`${valueText(graph.root.value)}  ${makeLineText(stepsOf(settings.fen, line))}`);
}

async function grow(path: string, options: Options): Promise<void> {
  const { learn, pgn, json } = options;
  const size = checkOption(countSchema('The size', 0, 100_000), options.size ?? USUAL_SIZE);
  const fen = options.fen === undefined ? undefined : optionValue(parsePosition(options.fen)).fen;
  if (pgn === path) throw usageError('--pgn must name another file than the book.');
  const searchers = Array.from({ length: parseJobsAndShard(options).jobs }, threadSearcher);
  const file = await AppendFile.open(path);
  try {
    const book = openBook(file, { ...options, fen });
    const meter = progressMeter(size, book.graph.inner.length, 'positions');
    const grower = new BookGrower(book, searchers, (growth) => {
      file.append(makeGrowthLine(growth));
      growth.expanded.forEach(() => meter.count());
    });
    if (learn) await learnGames(grower, book, learn, json);
    const whyShort = await grower.growTo(size);
    meter.clear();
    if (whyShort) tell(whyShort);
    if (pgn) await writeOutput(pgn, makeBookPgn(book));
    printBook(book, json);
  } finally {
    for (const searcher of searchers) searcher.close();
    await file.close();
  }
}
