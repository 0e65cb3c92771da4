// Where each node's card goes, at its natural size. A card fits every look it will have.
import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import { hasDepths } from '../../../engine/search/algorithms';
import { type GameNode, isLeaf } from '../../../engine/textbook/game-tree';
import type { Look } from '../../../engine/textbook/story';
import { textWidth } from '../../../study/figures/labels';
import type { Trace } from '../../../study/learn/stepper/step-search';

/** The least that a projector shows well. A tree with room to spare is drawn larger. */
export const FONT = { label: 14, text: 16 };
export const LINE = { name: 17, text: 18, note: 16, vector: 32 };
const PADDING = 7;
const NARROWEST = 32;
/** A leaf's conspiracy numbers are all 0, 1 or ∞. Past this many they are not worth their width. */
const LONGEST_LEAF_VECTOR = 8;
const GAP = { siblings: 3, cousins: 7 };

export interface Slot {
  x: number;
  width: number;
  height: number;
  /** Whether it has room for conspiracy numbers. */
  withVector: boolean;
}

export interface Layout {
  /** By node. */
  slots: Slot[];
  /** The nodes of each ply, left to right, and its tallest card. */
  rows: { nodes: GameNode[]; height: number }[];
  width: number;
  /** The width of one conspiracy number. */
  cell: number;
}

export const cardName = ({ name, capture, position }: GameNode): string =>
  capture && !position ? `×${name}` : name;

function cardSize(node: GameNode, looks: Look[], cell: number): Omit<Slot, 'x'> {
  const cells = looks.find(({ vector }) => vector)?.vector?.length ?? 0;
  const withVector = cells > 0 && (!isLeaf(node) || cells <= LONGEST_LEAF_VECTOR);
  const widths = looks.flatMap(({ text, note = '' }) => [
    textWidth(text, FONT.text),
    textWidth(note, FONT.label),
    withVector ? cell * cells : 0,
  ]);
  const widest = widths.reduce((a, b) => Math.max(a, b), textWidth(cardName(node), FONT.label));
  const extra = withVector ? LINE.vector : looks.some(({ note }) => note) ? LINE.note : 0;
  return {
    withVector,
    width: Math.max(NARROWEST, widest + PADDING),
    height: LINE.name + LINE.text + extra + 3,
  };
}

/** `spare` gives further looks that a node must have room for. */
export function layOut(
  { tree, history, scale = [] }: Trace,
  spare: (node: GameNode) => Look[] = () => [],
): Layout {
  const cell = Math.max(15, ...scale.map((value) => textWidth(value, FONT.label) + 3));
  const sizes = tree.nodes.map((node) => {
    const looks = history[node.id].map(({ look }) => look);
    return cardSize(node, [...spare(node), ...looks], cell);
  });
  const placed = tidyTree<GameNode>()
    .nodeSize([1, 1])
    .separation(
      (a, b) =>
        (sizes[a.data.id].width + sizes[b.data.id].width) / 2 +
        (a.parent === b.parent ? GAP.siblings : GAP.cousins),
    )(hierarchy(tree.root));

  const slots = sizes.map((size) => ({ ...size, x: 0 }));
  for (const { data, x } of placed) slots[data.id].x = x;
  const left = Math.min(...slots.map(({ x, width }) => x - width / 2));
  for (const slot of slots) slot.x -= left;
  const rows = Array.from({ length: tree.height + 1 }, (_, ply) => {
    const nodes = tree.nodes.filter((node) => node.ply === ply);
    return { nodes, height: Math.max(...nodes.map(({ id }) => slots[id].height)) };
  });
  return { slots, rows, cell, width: Math.max(...slots.map(({ x, width }) => x + width / 2)) };
}

const longest = (texts: string[]): string =>
  texts.reduce((a, b) => (b.length > a.length ? b : a), '');

/** Every node has room for any answer, so the sizes do not tell which ones the search reaches. */
export function blankLayout(trace: Trace): Layout {
  const widestLook = (nodes: GameNode[], shortest: string): Look => {
    const looks = nodes.flatMap(({ id }) => trace.history[id].map(({ look }) => look));
    return {
      state: 'open',
      text: longest([shortest, ...looks.map(({ text }) => text)]),
      note: longest(looks.map(({ note = '' }) => note)),
      vector: looks.find(({ vector }) => vector)?.vector,
    };
  };
  const { nodes } = trace.tree;
  const inner = [widestLook(nodes, '0000')];
  // A depth-first search writes nothing new on a leaf.
  const leaves = hasDepths(trace.search.algorithm) ? [] : [widestLook(nodes.filter(isLeaf), '')];
  return layOut(trace, (node) => (isLeaf(node) ? leaves : inner));
}
