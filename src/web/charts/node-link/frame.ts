// Fits a layout to the room that there is, and pans it. Cards keep a legible size; crowded ones
// become marks.
import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type RefObject, useLayoutEffect, useMemo, useState } from 'react';
import type { GameNode } from '../../../engine/textbook/game-tree';
import type { Layout } from './layout';

export const GUTTER = 60;
const MARGIN = 8;
const LEAST_SCALE = 0.8;
/** A little smaller still is better than a tree with its edge out of sight. */
const LEAST_WHOLE_SCALE = 0.7;
const MOST_SCALE = 1.8;
const LINKS = {
  plain: { least: 13, usual: 22, most: 90 },
  odds: { least: 32, usual: 40, most: 90 },
};
/** A tree up to this many times too wide opens legible and follows the search; a wider one whole. */
const FOLLOWED_UP_TO = 2.2;

export interface Frame {
  width: number;
  height: number;
  /** Of the cards. */
  scale: number;
  /** Each row's top, and the space between rows. */
  tops: number[];
  link: number;
  /** The width that the whole tree is drawn in. */
  room: number;
  /** The zoom at which every card has room: 1 if they all fit as it is. */
  legible: number;
  firstZoom: number;
}

/** With `shrink`, as on paper, cards get as small as it takes. */
export function fitFrame(layout: Layout, width: number, height: number, shrink = false): Frame {
  const room = Math.max(1, width - GUTTER - MARGIN);
  const [links, gaps] = [layout.rows.length - 1, LINKS[layout.hasOdds ? 'odds' : 'plain']];
  const cards = layout.rows.reduce((sum, row) => sum + row.height, 0);
  const fitWith = (link: number): number =>
    Math.min(room / layout.width, (height - 2 * MARGIN) / (cards + links * link));
  // The links give way before a label falls below its natural size.
  const fit = Math.max(fitWith(gaps.usual), Math.min(1, fitWith(gaps.least)));
  const scale = Math.min(MOST_SCALE, shrink || fit >= LEAST_WHOLE_SCALE ? fit : LEAST_SCALE);
  const spare = (height - 2 * MARGIN - scale * cards) / links;
  const link = Math.min(gaps.most * Math.max(1, scale), Math.max(gaps.least * scale, spare));
  const used = scale * cards + links * link;
  let top = Math.max(MARGIN, (height - used) / 2);
  const tops = layout.rows.map((row) => {
    const own = top;
    top += scale * row.height + link;
    return own;
  });
  const legible = Math.max(1, (scale * layout.width) / room - 1e-9);
  return {
    width,
    height: Math.max(height, Math.floor(used + 2 * MARGIN)),
    scale,
    tops,
    link,
    room,
    legible,
    firstZoom: legible <= FOLLOWED_UP_TO ? legible : 1,
  };
}

/** How the tree is stretched, and where its left edge is. */
export interface Pan {
  zoom: number;
  shift: number;
}

/** The centre of each node on the page. */
export function nodeCentres(
  { slots, width }: Layout,
  { room, scale }: Frame,
  { zoom, shift }: Pan,
): number[] {
  // A narrow tree is spread out a little, and centred.
  const drawn = Math.min(room * zoom, 1.35 * scale * width);
  const left = GUTTER + shift + (room * zoom - drawn) / 2;
  return slots.map(({ x }) => left + (x / width) * drawn);
}

/** The nodes on the page that have room for a card, and those that must have one. */
export function cardedNodes(
  layout: Layout,
  frame: Frame,
  centres: number[],
  forced: Set<GameNode>,
): GameNode[] {
  const half = ({ id }: GameNode): number => (layout.slots[id].width * frame.scale) / 2;
  const clear = (left?: GameNode, right?: GameNode): boolean =>
    !left || !right || centres[right.id] - centres[left.id] >= half(left) + half(right);
  return layout.rows.flatMap(({ nodes }) =>
    nodes.filter((node, i) => {
      const x = centres[node.id];
      if (x + half(node) < GUTTER || x - half(node) > frame.width) return false;
      return forced.has(node) || (clear(nodes[i - 1], node) && clear(node, nodes[i + 1]));
    }),
  );
}

/** Zoom and pan, sideways only. The view follows `focus`, a share of the tree's width. */
export function usePan(
  svg: RefObject<SVGSVGElement | null>,
  frame: Frame,
  focus: number | undefined,
) {
  const { room, legible, firstZoom } = frame;
  const [pan, setPan] = useState<Pan>({ zoom: firstZoom, shift: 0 });
  const behaviour = useMemo(() => {
    const extent: [[number, number], [number, number]] = [
      [GUTTER, 0],
      [GUTTER + room, 1],
    ];
    return zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, legible])
      .extent(extent)
      .translateExtent(extent)
      .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        setPan({ zoom: transform.k, shift: transform.applyX(GUTTER) - GUTTER });
      });
  }, [room, legible]);

  useLayoutEffect(() => {
    if (!svg.current) return;
    const drawing = select(svg.current);
    // A tree that fits leaves the wheel and the finger to the page.
    if (legible > 1) drawing.call(behaviour).on('dblclick.zoom', null);
    behaviour.transform(
      drawing,
      zoomIdentity.translate(GUTTER * (1 - firstZoom), 0).scale(firstZoom),
    );
    return () => void drawing.on('.zoom', null);
  }, [svg, behaviour, legible, firstZoom]);

  useLayoutEffect(() => {
    if (!svg.current || focus === undefined) return;
    const x = GUTTER + focus * room;
    const seen = (zoomTransform(svg.current).applyX(x) - GUTTER) / room;
    if (seen < 0.15 || seen > 0.85) behaviour.translateTo(select(svg.current), x, 0);
  }, [svg, behaviour, focus, room]);

  const zoomTo = (level: number): void => {
    if (!svg.current) return;
    behaviour.scaleTo(select(svg.current), level);
    if (focus !== undefined) behaviour.translateTo(select(svg.current), GUTTER + focus * room, 0);
  };
  return { pan, zoomTo };
}
