// An icicle as boxes and texts, which a canvas and an SVG file both draw.
import { scaleLinear } from 'd3-scale';
import { Ending } from '../../../engine/trace/events';
import { type SearchTree, type TreeNode, workOf } from '../../../engine/trace/search-tree';
import { makeCountText, makeShortCountText } from '../../../study/notation/quantities';
import { type Cell, layOut } from './layout';
import { rangeOf, type Viewport } from './viewport';

export const GUTTER = 30;
export const ROW_HEIGHT = 18;
const AXIS_HEIGHT = 18;
const CHARACTER_WIDTH = 6.6;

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

export interface Scene {
  width: number;
  height: number;
  cells: Cell[];
  boxes: Box[];
  texts: Text[];
}

export interface Look {
  fill: (cell: Cell) => Pick<Box, 'colour' | 'opacity'>;
  /** A node's labels, fullest first. The first that fits is used. */
  labels: (node: TreeNode) => string[];
}

export const rowsIn = (height: number): number =>
  Math.max(1, Math.floor((height - AXIS_HEIGHT) / ROW_HEIGHT));

export function composeScene(
  tree: SearchTree,
  view: Viewport,
  { width, height }: { width: number; height: number },
  look: Look,
  selected: TreeNode | null,
): Scene {
  const { root } = tree;
  const rows = rowsIn(height);
  const top = Math.round(view.top);
  const range = rangeOf(view, root ? workOf(root) : 1);
  const cells = layOut(tree, { ...range, width: width - GUTTER, lastPly: top + rows - 1 });
  const scene: Scene = { width, height, cells, boxes: [], texts: [] };
  let outline: Box | undefined;

  for (const cell of cells) {
    const firstRow = Math.max(0, cell.ply - top);
    const lastRow = Math.min(rows, cell.ply + cell.plies - top);
    if (lastRow <= firstRow) continue;
    const gap = cell.kind !== 'merged' && cell.right - cell.left > 3 ? 1 : 0;
    const box: Box = {
      x: GUTTER + cell.left,
      y: firstRow * ROW_HEIGHT,
      width: cell.right - cell.left - gap,
      height: (lastRow - firstRow) * ROW_HEIGHT - 1,
      ...look.fill(cell),
    };
    if (cell.kind === 'folded') box.style = 'hatched';
    scene.boxes.push(box);
    if (cell.kind === 'node') decorateNode(scene, box, cell.node, look);
    if (cell.kind === 'folded')
      addLabel(scene, box, [`${makeCountText(workOf(cell.node) - 1)} nodes folded`, 'folded']);
    if (cell.kind === 'node' && cell.node.serial === selected?.serial) outline = box;
  }
  if (outline) scene.boxes.push({ ...outline, colour: '--ink', opacity: 1, style: 'outline' });
  addAxes(scene, range, top, rows);
  return scene;
}

function decorateNode(scene: Scene, box: Box, node: TreeNode, look: Look): void {
  if (box.width >= 8 && node.rows.ending[node.row] === Ending.CutOff) {
    // A bar where the node's remaining moves were cut off.
    scene.boxes.push({ ...box, x: box.x + box.width - 2, width: 2, colour: '--ink', opacity: 0.7 });
  }
  if (box.width >= 18) addLabel(scene, box, look.labels(node));
}

function addLabel(scene: Scene, box: Box, labels: string[]): void {
  const text = labels.find((label) => label.length * CHARACTER_WIDTH + 5 <= box.width);
  const x = box.x + box.width / 2;
  if (text)
    scene.texts.push({ x, y: box.y + ROW_HEIGHT / 2, text, colour: '--ink', align: 'middle' });
}

function addAxes(
  scene: Scene,
  { from, size }: { from: number; size: number },
  top: number,
  rows: number,
): void {
  const add = (x: number, y: number, text: string, align: Text['align']): void => {
    scene.texts.push({ x, y, text, colour: '--ink-muted', align });
  };
  for (let row = 0; row < rows; row++)
    add(GUTTER - 6, (row + 0.5) * ROW_HEIGHT, String(top + row), 'end');
  const y = rows * ROW_HEIGHT + AXIS_HEIGHT / 2 + 1;
  add(GUTTER - 6, y, 'Ply', 'end');
  add(scene.width - 2, y, 'Nodes searched', 'end');

  const x = scaleLinear([from, from + size], [GUTTER, scene.width]);
  // Short forms such as 1.2M would all read alike in a close view.
  const format = size > from / 4 ? makeShortCountText : makeCountText;
  for (const tick of x.ticks(scene.width / 130)) {
    if (!Number.isInteger(tick) || x(tick) > scene.width - 150) continue;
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
