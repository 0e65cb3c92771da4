import type { Analysis } from '../state/use-analysis';
import { NodePanel } from './NodePanel';
import { TreePanel } from './TreePanel';
import { useShownTree } from './use-shown-tree';

/** Apart from the screen, so that a growing tree redraws these two panels alone. */
export function TreePanels({ analysis }: { analysis: Analysis }) {
  const shown = useShownTree(analysis);
  return (
    <>
      <TreePanel analysis={analysis} shown={shown} />
      <NodePanel analysis={analysis} shown={shown} />
    </>
  );
}
