import { existsSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { presentationNamed } from '../../study/experiments/experiments';
import { answerTable, parseAnswerTable } from '../../study/experiments/go-deep/answer-table';
import { driftFigures, driftOf, GROUPING_IDS } from '../../study/experiments/go-deep/drift';
import { goDeep } from '../../study/experiments/go-deep/go-deep';
import { modelFigures, ratioFigure } from '../../study/experiments/go-deep/model-figures';
import { type Dataset, datasetOf, SPLIT_IDS } from '../../study/experiments/go-deep/observations';
import { PUBLISHED_IDS } from '../../study/experiments/go-deep/published';
import { curvesOf, exclusionTable, rateTable } from '../../study/experiments/go-deep/rate-figures';
import { bootstrapRatios, transitionsOf } from '../../study/experiments/go-deep/rates';
import {
  factsOf,
  goDeepRecords,
  goDeepReport,
  type ReportOptions,
  reportOptionsSchema,
} from '../../study/experiments/go-deep/report';
import { ladder, type LadderRun } from '../../study/experiments/ladder/ladder';
import {
  type Beside,
  ladderPresentation,
  whyNotComparable,
} from '../../study/experiments/ladder/presentation';
import { masterMoves } from '../../study/experiments/master-moves/master-moves';
import { masterPresentation } from '../../study/experiments/master-moves/presentation';
import { makeCsv } from '../../study/notation/csv';
import { printable } from '../../study/notation/parsed';
import { parseWith } from '../../study/notation/schemas';
import { gapsOf } from '../../study/runs/lab-run';
import { isRunFile, peekHeader } from '../../study/runs/run-file';
import { addOne } from '../engines/engine-choice';
import {
  ExitStatus,
  Failure,
  optionValue,
  printExhibit,
  printLine,
  printRecord,
  tell,
  writeOutput,
} from '../io/output';
import { addExportOptions, type ExportOptions, present, writeReport } from '../runs/present';
import { mergeFiles, type NamedText, readFiles, refuseFile } from '../runs/run-files';
import { RECAPTURES_HELP } from './experiments';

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

const MOST_FAULTS = 20;

/** Several tables are one dataset, each with positions of its own. */
function readTables(files: NamedText[], json: boolean): Dataset | null {
  const datasets = files.flatMap(({ name, text }) => {
    const read = parseAnswerTable(text, basename(name));
    if (!read.ok) {
      refuseFile(name, read.message, json);
      return [];
    }
    const { dataset, faults, remarks } = read.value;
    for (const { line, message } of faults.slice(0, MOST_FAULTS))
      refuseFile(name, message, json, line);
    if (faults.length > MOST_FAULTS)
      tell(`${name}: ${faults.length - MOST_FAULTS} more rows were refused.`);
    for (const remark of remarks) tell(`${name}: ${remark}`);
    return [dataset];
  });
  if (datasets.length < 2) return datasets.at(0) ?? null;
  return {
    name: datasets.map(({ name }) => name).join(' + '),
    searchedBy: `${datasets.length} tables`,
    depth: Math.max(...datasets.map(({ depth }) => depth)),
    observations: datasets.flatMap(({ observations }) => observations),
  };
}

function readDataset(
  files: NamedText[],
  json: boolean,
): { dataset: Dataset; gaps: string[] } | null {
  if (!files.some(({ text }) => isRunFile(text))) {
    const dataset = readTables(files, json);
    return dataset && { dataset, gaps: [] };
  }
  const run = mergeFiles(files, goDeep, json);
  return run && { dataset: datasetOf(run), gaps: gapsOf(run, goDeep.units) };
}

function printResults(datasets: Dataset[], { split, group, shallow, seed }: ReportOptions): void {
  const [dataset] = datasets;
  const curves = curvesOf(datasets, split);
  const ratios = bootstrapRatios(transitionsOf(dataset.observations, dataset.depth), seed);
  const others = [
    ...modelFigures(curvesOf([dataset], 'none')[0]),
    ...driftFigures(dataset, driftOf(dataset, group, shallow)),
  ];
  for (const fact of datasets.flatMap(factsOf)) printLine(printable(fact));
  [
    rateTable(curves),
    exclusionTable(curves),
    ratioFigure(dataset, ratios, seed),
    ...others.filter((exhibit) => 'table' in exhibit),
  ].forEach(printExhibit);
}

async function reportGoDeep(
  files: NamedText[],
  overlays: NamedText[],
  settings: ReportOptions,
  { json, html, csv }: ExportOptions,
): Promise<void> {
  const read = readDataset(files, json);
  if (!read) return;
  const { dataset, gaps } = read;
  const datasets = [
    dataset,
    ...overlays.flatMap((file) => readDataset([file], json)?.dataset ?? []),
  ];
  gaps.forEach(tell);
  if (csv) await writeOutput(csv, makeCsv(answerTable(dataset)));
  if (html) await writeReport(html, goDeepReport(datasets, gaps, settings));
  if (json) goDeepRecords(dataset, settings).forEach(printRecord);
  else printResults(datasets, settings);
}
