// An icicle as boxes and texts, which a canvas and an SVG file both draw.
import { scaleLinear } from 'd3-scale';
import { type SearchTree, type TreeNode, workOf } from '../../../engine/trace/search-tree';
import type { Mark } from '../../../study/jobs/outline';
import { makeCountText, makeShortCountText } from '../../../study/notation/numbers';
import { AXIS_HEIGHT, type Cell, layOut, type PlyRows } from './layout';

export const GUTTER = 30;
const CHARACTER_WIDTH = 6.6;
const LEAST_LABELLED = 18;

/** Colours are the names of CSS custom properties. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  colour: string;
  opacity: number;
  style?: 'hatched' | 'outline';
}

export interface Text {
  x: number;
  y: number;
  text: string;
  colour: string;
  align: 'start' | 'middle' | 'end';
}

/** What part of the trees a scene shows, and in what room. */
export interface Stage {
  width: number;
  height: number;
  range: { from: number; size: number };
  /** The ply in the top row. */
  top: number;
  rows: PlyRows;
}

export interface Scene extends Stage {
  cells: Cell[];
  boxes: Box[];
  texts: Text[];
}

export interface Look {
  fill: (cell: Cell) => Pick<Box, 'colour' | 'opacity'>;
  /** A node's labels, fullest first. The first that fits is used. */
  labels: (node: TreeNode) => string[];
  /** Whether the node ends in a bar, where its remaining moves were cut off. */
  isCut?: (node: TreeNode) => boolean;
  marks?: Mark[];
  selected?: TreeNode;
}

export const MARK_COLOURS = { path: '--ink', noted: '--danger' };

/** The trees stand one after another, in the order searched. */
export function composeScene(trees: readonly SearchTree[], stage: Stage, look: Look): Scene {
  const { range, top, rows } = stage;
  let before = 0;
  const cells = trees.flatMap((tree) => {
    const frame = {
      from: range.from - before,
      size: range.size,
      width: stage.width - GUTTER,
      lastPly: top + rows.count - 1,
    };
    before += tree.root ? workOf(tree.root) - 1 : 0;
    return layOut(tree, frame);
  });
  const scene: Scene = { ...stage, cells, boxes: [], texts: [] };
  let outline: Box | undefined;

  for (const cell of cells) {
    const firstRow = Math.max(0, cell.ply - top);
    const lastRow = Math.min(rows.count, cell.ply + cell.plies - top);
    if (lastRow <= firstRow) continue;
    const gap = cell.kind !== 'merged' && cell.right - cell.left > 3 ? 1 : 0;
    const y = rows.top(firstRow);
    const height = rows.top(lastRow) - y;
    const box: Box = {
      x: GUTTER + cell.left,
      y,
      width: cell.right - cell.left - gap,
      height: height > 4 ? height - 1 : height,
      ...look.fill(cell),
    };
    if (cell.kind === 'folded') box.style = 'hatched';
    scene.boxes.push(box);
    if (cell.kind === 'node' && box.width >= 8 && look.isCut?.(cell.node)) {
      scene.boxes.push({
        ...box,
        x: box.x + box.width - 2,
        width: 2,
        colour: '--ink',
        opacity: 0.7,
      });
    }
    if (cell.kind !== 'merged' && box.width >= LEAST_LABELLED && rows.isTall(firstRow)) {
      const labels =
        cell.kind === 'node'
          ? look.labels(cell.node)
          : [`${makeCountText(workOf(cell.node) - 1)} nodes folded`, 'folded'];
      const text = labels.find((label) => label.length * CHARACTER_WIDTH + 5 <= box.width);
      if (text)
        scene.texts.push({
          x: box.x + box.width / 2,
          y: (y + rows.top(firstRow + 1)) / 2,
          text,
          colour: '--ink',
          align: 'middle',
        });
    }
    if (
      cell.kind === 'node' &&
      cell.node.serial === look.selected?.serial &&
      cell.node.rows === look.selected.rows
    )
      outline = box;
  }
  addMarks(scene, look.marks ?? []);
  if (outline) scene.boxes.push({ ...outline, colour: '--ink', opacity: 1, style: 'outline' });
  addAxes(scene);
  return scene;
}

const xScale = ({ range: { from, size }, width }: Stage) =>
  scaleLinear([from, from + size], [GUTTER, width]);

/** The path is a plumb line down to its leaf, and its labelled nodes are underlined as well. */
function addMarks(scene: Scene, marks: readonly Mark[]): void {
  const { rows, boxes } = scene;
  const x = xScale(scene).clamp(true);
  const leaf = marks
    .filter(({ kind }) => kind === 'path')
    .toSorted((a, b) => b.ply - a.ply)
    .at(0);
  const plumb = leaf ? xScale(scene)(leaf.serial + Math.min(leaf.work / 2, 1)) : NaN;
  for (const { kind, serial, work, ply } of marks) {
    const row = ply - scene.top;
    const [left, right] = [x(serial), x(serial + work)];
    if (row < 0 || row >= rows.count || right <= left) continue;
    const [y, height] = [rows.top(row), rows.top(row + 1) - rows.top(row)];
    const paint = { colour: MARK_COLOURS[kind], opacity: 1 };
    if (kind === 'noted') {
      boxes.push({
        x: Math.min(left, scene.width - 4),
        y,
        width: 4,
        height: Math.max(4, height / 2),
        ...paint,
      });
      continue;
    }
    // It would strike through a label.
    if (plumb >= GUTTER && !(rows.isTall(row) && right - left >= LEAST_LABELLED))
      boxes.push({ x: Math.min(plumb, scene.width - 2), y, width: 2, height, ...paint });
    if (rows.isTall(row))
      boxes.push({
        x: left,
        y: y + height - 3,
        width: Math.max(2, right - left - 1),
        height: 2,
        ...paint,
      });
  }
}

function addAxes(scene: Scene): void {
  const { rows, range } = scene;
  const add = (x: number, y: number, text: string, align: Text['align']): void => {
    scene.texts.push({ x, y, text, colour: '--ink-muted', align });
  };
  const bottom = rows.top(rows.count);
  for (let row = 0, free = 0; row < rows.count; row++) {
    const middle = (rows.top(row) + rows.top(row + 1)) / 2;
    if (middle < free || middle > bottom - 4 || !(rows.isTall(row) || (scene.top + row) % 5 === 0))
      continue;
    add(GUTTER - 6, middle, String(scene.top + row), 'end');
    free = middle + 13;
  }
  const y = bottom + AXIS_HEIGHT / 2 + 1;
  add(GUTTER - 6, y, 'Ply', 'end');
  add(scene.width - 2, y, 'Nodes', 'end');

  const x = xScale(scene);
  // Short forms such as 1.2M would all read alike in a close view.
  const format = range.size > range.from / 4 ? makeShortCountText : makeCountText;
  for (const tick of x.ticks(scene.width / 120)) {
    if (
      !Number.isInteger(tick) ||
      x(tick) > scene.width - 50 - format(tick).length * CHARACTER_WIDTH
    )
      continue;
    scene.boxes.push({
      x: x(tick),
      y: y - 7,
      width: 1,
      height: 13,
      colour: '--rule-strong',
      opacity: 1,
    });
    add(x(tick) + 4, y, format(tick), 'start');
  }
}
