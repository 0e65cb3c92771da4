import { type Command, Option } from 'commander';
import { ALGORITHMS, hasDepths } from '../../engine/search/algorithms';
import { FortressRun } from '../../study/fortress/fortress-run';
import { USUAL_THRESHOLDS } from '../../study/fortress/thresholds';
import type { Position } from '../../study/games/game';
import { ENGINE_NAMES } from '../../study/jobs/engines';
import { nested } from '../../study/jobs/flat-proof';
import { hasThreads, type Job } from '../../study/jobs/job';
import { depthRecord, positionField, resultRecord } from '../../study/jobs/records';
import { candidatesOf, type DepthReport, type Result } from '../../study/jobs/reports';
import { positionIn } from '../../study/jobs/run';
import { makeCountText, makeDurationText } from '../../study/notation/numbers';
import { printable } from '../../study/notation/parsed';
import { makeScoreText } from '../../study/notation/score';
import { whyTooLarge } from '../../study/reader/text';
import { traceWriter } from '../../study/traces/write-trace';
import { conclusionOf } from '../../study/verdict/conclusion';
import { giveVerdict, playOutWanted, type Verdict } from '../../study/verdict/verdict';
import type { ListedPosition } from '../io/input';
import { printLine, printRecord, refusal, usageError, writeOutput } from '../io/output';
import { finish, RESOURCES } from '../io/tables';
import {
  addSearchOptions,
  type SearchFlags,
  searchEach,
  type SearchPrinter,
} from './search-options';

interface AnalyseFlags extends SearchFlags {
  proof: boolean;
  verdict: boolean;
  trace?: string;
}

export function addAnalyseCommand(program: Command): void {
  const command = program
    .command('analyse')
    .alias('analyze')
    .description('search each position, and print how the answer develops');
  addSearchOptions(command)
    .addOption(
      new Option('--infinite', 'search until interrupted')
        .default(false)
        .conflicts(['depth', 'nodes', 'time']),
    )
    .option('--verdict', 'say who stands better, and how far to trust it', false)
    .option('--proof', 'proof searches, with --json: print the whole proof', false)
    .option('--trace <file>', 'write every node of the search, as `plyscope trace` reads it')
    .action(analyse);
}

async function analyse(input: string, flags: AnalyseFlags): Promise<void> {
  let trace = '';
  const addToTrace = (line: string): void => {
    if (whyTooLarge((trace += line).length))
      throw refusal('The trace would be too large to open. Search less deeply.');
  };
  await searchEach(input, flags, (settings) => {
    const { game, algorithm } = settings;
    if (game && flags.verdict) throw usageError('--verdict is for chess alone.');
    const isTraceable = hasDepths(algorithm) && !ALGORITHMS[algorithm].isForChance;
    if (flags.trace && (!isTraceable || flags.engine !== 'builtin' || hasThreads(settings)))
      throw usageError(
        '--trace needs a built-in search that goes depth by depth, on one thread and without chance.',
      );
    return (job, entry) => {
      const printer = flags.json ? jsonPrinter(job, entry, flags.proof) : tablePrinter(job, entry);
      const depths: DepthReport[] = [];
      return {
        tracer: flags.trace ? traceWriter(job, addToTrace) : undefined,
        progress(batch) {
          printer.progress(batch);
          depths.push(...batch.depths);
        },
        async result(result) {
          printer.result(result);
          const verdict = flags.verdict && (await verdictOn(job, depths, result));
          if (!flags.json) printLine(verdict ? `${verdict.badge}. ${verdict.sentence}\n` : '');
          else if (verdict)
            printRecord({ type: 'verdict', fen: result.fen, ...verdict, id: entry.id });
        },
      };
    };
  });
  if (flags.trace && trace) await writeOutput(flags.trace, trace);
}

async function verdictOn(job: Job, depths: DepthReport[], result: Result): Promise<Verdict> {
  const evidence = { job, depths, answer: result, thresholds: USUAL_THRESHOLDS };
  const wanted = playOutWanted(evidence);
  const played =
    wanted && (await finish(new FortressRun(wanted, RESOURCES.clock, RESOURCES.tablebase)));
  return giveVerdict({ ...evidence, judgement: played?.judgement });
}

function jsonPrinter(job: Job, { id }: ListedPosition, withProof: boolean): SearchPrinter {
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
function tablePrinter(job: Job, { title }: ListedPosition): SearchPrinter {
  const position = positionIn(job);
  printLine(`${position.text}  ${printable(title)}`.trimEnd());
  return {
    // A tree's values are no pawns, and its result says all.
    progress: position.tree
      ? () => undefined
      : hasDepths(job.algorithm)
        ? depthPrinter(position, job)
        : momentPrinter(position),
    result(result) {
      const line = hasDepths(job.algorithm) ? '' : position.spell(result.line).text;
      const engine = result.engine === ENGINE_NAMES.builtin ? '' : `${result.engine}: `;
      printLine(`${engine}${conclusionOf(result)}${line && `\n${line}`}`);
    },
  };
}

function depthPrinter(position: Position, job: Job): SearchPrinter['progress'] {
  let headed = false;
  return ({ depths }) => {
    for (const report of depths) {
      if (!headed) printRow(['Depth', 'Score', 'Nodes', 'Time'], 'Line');
      headed = true;
      printDepth(position, job, report);
    }
  };
}

function printDepth(position: Position, { lines, pinned }: Job, report: DepthReport): void {
  const { depth, nodes, ms } = report;
  candidatesOf(report, lines, pinned).forEach(({ score, line }, rank) => {
    const cost = rank === 0 ? [makeCountText(nodes), makeDurationText(ms)] : ['', ''];
    const cells = [rank === 0 ? String(depth) : '', makeScoreText(score), ...cost];
    printRow(cells, position.spell(line).text);
  });
}

/** A row each time the effort has doubled. */
function momentPrinter(position: Position): SearchPrinter['progress'] {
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
