import { DEFAULT_ALGORITHM } from '../../../../engine/search/algorithms';
import { withSearch } from '../../../../study/jobs/job';
import { Panel } from '../../../ui/Panel';
import { changeSettings } from '../state/actions';
import { useAnalyse } from '../state/store';

const switchToBuiltin = (): void =>
  changeSettings(withSearch(useAnalyse.getState().view.settings, DEFAULT_ALGORITHM));

/** In place of the tree and its node, for an engine that reports neither. */
export function NoTreePanels({ engine }: { engine: string }) {
  return (
    <>
      <Panel name="Search tree" area="tree" title="Search tree">
        <div className="empty no-tree">
          <p>
            <b>{engine} has no tree to show.</b>
          </p>
          <p>
            It reports its best lines at each depth, but not the positions that it searched to find
            them.
          </p>
          <button type="button" className="button" onClick={switchToBuiltin}>
            Show Plyscope’s tree
          </button>
        </div>
      </Panel>
      <Panel name="Node" area="node" title="Node">
        <p className="empty no-tree">{engine} gives no tree, so there is no node to inspect.</p>
      </Panel>
    </>
  );
}
