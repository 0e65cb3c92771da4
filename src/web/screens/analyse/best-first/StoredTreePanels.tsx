import { Fragment, useMemo } from 'react';
import { seeksProof } from '../../../../engine/search/algorithms';
import { movesTo, type TreeNode, workOf } from '../../../../engine/trace/search-tree';
import type { SearchView } from '../../../../study/jobs/tree-view';
import { makeUci } from '../../../../study/notation/moves';
import { makeCountText, makeShortCountText } from '../../../../study/notation/numbers';
import { bestFirstLook, nodeNamer, STATE_SHADES, treeOf } from '../../../charts/icicle/looks';
import { MARK_COLOURS } from '../../../charts/icicle/scene';
import { pictureKind } from '../../../charts/pictures/pictures';
import { Diagram } from '../../../ui/board/Diagram';
import { NO_COLOUR } from '../../../ui/move-colours';
import { Panel } from '../../../ui/Panel';
import { Swatch } from '../../../ui/parts';
import { Term } from '../../../ui/Term';
import { DatabaseKey } from '../depth-first/TreePanels';
import { hold, select } from '../state/actions';
import { useAnalyse } from '../state/store';
import { type Analysis, captionOf, type SnapshotProps } from '../state/use-analysis';
import { type Explored, TreeExplorer } from '../tree/TreeExplorer';
import { type Direction, sideways, WalkButtons } from '../tree/walk';

const lineTo = (node: TreeNode): string[] => movesTo(node).map(makeUci);

/** The line that a step in `direction` leads to. */
function lineAfter(
  { tree, node }: Pick<Explored, 'tree' | 'node'>,
  snapshot: SearchView,
  direction: Direction,
): string[] | undefined {
  if (direction !== 'ArrowDown') {
    const next = sideways(tree, node, direction);
    return next && lineTo(next);
  }
  const isCurrent = snapshot.node.ply === node.ply;
  return isCurrent && snapshot.node.mainMove
    ? [...lineTo(node), snapshot.node.mainMove]
    : undefined;
}

function useExplored(
  { position, colourOf, chosen }: Analysis,
  snapshot: SearchView | null,
): Explored | null {
  const sanOf = useMemo(() => nodeNamer(position.fen), [position]);
  return useMemo(() => {
    const tree = snapshot && treeOf(snapshot.outline);
    const root = tree?.root;
    if (!snapshot || !tree || !root) return null;
    const { step: depth, outline } = snapshot;
    const node = tree.follow(chosen.map(({ move }) => move)) ?? root;
    const choose = (one: TreeNode): void => select({ depth, line: lineTo(one) });
    return {
      tree,
      root,
      node,
      look: bestFirstLook(outline, colourOf, sanOf),
      squeeze: true,
      describe: (one) => `${sanOf(one)} ${outline.labels[one.row]}`,
      table: (cells) => ({
        columns: ['ply', 'line', 'label', 'nodes'],
        rows: cells
          .filter(({ kind }) => kind === 'node')
          .map(({ node: one }) => [
            one.ply,
            lineTo(one).join(' '),
            outline.labels[one.row],
            workOf(one),
          ]),
      }),
      choose,
      unfold: choose,
      walk(direction) {
        const line = lineAfter({ tree, node }, snapshot, direction);
        if (line) select({ depth, line });
      },
      hold: () => hold(depth),
    };
  }, [snapshot, chosen, colourOf, sanOf]);
}

export function StoredTreePanels({ analysis, snapshot }: SnapshotProps) {
  const explored = useExplored(analysis, snapshot);
  const title = `Search tree${snapshot ? ` at step ${makeCountText(snapshot.step)}` : ''}`;
  const step = snapshot?.node.ply ? analysis.chosen.at(snapshot.node.ply - 1) : undefined;
  return (
    <>
      <TreeExplorer
        explored={explored}
        title={<Term of="storedTree">{title}</Term>}
        note={
          snapshot &&
          `${makeShortCountText(snapshot.stored)} nodes stored, ${makeShortCountText(snapshot.nodes)} made`
        }
        caption={`${title}. ${captionOf(analysis)}`}
        legend={<Legend analysis={analysis} snapshot={snapshot} />}
      />
      <Panel
        name="Node"
        area="node"
        title={<Term of="node">Node</Term>}
        note={snapshot && (step ? `after ${step.number}${step.san}` : 'the root')}
        actions={
          <WalkButtons
            can={(direction) =>
              Boolean(explored && snapshot && lineAfter(explored, snapshot, direction))
            }
            onWalk={(direction) => explored?.walk(direction)}
          />
        }
      >
        <div className="scroller node" tabIndex={0} role="group" aria-label="Details of the node">
          {snapshot && (
            <NodeDetails
              snapshot={snapshot}
              fen={step?.fen ?? analysis.position.fen}
              lastMove={step?.uci}
            />
          )}
        </div>
      </Panel>
    </>
  );
}

function NodeDetails({
  snapshot: { node },
  fen,
  lastMove,
}: {
  snapshot: SearchView;
  fen: string;
  lastMove?: string;
}) {
  const flipped = useAnalyse((state) => state.view.flipped);
  return (
    <>
      <div className="node-facts stored">
        <dl>
          {[...node.facts, { name: 'Nodes', text: makeCountText(node.work) }].map(
            ({ name, text }, i) => (
              <Fragment key={i}>
                <dt>{name}</dt>
                <dd>{text}</dd>
              </Fragment>
            ),
          )}
        </dl>
        <Diagram fen={fen} lastMove={lastMove} flipped={flipped} />
      </div>
      {node.history ? (
        <p aria-live="polite">{node.history}</p>
      ) : (
        <p className="muted">Choose a box in the tree to see why the search went there.</p>
      )}
    </>
  );
}

function Legend({ analysis, snapshot }: SnapshotProps) {
  const noted = snapshot && pictureKind(snapshot.picture.kind).noted;
  const entries = [
    { name: 'path just expanded', colour: MARK_COLOURS.path, opacity: 1 },
    ...(noted ? [{ name: noted, colour: MARK_COLOURS.noted, opacity: 1 }] : []),
    { name: 'expanded', colour: NO_COLOUR, opacity: STATE_SHADES.expanded },
    { name: 'leaf', colour: NO_COLOUR, opacity: STATE_SHADES.leaf },
    ...(seeksProof(analysis.job.algorithm)
      ? [
          { name: 'proved', colour: '--won', opacity: STATE_SHADES.expanded },
          { name: 'disproved', colour: '--lost', opacity: STATE_SHADES.expanded },
        ]
      : [{ name: 'settled', colour: NO_COLOUR, opacity: STATE_SHADES.final }]),
  ];
  return (
    <>
      {entries.map(({ name, ...paint }) => (
        <span key={name}>
          <Swatch {...paint} /> {name}
        </span>
      ))}
      <DatabaseKey />
      <span>
        <span className="swatch hatched" /> folded
      </span>
    </>
  );
}
