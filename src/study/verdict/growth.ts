/**
 * How many times larger each depth's tree is than the last, given the nodes of each depth alone.
 * It is the mean over two plies where it can be, because alpha-beta's growth alternates.
 */
export function branchingFactors(nodesByDepth: readonly number[]): (number | null)[] {
  return nodesByDepth.map((nodes, index) => {
    const plies = Math.min(2, index);
    return plies === 0 ? null : (nodes / nodesByDepth[index - plies]) ** (1 / plies);
  });
}
