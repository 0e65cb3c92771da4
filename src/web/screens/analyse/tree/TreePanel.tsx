import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import { type KeyboardEvent, useMemo, useState } from 'react';
import { isFolded, type TreeNode, workOf } from '../../../../engine/trace/search-tree';
import { makeCountText, makeShortCountText } from '../../../../study/notation/quantities';
import { ENDING_NAMES, endingOf, scoreTextOf } from '../../../../study/verdict/node-account';
import { type Gesture, Icicle } from '../../../charts/icicle/Icicle';
import type { Cell } from '../../../charts/icicle/layout';
import { sceneAsSvg } from '../../../charts/icicle/paint';
import { composeScene, rowsIn } from '../../../charts/icicle/scene';
import {
  focusedOn,
  rangeOf,
  scrolled,
  transformed,
  type Viewport,
  WHOLE_TREE,
  zoomed,
} from '../../../charts/icicle/viewport';
import { useTheme } from '../../../storage/theme';
import { ExportMenu } from '../../../ui/ExportMenu';
import { IconButton } from '../../../ui/IconButton';
import { Panel } from '../../../ui/Panel';
import { Term } from '../../../ui/Term';
import { useSize } from '../../../ui/use-size';
import { select } from '../state/actions';
import { openFolded } from '../state/replay';
import { type Analysis, captionOf } from '../state/use-analysis';
import { type Colouring, lookOf } from './look';
import { treeTable } from './tree-table';
import { TreeLegend } from './TreeLegend';
import { type ShownTree, walk } from './use-shown-tree';
import { useViewport } from './use-viewport';
import { type Direction, selectNode } from './walk';

const PANS: Record<Direction, Gesture> = {
  ArrowLeft: { factor: 1, shift: 0.2, plies: 0 },
  ArrowRight: { factor: 1, shift: -0.2, plies: 0 },
  ArrowUp: { factor: 1, shift: 0, plies: -2 },
  ArrowDown: { factor: 1, shift: 0, plies: 2 },
};

export function TreePanel({ analysis, shown }: { analysis: Analysis; shown: ShownTree | null }) {
  const { position, colourOf, selection } = analysis;
  const theme = useTheme();
  const [frame, size] = useSize();
  const [colouring, setColouring] = useState<Colouring>('move');
  const [view, setView] = useViewport(shown, size);
  const scene = useMemo(() => {
    if (!shown || size.width === 0) return null;
    return composeScene(
      shown.tree,
      view,
      size,
      lookOf(colouring, colourOf, shown.sanOf, position.side),
      shown.node,
    );
  }, [shown, view, size, colouring, colourOf, position]);
  const total = shown ? workOf(shown.root) : 1;

  /** Holds the depth too, or the next one would snatch the view away. */
  const look = (next: Viewport): void => {
    if (shown && !selection && (next.range || next.top > 1))
      select({ depth: shown.depth, line: [] });
    setView(next);
  };
  const zoomBy = (factor: number): void => {
    const range = rangeOf(view, total);
    const about = shown?.node.parent
      ? (shown.node.serial + workOf(shown.node) / 2 - range.from) / range.size
      : 0.5;
    look(zoomed(view, total, factor, about >= 0 && about <= 1 ? about : 0.5));
  };
  const move = ({ factor, shift, plies }: Gesture): void => {
    const deepest = shown?.root.rows.height[0] ?? 0;
    look(scrolled(transformed(view, total, factor, shift), plies, deepest, rowsIn(size.height)));
  };
  const open = (node: TreeNode): void => {
    look(focusedOn(node, total));
    if (shown && isFolded(node)) void openFolded(shown.depth, node);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (!shown || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in PANS && event.shiftKey) move(PANS[key as Direction]);
    else if (key in PANS) walk(shown, key as Direction);
    else if (key === 'Enter') open(shown.node);
    else if (['+', '=', '-'].includes(key)) zoomBy(key === '-' ? 0.5 : 2);
    else if (key === '0') setView(WHOLE_TREE);
    else return;
    event.preventDefault();
  };

  const describe = ({ kind, node }: Cell): string => {
    if (kind === 'merged') return 'Nodes too narrow to draw. Zoom in to see them.';
    if (kind === 'folded')
      return `${makeCountText(workOf(node) - 1)} nodes folded. Double-click to open.`;
    const work = `${makeCountText(workOf(node))} ${workOf(node) === 1 ? 'node' : 'nodes'}`;
    return `${shown?.sanOf(node) ?? ''} ${scoreTextOf(node, position.side)}\n${ENDING_NAMES[endingOf(node)]}, ${work}`;
  };

  return (
    <Panel
      name="Search tree"
      title={<Term of="tree">Search tree{shown && ` at depth ${shown.depth}`}</Term>}
      note={shown && sizeNote(shown)}
      actions={
        <>
          <select
            aria-label="Colour the tree"
            value={colouring}
            onChange={({ target }) => setColouring(target.value as Colouring)}
          >
            <option value="move">By move</option>
            <option value="ending">By ending</option>
          </select>
          <IconButton icon={ZoomIn} label="Zoom in" disabled={!shown} onClick={() => zoomBy(2)} />
          <IconButton
            icon={ZoomOut}
            label="Zoom out"
            disabled={!view.range}
            onClick={() => zoomBy(0.5)}
          />
          <IconButton
            icon={Maximize2}
            label="Show the whole tree"
            disabled={!view.range && view.top === 1}
            onClick={() => setView(WHOLE_TREE)}
          />
          <ExportMenu
            title="Search tree"
            table={() => treeTable(scene?.cells ?? [], position.side)}
            svg={() =>
              scene &&
              sceneAsSvg(scene, `Search tree at depth ${shown?.depth ?? 0}. ${captionOf(analysis)}`)
            }
          />
        </>
      }
    >
      <div className="chart-frame" ref={frame}>
        {shown && scene && (
          <Icicle
            scene={scene}
            topPly={view.top}
            zoomedIn={view.range !== null}
            theme={theme}
            label={`Tree of depth ${shown.depth}. Arrow keys walk it.`}
            describe={describe}
            onGesture={move}
            onChoose={({ node }) => selectNode(shown.depth, node)}
            onOpen={({ node }) => open(node)}
            onKeyDown={onKeyDown}
          />
        )}
        {position.gameOver && <p className="empty">There is nothing to search.</p>}
      </div>
      <TreeLegend colouring={colouring} />
    </Panel>
  );
}

function sizeNote({ tree, root, complete }: ShownTree): string {
  const nodes = workOf(root) - 1;
  const folded = nodes + 1 - tree.recordedRows;
  const share = folded > 0 ? `, ${Math.min(99, Math.ceil((100 * folded) / nodes))}% folded` : '';
  return `${makeShortCountText(nodes)} nodes${complete ? '' : ' so far'}${share}`;
}
