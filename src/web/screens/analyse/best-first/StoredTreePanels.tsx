import { useMemo } from 'react';
import { seeksProof } from '../../../../engine/search/algorithms';
import { type TreeNode, workOf } from '../../../../engine/trace/search-tree';
import { treeOf } from '../../../../study/jobs/outline';
import { makeCountText, makeShortCountText } from '../../../../study/notation/numbers';
import { bestFirstLook, nodeNamer, MERGED_SHADE, STATE_SHADES } from '../../../charts/icicle/looks';
import { MARK_COLOURS } from '../../../charts/icicle/scene';
import { pictureKind } from '../../../../study/pictures/pictures';
import { NO_COLOUR } from '../../../../study/pictures/move-colours';
import { select } from '../state/actions';
import type { SnapshotProps } from '../state/use-analysis';
import { type Explored, lineTo, NodeFacts, NodePanel, sideways } from '../tree/NodePanel';
import { DatabaseKey, TreeExplorer } from '../tree/TreeExplorer';
import { LegendKey } from '../tree/TreeViewer';

/** The tree that a best-first search has stored at one step, and its chosen node. */
export function StoredTreePanels({ analysis, snapshot }: SnapshotProps) {
  const explored = useExplored({ analysis, snapshot });
  const step = snapshot?.node.ply ? analysis.chosen.at(snapshot.node.ply - 1) : undefined;
  return (
    <>
      <TreeExplorer
        analysis={analysis}
        explored={explored}
        term="storedTree"
        note={
          snapshot &&
          `${makeShortCountText(snapshot.stored)} nodes stored, ${makeShortCountText(snapshot.nodes)} made`
        }
        legend={<Legend analysis={analysis} snapshot={snapshot} />}
      />
      <NodePanel explored={explored} after={step && step.number + step.san}>
        {snapshot && (
          <NodeFacts
            long
            shown={step ?? analysis.position}
            lastMove={step?.uci}
            facts={[
              ...snapshot.node.facts.map(({ name, text }): [string, string] => [name, text]),
              ['Nodes', makeCountText(snapshot.node.work)],
            ]}
          />
        )}
        {snapshot?.node.history ? (
          <p aria-live="polite">{snapshot.node.history}</p>
        ) : (
          snapshot && (
            <p className="muted">Choose a box in the tree to see why the search went there.</p>
          )
        )}
      </NodePanel>
    </>
  );
}

function useExplored({ analysis, snapshot }: SnapshotProps): Explored | null {
  const { position, named, chosen } = analysis;
  const sanOf = useMemo(() => nodeNamer(position), [position]);
  return useMemo(() => {
    const tree = snapshot && treeOf(snapshot.outline);
    const root = tree?.root;
    if (!snapshot || !tree || !root) return null;
    const { step: depth, outline } = snapshot;
    const node = tree.follow(chosen.map(({ move }) => move)) ?? root;
    const choose = (one: TreeNode): void => select({ depth, line: lineTo(one, position) });
    return {
      ...{ depth, tree, root, node, choose, unfold: choose },
      look: bestFirstLook(outline, named, sanOf),
      squeeze: true,
      describe: (one) => `${sanOf(one)} ${outline.labels[one.row]}`,
      columns: ['ply', 'line', 'label', 'nodes'],
      row: (one) => [
        one.ply,
        lineTo(one, position).join(' '),
        outline.labels[one.row],
        workOf(one),
      ],
      step(direction) {
        if (direction !== 'ArrowDown') {
          const next = sideways(tree, node, direction);
          return next && (() => choose(next));
        }
        // The snapshot may still be of the node chosen before.
        const { ply, mainMove } = snapshot.node;
        if (ply !== node.ply || !mainMove) return undefined;
        return () => select({ depth, line: [...lineTo(node, position), mainMove] });
      },
    };
  }, [snapshot, position, chosen, named, sanOf]);
}

function Legend({ analysis, snapshot }: SnapshotProps) {
  const noted = snapshot && pictureKind(snapshot.picture.kind).noted;
  const entries = [
    { name: 'path just expanded', colour: MARK_COLOURS.path, opacity: 1 },
    ...(noted ? [{ name: noted, colour: MARK_COLOURS.noted, opacity: 1 }] : []),
    { name: 'expanded', colour: NO_COLOUR, opacity: STATE_SHADES.expanded },
    { name: 'leaf', colour: NO_COLOUR, opacity: STATE_SHADES.leaf },
    ...(snapshot?.picture.kind === 'window'
      ? [{ name: 'dropped', colour: NO_COLOUR, opacity: MERGED_SHADE }]
      : []),
    ...(seeksProof(analysis.job.algorithm)
      ? [
          { name: 'proved', colour: '--won', opacity: STATE_SHADES.expanded },
          { name: 'disproved', colour: '--lost', opacity: STATE_SHADES.expanded },
        ]
      : [{ name: 'settled', colour: NO_COLOUR, opacity: STATE_SHADES.final }]),
  ];
  return (
    <>
      {entries.map((entry) => (
        <LegendKey key={entry.name} {...entry} />
      ))}
      <DatabaseKey />
      <LegendKey name="folded" />
    </>
  );
}
