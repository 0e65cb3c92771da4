import type { ReactNode } from 'react';
import type { Grid } from '../../../../engine/game/grid';
import type { GameNode } from '../../../../engine/textbook/game-tree';
import { lookAt, stepAt } from '../../../../engine/textbook/story';
import type { Setup } from '../../../../study/learn/stepper/setup';
import type { Trace } from '../../../../study/learn/stepper/step-search';
import type { DataTable } from '../../../../study/notation/csv';
import { makeLink, situationFields } from '../../../../study/views/link-fields';
import { type Layout, layOut } from '../../../charts/node-link/layout';
import { NodeLinkTree, type TreePicture } from '../../../charts/node-link/NodeLinkTree';
import { Diagram } from '../../../ui/board/Diagram';
import { GridDiagram } from '../../../ui/board/GridBoard';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { svgIn } from '../../../ui/save';
import { useSize } from '../../../ui/use-size';

const layouts = new WeakMap<Trace, Layout>();

function cachedLayout(trace: Trace): Layout {
  const layout = layouts.get(trace) ?? layOut(trace);
  layouts.set(trace, layout);
  return layout;
}

/** A search as it stood at a step. At its end, the move that it chose is marked. */
export function stepPicture(
  trace: Trace,
  index: number,
  layout = cachedLayout(trace),
): TreePicture {
  const step = stepAt(trace, index);
  const focus =
    step.kind === 'start' ? undefined : step.kind === 'end' ? (trace.best ?? step.node) : step.node;
  return {
    trace,
    layout,
    nodeLook: (node) => lookAt(trace, node, index),
    focus,
    step,
    plain: step.kind === 'start',
  };
}

interface Props {
  name: string;
  title: string;
  note?: string;
  /** Goes into a saved picture. */
  caption: string;
  picture: TreePicture;
  children?: ReactNode;
}

function nodeTable({ trace, nodeLook }: TreePicture): DataTable {
  return {
    columns: ['node', 'parent', 'state', 'value', 'detail'],
    rows: trace.tree.nodes.map((node) => {
      const { state, text, note, vector } = nodeLook(node);
      const detail = note ?? vector?.join(' ') ?? null;
      return [node.title, node.parent?.title ?? null, state, text, detail];
    }),
  };
}

export function TreePanel({ name, title, note, caption, picture, children }: Props) {
  const [frame, size, element] = useSize();
  const svg = svgIn(element, caption);
  return (
    <Panel
      name={name}
      title={title}
      note={note}
      actions={<ExportMenu title={name} table={() => nodeTable(picture)} svg={svg} />}
    >
      <div className="chart-frame" ref={frame}>
        {size.width > 0 && <NodeLinkTree {...picture} {...size} />}
      </div>
      {children}
    </Panel>
  );
}

interface BoardProps {
  source: Setup['source'];
  node: GameNode;
  /** Shown in its place. */
  playOut?: Grid;
}

/** A node's position, which leads to Analyse. */
export function NodeBoard({ source, node, playOut }: BoardProps) {
  if (typeof source === 'string') return null;
  const { position, board, parent, title } = node;
  const moves = (position ?? board)?.line ?? [];
  const start = 'game' in source ? { ...source, fen: source.position } : source;
  const link = makeLink('analyse', situationFields({ ...start, moves }));
  return (
    <div className="node-board">
      <a href={link} title="Open in Analyse" aria-label={`Open ${title} in Analyse`}>
        {position && <Diagram fen={position.fen} lastMove={moves.at(-1)} flipped={false} />}
        {board && (
          <GridDiagram
            grid={playOut ?? board.grid}
            before={playOut ? board.grid : parent?.board?.grid}
          />
        )}
      </a>
    </div>
  );
}
