// The tree of one depth of alpha-beta or minimax, and its chosen node.
import { memo, useEffect, useEffectEvent, useMemo } from 'react';
import { DEFAULT_ALGORITHM } from '../../../../engine/search/algorithms';
import { Ending } from '../../../../engine/trace/events';
import {
  isFolded,
  type SearchTree,
  type TreeNode,
  workOf,
} from '../../../../engine/trace/search-tree';
import type { DataTable } from '../../../../study/notation/csv';
import type { Mark } from '../../../../study/jobs/outline';
import type { Step } from '../../../../study/notation/line';
import { makeDurationText, makeShortCountText } from '../../../../study/notation/numbers';
import { SCORE_COLUMNS, scoreCells } from '../../../../study/notation/score';
import {
  decisiveChild,
  ENDING_NAMES,
  endingOf,
  scoreOf,
  scoreTextOf,
  windowTextOf,
} from '../../../../study/verdict/node-account';
import type { SearchedPosition } from '../../../../study/views/searched-position';
import {
  alphaBetaLook,
  type Colouring,
  ENDING_SHADE,
  MERGED_SHADE,
  NODE_KINDS,
  nodeNamer,
  type SanOf,
} from '../../../charts/icicle/looks';
import { MARK_COLOURS } from '../../../charts/icicle/scene';
import { Button } from '../../../ui/buttons';
import { NO_COLOUR } from '../../../../study/pictures/move-colours';
import { Panel } from '../../../ui/Panel';
import { onDemand } from '../../../ui/scheduling';
import { isLive } from '../../../ui/toolbar/RunButtons';
import { lineThrough, select, switchSearch } from '../state/actions';
import { closeReplay, openFolded } from '../state/search';
import { useAnalyse } from '../state/store';
import { type Analysis, OwnTask } from '../state/use-analysis';
import { changeView } from '../state/view';
import { type Explored, lineTo, NodePanel, sideways } from '../tree/NodePanel';
import { DatabaseKey, TreeExplorer } from '../tree/TreeExplorer';
import { LegendKey } from '../tree/TreeViewer';

const NodeDetails = onDemand(() => import('./NodeDetails'));

export default function TreePanels({ analysis }: { analysis: Analysis }) {
  return analysis.builtin ? (
    <OwnTreePanels analysis={analysis} />
  ) : (
    <NoTreePanels engine={analysis.engineName} />
  );
}

/** Apart from the screen, so that a growing tree redraws these two panels alone. */
function OwnTreePanels({ analysis }: { analysis: Analysis }) {
  const { position, chosen } = analysis;
  const colouring = useAnalyse(({ view }) => (view.byEnding ? 'ending' : 'move'));
  const sanOf = useMemo(() => nodeNamer(position), [position]);
  const explored = useExplored(analysis, colouring, sanOf);
  const step = explored?.node.parent ? chosen.at(explored.node.ply - 1) : undefined;
  return (
    <OwnTask>
      <TreeExplorer
        analysis={analysis}
        explored={explored}
        term="tree"
        note={explored && sizeNote(explored)}
        actions={
          <>
            <ReplayMeter />{' '}
            <select
              aria-label="Colour the tree"
              value={colouring}
              onChange={({ target }) => changeView({ byEnding: target.value === 'ending' })}
            >
              <option value="move">By move</option>
              <option value="ending">By ending</option>
            </select>
          </>
        }
        legend={
          <>
            <Legend colouring={colouring} />
            {explored?.look.marks?.at(0) && (
              <LegendKey name="chosen line" colour={MARK_COLOURS.path} />
            )}
          </>
        }
      />
      <NodePanel
        explored={explored}
        after={step && explored ? step.number + sanOf(explored.node) : undefined}
      >
        {explored && <NodeDetails {...{ explored, position, step, sanOf }} />}
      </NodePanel>
    </OwnTask>
  );
}

function useExplored(analysis: Analysis, colouring: Colouring, sanOf: SanOf): Explored | null {
  const { position, depths, selection, chosen, named } = analysis;
  const { side } = position;
  const trees = useAnalyse((state) => state.trees);
  const live = useAnalyse(({ status }) => isLive(status));
  const growing = depths.length + 1;
  const latest = live && trees.get(growing) ? growing : depths.length;
  const depth = selection && trees.get(selection.depth) ? selection.depth : latest;
  // A finished tree changes only when a part is grafted on, so it is not redrawn for each batch.
  const version = useAnalyse(({ treeVersion }) =>
    depth >= depths.length ? treeVersion : (trees.get(depth)?.recordedRows ?? 0),
  );
  const wanted = selection?.depth === depth ? selection : null;
  const lines = depths.at(depth - 1)?.moves;
  const lit = useMemo(() => {
    if (!wanted?.line.length || wanted.node !== undefined) return [];
    return position.steps(lineThrough(wanted.line, lines?.map(({ line }) => line) ?? []));
  }, [position, wanted, lines]);

  const explored = useMemo((): (Explored & { version: number }) | null => {
    const tree = trees.get(depth);
    const root = tree?.root;
    if (!tree || !root) return null;
    const found =
      wanted?.node === undefined
        ? tree.follow(chosen.map(({ move }) => move))
        : tree.find(wanted.node);
    const node = (wanted && found) ?? root;
    const choose = (one: TreeNode): void =>
      select({ depth, line: lineTo(one, position), node: one.serial });
    const unfold = (one: TreeNode): void => void (isFolded(one) && openFolded(depth, one));
    return {
      ...{ depth, tree, root, node, choose, unfold, version },
      look: { ...alphaBetaLook(colouring, named, sanOf, side), marks: marksAlong(tree, lit) },
      squeeze: false,
      describe: (one) => `${sanOf(one)} ${scoreTextOf(one, side)}: ${ENDING_NAMES[endingOf(one)]}`,
      columns: ['node', 'ply', 'line', 'window', ...SCORE_COLUMNS, 'bound', 'ending', 'nodes'],
      row: (one) => tableRow(one, position),
      step(direction) {
        const down = direction === 'ArrowDown';
        const next = down ? decisiveChild(tree, node) : sideways(tree, node, direction);
        if (next) return () => choose(next);
        return down && isFolded(node) ? () => unfold(node) : undefined;
      },
    };
  }, [trees, depth, version, wanted, chosen, lit, sanOf, colouring, named, position, side]);

  // A link or a line may lead into a folded part, which then opens by itself.
  const { node } = explored ?? {};
  const hiddenUnder = node && isFolded(node) && node.ply < chosen.length ? node.serial : null;
  const openChosen = useEffectEvent(() => explored?.unfold(explored.node));
  useEffect(() => {
    if (hiddenUnder !== null) openChosen();
  }, [hiddenUnder, depth, trees]);

  return explored;
}

/** Lights a line in the tree, as far as it is recorded. */
function marksAlong(tree: SearchTree, line: Step[]): Mark[] {
  const marks: Mark[] = [];
  for (let node = tree.follow(line.map(({ move }) => move)); node?.parent; node = node.parent)
    marks.push({ kind: 'path', serial: node.serial, work: workOf(node), ply: node.ply });
  return marks;
}

function sizeNote({ tree, root }: Explored): string {
  const nodes = workOf(root) - 1;
  const folded = nodes + 1 - tree.recordedRows;
  const share = folded > 0 ? `, ${Math.min(99, Math.ceil((100 * folded) / nodes))}% folded` : '';
  return `${makeShortCountText(nodes)} nodes${endingOf(root) === Ending.Open ? ' so far' : ''}${share}`;
}

function tableRow(node: TreeNode, position: SearchedPosition): DataTable['rows'][number] {
  const { side } = position;
  const { score = null, bound = null } = scoreOf(node, side) ?? {};
  const place = [node.serial, node.ply, lineTo(node, position).join(' '), windowTextOf(node, side)];
  return [...place, ...scoreCells(score), bound, ENDING_NAMES[endingOf(node)], workOf(node)];
}

type Kind = keyof typeof NODE_KINDS;
const KINDS: Record<Colouring, Kind[]> = {
  move: ['exact', 'cutOff', 'failLow'],
  ending: (Object.keys(NODE_KINDS) as Kind[]).filter((kind) => kind !== 'database'),
};

const CHESS_KINDS: Kind[] = ['nullMove', 'futility', 'quiescence'];

const Legend = memo(function Legend({ colouring }: { colouring: Colouring }) {
  const byMove = colouring === 'move';
  const isChess = useAnalyse(({ job }) => !job.game);
  return (
    <>
      {KINDS[colouring]
        .filter((kind) => isChess || !CHESS_KINDS.includes(kind))
        .map((kind) => {
          const { name, colour, shade } = NODE_KINDS[kind];
          const paint = byMove
            ? { colour: NO_COLOUR, opacity: shade }
            : { colour, opacity: ENDING_SHADE };
          return <LegendKey key={kind} name={name} term={kind} {...paint} />;
        })}
      {byMove && (
        <>
          <LegendKey
            name="being searched"
            term="open"
            colour="--ending-open"
            opacity={ENDING_SHADE}
          />
          <LegendKey
            name="too small to draw"
            term="merged"
            colour={NO_COLOUR}
            opacity={MERGED_SHADE * 1.5}
          />
        </>
      )}
      <DatabaseKey />
      <LegendKey name="folded" term="folded" />
    </>
  );
});

/** In place of the tree, for an engine that reports none. */
function NoTreePanels({ engine }: { engine: string }) {
  return (
    <Panel name="Search tree" area="tree" title="Search tree">
      <div className="empty no-tree">
        <p>
          <b>{engine} has no tree to show.</b>
        </p>
        <p>
          It reports its best lines at each depth, but not the positions that it searched to find
          them. If it can print a trace of its search, open that file here to see the tree.
        </p>
        <Button onClick={() => switchSearch(DEFAULT_ALGORITHM)}>Show Plyscope’s tree</Button>
      </div>
    </Panel>
  );
}

function ReplayMeter() {
  const replay = useAnalyse((state) => state.replay);
  if (!replay) return null;
  return (
    <div className="replay">
      <label>
        Replaying the search{replay.msLeft > 0 && `, ${makeDurationText(replay.msLeft)} left`}
        <progress value={replay.fraction} />
      </label>
      <Button onClick={closeReplay}>Cancel</Button>
    </div>
  );
}
