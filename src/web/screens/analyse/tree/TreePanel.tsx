import { useMemo } from 'react';
import { isFolded, workOf } from '../../../../engine/trace/search-tree';
import { makeShortCountText } from '../../../../study/notation/quantities';
import { ENDING_NAMES, endingOf, scoreTextOf } from '../../../../study/verdict/node-account';
import { alphaBetaLook } from '../../../charts/icicle/looks';
import { Term } from '../../../ui/Term';
import { hold } from '../state/actions';
import { openFolded } from '../state/replay';
import { useAnalyse } from '../state/store';
import { type Analysis, captionOf } from '../state/use-analysis';
import { changeView } from '../state/view';
import { treeTable } from './tree-table';
import { type Explored, TreeExplorer } from './TreeExplorer';
import { TreeLegend } from './TreeLegend';
import { type ShownTree, walk } from './use-shown-tree';
import { selectNode } from './walk';

/** The tree of one depth of alpha-beta or minimax. */
export function TreePanel({ analysis, shown }: { analysis: Analysis; shown: ShownTree | null }) {
  const {
    position: { side },
    colourOf,
  } = analysis;
  const colouring = useAnalyse(({ view }) => (view.byEnding ? 'ending' : 'move'));
  const explored = useMemo((): Explored | null => {
    if (!shown) return null;
    const { depth, sanOf } = shown;
    return {
      ...shown,
      look: alphaBetaLook(colouring, colourOf, sanOf, side),
      squeeze: false,
      describe: (node) =>
        `${sanOf(node)} ${scoreTextOf(node, side)}: ${ENDING_NAMES[endingOf(node)]}`,
      table: (cells) => treeTable(cells, side),
      choose: (node) => selectNode(depth, node),
      walk: (direction) => walk(shown, direction),
      unfold: (node) => {
        if (isFolded(node)) void openFolded(depth, node);
      },
      hold: () => hold(depth),
    };
  }, [shown, colouring, colourOf, side]);
  const title = `Search tree${shown ? ` at depth ${shown.depth}` : ''}`;

  return (
    <TreeExplorer
      explored={explored}
      title={<Term of="tree">{title}</Term>}
      note={shown && sizeNote(shown)}
      caption={`${title}. ${captionOf(analysis)}`}
      actions={
        <select
          aria-label="Colour the tree"
          value={colouring}
          onChange={({ target }) => changeView({ byEnding: target.value === 'ending' })}
        >
          <option value="move">By move</option>
          <option value="ending">By ending</option>
        </select>
      }
      legend={<TreeLegend colouring={colouring} />}
    />
  );
}

function sizeNote({ tree, root, complete }: ShownTree): string {
  const nodes = workOf(root) - 1;
  const folded = nodes + 1 - tree.recordedRows;
  const share = folded > 0 ? `, ${Math.min(99, Math.ceil((100 * folded) / nodes))}% folded` : '';
  return `${makeShortCountText(nodes)} nodes${complete ? '' : ' so far'}${share}`;
}
