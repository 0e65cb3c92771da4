// Where each node's card goes, at its natural size. A card fits every look it will have.
import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import { hasDepths } from '../../../engine/search/algorithms';
import { CHANCE, type GameNode, isLeaf } from '../../../engine/textbook/game-tree';
import { isNegamax, type Look } from '../../../engine/textbook/story';
import { textWidth } from '../../../study/figures/labels';
import { gridSize } from '../../../study/pictures/GridFigure';
import type { Trace } from '../../../study/learn/stepper/step-search';

/** The least that a projector shows well. A tree with room to spare is drawn larger. */
export const FONT = { label: 14, text: 16 };
export const LINE = { name: 17, text: 18, note: 16, vector: 32, gauge: 12 };
/** Of a small game's board. */
const LARGEST = { cell: 14, width: 56, height: 40 };
const PADDING = 7;
/** How far the side of a chance node sticks out. */
export const POINT = 8;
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
  /** Of its little board: the height of a cell, and the room that it takes. */
  board: { cell: number; height: number };
}

export interface Layout {
  /** By node. */
  slots: Slot[];
  /** The nodes of each ply, left to right, and its tallest card. */
  rows: { nodes: GameNode[]; height: number }[];
  width: number;
  /** The width of one conspiracy number. */
  cell: number;
  /** Whether branches carry odds, and so need room. */
  hasOdds: boolean;
}

export function cardName({ name, capture, position, isVariable, folded }: GameNode): string {
  if (folded) return 'twin' in folded ? `${name} =` : `${name} …`;
  return `${capture && !position ? '×' : ''}${name}${isVariable ? ': x' : ''}`;
}

function boardSize({ board }: GameNode): Slot['board'] & { width: number } {
  if (!board) return { cell: 0, width: 0, height: 0 };
  const [columns, rows] = gridSize(board.grid);
  const cell = Math.min(LARGEST.cell, LARGEST.width / columns, LARGEST.height / rows);
  return { cell, width: cell * columns, height: cell * rows + 4 };
}

function cardSize(node: GameNode, looks: Look[], cell: number): Omit<Slot, 'x'> {
  const cells = looks.find(({ vector }) => vector)?.vector?.length ?? 0;
  const withVector = cells > 0 && (!isLeaf(node) || cells <= LONGEST_LEAF_VECTOR);
  const widths = looks.flatMap(({ text, note = '' }) => [
    textWidth(text, FONT.text),
    textWidth(note, FONT.label),
    withVector ? cell * cells : 0,
    textWidth(node.odds?.text ?? '', FONT.label),
  ]);
  const widest = widths.reduce((a, b) => Math.max(a, b), textWidth(cardName(node), FONT.label));
  const extra = withVector ? LINE.vector : looks.some(({ note }) => note) ? LINE.note : 0;
  const gauge = looks.some((look) => look.gauge) ? LINE.gauge : 0;
  const board = boardSize(node);
  const corners = node.sign === CHANCE && !isLeaf(node) ? 2 * POINT : 0;
  return {
    withVector,
    board,
    width: Math.max(NARROWEST, Math.max(widest, board.width) + PADDING + corners),
    height: LINE.name + board.height + LINE.text + extra + gauge + 3,
  };
}

/** `spare` gives further looks that a node must have room for. */
export function layOut(
  { tree, history, search, scale = [] }: Trace,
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
  for (const { data, x } of placed) slots[data.id].x = search.from === 'right' ? -x : x;
  const left = Math.min(...slots.map(({ x, width }) => x - width / 2));
  for (const slot of slots) slot.x -= left;
  const rows = Array.from({ length: tree.height + 1 }, (_, ply) => {
    const nodes = tree.nodes.filter((node) => node.ply === ply);
    nodes.sort((a, b) => slots[a.id].x - slots[b.id].x);
    return { nodes, height: Math.max(...nodes.map(({ id }) => slots[id].height)) };
  });
  const width = Math.max(...slots.map((slot) => slot.x + slot.width / 2));
  return { slots, rows, cell, width, hasOdds: tree.nodes.some(({ odds }) => odds) };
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
      gauge: looks.find(({ gauge }) => gauge)?.gauge,
      vector: looks.find(({ vector }) => vector)?.vector,
    };
  };
  const { nodes } = trace.tree;
  const inner = widestLook(nodes, '0000');
  // A depth-first search writes nothing new on a leaf, but for negamax's signs.
  const keepsLeaves = hasDepths(trace.search.algorithm) && !isNegamax(trace.search);
  const leaves = keepsLeaves ? [] : [widestLook(nodes.filter(isLeaf), '')];
  return layOut(trace, (node) =>
    isLeaf(node) ? leaves : [node.sign === CHANCE ? inner : { ...inner, gauge: undefined }],
  );
}
