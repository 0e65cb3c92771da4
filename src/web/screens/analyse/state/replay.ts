// Opens folded parts of a tree.
import { type TreeNode, workOf } from '../../../../engine/trace/search-tree';
import { ReplayDriver, type ReplayProgress } from '../../../workers/replay-driver';
import { causeOf } from '../../../workers/watched-worker';
import { notify, useAnalyse } from './store';

const { getState, setState } = useAnalyse;
let driver: ReplayDriver | null = null;

export async function openFolded(depth: number, node: TreeNode): Promise<void> {
  const { job, depths, trees, replay } = getState();
  const tree = trees.get(depth);
  const { serial } = node;
  if (!tree || (replay?.depth === depth && replay.serial === serial)) return;

  const show = (progress: ReplayProgress): void =>
    setState({ replay: { ...progress, depth, serial } });
  show({ fraction: 0, msLeft: 0 });
  const earlierNodes = depth > 1 ? depths[depth - 2].nodes : 0;
  try {
    driver ??= new ReplayDriver(job);
    const update = await driver.record({ first: earlierNodes + serial, work: workOf(node) }, show);
    if (!update) return;
    trees.graft(tree, serial, update);
    setState(({ treeVersion }) => ({ replay: null, treeVersion: treeVersion + 1 }));
  } catch (error) {
    setState({ replay: null });
    notify('error', `The replay worker died (${causeOf(error)}). Open the part again to retry.`);
  }
}

export function closeReplay(): void {
  driver?.cancel();
  driver = null;
  setState({ replay: null });
}
