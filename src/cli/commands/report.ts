import { existsSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { experimentNamed } from '../../study/experiments/experiments';
import { parseAnswerTable } from '../../study/experiments/go-deep/answer-table';
import { GROUPING_IDS } from '../../study/experiments/go-deep/drift';
import { goDeep } from '../../study/experiments/go-deep/go-deep';
import { type Dataset, runDataset, SPLIT_IDS } from '../../study/experiments/go-deep/observations';
import { PUBLISHED_IDS } from '../../study/experiments/go-deep/published';
import { estimateRatios } from '../../study/experiments/go-deep/rates';
import {
  goDeepResults,
  type ReportOptions,
  reportOptionsSchema,
} from '../../study/experiments/go-deep/report';
import { ladder, type LadderRun } from '../../study/experiments/ladder/ladder';
import { whyNotComparable } from '../../study/experiments/ladder/presentation';
import { printable } from '../../study/notation/parsed';
import { describeGaps } from '../../study/runs/lab-run';
import { isRunFile, peekHeader } from '../../study/runs/run-file';
import { addOne } from '../engines/engine-choice';
import {
  checkOption,
  printExhibit,
  printLine,
  printRecord,
  refusal,
  tell,
  usageError,
} from '../io/output';
import { addExportOptions, type ExportOptions, present, writeExports } from '../runs/present';
import { mergeFiles, type NamedText, readFiles, refuseFile } from '../runs/run-files';
import { RECAPTURES_HELP } from './experiments';

type Options = ExportOptions & { overlay?: string[] };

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
  if (clash) throw usageError(`${clash} is one of the inputs. Choose another name to write to.`);
}

async function report(names: string[], options: Options): Promise<void> {
  const { json, html, csv, pgn, overlay = [] } = options;
  const settings = checkOption(reportOptionsSchema, options);
  refuseToOverwrite([...names, ...overlay], [html, csv, pgn]);
  const [files, overlays] = [
    await readFiles([...new Set(names)], json),
    await readFiles(overlay, json),
  ];
  const id = files.map(({ text }) => peekHeader(text)).find((header) => header.ok)
    ?.value.experiment;
  const experiment = experimentNamed(id ?? '');
  if (!experiment || id === goDeep.id) return reportGoDeep(files, overlays, settings, options);
  const run = mergeFiles(files, experiment, json);
  if (run) describeGaps(run, experiment.units).forEach(tell);
  const other = run && id === ladder.id ? mergeFiles(overlays, goDeep, json) : null;
  const mismatch = other && whyNotComparable(run as LadderRun, other);
  if (mismatch) throw refusal(mismatch);
  const dataset = other && runDataset(other);
  const beside = dataset && { dataset, ratios: estimateRatios(dataset, settings.seed) };
  return present(run, { ...options, beside });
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

function readDataset(files: NamedText[], json: boolean) {
  if (!files.some(({ text }) => isRunFile(text))) {
    const dataset = readTables(files, json);
    return dataset && { dataset, gaps: [] };
  }
  const run = mergeFiles(files, goDeep, json);
  return run && { dataset: runDataset(run), gaps: describeGaps(run, goDeep.units) };
}

async function reportGoDeep(
  files: NamedText[],
  overlays: NamedText[],
  settings: ReportOptions,
  options: ExportOptions,
): Promise<void> {
  const { json } = options;
  const read = readDataset(files, json);
  if (!read) return;
  const { dataset, gaps } = read;
  const others = overlays.flatMap((file) => readDataset([file], json)?.dataset ?? []);
  gaps.forEach(tell);
  const results = goDeepResults([dataset, ...others], gaps, settings);
  await writeExports(results, options);
  if (json) results.records().forEach(printRecord);
  else {
    for (const fact of results.facts) printLine(printable(fact));
    results.exhibits().forEach(printExhibit);
  }
}
