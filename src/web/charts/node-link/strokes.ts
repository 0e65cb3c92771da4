// Links and crowded nodes, merged into one path for each way of drawing them.
import type { GameNode } from '../../../engine/textbook/game-tree';
import type { Look } from '../../../engine/textbook/story';
import type { Frame } from './frame';
import type { Layout } from './layout';

const MARK_HEIGHT = 14;
const MARK_WIDTH = 2;
const SLASH = 6;
/** The width of a branch of full weight. */
const THICKEST = 16;
/** In the order of painting. */
const KINDS = ['unseen', 'pruned', 'done', 'open', 'won', 'lost', 'path'] as const;

const near = (length: number): number => Math.round(10 * length) / 10;

interface Scene {
  layout: Layout;
  frame: Frame;
  centres: number[];
  looks: Look[];
  carded: Set<GameNode>;
  path: Set<GameNode>;
  isDrawn: (node: GameNode) => boolean;
}

export function mergeStrokes(scene: Scene): { className: string; d: string }[] {
  const { layout, frame, centres, looks, carded, path, isDrawn } = scene;
  const strokes = new Map<string, string[]>();
  const add = (className: string, x1: number, y1: number, x2: number, y2: number): void => {
    const list = strokes.get(className) ?? [];
    strokes.set(className, list);
    list.push(`M${near(x1)} ${near(y1)}L${near(x2)} ${near(y2)}`);
  };
  const bottomOf = (node: GameNode): number =>
    frame.tops[node.ply] +
    (carded.has(node) ? layout.slots[node.id].height * frame.scale : MARK_HEIGHT);

  const weights: string[] = [];
  let last = { ply: -1, state: '', x: 0 };
  for (const node of layout.rows.flatMap(({ nodes }) => nodes).filter(isDrawn)) {
    const { parent } = node;
    const { state } = looks[node.id];
    const [x, y] = [centres[node.id], frame.tops[node.ply]];
    const from = parent ? centres[parent.id] : x;
    if (Math.max(x, from) < 0 || Math.min(x, from) > frame.width) continue;
    if (!carded.has(node)) {
      // A mark that would only cover its like is left out, so the cost follows the pixels.
      const covered = last.ply === node.ply && last.state === state && x - last.x < MARK_WIDTH;
      if (covered && !path.has(node)) continue;
      last = { ply: node.ply, state, x };
      add(`mark ${state}`, x, y, x, y + MARK_HEIGHT);
    }
    if (!parent) continue;
    const top = bottomOf(parent);
    const { weight } = looks[node.id];
    if (weight) {
      // Drawn as an outline, so that branches of all widths still make one path.
      const half = (THICKEST * weight * frame.scale) / (2 * Math.hypot(x - from, y - top));
      const [dx, dy] = [(y - top) * half, (from - x) * half];
      const corners = [
        [from - dx, top - dy],
        [from + dx, top + dy],
        [x + dx, y + dy],
        [x - dx, y - dy],
      ];
      weights.push(`M${corners.map((corner) => corner.map(near).join(' ')).join('L')}Z`);
    }
    const part = carded.has(node) ? 'branch' : 'twig';
    add(`${part} ${path.has(node) ? 'path' : state}`, from, top, x, y);
    if (state === 'pruned' && looks[parent.id].state !== 'pruned' && carded.has(node)) {
      // A stroke across the branch, as on a whiteboard.
      const length = Math.hypot(x - from, y - top) / (SLASH * frame.scale);
      const [dx, dy] = [(y - top) / length, (from - x) / length];
      const [mx, my] = [from + 0.6 * (x - from), top + 0.6 * (y - top)];
      add('slash', mx - dx, my - dy, mx + dx, my + dy);
    }
  }
  if (weights.length > 0) strokes.set('weight', weights);
  const order = [
    'weight',
    ...['twig', 'branch', 'mark'].flatMap((part) => KINDS.map((kind) => `${part} ${kind}`)),
    'slash',
  ];
  return order.flatMap((className) => {
    const list = strokes.get(className);
    return list ? [{ className, d: list.join('') }] : [];
  });
}
