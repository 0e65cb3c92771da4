// Bundled and run in the browser by `tree.ts`, with the app's own modules.
import { Recorder } from '../../src/engine/trace/recorder';
import { SearchTree, workOf } from '../../src/engine/trace/search-tree';
import type { Job } from '../../src/study/jobs/job';
import { JobRun } from '../../src/study/jobs/run';
import { plyRows } from '../../src/web/charts/icicle/layout';
import { alphaBetaLook, nodeNamer } from '../../src/web/charts/icicle/looks';
import { paintScene } from '../../src/web/charts/icicle/paint';
import { composeScene } from '../../src/web/charts/icicle/scene';
import { rangeOf, WHOLE_TREE, zoomed } from '../../src/web/charts/icicle/viewport';
import { LIVE_ROWS } from '../../src/web/workers/limits';
import { namerFor } from '../../src/study/pictures/move-colours';
import { positionOf } from '../../src/study/views/searched-position';

const jobAt = (fen: string, nodes?: number): Job => ({
  fen,
  moves: [],
  pinned: [],
  algorithm: 'alphabeta',
  lines: 3,
  off: [],
  nodes,
});
const clock = (): number => performance.now();
const liveRecorder = new Recorder(LIVE_ROWS);

/** Includes slicing, and copying each batch as it would be to leave a worker. */
function searchTime(fen: string, nodes: number, record: boolean): number {
  const run = new JobRun(jobAt(fen, nodes), { clock }, record ? liveRecorder : undefined);
  const start = clock();
  while (!structuredClone(run.advance({ ms: 10 })).result);
  return clock() - start;
}

function treeWhere(run: JobRun, isLarge: (tree: SearchTree) => boolean): SearchTree {
  const trees = new Map<number, SearchTree>();
  for (;;) {
    for (const { depth, update } of run.advance({ ms: 100 }).trees) {
      const tree = trees.get(depth) ?? new SearchTree();
      trees.set(depth, tree);
      tree.trunk.apply(update);
      if (isLarge(tree)) return tree;
    }
  }
}

/** The first tree of a million nodes, with nothing folded. */
function millionNodeTree(fen: string): SearchTree {
  const run = new JobRun(jobAt(fen), { clock }, new Recorder(1 << 24));
  return treeWhere(run, (tree) => tree.recordedRows >= 1e6);
}

/** The first depth that takes ten million nodes, folded as the page folds it. */
function tenMillionNodeTree(fen: string): SearchTree {
  const run = new JobRun(jobAt(fen), { clock }, new Recorder(LIVE_ROWS));
  return treeWhere(run, (tree) => tree.root !== null && workOf(tree.root) >= 1e7);
}

/** Layout, labels and painting down to the pixels, zooming in from the whole tree. */
async function redrawTimes(fen: string, folded: boolean) {
  const tree = folded ? tenMillionNodeTree(fen) : millionNodeTree(fen);
  const total = tree.root ? workOf(tree.root) : 0;
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const position = positionOf({ fen, moves: [] });
  const look = alphaBetaLook(
    'move',
    namerFor(position, () => '--move-0'),
    nodeNamer(position),
    0,
  );
  const times = [];
  for (
    let frame = 0, view = WHOLE_TREE;
    frame < 100;
    frame++, view = zoomed(view, total, 1.12, 0.3)
  ) {
    await new Promise(requestAnimationFrame);
    const start = clock();
    paintScene(
      canvas,
      composeScene(
        [tree],
        { width: 1000, height: 320, range: rangeOf(view, total), top: 1, rows: plyRows(320) },
        look,
      ),
    );
    canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
    times.push(clock() - start);
  }
  return { nodes: total, times };
}

const probe = { searchTime, redrawTimes };
Object.assign(globalThis, { probe });
export type ProbeScope = typeof globalThis & { probe: typeof probe };
