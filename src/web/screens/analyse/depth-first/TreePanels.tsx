import { memo, useMemo } from 'react';
import { DEFAULT_ALGORITHM } from '../../../../engine/search/algorithms';
import { isFolded, movesTo, workOf } from '../../../../engine/trace/search-tree';
import { withSearch } from '../../../../study/jobs/job';
import type { DataTable } from '../../../../study/notation/csv';
import { makeUci } from '../../../../study/notation/moves';
import { makeShortCountText } from '../../../../study/notation/numbers';
import { SCORE_COLUMNS, scoreCells } from '../../../../study/notation/score';
import {
  ENDING_NAMES,
  endingOf,
  scoreOf,
  scoreTextOf,
  windowTextOf,
} from '../../../../study/verdict/node-account';
import type { Cell } from '../../../charts/icicle/layout';
import {
  alphaBetaLook,
  type Colouring,
  ENDING_SHADE,
  MERGED_SHADE,
  NODE_KINDS,
} from '../../../charts/icicle/looks';
import { NO_COLOUR } from '../../../ui/move-colours';
import { Panel } from '../../../ui/Panel';
import { Swatch } from '../../../ui/parts';
import { Term } from '../../../ui/Term';
import { changeSettings, hold } from '../state/actions';
import { openFolded } from '../state/search';
import { useAnalyse } from '../state/store';
import { type Analysis, captionOf } from '../state/use-analysis';
import { changeView } from '../state/view';
import { type Explored, TreeExplorer } from '../tree/TreeExplorer';
import { selectNode } from '../tree/walk';
import { NodePanel } from './NodePanel';
import { type ShownTree, useShownTree, walk } from './use-shown-tree';

/** Apart from the screen, so that a growing tree redraws these two panels alone. */
export function TreePanels({ analysis }: { analysis: Analysis }) {
  const shown = useShownTree(analysis);
  return (
    <>
      <TreePanel analysis={analysis} shown={shown} />
      <NodePanel analysis={analysis} shown={shown} />
    </>
  );
}

/** The tree of one depth of alpha-beta or minimax. */
export function TreePanel({ analysis, shown }: { analysis: Analysis; shown: ShownTree | null }) {
  const {
    position: { side },
    colourOf,
  } = analysis;
  const colouring = useAnalyse(({ view }) => (view.byEnding ? 'ending' : 'move'));
  const explored = useMemo((): Explored | null => {
    if (!shown) return null;
    const { depth, sanOf } = shown;
    return {
      ...shown,
      look: alphaBetaLook(colouring, colourOf, sanOf, side),
      squeeze: false,
      describe: (node) =>
        `${sanOf(node)} ${scoreTextOf(node, side)}: ${ENDING_NAMES[endingOf(node)]}`,
      table: (cells) => treeTable(cells, side),
      choose: (node) => selectNode(depth, node),
      walk: (direction) => walk(shown, direction),
      unfold: (node) => {
        if (isFolded(node)) void openFolded(depth, node);
      },
      hold: () => hold(depth),
    };
  }, [shown, colouring, colourOf, side]);
  const title = `Search tree${shown ? ` at depth ${shown.depth}` : ''}`;

  return (
    <TreeExplorer
      explored={explored}
      title={<Term of="tree">{title}</Term>}
      note={shown && sizeNote(shown)}
      caption={`${title}. ${captionOf(analysis)}`}
      actions={
        <select
          aria-label="Colour the tree"
          value={colouring}
          onChange={({ target }) => changeView({ byEnding: target.value === 'ending' })}
        >
          <option value="move">By move</option>
          <option value="ending">By ending</option>
        </select>
      }
      legend={<TreeLegend colouring={colouring} />}
    />
  );
}

function sizeNote({ tree, root, complete }: ShownTree): string {
  const nodes = workOf(root) - 1;
  const folded = nodes + 1 - tree.recordedRows;
  const share = folded > 0 ? `, ${Math.min(99, Math.ceil((100 * folded) / nodes))}% folded` : '';
  return `${makeShortCountText(nodes)} nodes${complete ? '' : ' so far'}${share}`;
}

/** The nodes drawn in the picture, in the order of search. */
export function treeTable(cells: readonly Cell[], side: number): DataTable {
  return {
    columns: ['node', 'ply', 'line', 'window', ...SCORE_COLUMNS, 'bound', 'ending', 'nodes'],
    rows: cells
      .filter(({ kind }) => kind === 'node')
      .map(({ node }) => {
        const found = scoreOf(node, side);
        return [
          node.serial,
          node.ply,
          movesTo(node).map(makeUci).join(' '),
          windowTextOf(node, side),
          ...scoreCells(found?.score ?? null),
          found?.bound ?? null,
          ENDING_NAMES[endingOf(node)],
          workOf(node),
        ];
      }),
  };
}

type Kind = keyof typeof NODE_KINDS;
const SHADED_KINDS: Kind[] = ['exact', 'cutOff', 'failLow'];

export function DatabaseKey() {
  const used = useAnalyse(({ job }) => job.databases);
  return (
    used && (
      <Term of="database">
        <Swatch colour={NODE_KINDS.database.colour} opacity={ENDING_SHADE} />
        database hit
      </Term>
    )
  );
}

export const TreeLegend = memo(function TreeLegend({ colouring }: { colouring: Colouring }) {
  const byMove = colouring === 'move';
  const kinds = byMove
    ? SHADED_KINDS
    : (Object.keys(NODE_KINDS) as Kind[]).filter((kind) => kind !== 'database');
  return (
    <>
      {kinds.map((kind) => {
        const { name, colour, shade } = NODE_KINDS[kind];
        return (
          <Term key={kind} of={kind}>
            <span className={kind === 'cutOff' ? 'cut-mark' : undefined}>
              <Swatch
                colour={byMove ? NO_COLOUR : colour}
                opacity={byMove ? shade : ENDING_SHADE}
              />
            </span>
            {name}
          </Term>
        );
      })}
      {byMove && (
        <>
          <Term of="open">
            <Swatch colour="--ending-open" opacity={ENDING_SHADE} />
            being searched
          </Term>
          <Term of="merged">
            <Swatch colour={NO_COLOUR} opacity={MERGED_SHADE * 1.5} />
            too small to draw
          </Term>
        </>
      )}
      <DatabaseKey />
      <Term of="folded">
        <span className="swatch hatched" />
        folded
      </Term>
    </>
  );
});

const switchToBuiltin = (): void =>
  changeSettings(withSearch(useAnalyse.getState().view.settings, DEFAULT_ALGORITHM));

/** In place of the tree and its node, for an engine that reports neither. */
export function NoTreePanels({ engine }: { engine: string }) {
  return (
    <>
      <Panel name="Search tree" area="tree" title="Search tree">
        <div className="empty no-tree">
          <p>
            <b>{engine} has no tree to show.</b>
          </p>
          <p>
            It reports its best lines at each depth, but not the positions that it searched to find
            them.
          </p>
          <button type="button" className="button" onClick={switchToBuiltin}>
            Show Plyscope’s tree
          </button>
        </div>
      </Panel>
      <Panel name="Node" area="node" title="Node">
        <p className="empty no-tree">{engine} gives no tree, so there is no node to inspect.</p>
      </Panel>
    </>
  );
}
