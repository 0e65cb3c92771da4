import { realpathSync, existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { answerTable, parseAnswerTable } from '../study/experiments/go-deep/answer-table';
import { driftOf, GROUPING_IDS } from '../study/experiments/go-deep/drift';
import { driftFigures } from '../study/experiments/go-deep/figures/drift-figures';
import { modelFigures, ratioFigure } from '../study/experiments/go-deep/figures/model-figures';
import {
  curvesOf,
  exclusionTable,
  rateTable,
} from '../study/experiments/go-deep/figures/rate-figures';
import { goDeep } from '../study/experiments/go-deep/go-deep';
import { type Dataset, datasetOf } from '../study/experiments/go-deep/observations';
import { PUBLISHED_IDS } from '../study/experiments/go-deep/published';
import { bootstrapRatios, transitionsOf } from '../study/experiments/go-deep/ratios';
import {
  factsOf,
  goDeepRecords,
  goDeepReport,
  type ReportOptions,
  reportOptionsSchema,
} from '../study/experiments/go-deep/report';
import { SPLIT_IDS } from '../study/experiments/go-deep/splits';
import { parseWith } from '../study/jobs/job';
import { makeCsv } from '../study/notation/csv';
import { printable } from '../study/notation/parsed';
import { gapsOf } from '../study/runs/lab-run';
import { isRunFile } from '../study/runs/run-file';
import { addOne } from './engine-choice';
import { ExitStatus, Failure, optionValue } from './failure';
import { printExhibit, printLine, printRecord, tell, writeOutput } from './output';
import { mergeFiles, type NamedText, readFiles, refuseFile } from './runs/read-runs';

interface Options {
  html?: string;
  csv?: string;
  overlay?: string[];
  json: boolean;
}

const MOST_FAULTS = 20;

export function addReportCommand(program: Command): void {
  program
    .command('report')
    .description('merge the files of a run, and give its results')
    .argument('<files...>', 'run files, or a CSV of position,depth,move,score')
    .option('--html <file>', 'write every figure and table as one page')
    .option('--csv <file>', 'write the raw rows')
    .option('--split <by>', `${SPLIT_IDS.join(', ')} (default: none)`)
    .option('--group <by>', `group evaluations by ${GROUPING_IDS.join(', ')} (default: deepest)`)
    .option('--shallow <n>', 'the depth of the shallow score (default: 2)')
    .option(
      '--published <curves>',
      `lay over the figures: ${PUBLISHED_IDS.join(', ')} (default: eco)`,
    )
    .option('--overlay <file>', 'lay another run over the rates; may be repeated', addOne)
    .option('--seed <n>', 'of the bootstrap (default: 1)')
    .option('--json', 'print JSON Lines', false)
    .action(report);
}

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

async function report(files: string[], options: Options): Promise<void> {
  const { json, html, csv, overlay = [] } = options;
  const settings = optionValue(parseWith(reportOptionsSchema, options));
  refuseToOverwrite([...files, ...overlay], [html, csv]);
  const read = readDataset(await readFiles([...new Set(files)], json), json);
  if (!read) return;
  const { dataset, gaps } = read;
  const others = (await readFiles(overlay, json)).flatMap(
    (file) => readDataset([file], json)?.dataset ?? [],
  );
  gaps.forEach(tell);
  if (csv) writeOutput(csv, makeCsv(answerTable(dataset)));
  if (html) {
    const { makeHtmlReport } = await import('../study/figures/html-report');
    writeOutput(html, makeHtmlReport(goDeepReport([dataset, ...others], gaps, settings)));
  }
  if (json) goDeepRecords(dataset, settings).forEach(printRecord);
  else printResults([dataset, ...others], settings);
}
