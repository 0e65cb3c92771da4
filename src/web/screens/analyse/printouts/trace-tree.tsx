// A trace in the tree view: its cells, their key, and what is known of one node.
import { allocateRows } from '../../../../engine/trace/rows';
import { RecordedTree } from '../../../../engine/trace/recorded-tree';
import { SearchTree, type TreeNode } from '../../../../engine/trace/search-tree';
import type { Mark } from '../../../../study/jobs/outline';
import { makeCountText } from '../../../../study/notation/numbers';
import { NO_COLOUR } from '../../../../study/pictures/move-colours';
import { type Fault, FAULT_NAMES } from '../../../../study/traces/faults';
import { positionAt } from '../../../../study/traces/positions';
import {
  childrenOf,
  failsHigh,
  isOpen,
  movesTo,
  moveText,
  numberText,
  pathTo,
  type SearchTrace,
  valueText,
  windowOf,
  windowText,
  wordOf,
} from '../../../../study/traces/trace';
import { ENDING_SHADE, MERGED_SHADE, NODE_KINDS } from '../../../charts/icicle/looks';
import { MARK_COLOURS } from '../../../charts/icicle/scene';
import { Diagram } from '../../../ui/board/Diagram';
import { Button } from '../../../ui/buttons';
import { useCentredMove } from '../../../ui/moves';
import { TableHead } from '../../../ui/parts';
import { type Explored, sideways } from '../tree/NodePanel';
import { LegendKey } from '../tree/TreeViewer';

const KINDS = {
  exact: NODE_KINDS.exact,
  cutOff: NODE_KINDS.cutOff,
  failLow: NODE_KINDS.failLow,
  leaf: NODE_KINDS.leaf,
  open: { name: 'unfinished', colour: '--ending-open' },
};
const MOST_CHILDREN = 250;

function kindOf(trace: SearchTrace, node: number): keyof typeof KINDS {
  if (isOpen(trace, node)) return 'open';
  if (trace.span[node] === 1) return 'leaf';
  if (failsHigh(trace, node)) return 'cutOff';
  return trace.value[node] <= trace.alpha[node] || trace.value[node] >= trace.beta[node]
    ? 'failLow'
    : 'exact';
}

/** Only its shape: a trace's numbers and moves would not fit a recorded tree's columns. */
export function treeOf({ span, height }: SearchTrace, root: number): SearchTree {
  const end = root + span[root];
  const trunk = new RecordedTree(allocateRows(span[root]));
  trunk.count = span[root];
  trunk.rows.span.set(span.subarray(root, end));
  trunk.rows.work.set(span.subarray(root, end));
  trunk.rows.height.set(height.subarray(root, end));
  return new SearchTree(trunk);
}

interface Shown {
  trace: SearchTrace;
  faults: Fault[];
  tree: SearchTree;
  root: number;
  node: number;
}

export function exploreTrace(
  { trace, faults, tree, root, node }: Shown,
  onChoose: (node: number) => void,
): Explored | null {
  const [top, chosen] = [tree.root, tree.find(node - root)];
  if (!top || !chosen) return null;
  const at = ({ serial }: TreeNode): number => root + serial;
  const markOf = (kind: Mark['kind'], own: number): Mark => ({
    ...{ kind, serial: own - root, work: trace.span[own] },
    ply: pathTo(trace, own).length - 1,
  });
  const inTree = faults.filter(
    (fault) => fault.node >= root && fault.node < root + trace.span[root],
  );
  const choose = (own: TreeNode): void => onChoose(at(own));
  return {
    ...{ depth: 0, tree, root: top, node: chosen, squeeze: false, choose },
    look: {
      fill: (cell) =>
        cell.kind === 'node'
          ? { colour: KINDS[kindOf(trace, at(cell.node))].colour, opacity: ENDING_SHADE }
          : { colour: NO_COLOUR, opacity: 2 * MERGED_SHADE },
      labels: (own) => [
        `${moveText(trace, at(own))}: ${valueText(trace, at(own))}`,
        moveText(trace, at(own)),
      ],
      marks: inTree.map((fault) => markOf('noted', fault.node)),
    },
    describe: (own) =>
      `${moveText(trace, at(own))} ${valueText(trace, at(own))} ${windowText(windowOf(trace, at(own)))}`,
    columns: ['line', 'moves', 'alpha', 'beta', 'depth', 'value', 'reason', 'nodes'],
    row(one) {
      const own = at(one);
      const numbers = [trace.alpha, trace.beta, trace.depth, trace.value].map(
        (column) => column[own],
      );
      const given = numbers.map((number) => (Number.isNaN(number) ? null : number));
      return [
        trace.line[own],
        movesTo(trace, own).join(' '),
        ...given,
        reasonsOf(trace, own),
        trace.span[own],
      ];
    },
    unfold: () => undefined,
    step(direction) {
      const next =
        direction === 'ArrowDown'
          ? tree.childrenOf(chosen).at(0)
          : sideways(tree, chosen, direction);
      return next && (() => choose(next));
    },
  };
}

const reasonsOf = (trace: SearchTrace, node: number): string =>
  [trace.entering[node], trace.leaving[node]]
    .filter(Boolean)
    .map((word) => wordOf(trace, word))
    .join('; ');

export const TraceLegend = ({ hasFaults }: { hasFaults: boolean }) => (
  <>
    {Object.values(KINDS).map(({ name, colour }) => (
      <LegendKey key={name} {...{ name, colour }} opacity={ENDING_SHADE} />
    ))}
    <LegendKey name="too small to draw" colour={NO_COLOUR} opacity={2 * MERGED_SHADE} />
    {hasFaults && <LegendKey name="fault" colour={MARK_COLOURS.noted} />}
  </>
);

interface NodeProps {
  trace: SearchTrace;
  node: number;
  fault: Fault | undefined;
  onChoose: (node: number) => void;
}

export function TraceNode({ trace, node, fault, onChoose }: NodeProps) {
  const list = useCentredMove('top', node);
  const position = positionAt(trace, node);
  const children = childrenOf(trace, node);
  const side = { w: 'White', b: 'Black' }[positionAt(trace, node)?.fen.split(' ')[1] ?? ''];
  const facts = {
    Fault: fault && FAULT_NAMES[fault.kind],
    Moves: movesTo(trace, node).join(' '),
    'To move': `${trace.sign[node] > 0 ? 'Max' : 'Min'}${side ? `, who is ${side}` : ''}`,
    Window: windowText(windowOf(trace, node)),
    Depth: Number.isNaN(trace.depth[node]) ? '' : numberText(trace.depth[node]),
    Value: valueText(trace, node),
    Reason: reasonsOf(trace, node),
    Nodes: makeCountText(trace.span[node]),
    Line: makeCountText(trace.line[node]),
  };
  // The child at which the fault shows.
  const suspect =
    fault &&
    (children.find((own) => own === fault.before) ??
      (fault.kind === 'bound-as-exact'
        ? children.findLast((own) => own < fault.before)
        : undefined));
  return (
    <>
      <div className="trace-facts">
        <dl>
          {Object.entries(facts).map(
            ([name, text]) =>
              text && (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{text}</dd>
                </div>
              ),
          )}
        </dl>
        {position && <Diagram {...position} flipped={false} />}
      </div>
      <div className="scroller" ref={list}>
        {children.length > 0 && (
          <table className="table" aria-label="Its children">
            <TableHead columns={['Child', 'Its window', 'Its value', 'Reason']} />
            <tbody>
              {children.slice(0, MOST_CHILDREN).map((child) => (
                <tr key={child} aria-current={child === suspect || undefined}>
                  <td>
                    <Button className="link" onClick={() => onChoose(child)}>
                      {moveText(trace, child)}
                    </Button>
                  </td>
                  <td>{windowText(windowOf(trace, child))}</td>
                  <td>{valueText(trace, child)}</td>
                  <td>{reasonsOf(trace, child)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {children.length > MOST_CHILDREN && (
          <p className="muted">Only the first {MOST_CHILDREN} are listed.</p>
        )}
      </div>
    </>
  );
}
