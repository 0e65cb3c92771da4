import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo } from 'react';
import { type TreeNode, workOf } from '../../../../engine/trace/search-tree';
import type { DataTable } from '../../../../study/notation/csv';
import { makeCountText } from '../../../../study/notation/numbers';
import type { Zoom } from '../../../../study/views/analyse-link';
import { type Gesture, Icicle } from '../../../charts/icicle/Icicle';
import { type Cell, plyRows } from '../../../charts/icicle/layout';
import { sceneAsSvg } from '../../../charts/icicle/paint';
import { composeScene, GUTTER } from '../../../charts/icicle/scene';
import {
  focusedOn,
  rangeOf,
  revealing,
  scrolled,
  transformed,
  type Viewport,
  WHOLE_TREE,
  zoomed,
} from '../../../charts/icicle/viewport';
import { useTheme } from '../../../storage/theme';
import { IconButtons } from '../../../ui/buttons';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { Swatch } from '../../../ui/parts';
import type { GlossaryEntry } from '../../../../study/pictures/glossary';
import { Term } from '../../../ui/Term';
import { useSize } from '../../../ui/use-size';
import type { Direction, Explored } from './NodePanel';
import './tree.css';

export interface TreeProps {
  explored: Explored | null;
  term: GlossaryEntry;
  note: ReactNode;
  actions?: ReactNode;
  legend: ReactNode;
}

interface Props extends TreeProps {
  title: string;
  /** For a saved picture. */
  caption: string;
  zoom: Zoom | undefined;
  onZoom: (zoom: Zoom) => void;
  /** Told when the user begins to look into the tree. */
  onLookInto?: () => void;
  /** Told after the user has chosen a node. */
  onChosen?: (by: 'key' | 'pointer') => void;
}

const PANS: Record<Direction, Gesture> = {
  ArrowLeft: { factor: 1, shift: 0.2, plies: 0 },
  ArrowRight: { factor: 1, shift: -0.2, plies: 0 },
  ArrowUp: { factor: 1, shift: 0, plies: -2 },
  ArrowDown: { factor: 1, shift: 0, plies: 2 },
};

/** The tree panel: zoom, pan and walk, by pointer or by keyboard. */
export function TreeViewer(props: Props) {
  const { explored, title, caption, term, note, actions, legend, zoom } = props;
  const theme = useTheme();
  const [frame, size] = useSize();
  const total = explored ? workOf(explored.root) : 1;
  // A node chosen since the user last zoomed is brought into view.
  const view = useMemo(() => {
    const set = zoom ?? WHOLE_TREE;
    return explored && explored.node.serial !== zoom?.node
      ? revealing(set, explored.node, total, size.width - GUTTER, plyRows(size.height).count)
      : set;
  }, [explored, zoom, total, size]);
  const setView = (next: Viewport): void =>
    props.onZoom({ ...next, node: explored?.node.serial ?? 0 });
  const deepest = explored?.root.rows.height[0] ?? 0;
  const whole = !view.range && view.top === 1;
  const scene = useMemo(() => {
    if (!explored || size.width === 0) return null;
    const { tree, node, look, squeeze } = explored;
    const rows = plyRows(size.height, squeeze && whole && node.ply < 3 ? deepest : 0);
    const stage = { ...size, range: rangeOf(view, total), top: Math.round(view.top), rows };
    return composeScene([tree], stage, { ...look, selected: node });
  }, [explored, view, size, total, deepest, whole]);

  const lookAt = (next: Viewport): void => {
    if (next.range || next.top > 1) props.onLookInto?.();
    setView(next);
  };
  const zoomBy = (factor: number): void => {
    const range = rangeOf(view, total);
    const node = explored?.node;
    const about = node?.parent ? (node.serial + workOf(node) / 2 - range.from) / range.size : 0.5;
    lookAt(zoomed(view, total, factor, about >= 0 && about <= 1 ? about : 0.5));
  };
  const move = ({ factor, shift, plies }: Gesture): void => {
    lookAt(
      scrolled(transformed(view, total, factor, shift), plies, deepest, plyRows(size.height).count),
    );
  };
  const open = (node: TreeNode): void => {
    lookAt(focusedOn(node, total));
    explored?.unfold(node);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (!explored || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in PANS && event.shiftKey) move(PANS[key as Direction]);
    else if (key in PANS) {
      setView(view);
      explored.step(key as Direction)?.();
      props.onChosen?.('key');
    } else if (key === 'Enter') open(explored.node);
    else if (['+', '=', '-'].includes(key)) zoomBy(key === '-' ? 0.5 : 2);
    else if (key === '0') setView(WHOLE_TREE);
    else return;
    event.preventDefault();
  };

  const describe = ({ kind, node }: Cell): string => {
    if (kind === 'merged') return 'Nodes too narrow to draw. Zoom in to see them.';
    if (kind === 'folded')
      return `${makeCountText(workOf(node) - 1)} nodes folded. Double-click to open.`;
    return `${explored?.describe(node) ?? ''}\nNodes: ${makeCountText(workOf(node))}`;
  };
  /** The nodes drawn in the picture, in the order of search. */
  const table = (): DataTable => ({
    columns: explored?.columns ?? [],
    rows: (scene?.cells ?? []).flatMap(({ kind, node }) =>
      explored && kind === 'node' ? [explored.row(node)] : [],
    ),
  });
  const zooms = [
    [ZoomIn, 'Zoom in', explored, () => zoomBy(2)],
    [ZoomOut, 'Zoom out', view.range, () => zoomBy(0.5)],
    [Maximize2, 'Show the whole tree', !whole, () => setView(WHOLE_TREE)],
  ] as const;

  return (
    <Panel
      name="Search tree"
      area="tree"
      title={<Term of={term}>{title}</Term>}
      note={note}
      actions={
        <>
          {actions}
          <IconButtons buttons={zooms} />
          <ExportMenu
            title="Search tree"
            table={table}
            svg={() => scene && sceneAsSvg(scene, `${title}. ${caption}`)}
          />
        </>
      }
    >
      <div className="chart-frame" ref={frame}>
        {explored && scene && (
          <Icicle
            scene={scene}
            zoomedIn={view.range !== null}
            theme={theme}
            label="The search tree. Arrow keys walk it."
            describe={describe}
            onGesture={move}
            onChoose={({ node }) => {
              setView(view);
              explored.choose(node);
              props.onChosen?.('pointer');
            }}
            onOpen={({ node }) => open(node)}
            onKeyDown={onKeyDown}
          />
        )}
      </div>
      <div className="legend tree-legend">{legend}</div>
    </Panel>
  );
}

interface KeyProps {
  name: string;
  term?: GlossaryEntry;
  /** Without one, it is hatched. */
  colour?: string;
  opacity?: number;
}

/** One entry of the tree's legend. */
export function LegendKey({ name, term, colour, opacity }: KeyProps) {
  const swatch = colour ? (
    <Swatch colour={colour} opacity={opacity} />
  ) : (
    <span className="swatch hatched" />
  );
  if (!term)
    return (
      <span>
        {swatch} {name}
      </span>
    );
  return (
    <Term of={term}>
      <span className={term === 'cutOff' ? 'cut-mark' : undefined}>{swatch}</span>
      {name}
    </Term>
  );
}
