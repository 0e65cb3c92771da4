// The chosen node of a tree: what is known of it, and the ways on from it.
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { movesTo, type SearchTree, type TreeNode } from '../../../../engine/trace/search-tree';
import type { DataTable } from '../../../../study/notation/csv';
import type { SearchedPosition, Shown } from '../../../../study/views/searched-position';
import type { Look } from '../../../charts/icicle/scene';
import { GameDiagram } from '../../../ui/board/GameBoard';
import { IconButtons } from '../../../ui/buttons';
import { Panel } from '../../../ui/Panel';
import { Term } from '../../../ui/Term';
import { isShown, useAnalyse } from '../state/store';

export type Direction = 'ArrowUp' | 'ArrowDown' | 'ArrowLeft' | 'ArrowRight';

/** A tree to explore, of any search. It is a new object whenever the tree has changed in place. */
export interface Explored {
  /** The depth or step that it is the tree of. */
  depth: number;
  tree: SearchTree;
  root: TreeNode;
  /** The chosen node, or the deepest recorded one above it, or the root. */
  node: TreeNode;
  look: Look;
  /** Whether the whole view squeezes every ply in. */
  squeeze: boolean;
  describe: (node: TreeNode) => string;
  /** A node as a row of the exported table. */
  row: (node: TreeNode) => DataTable['rows'][number];
  columns: string[];
  choose: (node: TreeNode) => void;
  /** Shows what is folded under the node, if anything is. */
  unfold: (node: TreeNode) => void;
  /** The way to step from the chosen node, if there is one. */
  step: (direction: Direction) => (() => void) | undefined;
}

export const lineTo = (node: TreeNode, root: SearchedPosition): string[] =>
  root.writeLine(movesTo(node));

/** The parent or a sibling, which are found alike in every search's tree. */
export function sideways(
  tree: SearchTree,
  node: TreeNode,
  direction: Direction,
): TreeNode | undefined {
  if (!node.parent) return undefined;
  if (direction === 'ArrowUp') return node.parent;
  const siblings = tree.childrenOf(node.parent);
  return direction === 'ArrowRight'
    ? siblings.find(({ serial }) => serial > node.serial)
    : siblings.findLast(({ serial }) => serial < node.serial);
}

const STEPS = [
  [ArrowUp, 'Parent node', 'ArrowUp'],
  [ArrowLeft, 'Node searched before', 'ArrowLeft'],
  [ArrowRight, 'Node searched after', 'ArrowRight'],
  [ArrowDown, 'Deciding move', 'ArrowDown'],
] as const;

interface PanelProps {
  explored: Explored | null;
  /** The move that leads to the node. */
  after: string | undefined;
  children: ReactNode;
}

/** Analyse's own, which waits behind a click. */
export const NodePanel = (props: PanelProps) =>
  useAnalyse(({ view }) => isShown(view, 'node')) && <NodeFrame {...props} />;

export function NodeFrame({ explored, after, children }: PanelProps) {
  const buttons = STEPS.map(([icon, label, direction]) => {
    const step = explored?.step(direction);
    return [icon, label, step, () => step?.()] as const;
  });
  return (
    <Panel
      name="Node"
      area="node"
      title={<Term of="node">Node</Term>}
      note={explored && (after ? `after ${after}` : 'the root')}
      actions={<IconButtons buttons={buttons} />}
    >
      <div className="scroller node" tabIndex={0} role="group" aria-label="Details of the node">
        {children}
      </div>
    </Panel>
  );
}

interface FactsProps {
  shown: Shown;
  lastMove: string | undefined;
  /** One to a line. */
  long?: boolean;
  facts: [name: ReactNode, value: ReactNode, hint?: string][];
}

export function NodeFacts({ shown, lastMove, long, facts }: FactsProps) {
  const flipped = useAnalyse((state) => state.view.flipped);
  return (
    <div className={long ? 'node-facts stored' : 'node-facts'}>
      <dl>
        {facts.map(([name, value, hint], i) => (
          <Fragment key={i}>
            <dt>{name}</dt>
            <dd title={hint}>{value}</dd>
          </Fragment>
        ))}
      </dl>
      <GameDiagram shown={shown} lastMove={lastMove} flipped={flipped} />
    </div>
  );
}
