// The tree of Analyse's own search, whose zoom and chosen node are part of the link.
import { hasDepths } from '../../../../engine/search/algorithms';
import { makeCountText } from '../../../../study/notation/numbers';
import { ENDING_SHADE, NODE_KINDS } from '../../../charts/icicle/looks';
import { PanelToggle } from '../Extra';
import { hold, showNode } from '../state/actions';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';
import { changeView } from '../state/view';
import { LegendKey, type TreeProps, TreeViewer } from './TreeViewer';

/** The node's panel narrows the tree, so it waits for the rest of a double click. */
const DOUBLE_CLICK_MS = 350;

export function TreeExplorer({ analysis, actions, ...props }: TreeProps & { analysis: Analysis }) {
  const { explored } = props;
  const unit = hasDepths(analysis.job.algorithm) ? 'depth' : 'step';
  return (
    <TreeViewer
      {...props}
      title={`Search tree${explored ? ` at ${unit} ${makeCountText(explored.depth)}` : ''}`}
      caption={analysis.caption}
      zoom={useAnalyse((state) => state.view.zoom)}
      onZoom={(zoom) => changeView({ zoom })}
      // The tree must not be replaced meanwhile.
      onLookInto={() => explored && hold(explored.depth)}
      onChosen={(by) => (by === 'key' ? showNode() : setTimeout(showNode, DOUBLE_CLICK_MS))}
      actions={
        <>
          {actions}
          <PanelToggle panel="node">Node</PanelToggle>
        </>
      }
    />
  );
}

export function DatabaseKey() {
  const used = useAnalyse(({ job }) => job.databases);
  const { colour } = NODE_KINDS.database;
  return (
    used && <LegendKey name="database hit" term="database" colour={colour} opacity={ENDING_SHADE} />
  );
}
