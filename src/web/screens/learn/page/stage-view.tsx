import { type ReactNode, useState } from 'react';
import { hasDepths } from '../../../../engine/search/algorithms';
import type { GameNode } from '../../../../engine/textbook/game-tree';
import { stepAt } from '../../../../engine/textbook/story';
import type { Stage } from '../../../../study/learn/stepper/setup';
import { narrationFor, searchTitle, type Trace } from '../../../../study/learn/stepper/step-search';
import { describeSource } from '../../../../study/learn/tree/chess-tree';
import type { Layout } from '../../../charts/node-link/layout';
import { setDetails, useDetails } from './store';
import { NodeBoard, stepPicture, TreePanel } from './TreePanel';

/** What a page shows at a step. */
export interface StepView {
  picture: ReactNode;

  board?: ReactNode;
}

interface Options {
  labels?: string[];
  /** In place of the tightest. */
  layout?: Layout;
  /** For a page that lets nodes be chosen. */
  choice?: { isChosen: (node: GameNode) => boolean; onPick: (node: GameNode) => void };
}

/** The board shows the node under the pointer, else the one tapped at this step, else the search's. */
export function useStageView(
  stage: Stage | null,
  step: number,
  { labels, layout, choice }: Options,
): StepView | null {
  const [hovered, setHovered] = useState<GameNode | null>(null);
  const [panel, id] = useDetails().board?.split('.').map(Number) ?? [];
  if (!stage) return null;
  const { traces, tree, setup } = stage;
  const pictures = traces.map((trace) => stepPicture(trace, step, layout));
  const asked = [hovered, traces.at(panel)?.tree.nodes[id]].find(
    (node) => node && traces.some((trace) => trace.tree.nodes[node.id] === node),
  );
  const chess = typeof setup.source === 'string' ? null : setup.source;

  const panels = traces.map((trace, i) => {
    const { work, table, text } = stepAt(trace, step);
    const { search, tree: own } = trace;
    const usual = hasDepths(search.algorithm) ? 'Leaves read' : 'Expansions';
    const count = `${narrationFor(search.algorithm).work ?? usual}: ${work}`;
    const interaction = chess
      ? {
          chosen: asked && own.nodes[asked.id] === asked && asked !== hovered ? asked : null,
          onHover: setHovered,
          onPick: (node: GameNode) => setDetails({ board: `${i}.${node.id}` }),
        }
      : choice && { chosen: own.nodes.find(choice.isChosen), onPick: choice.onPick };
    return (
      <TreePanel
        key={i}
        name={i === 0 ? 'Tree' : 'Second tree'}
        title={labels?.[i] ?? searchTitle(search)}
        note={count}
        caption={text}
        picture={{ ...pictures[i], ...interaction }}
      >
        {chess && i === 0 && <small className="tree-source">{describeSource(chess)}</small>}
        {table && (
          <ul className="table-entries" aria-label="Transposition table">
            <li>{table.length > 0 ? 'Table, newest last:' : 'The table is empty.'}</li>
            {table.map((entry, index) => (
              <li key={index}>{entry}</li>
            ))}
          </ul>
        )}
      </TreePanel>
    );
  });
  return {
    picture: <div className="learn-picture">{panels}</div>,

    board: chess && <NodeBoard node={asked ?? pictures[0].focus ?? tree.root} />,
  };
}

/** Two searches with the same code share it. */
export function Pseudocode({ traces, step }: { traces: Trace[]; step: number }) {
  const listings = traces.map((trace) => ({
    trace,
    code: narrationFor(trace.search.algorithm).pseudocode(trace.search),
  }));
  const same = new Set(listings.map(({ code }) => code.join())).size === 1;
  return (same ? listings.slice(0, 1) : listings).map(({ trace, code }, i) => (
    <ol
      key={i}
      className="pseudocode"
      aria-label={i === 0 ? 'Pseudocode' : 'Pseudocode of the second search'}
    >
      {code.map(([id, text]) => (
        <li key={text} aria-current={stepAt(trace, step).lines.includes(id) ? 'step' : undefined}>
          {text.replace(/^ +/, (indent) => '\u2002'.repeat(indent.length))}
        </li>
      ))}
    </ol>
  ));
}
