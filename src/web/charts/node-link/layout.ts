// Where each node's card goes, at its natural size. A card fits every look it will have.
import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import type { Look, Trace } from '../../../study/learn/trace/trace';
import type { GameNode } from '../../../study/learn/tree/game-tree';
import { textWidth } from '../../../study/figures/text-width';

export const FONT = { name: 13, text: 20, note: 15, cell: 14, scale: 11 };
export const LINE = { name: 18, text: 25, note: 19, vector: 34 };
const PADDING = 12;
const NARROWEST = 36;
const GAP = { siblings: 5, cousins: 13 };

export interface Slot {
  x: number;
  width: number;
  height: number;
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

export const nameOf = ({ name, capture, position }: GameNode): string =>
  capture && !position ? `×${name}` : name;

function sizeOf(node: GameNode, looks: Look[], vectorWidth: number): Omit<Slot, 'x'> {
  const widths = looks.flatMap(({ text, note = '', vector }) => [
    textWidth(text, FONT.text),
    textWidth(note, FONT.note),
    vector ? vectorWidth : 0,
  ]);
  const widest = widths.reduce((a, b) => Math.max(a, b), textWidth(nameOf(node), FONT.name));
  const extra = looks.some(({ vector }) => vector)
    ? LINE.vector
    : looks.some(({ note }) => note)
      ? LINE.note
      : 0;
  return {
    width: Math.max(NARROWEST, widest + PADDING),
    height: LINE.name + LINE.text + extra + 3,
  };
}

/** `sample` is a look that every inner node must have room for, so that sizes give nothing away. */
export function layOut({ tree, history, scale = [] }: Trace, sample?: Look): Layout {
  const cell = Math.max(15, ...scale.map((value) => textWidth(value, FONT.scale) + 3));
  const sizes = tree.nodes.map((node) => {
    const looks = history[node.id].map(({ look }) => look);
    const own = sample && node.children.length > 0 ? [sample, ...looks] : looks;
    return sizeOf(node, own, cell * scale.length);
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
