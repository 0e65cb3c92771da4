import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { lookUpIfHeld } from '../../study/endgames/look-up';
import { ENGINE_NAMES, USUAL_EVALUATION } from '../../study/jobs/engines';
import { settingsSchema } from '../../study/jobs/job';
import { boardOf, stepsOf } from '../../study/notation/line';
import { SIDE_IDS } from '../../study/notation/names';
import { printable } from '../../study/notation/parsed';
import { describeGame, gameOfLine, playedMoves } from '../../study/notation/pgn/game';
import { countSchema } from '../../study/notation/schemas';
import { makeReviewPgn } from '../../study/review/annotate';
import { judgeMoves, MARKS, tallyOf } from '../../study/review/review';
import { finishReview, REVIEW_NODES, startReview } from '../../study/review/reviewer';
import { mistakesTable, type ReviewedGame, sidesTable } from '../../study/review/tables';
import { depthText, tellStory } from '../../study/review/words';
import { uciSearcher } from '../../study/runs/uci-searcher';
import { KeptEngine } from '../../study/uci/client';
import {
  addOne,
  ENGINE_HELP,
  EVALUATION_HELP,
  PATIENCE_HELP,
  setupOf,
} from '../engines/engine-choice';
import { threadSearcher } from '../engines/searchers';
import { readGames } from '../io/input';
import {
  checkOption,
  drained,
  printLine,
  printRecord,
  printTable,
  progressLine,
  usageError,
  writeOutput,
} from '../io/output';
import { askTables } from '../io/tables';

interface Flags {
  nodes: string;
  evaluation?: string;
  engine: string;
  option?: string[];
  patience?: string;
  jobs?: string;
  pgn?: string;
  html?: string;
  json: boolean;
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('mark the mistakes of each game, and say how deep they lay')
    .argument('<input>', 'PGN, moves or a link: the text itself, a file, or - for standard input')
    .option(
      '--nodes <n>',
      'for each move; a doubtful one gets four times as many',
      `${REVIEW_NODES}`,
    )
    .option('--evaluation <name>', EVALUATION_HELP)
    .option('--engine <engine>', ENGINE_HELP, 'builtin')
    .option('--option <name=value>', 'set an option of a UCI engine; may be repeated', addOne)
    .option('--patience <ms>', PATIENCE_HELP)
    .option('--jobs <n>', 'how many searches to run at once (default: one for each core)')
    .option('--pgn <file>', 'write the games with marks, evaluations and better lines')
    .option('--html <file>', 'write one page with the graphs and the mistakes')
    .option('--json', 'print JSON Lines', false)
    .action(reviewAll);
}

async function reviewAll(input: string, flags: Flags): Promise<void> {
  const nodes = checkOption(countSchema('The node limit', 1), flags.nodes);
  const jobs = checkOption(
    countSchema('The number of jobs', 1, 256),
    flags.jobs ?? availableParallelism(),
  );
  // A skipped game would be lost from it.
  if ([flags.pgn, flags.html].some((file) => file && resolve(file) === resolve(input)))
    throw usageError('The review would overwrite its own input. Name another file.');
  const isBuiltin = flags.engine === 'builtin' && !flags.option;
  if (flags.evaluation && !isBuiltin)
    throw usageError('--evaluation is for the built-in engine, and goes with no --option.');
  const isOurs = flags.engine === 'builtin';
  const evaluation = checkOption(
    settingsSchema.entries.evaluation,
    flags.evaluation ?? (isOurs ? USUAL_EVALUATION : undefined),
  );
  const engines = Array.from(
    { length: isBuiltin ? 0 : jobs },
    () => new KeptEngine(setupOf(flags.engine, flags.option, flags.patience)),
  );
  const searchers = isBuiltin
    ? Array.from({ length: jobs }, threadSearcher)
    : engines.map(uciSearcher);
  const progress = progressLine();
  const all: ReviewedGame[] = [];
  try {
    const games = await readGames(input, flags.json);
    const name = isBuiltin ? ENGINE_NAMES.builtin : (await engines[0].fresh()).name;
    for (const { number, total, entry } of games) {
      const game = entry.game ?? gameOfLine(entry.start, entry.moves);
      const line = { fen: game.start, moves: playedMoves(game) };
      const review = await finishReview(
        startReview(line, { name, isBuiltin: isOurs, evaluation }, nodes),
        searchers,
        {
          isBuiltin,
          tables: (fen) =>
            askTables((tablebase) => lookUpIfHeld(tablebase, boardOf({ fen, moves: [] }))),
          onProgress: ({ fraction }) =>
            progress.show(() => `game ${number} of ${total}: ${Math.floor(100 * fraction)}%`),
        },
      );
      progress.clear();
      const moves = judgeMoves(review, stepsOf(line.fen, line.moves)).filter(
        (move) => move !== null,
      );
      const reviewed = {
        number,
        game,
        review,
        moves,
      };
      (flags.json ? printRecords : printReview)(reviewed);
      if (flags.pgn ?? flags.html) all.push(reviewed);
      await drained();
    }
  } finally {
    for (const searcher of searchers) searcher.close();
    // An engine that fails late in a file must not cost the games before.
    await save(all, flags);
  }
}

async function save(all: ReviewedGame[], { pgn, html }: Flags): Promise<void> {
  if (all.length === 0) return;
  if (pgn) {
    const games = all.map(({ game, moves, review }) => makeReviewPgn(game, moves, review.engine));
    await writeOutput(pgn, games.join('\n'));
  }
  if (!html) return;
  const { makeReviewReport } = await import('../../study/review/report');
  await writeOutput(html, makeReviewReport(all));
}

function printRecords({ number: game, game: { tags }, review, moves }: ReviewedGame): void {
  for (const move of moves) {
    const { ply, fen, step, best, score, loss, losses, mark, seenAt, shownAt, delay } = move;
    const hiddenBy = delay?.cause === 'pruning' ? delay.hiddenBy : [];
    printRecord({
      ...{
        type: 'move',
        game,
        ply,
        fen,
        move: step.uci,
        san: step.san,
        best: best[0],
        score,
        loss,
      },
      ...{ mark: mark?.mark ?? '', depth: losses.length, losses, line: best },
      table: move.table,
      ...(mark && { seenAt, shownAt, hiddenBy, sentence: depthText(move) }),
    });
  }
  const { deciding, remarks } = tellStory(moves, tags.Result);
  const sides = SIDE_IDS.map((id, side) => {
    const { accuracy, counts } = tallyOf(moves, side);
    const marks = Object.fromEntries(MARKS.map(({ plural }, i) => [plural, counts[i]]));
    return [id, { accuracy, ...marks }] as const;
  });
  printRecord({
    ...{ type: 'review', game, title: describeGame(tags).title, engine: review.engine },
    ...Object.fromEntries(sides),
    deciding: deciding?.ply ?? null,
    sentence: remarks.map(({ text }) => text).join(' '),
  });
}

function printReview(reviewed: ReviewedGame): void {
  const { number, game, moves } = reviewed;
  const { title, occasion } = describeGame(game.tags);
  printLine(printable([`Game ${number}`, title, occasion].filter(Boolean).join(', ')));
  for (const { text } of tellStory(moves, game.tags.Result).remarks) printLine(text);
  for (const table of [sidesTable(reviewed), mistakesTable(reviewed)]) {
    printLine();
    if (table.rows.length > 0) printTable(table);
  }
  printLine();
}
