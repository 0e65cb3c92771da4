import { type ReactNode, useState } from 'react';
import { hasDepths } from '../../../../engine/search/algorithms';
import type { GameNode } from '../../../../engine/textbook/game-tree';
import { type Step, stepAt } from '../../../../engine/textbook/story';
import type { Stage } from '../../../../study/learn/stepper/setup';
import { narrationFor } from '../../../../engine/search/narrations';
import { searchTitle, type Trace } from '../../../../study/learn/stepper/step-search';
import type { Layout } from '../../../charts/node-link/layout';
import { setDetails, useDetails } from './store';
import { NodeBoard, stepPicture, TreePanel } from './TreePanel';

/** What a page shows at a step. */
export interface StepView {
  picture: ReactNode;

  board?: ReactNode;
}

const GROWN =
  'The tree grows by a node at each iteration, and play-outs go to the end of the game.';
const KEY = 'Max’s nodes are square and Min’s round. Dashed ones were cut off.';
const GAUGE =
  'A chance node’s line runs from L to U. The bar is its bounds, and the shade is its window.';

/** Beyond this many units of time, a lane has no room for names. */
const MOST_NAMED = 30;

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
  const { traces, tree, setup, note } = stage;
  const pictures = traces.map((trace) => stepPicture(trace, step, layout));
  const asked = [hovered, traces.at(panel)?.tree.nodes[id]].find(
    (node) => node && traces.some((trace) => trace.tree.nodes[node.id] === node),
  );
  const hasBoards = typeof setup.source !== 'string';

  const panels = traces.map((trace, i) => {
    const { work, table, queue, lanes, text } = stepAt(trace, step);
    const { search, tree: own } = trace;
    const usual = hasDepths(search.algorithm) ? 'Leaves read' : 'Expansions';
    const count = `${narrationFor(search.algorithm).work ?? usual}: ${work}`;
    const interaction = hasBoards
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
        caption={`${searchTitle(search)}. Step ${step}: ${text}\n${KEY}`}
        picture={{ ...pictures[i], ...interaction }}
      >
        {note && i === 0 && <small className="tree-source">{trace.grown ? GROWN : note}</small>}
        {trace.history.some((looks) => looks.some(({ look }) => look.gauge)) && (
          <small className="tree-source">{GAUGE}</small>
        )}
        {table && (
          <ul className="table-entries" aria-label="Transposition table">
            <li>{table.length > 0 ? 'Table, newest last:' : 'The table is empty.'}</li>
            {table.map((entry, index) => (
              <li key={index}>{entry}</li>
            ))}
          </ul>
        )}
        {lanes && <Lanes {...lanes} length={stage.lastStep - 1} />}
        {queue && (
          <ul className="table-entries" aria-label="Queue">
            <li>Queue:</li>
            {queue.map((entry, index) => (
              <li key={index}>{entry}</li>
            ))}
          </ul>
        )}
      </TreePanel>
    );
  });
  return {
    picture: <div className="learn-picture">{panels}</div>,

    board: hasBoards && (
      <NodeBoard
        source={setup.source}
        node={asked ?? pictures[0].focus ?? tree.root}
        playOut={asked ? undefined : stepAt(traces[0], step).playOut}
      />
    ),
  };
}

/** `length` is the time of the longest search on the page, so that two have one scale. */
function Lanes({ cells, time, length }: NonNullable<Step['lanes']> & { length: number }) {
  const units = [...Array(Math.max(length, cells[0].length)).keys()];
  return (
    <table className="step-lanes" aria-label="Processors over time">
      <caption className="tree-source">
        Time {time}. Blue is useful, orange wasted, and grey idle.
      </caption>
      <tbody>
        {cells.map((lane, id) => (
          <tr key={id}>
            <th scope="row">P{id + 1}</th>
            {units.map((unit) => {
              const cell = lane[unit];
              const part =
                unit >= time ? undefined : !cell ? 'idle' : cell.isUseful ? 'useful' : 'wasted';
              return (
                <td key={unit} data-part={part} title={part && `${cell?.name ?? ''} ${part}`}>
                  {part && units.length <= MOST_NAMED && cell?.name}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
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
