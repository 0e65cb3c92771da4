import { existsSync, realpathSync } from 'node:fs';
import type { Command } from 'commander';
import { presentationNamed } from '../study/experiments/experiments';
import { GROUPING_IDS } from '../study/experiments/go-deep/drift';
import { goDeep } from '../study/experiments/go-deep/go-deep';
import { datasetOf, SPLIT_IDS } from '../study/experiments/go-deep/observations';
import { PUBLISHED_IDS } from '../study/experiments/go-deep/published';
import { bootstrapRatios, transitionsOf } from '../study/experiments/go-deep/rates';
import { reportOptionsSchema } from '../study/experiments/go-deep/report';
import { ladder, type LadderRun } from '../study/experiments/ladder/ladder';
import {
  type Beside,
  ladderPresentation,
  whyNotComparable,
} from '../study/experiments/ladder/presentation';
import { masterMoves } from '../study/experiments/master-moves/master-moves';
import { masterPresentation } from '../study/experiments/master-moves/presentation';
import { parseWith } from '../study/notation/schemas';
import { gapsOf } from '../study/runs/lab-run';
import { peekHeader } from '../study/runs/run-file';
import { addOne } from './engine-choice';
import { ExitStatus, Failure, optionValue } from './failure';
import { reportGoDeep } from './go-deep-report';
import { RECAPTURES_HELP } from './master-moves';
import { tell } from './output';
import { addExportOptions, type ExportOptions, present } from './runs/present';
import { mergeFiles, type NamedText, readFiles } from './runs/read-runs';

interface Options extends ExportOptions {
  overlay?: string[];
  recaptures: boolean;
}

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description('merge the files of a run of any experiment, and give its results')
    .argument('<files...>', 'run files, or a CSV of position,depth,move,score');
  addExportOptions(command)
    .option('--pgn <file>', 'write its games')
    .option('--no-recaptures', `master-moves: ${RECAPTURES_HELP}`)
    .option('--split <by>', `${SPLIT_IDS.join(', ')} (default: none)`)
    .option('--group <by>', `group evaluations by ${GROUPING_IDS.join(', ')} (default: deepest)`)
    .option('--shallow <n>', 'the depth of the shallow score (default: 2)')
    .option(
      '--published <curves>',
      `lay over the figures: ${PUBLISHED_IDS.join(', ')} (default: eco)`,
    )
    .option(
      '--overlay <file>',
      'lay a go-deep run over the rates, or over a ladder; may be repeated',
      addOne,
    )
    .option('--seed <n>', 'of the bootstrap (default: 1)')
    .option('--json', 'print JSON Lines', false)
    .action(report);
}

function refuseToOverwrite(inputs: string[], outputs: (string | undefined)[]): void {
  const real = (file: string): string => (existsSync(file) ? realpathSync(file) : file);
  const clash = outputs.find(
    (output) => output && inputs.some((input) => real(input) === real(output)),
  );
  if (clash)
    throw new Failure(
      `${clash} is one of the inputs. Choose another name to write to.`,
      ExitStatus.Usage,
    );
}

function besideOf(
  run: LadderRun,
  overlays: NamedText[],
  seed: number,
  json: boolean,
): Beside | null {
  const other = mergeFiles(overlays, goDeep, json);
  if (!other) return null;
  const mismatch = whyNotComparable(run, other);
  if (mismatch) throw new Failure(mismatch, ExitStatus.Refused);
  const dataset = datasetOf(other);
  return {
    dataset,
    ratios: bootstrapRatios(transitionsOf(dataset.observations, dataset.depth), seed),
  };
}

async function report(names: string[], options: Options): Promise<void> {
  const { json, html, csv, pgn, overlay = [] } = options;
  const settings = optionValue(parseWith(reportOptionsSchema, options));
  refuseToOverwrite([...names, ...overlay], [html, csv, pgn]);
  const [files, overlays] = [
    await readFiles([...new Set(names)], json),
    await readFiles(overlay, json),
  ];
  const id = files.map(({ text }) => peekHeader(text)).find((header) => header.ok)
    ?.value.experiment;
  const usual =
    id === masterMoves.id ? masterPresentation(options.recaptures) : presentationNamed(id ?? '');
  if (!usual) return reportGoDeep(files, overlays, settings, options);
  const run = mergeFiles<unknown, unknown, unknown>(files, usual.experiment, json);
  if (run) gapsOf(run, usual.experiment.units).forEach(tell);
  const shown =
    run && id === ladder.id
      ? ladderPresentation(besideOf(run as LadderRun, overlays, settings.seed, json))
      : usual;
  return present<unknown, unknown, unknown>(shown, run, options);
}
