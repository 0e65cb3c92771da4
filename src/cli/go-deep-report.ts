import { basename } from 'node:path';
import { answerTable, parseAnswerTable } from '../study/experiments/go-deep/answer-table';
import { driftOf } from '../study/experiments/go-deep/drift';
import { driftFigures } from '../study/experiments/go-deep/drift-figures';
import { goDeep } from '../study/experiments/go-deep/go-deep';
import { modelFigures, ratioFigure } from '../study/experiments/go-deep/model-figures';
import { type Dataset, datasetOf } from '../study/experiments/go-deep/observations';
import { curvesOf, exclusionTable, rateTable } from '../study/experiments/go-deep/rate-figures';
import { bootstrapRatios, transitionsOf } from '../study/experiments/go-deep/rates';
import {
  factsOf,
  goDeepRecords,
  goDeepReport,
  type ReportOptions,
} from '../study/experiments/go-deep/report';
import { makeCsv } from '../study/notation/csv';
import { printable } from '../study/notation/parsed';
import { gapsOf } from '../study/runs/lab-run';
import { isRunFile } from '../study/runs/run-file';
import { printExhibit, printLine, printRecord, tell, writeOutput } from './output';
import { type ExportOptions, writeReport } from './runs/present';
import { mergeFiles, type NamedText, refuseFile } from './runs/read-runs';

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

export async function reportGoDeep(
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
