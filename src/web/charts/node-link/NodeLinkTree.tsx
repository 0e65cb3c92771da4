import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { type MouseEvent, useLayoutEffect, useMemo, useRef } from 'react';
import {
  CHANCE,
  type GameNode,
  type GameTree,
  isLeaf,
  pathTo,
  sideName,
} from '../../../engine/textbook/game-tree';
import type { Look, Step } from '../../../engine/textbook/story';
import { textWidth } from '../../../study/figures/labels';
import type { Trace } from '../../../study/learn/stepper/step-search';
import { IconButtons } from '../../ui/buttons';
import { Card } from './Card';
import { cardedNodes, fitFrame, GUTTER, nodeCentres, usePan } from './frame';
import { FONT, type Layout } from './layout';
import './node-link.css';
import { mergeStrokes } from './strokes';

export interface TreePicture {
  trace: Trace;
  layout: Layout;
  nodeLook: (node: GameNode) => Look;
  /** The path to it is drawn bold. */
  focus?: GameNode;
  step?: Pick<Step, 'horizon' | 'attacked'>;
  /** Outlined, for editing or as a mistake. */
  chosen?: GameNode | null;
  /** Whether what the search has not reached is still to be read, as in an exercise. */
  plain?: boolean;
  onPick?: (node: GameNode) => void;
  onHover?: (node: GameNode | null) => void;
}

interface Props extends TreePicture {
  width: number;
  height: number;
  /** Draws every card, however small. */
  shrink?: boolean;
}

const REACH = 10;

/** A small tree as cards and links. */
export function NodeLinkTree({ width, height, shrink, ...picture }: Props) {
  const { trace, layout, nodeLook, focus, step, chosen, plain, onPick, onHover } = picture;
  const { tree, scale } = trace;
  const svg = useRef<SVGSVGElement>(null);
  const frame = useMemo(
    () => fitFrame(layout, width, height, shrink),
    [layout, width, height, shrink],
  );
  const rowNames = useMemo(() => layout.rows.map((row) => rowName(tree, row)), [layout, tree]);
  const followed = chosen ?? focus;
  const { pan, zoomTo } = usePan(
    svg,
    frame,
    followed && layout.slots[followed.id].x / layout.width,
  );
  const followedTop = followed && frame.tops[followed.ply];
  useLayoutEffect(() => {
    if (followedTop !== undefined)
      svg.current?.parentElement?.scrollTo({ top: followedTop - height / 2 });
  }, [followedTop, height]);

  const half = (id: number): number => (layout.slots[id].width * frame.scale) / 2;
  const path = new Set(focus ? pathTo(focus) : []);
  const centres = nodeCentres(layout, frame, pan);
  const forced = new Set(chosen ? pathTo(chosen) : path);
  const looks = tree.nodes.map(nodeLook);
  const isDrawn = ({ id }: GameNode): boolean => !trace.grown || looks[id].state !== 'unseen';
  const cards = cardedNodes(layout, frame, centres, forced).filter(isDrawn);
  if (pan.zoom === 1) {
    // A card that was forced into a crowded row may hang over the edge.
    for (const { id } of forced) {
      centres[id] = Math.max(GUTTER + half(id), Math.min(centres[id], width - half(id) - 2));
    }
  }
  const carded = new Set(cards);
  const strokes = mergeStrokes({ layout, frame, centres, looks, carded, path, isDrawn });

  const nodeAt = ({ clientX, clientY, currentTarget }: MouseEvent): GameNode | null => {
    const box = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top];
    const row = layout.rows.find(
      (own, ply) => y < frame.tops[ply] + own.height * frame.scale + REACH,
    );
    const away = ({ id }: GameNode): number => Math.abs(centres[id] - x);
    const nearest = row?.nodes.reduce((a, b) => (away(b) < away(a) ? b : a));
    return nearest && isDrawn(nearest) && away(nearest) < half(nearest.id) + REACH ? nearest : null;
  };
  const horizon =
    step?.horizon === undefined ? undefined : frame.tops[step.horizon + 1] - frame.link / 2;

  return (
    <>
      <div className="node-link-scroller" tabIndex={frame.height > height ? 0 : undefined}>
        <svg
          ref={svg}
          className={`node-link ${plain ? 'plain' : ''} ${onPick ? 'pickable' : ''}`}
          width={width}
          height={frame.height}
          viewBox={`0 0 ${width} ${frame.height}`}
          role="img"
          aria-label={`A game tree of ${tree.nodes.filter(isDrawn).length} nodes`}
          onClick={(event) => {
            const node = nodeAt(event);
            if (node) onPick?.(node);
          }}
          onPointerMove={onHover && ((event) => onHover(nodeAt(event)))}
          onPointerLeave={onHover && (() => onHover(null))}
        >
          {strokes.map(({ className, d }) => (
            <path key={className} className={className} d={d} />
          ))}
          {horizon !== undefined && (
            <line className="horizon" x1={GUTTER + 8} x2={width} y1={horizon} y2={horizon} />
          )}
          {cards.map((node) => (
            <Card
              key={node.id}
              node={node}
              look={looks[node.id]}
              slot={layout.slots[node.id]}
              transform={`translate(${centres[node.id]} ${frame.tops[node.ply]}) scale(${frame.scale})`}
              marks={`${node === focus ? 'focus' : ''} ${node === chosen ? 'chosen' : ''}`}
              scale={
                scale && {
                  values: scale,
                  cell: layout.cell,
                  attacked: path.has(node) ? step?.attacked : undefined,
                }
              }
            />
          ))}
          {cards.map(({ id, ply, odds, parent }) => {
            if (!odds || !parent) return null;
            const width = textWidth(odds.text, FONT.label) + 2;
            const rise = 13 * frame.scale;
            const x = centres[id] + ((centres[parent.id] - centres[id]) * rise) / frame.link;
            const y = frame.tops[ply] - rise / 2;
            return (
              <g key={id} className="odds" transform={`translate(${x} ${y}) scale(${frame.scale})`}>
                <rect x={-width / 2} y={-13} width={width} height={16} rx={4} />
                <text fontSize={FONT.label}>{odds.text}</text>
              </g>
            );
          })}
          {pan.zoom > 1 && <rect className="gutter" width={GUTTER - 4} height={frame.height} />}
          {rowNames.map((names, ply) =>
            names.map((name, i) => (
              <text
                key={name}
                className="side"
                x={6}
                y={frame.tops[ply] + 24 * frame.scale + 16 * i}
              >
                {name}
              </text>
            )),
          )}
          {horizon !== undefined && (
            <text className="horizon-label" x={4} y={horizon + 4}>
              horizon
            </text>
          )}
        </svg>
      </div>
      {frame.legible > 1 && (
        <div className="node-link-zoom">
          <IconButtons
            buttons={[
              [ZoomIn, 'Zoom in', pan.zoom < frame.legible, () => zoomTo(pan.zoom * 2.5)],
              [ZoomOut, 'Zoom out', pan.zoom > 1, () => zoomTo(pan.zoom / 2.5)],
              [Scan, 'Show the whole tree', pan.zoom > 1, () => zoomTo(1)],
            ]}
          />
        </div>
      )}
    </>
  );
}

/** Who moves in a row. Leaves have no say, unless there are only leaves and the turns alternate. */
function rowName(tree: GameTree, { nodes }: Layout['rows'][number]): string[] {
  const inner = nodes.filter((node) => !isLeaf(node));
  const isPlain = tree.nodes.every(
    ({ sign, parent }) => sign === -(parent?.sign ?? -sign) && sign !== CHANCE,
  );
  const movers = inner.length > 0 || !isPlain ? inner : nodes;
  return [...new Set(movers.map(({ sign }) => sideName(tree, sign)))];
}
