// One position, searched by each column in turn and then refereed: for a report or the command line.
import type { Picture } from '../../engine/search/algorithms';
import { SearchTree } from '../../engine/trace/search-tree';
import { engineOf, type OtherEngine } from '../jobs/engines';
import type { Job, SearchSettings } from '../jobs/job';
import { treeOf } from '../jobs/outline';
import type { Batch, DepthReport, Moment, Result } from '../jobs/reports';
import type { SearchView } from '../jobs/tree-view';
import type { TreeBox } from '../pictures/TreeTops';
import type { KeptEngine } from '../uci/client';
import { UciRun } from '../uci/uci-run';
import { type Comparison, jobsOf } from '../views/comparison';
import { referee, type Ruling } from './referee';
import { columnNames } from './summary';
import { topOf } from './tree-top';

/** All that one search did. */
export interface Course {
  name: string;
  settings: SearchSettings;
  depths: DepthReport[];
  moments: Moment[];
  result: Result;
  /** Its own, at its end. */
  picture?: Picture;
  status?: string;
  /** The positions made at each ply, from ply 1. */
  shape: number[];
  /** Of its stored tree, or of its last completed depth if that was recorded. */
  top: TreeBox[];
}

export interface Compared {
  title: string;
  comparison: Comparison;
  courses: Course[];
  ruling: Ruling | null;
}

export interface Hosts {
  /** Runs a job on the built-in engine to its end, and returns its last view if it has one. */
  search: (job: Job, onBatch: (batch: Batch) => void) => Promise<SearchView | null>;
  /** A copy of another engine, which the host closes. */
  engine: (engine: OtherEngine, options?: Job['options']) => Promise<KeptEngine>;
}

export async function searchCourse(
  job: Job,
  name: string,
  search: Hosts['search'],
): Promise<Course> {
  const batches: Batch[] = [];
  const trees: SearchTree[] = [];
  const keep = (batch: Batch): void => {
    for (const { depth, update } of batch.trees)
      (trees[depth] ??= new SearchTree()).trunk.apply(update);
    batches.push({ ...batch, trees: [] });
  };
  const view = await search(job, keep);
  const { result, shape = [] } = batches.at(-1) ?? {};
  if (!result) throw new Error(`${name} gave no result.`);
  const depths = batches.flatMap((batch) => batch.depths);
  return {
    name,
    settings: job,
    depths,
    moments: batches.flatMap((batch) => batch.moments),
    result,
    picture: view?.picture ?? depths.at(-1)?.picture,
    status: view?.status,
    shape,
    top: topOf(view ? treeOf(view.outline) : trees[result.depth]),
  };
}

export async function compare(
  title: string,
  comparison: Comparison,
  hosts: Hosts,
): Promise<Compared> {
  const names = columnNames(comparison.columns);
  const courses: Course[] = [];
  const search: Hosts['search'] = async (job, onBatch) => {
    const engine = engineOf(job);
    if (engine === 'builtin') return hosts.search(job, onBatch);
    await new UciRun(
      job,
      await (await hosts.engine(engine, job.options)).fresh(),
      onBatch,
    ).search();
    return null;
  };
  for (const [i, job] of jobsOf(comparison).entries())
    courses.push(await searchCourse(job, names[i], search));
  const ruling = await referee(
    await hosts.engine(comparison.referee ?? 'stockfish'),
    comparison,
    courses.map(({ result }) => result),
  );
  return {
    title,
    comparison,
    courses,
    ruling: ruling && { ...ruling, engine: comparison.referee },
  };
}
