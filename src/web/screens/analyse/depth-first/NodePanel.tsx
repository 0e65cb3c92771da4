import { useMemo } from 'react';
import { NULL_MOVE } from '../../../../engine/chess/move';
import { legalMoves } from '../../../../engine/chess/movegen';
import { Evaluator } from '../../../../engine/evaluation/evaluator';
import { isFolded, moveOf, workOf } from '../../../../engine/trace/search-tree';
import { parseFen } from '../../../../study/notation/fen';
import { makeCountText, makeDurationText } from '../../../../study/notation/numbers';
import { unwrap } from '../../../../study/notation/parsed';
import { makePawnsText } from '../../../../study/notation/score';
import {
  decisiveChild,
  ENDING_NAMES,
  endingOf,
  howItWasSearched,
  scoreTextOf,
  wasEvaluated,
  whyItEnded,
  windowTextOf,
} from '../../../../study/verdict/node-account';
import { Diagram } from '../../../ui/board/Diagram';
import { Panel } from '../../../ui/Panel';
import { Term } from '../../../ui/Term';
import { closeReplay, openFolded } from '../state/search';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';
import { type Direction, neighbour, WalkButtons } from '../tree/walk';
import { type ShownTree, walk } from './use-shown-tree';

export function NodePanel({ analysis, shown }: { analysis: Analysis; shown: ShownTree | null }) {
  const step = shown?.node.parent ? analysis.chosen.at(shown.node.ply - 1) : undefined;
  const can = (direction: Direction): boolean =>
    shown !== null &&
    Boolean(
      neighbour(shown.tree, shown.node, direction) ??
      (direction === 'ArrowDown' && isFolded(shown.node)),
    );
  return (
    <Panel
      name="Node"
      area="node"
      title={<Term of="node">Node</Term>}
      note={shown && (step ? `after ${step.number}${shown.sanOf(shown.node)}` : 'the root')}
      actions={<WalkButtons can={can} onWalk={(direction) => shown && walk(shown, direction)} />}
    >
      <div className="scroller node" tabIndex={0} role="group" aria-label="Details of the node">
        <ReplayProgress />
        {shown && (
          <NodeDetails
            shown={shown}
            side={analysis.position.side}
            fen={step?.fen ?? analysis.position.fen}
            lastMove={step?.uci}
          />
        )}
      </div>
    </Panel>
  );
}

interface DetailsProps {
  shown: ShownTree;
  side: number;
  fen: string;
  lastMove: string | undefined;
}

function NodeDetails({
  shown: { tree, node, root, depth, sanOf },
  side,
  fen,
  lastMove,
}: DetailsProps) {
  const flipped = useAnalyse((state) => state.view.flipped);
  const replaying = useAnalyse((state) => state.replay !== null);
  const legal = useMemo(() => legalMoves(unwrap(parseFen(fen)).board).length, [fen]);
  const tried = new Set(
    tree
      .childrenOf(node)
      .map(moveOf)
      .filter((move) => move !== NULL_MOVE),
  ).size;
  const decisive = decisiveChild(tree, node);
  const depthLeft = Math.max(0, node.rows.depth[node.row]);

  return (
    <>
      <div className="node-facts">
        <dl>
          <dt>
            <Term of="bound">Score</Term>
          </dt>
          <dd>
            <b>{scoreTextOf(node, side)}</b>
          </dd>
          <dt>Nodes</dt>
          <dd title={`${((100 * workOf(node)) / workOf(root)).toPrecision(3)}% of this depth`}>
            {makeCountText(workOf(node) - (node.parent ? 0 : 1))}
          </dd>
          <dt>
            <Term of="window">Window</Term>
          </dt>
          <dd>{windowTextOf(node, side)}</dd>
          <dt>Tried</dt>
          <dd title={`Of ${legal} legal moves`}>{`${isFolded(node) ? '?' : tried} of ${legal}`}</dd>
        </dl>
        <Diagram fen={fen} lastMove={lastMove} flipped={flipped} />
      </div>
      <p aria-live={node.parent ? 'polite' : 'off'}>
        <b>{ENDING_NAMES[endingOf(node)]}.</b> {whyItEnded(node, side, decisive && sanOf(decisive))}
      </p>
      {isFolded(node) && !replaying && (
        <button type="button" className="button" onClick={() => void openFolded(depth, node)}>
          Open the {makeCountText(workOf(node) - 1)} folded {workOf(node) === 2 ? 'node' : 'nodes'}
        </button>
      )}
      {wasEvaluated(node) && <EvaluationTerms fen={fen} />}
      <p className="muted">
        {node.parent
          ? `Ply ${node.ply}, with ${depthLeft} to go. ${howItWasSearched(node)}`
          : 'Choose a box in the tree, or press T and walk it with the arrow keys.'}
      </p>
    </>
  );
}

const evaluator = new Evaluator(false);

function EvaluationTerms({ fen }: { fen: string }) {
  const terms = useMemo(() => evaluator.explain(unwrap(parseFen(fen)).board), [fen]);
  const total = terms.reduce((sum, { centipawns }) => sum + centipawns, 0);
  const rows = [
    ...terms.filter(({ centipawns }, i) => i === 0 || centipawns !== 0),
    { name: 'Evaluation', centipawns: total },
  ];
  return (
    <dl className="terms" aria-label="Evaluation, term by term">
      {rows.map(({ name, centipawns }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{makePawnsText(centipawns)}</dd>
        </div>
      ))}
    </dl>
  );
}

function ReplayProgress() {
  const replay = useAnalyse((state) => state.replay);
  if (!replay) return null;
  return (
    <div className="replay">
      <label>
        Replaying the search{replay.msLeft > 0 && `, ${makeDurationText(replay.msLeft)} left`}
        <progress value={replay.fraction} />
      </label>
      <button type="button" className="button" onClick={closeReplay}>
        Cancel
      </button>
    </div>
  );
}
