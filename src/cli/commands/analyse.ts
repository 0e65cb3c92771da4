import { type Command, Option } from 'commander';
import {
  ALGORITHM_IDS,
  ALGORITHMS,
  DEFAULT_ALGORITHM,
  hasDepths,
  hasOption,
  type OptionName,
  OPTIONS,
} from '../../engine/search/algorithms';
import type { Position } from '../../study/games/game';
import { ENGINE_NAMES, onlyAlphaBeta } from '../../study/jobs/engines';
import { nested } from '../../study/jobs/flat-proof';
import {
  DEFAULT_NODES,
  hasLimit,
  type Job,
  parseSettings,
  type SearchSettings,
} from '../../study/jobs/job';
import { depthRecord, positionField, resultRecord } from '../../study/jobs/records';
import type { Batch, DepthReport, Result } from '../../study/jobs/reports';
import { JobRun, positionIn } from '../../study/jobs/run';
import { makeCountText, makeDurationText } from '../../study/notation/numbers';
import { printable } from '../../study/notation/parsed';
import { makeScoreText } from '../../study/notation/score';
import { KeptEngine } from '../../study/uci/client';
import { EngineFault } from '../../study/uci/conversation';
import { UciRun } from '../../study/uci/uci-run';
import { conclusionOf } from '../../study/verdict/conclusion';
import {
  addOne,
  addToList,
  DATABASES_HELP,
  ENGINE_HELP,
  PATIENCE_HELP,
  setupOf,
} from '../engines/engine-choice';
import {
  chosenGame,
  gameOption,
  INPUT_HELP,
  type ListedPosition,
  readPositions,
} from '../io/input';
import {
  ExitStatus,
  Failure,
  optionValue,
  printLine,
  printRecord,
  reportError,
} from '../io/output';
import { slicesOf, supplier } from '../io/tables';

interface AnalyseOptions {
  game: string;
  engine: string;
  option?: string[];
  patience?: string;
  infinite: boolean;
  proof: boolean;
  json: boolean;
}

/** Its help names the searches that have it, under each meaning that it has for them. */
function flagFor(name: OptionName): Option {
  const meanings = new Map<string, string[]>();
  for (const id of ALGORITHM_IDS.filter((own) => hasOption(own, name))) {
    const option = ALGORITHMS[id].options[name];
    const usual = 'usual' in option ? ` (default: ${option.usual ?? ''})` : '';
    const meaning = `${option.name}. ${option.purpose}${usual}`;
    meanings.set(meaning, [...(meanings.get(meaning) ?? []), id]);
  }
  const help = [...meanings].map(([meaning, ids]) => `${ids.join(', ')}: ${meaning}`).join('\n');
  const option = OPTIONS[name];
  if (option.kind === 'count') return new Option(`--${name} <n>`, help);
  if (option.kind === 'choice')
    return new Option(`--${name} <${option.noun}>`, `${help} One of ${option.choices.join(', ')}.`);
  const names = Object.keys(option.switches).join(', ');
  return new Option(`--${name} <names>`, `${help} Switch off all, or any of ${names}.`).argParser(
    addToList,
  );
}

export function addAnalyseCommand(program: Command): void {
  const command = program
    .command('analyse')
    .alias('analyze')
    .description('search each position, and print how the answer develops')
    .argument('<input>', INPUT_HELP)
    .addOption(gameOption())
    .option('--algorithm <name>', `${ALGORITHM_IDS.join(', ')} (default: ${DEFAULT_ALGORITHM})`)
    .option('--nodes <n>', `stop after this many nodes (default, with no limit: ${DEFAULT_NODES})`)
    .option('--time <ms>', 'stop after this many milliseconds')
    .addOption(
      new Option('--infinite', 'search until interrupted')
        .default(false)
        .conflicts(['depth', 'nodes', 'time']),
    );
  for (const name of Object.keys(OPTIONS)) command.addOption(flagFor(name as OptionName));
  command
    .addOption(new Option('--databases', DATABASES_HELP).preset('1'))
    .option('--proof', 'proof searches, with --json: print the whole proof', false)
    .option('--engine <engine>', ENGINE_HELP, 'builtin')
    .option('--option <name=value>', 'set a UCI option of another engine; may be repeated', addOne)
    .option('--patience <ms>', PATIENCE_HELP)
    .option('--json', 'print JSON Lines', false)
    .action(analyse);
}

async function analyse(input: string, options: AnalyseOptions): Promise<void> {
  const settings = optionValue(parseSettings({ ...options, engine: undefined }));
  const engine = otherEngine(options, settings);
  const { algorithm } = settings;
  const game = chosenGame(options.game);
  if (game && (engine || settings.databases || settings.off.length > 0))
    throw new Failure('--engine, --databases and --off are for chess alone.', ExitStatus.Usage);
  if (!options.infinite && !hasLimit(settings)) settings.nodes = DEFAULT_NODES;
  if (settings.depth && !hasOption(algorithm, 'depth'))
    console.error(`plyscope: ${algorithm} has no depth, so --depth is ignored.`);

  try {
    for await (const entry of readPositions(input, game, options.json)) {
      const job: Job = { ...settings, ...entry.position, game, pinned: [] };
      const printer = options.json
        ? jsonPrinter(job, entry, options.proof)
        : tablePrinter(job, entry);
      await (engine ? runOnEngine(engine, job, printer) : runJob(job, printer)).catch(
        (error: unknown) => {
          if (!(error instanceof EngineFault)) throw error;
          reportError(entry.line, error.message, options.json);
        },
      );
    }
  } finally {
    engine?.close();
  }
}

/** Null for the built-in engine, which runs in this process. */
function otherEngine(
  options: AnalyseOptions,
  { algorithm, off, databases }: SearchSettings,
): KeptEngine | null {
  const misuse = (message: string) => new Failure(message, ExitStatus.Usage);
  if (options.engine === 'builtin') {
    if (options.option) throw misuse('--option is for another engine. Choose one with --engine.');
    return null;
  }
  if (algorithm !== DEFAULT_ALGORITHM) throw misuse(onlyAlphaBeta(algorithm));
  if (off.length > 0) throw misuse('--off is for the built-in engine. Another takes --option.');
  if (databases) throw misuse('--databases is for the built-in engine.');
  return new KeptEngine(setupOf(options.engine, options.option, options.patience));
}

async function runOnEngine(engine: KeptEngine, job: Job, printer: AnalysisPrinter): Promise<void> {
  const result = await new UciRun(job, await engine.fresh(), printer.progress).search();
  if (result) printer.result(result);
}

async function runJob(job: Job, printer: AnalysisPrinter): Promise<void> {
  const run = new JobRun(job, {
    clock: () => performance.now(),
    tablebase: supplier.tablebase,
  });
  for await (const batch of slicesOf(run)) {
    printer.progress(batch);
    if (!batch.result) continue;
    printer.result(batch.result);
    return;
  }
}

export interface AnalysisPrinter {
  progress: (batch: Batch) => void;
  result: (result: Result) => void;
}

function jsonPrinter(job: Job, { id }: ListedPosition, withProof: boolean): AnalysisPrinter {
  const { text: fen, writeLine } = positionIn(job);
  return {
    progress({ depths, proof }) {
      for (const report of depths) printRecord(depthRecord(report, job));
      if (proof && withProof)
        printRecord({
          type: 'proof',
          ...positionField({ ...job, fen }),
          moves: nested(proof, writeLine),
        });
    },
    result: (result) => printRecord(resultRecord(result, id)),
  };
}

const COLUMN_WIDTHS = [6, 8, 14, 9];

function printRow(cells: string[], line: string): void {
  printLine(`${COLUMN_WIDTHS.map((width, i) => cells[i].padStart(width)).join('')}  ${line}`);
}

/** Prints the position's heading at once. */
function tablePrinter(job: Job, { title }: ListedPosition): AnalysisPrinter {
  const position = positionIn(job);
  printLine(`${position.text}  ${printable(title)}`.trimEnd());
  return {
    progress: hasDepths(job.algorithm)
      ? depthPrinter(position, job.lines)
      : momentPrinter(position),
    result(result) {
      const line = hasDepths(job.algorithm) ? '' : position.spell(result.line).text;
      const engine = result.engine === ENGINE_NAMES.builtin ? '' : `${result.engine}: `;
      printLine(`${engine}${conclusionOf(result)}\n${line && `${line}\n`}`);
    },
  };
}

function depthPrinter(position: Position, lines: number): AnalysisPrinter['progress'] {
  let headed = false;
  return ({ depths }) => {
    for (const report of depths) {
      if (!headed) printRow(['Depth', 'Score', 'Nodes', 'Time'], 'Line');
      headed = true;
      printDepth(position, lines, report);
    }
  };
}

function printDepth(
  position: Position,
  lines: number,
  { depth, moves, nodes, ms }: DepthReport,
): void {
  moves.slice(0, lines).forEach(({ score, line }, rank) => {
    const cost = rank === 0 ? [makeCountText(nodes), makeDurationText(ms)] : ['', ''];
    const cells = [rank === 0 ? String(depth) : '', makeScoreText(score), ...cost];
    printRow(cells, position.spell(line).text);
  });
}

/** A row each time the effort has doubled. */
function momentPrinter(position: Position): AnalysisPrinter['progress'] {
  let printedAt = 0;
  return ({ moments }) => {
    for (const { step, nodes, ms, move, score, numbers } of moments) {
      if (nodes < 2 * printedAt) continue;
      if (printedAt === 0)
        printRow(['Step', 'Score', 'Nodes', 'Time'], numbers ? 'Proof, disproof' : 'Move');
      printedAt = nodes;
      const cells = [
        String(step),
        score ? makeScoreText(score) : '',
        makeCountText(nodes),
        makeDurationText(ms),
      ];
      printRow(
        cells,
        numbers?.join(', ').replace('Infinity', '∞') ?? position.spell(move ? [move] : []).text,
      );
    }
  };
}
