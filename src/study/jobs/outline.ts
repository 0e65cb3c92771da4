// A stored tree in the form that the tree view draws, with its narrow parts folded.
import type { Account, NodeState } from '../../engine/search/best-first/account';
import { ROOT, type StoredTree } from '../../engine/search/best-first/stored-tree';
import { RecordedTree } from '../../engine/trace/recorded-tree';
import { allocateRows, type Rows } from '../../engine/trace/rows';
import { SearchTree } from '../../engine/trace/search-tree';

/** A node to point out, however narrow it is. */
export interface Mark {
  kind: 'path' | 'noted';
  serial: number;
  work: number;
  ply: number;
}

export interface Outline {
  /** `ending` holds an index into `NODE_STATES`. */
  rows: Rows;
  /** By row; empty where the node is too narrow to carry one. */
  labels: string[];
  marks: Mark[];
}

export const NODE_STATES: (NodeState | 'database')[] = [
  'open',
  'final',
  'won',
  'lost',
  'database',
  'dropped',
];

/** The most nodes recorded of each depth's tree, where it is drawn small. */
export const OUTLINE_ROWS = 1 << 13;

export function treeOf({ rows }: Outline): SearchTree {
  const trunk = new RecordedTree(rows);
  trunk.count = rows.move.length;
  return new SearchTree(trunk);
}

/** Nodes with less than this share of the work stay folded: of the tree's, or the chosen node's. */
const FINEST_SHARE = 1 / 150;
const MOST_NOTED = 200;

export function outlineOf(
  tree: StoredTree,
  account: Account,
  chosen: number,
  noted: number[],
  isDatabaseHit: (node: number) => boolean,
): Outline {
  const path = new Set(tree.pathTo(tree.lastLeaf.get()));
  const notable = new Set(noted.slice(0, MOST_NOTED));
  const chosenPath = tree.pathTo(chosen);
  const unfolded = new Set([
    ...path,
    ...chosenPath,
    ...[...notable].flatMap((node) => tree.pathTo(tree.parentOf(node))),
  ]);
  const entries: { node: number; span: number; work: number }[] = [];
  const labels: string[] = [];
  const marks: Mark[] = [];

  function add(node: number, serial: number, inherited: number): number {
    const own = tree.work.get(node);
    const grain = node === chosen || node === chosenPath.at(-2) ? own * FINEST_SHARE : inherited;
    const entry = { node, span: -entries.length, work: 1 };
    entries.push(entry);
    labels.push(3 * own >= grain && node !== ROOT ? account.label(node) : '');
    if (own >= grain || unfolded.has(node)) {
      for (const child of tree.childrenOf(node))
        entry.work += add(child, serial + entry.work, grain);
    }
    entry.span += entries.length;
    entry.work = Math.max(entry.work, own);
    const place = { serial, work: entry.work, ply: tree.plyOf(node) };
    if (path.has(node)) marks.push({ kind: 'path', ...place });
    if (notable.has(node)) marks.push({ kind: 'noted', ...place });
    return entry.work;
  }
  add(ROOT, 0, tree.work.get(ROOT) * FINEST_SHARE);

  const rows = allocateRows(entries.length);
  entries.forEach(({ node, span, work }, row) => {
    rows.move[row] = tree.moveOf(node);
    rows.ending[row] = NODE_STATES.indexOf(
      isDatabaseHit(node) ? 'database' : account.stateOf(node),
    );
    rows.height[row] = tree.isLeaf(node) ? 0 : tree.height.get(node);
    rows.span[row] = span;
    rows.work[row] = work;
  });
  return { rows, labels, marks };
}
