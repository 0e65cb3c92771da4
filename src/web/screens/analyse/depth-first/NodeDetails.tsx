import { useMemo } from 'react';
import { NULL_MOVE } from '../../../../engine/chess/move';
import { legalMoves } from '../../../../engine/chess/movegen';
import { counted } from '../../../../engine/textbook/story';
import { Ending } from '../../../../engine/trace/events';
import { contradicted, contradictionsIn } from '../../../../study/verdict/contradictions';
import { isFolded, moveOf, workOf } from '../../../../engine/trace/search-tree';
import { boardOf, type Step } from '../../../../study/notation/line';
import { makeCountText } from '../../../../study/notation/numbers';
import {
  decisiveChild,
  ENDING_NAMES,
  endingOf,
  howItWasSearched,
  scoreTextOf,
  standingScore,
  wasEvaluated,
  whyItEnded,
  windowTextOf,
} from '../../../../study/verdict/node-account';
import type { SearchedPosition, Shown } from '../../../../study/views/searched-position';
import type { SanOf } from '../../../charts/icicle/looks';
import { Button } from '../../../ui/buttons';
import { onDemand } from '../../../ui/scheduling';
import { Term } from '../../../ui/Term';
import { useAnalyse } from '../state/store';
import { type Explored, NodeFacts } from '../tree/NodePanel';
import { HandwrittenTerms } from './terms';

const NetTerms = onDemand(() => import('./NetTerms'));

interface Props {
  explored: Explored;
  position: SearchedPosition;
  /** The move to the node. */
  step: (Step & Shown) | undefined;
  sanOf: SanOf;
}

/** Why a node of alpha-beta or minimax ended as it did. */
export default function NodeDetails({ explored, position, step, sanOf }: Props) {
  const { tree, node, root, unfold } = explored;
  const { side } = position;
  const shown = step ?? position;
  const { fen, board } = shown;
  const replaying = useAnalyse((state) => state.replay !== null);
  const isLearned = useAnalyse(({ job }) => job.evaluation === 'learned');
  const legal = useMemo(
    () => (board?.moves ?? legalMoves(boardOf({ fen, moves: [] }))).length,
    [fen, board],
  );
  const moves = tree.childrenOf(node).map(moveOf);
  const tried = isFolded(node) ? '?' : new Set(moves.filter((move) => move !== NULL_MOVE)).size;
  const share = ((100 * workOf(node)) / workOf(root)).toPrecision(3);
  const decisive = decisiveChild(tree, node);
  const earlier = contradicted(tree, node);
  const clashes = useMemo(
    () => (endingOf(root) === Ending.Open ? [] : contradictionsIn(tree, root)),
    [tree, root],
  );
  const nextClash = clashes.find(({ serial }) => serial > node.serial) ?? clashes[0];
  const depthLeft = Math.max(0, node.rows.depth[node.row]);

  return (
    <>
      <NodeFacts
        shown={shown}
        lastMove={step?.uci}
        facts={[
          [<Term of="bound">Score</Term>, <b>{scoreTextOf(node, side)}</b>],
          ['Nodes', makeCountText(workOf(node) - (node.parent ? 0 : 1)), `${share}% of this depth`],
          [<Term of="window">Window</Term>, windowTextOf(node, side)],
          ['Tried', `${tried} of ${legal}`, `Of ${legal} legal moves`],
        ]}
      />
      <p aria-live={node.parent ? 'polite' : 'off'}>
        <b>{ENDING_NAMES[endingOf(node)]}.</b>{' '}
        {whyItEnded(node, position, decisive && sanOf(decisive))}
      </p>
      {earlier && (
        <p>
          <b>The search contradicts itself.</b> To the same depth, it had found {sanOf(node)} to be{' '}
          {scoreTextOf(earlier, side)}. Its table has changed since, or it pruned differently in
          this window.
        </p>
      )}
      {clashes.length > Number(earlier !== undefined) && (!node.parent || earlier) && (
        <Button
          title="Two searches of one move whose bounds cannot both be true."
          onClick={() => explored.choose(nextClash)}
        >
          {earlier ? 'Next contradiction' : `Show ${counted(clashes.length, 'contradiction')}`}
        </Button>
      )}
      {isFolded(node) && !replaying && (
        <Button onClick={() => unfold(node)}>
          Open the {makeCountText(workOf(node) - 1)} folded {workOf(node) === 2 ? 'node' : 'nodes'}
        </Button>
      )}
      {!board &&
        wasEvaluated(node) &&
        (isLearned ? (
          <NetTerms fen={fen} stood={standingScore(node, side)} />
        ) : (
          <HandwrittenTerms fen={fen} />
        ))}
      <p className="muted">
        {node.parent
          ? `Ply ${node.ply}, with ${depthLeft} to go. ${howItWasSearched(node)}`
          : 'Choose a box in the tree, or press T and walk it with the arrow keys.'}
      </p>
    </>
  );
}
