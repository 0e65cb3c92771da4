import type { Command } from 'commander';
import { type FortressBatch, FortressRun } from '../../study/fortress/fortress-run';
import { THRESHOLDS, thresholdsSchema } from '../../study/fortress/thresholds';
import { USUAL_EVALUATION } from '../../study/jobs/engines';
import { prepareEvaluation } from '../../study/jobs/evaluations';
import { parseSettings } from '../../study/jobs/job';
import { printable } from '../../study/notation/parsed';
import { parseWith } from '../../study/notation/schemas';
import { makePawnsText, makeScoreText } from '../../study/notation/score';
import type { Entry } from '../../study/reader/records';
import { EVALUATION_HELP } from '../engines/engine-choice';
import { INPUT_HELP, readEntries } from '../io/input';
import { optionValue, printLine, printRecord, printTable } from '../io/output';
import { finish, RESOURCES } from '../io/tables';

const DEFAULT_MS = 5000;

interface Options {
  time?: string;
  nodes?: string;
  everyMove: boolean;
  json: boolean;
}

export function addThresholdOptions(command: Command): Command {
  for (const [id, { name, purpose, usual }] of Object.entries(THRESHOLDS))
    command.option(`--${id} <n>`, `${name}. ${purpose} (default: ${usual})`);
  return command;
}

export function addFortressCommand(program: Command): void {
  const command = program
    .command('fortress')
    .description('say whether the better side can make progress')
    .argument('<input>', INPUT_HELP)
    .option('--time <ms>', `for each position, building tables aside (default: ${DEFAULT_MS})`)
    .option('--nodes <n>', 'for each position, in place of time: the result is then repeatable')
    .option(
      '--every-move',
      'search every legal move, to look for a fortress or to avoid one',
      false,
    );
  addThresholdOptions(command.option('--evaluation <name>', EVALUATION_HELP));
  command.option('--json', 'print JSON Lines', false).action(fortress);
}

function print(
  { fen, id, title }: Entry,
  { judgement, moves, advice, nodes, ms }: FortressBatch,
  json: boolean,
): void {
  if (json) {
    printRecord(
      judgement
        ? { type: 'fortress', fen, ...judgement, nodes, ms, id }
        : { type: 'fortress-moves', fen, advice, moves, nodes, ms, id },
    );
    return;
  }
  printLine(printable(title ? `${title}: ${fen}` : fen));
  printLine(`  ${judgement ? `${judgement.verdict}. ` : ''}${advice}`);
  if (moves.length === 0) return;
  const rows = moves.map(({ san, curve, drift, flat, judgement: own }) => [
    san,
    makeScoreText(curve[curve.length - 1]),
    Math.abs(drift) < 10_000 ? makePawnsText(drift) : '',
    flat ? 'flat' : '',
    own?.verdict ?? '',
  ]);
  printTable({
    columns: ['Move', `Depth ${moves[0].curve.length}`, 'Drift', 'Curve', 'Played out'],
    rows,
  });
}

async function fortress(input: string, options: Options): Promise<void> {
  const settings = optionValue(parseSettings({ evaluation: USUAL_EVALUATION, ...options }));
  const { nodes, time = nodes ? undefined : DEFAULT_MS, evaluation } = settings;
  await prepareEvaluation(evaluation);
  const thresholds = optionValue(parseWith(thresholdsSchema, options));
  const study = options.everyMove ? 'moves' : 'position';
  for await (const entry of readEntries(input, options.json)) {
    const job = {
      fen: entry.start,
      moves: entry.moves.slice(0, entry.ply),
      nodes,
      time,
      thresholds,
      evaluation,
      study,
    } as const;
    const run = new FortressRun(job, RESOURCES.clock, RESOURCES.tablebase);
    print(entry, await finish(run), options.json);
  }
}
