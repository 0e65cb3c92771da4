// What happened at one node of an alpha-beta tree, in words, from White's side.
import { NULL_MOVE } from '../../engine/chess/move';
import { WHITE } from '../../engine/chess/piece';
import { type Bound, boundOf, INFINITE, negate } from '../../engine/game/score';
import { Ending, Note, Reason, reasonOf } from '../../engine/trace/events';
import { moveOf, type SearchTree, type TreeNode } from '../../engine/trace/search-tree';
import { makeScoreText, type Score, whiteBound, whiteScore } from '../notation/score';

export const endingOf = ({ rows, row }: TreeNode): Ending => rows.ending[row] as Ending;
export const notesOf = ({ rows, row }: TreeNode): number => rows.notes[row];
const sideAt = (node: TreeNode, rootSide: number): number => rootSide ^ (node.ply & 1);

export const ENDING_NAMES: Record<Ending, string> = {
  [Ending.Open]: 'Unfinished',
  [Ending.Exact]: 'Exact score',
  [Ending.CutOff]: 'Cut-off',
  [Ending.FailLow]: 'No move good enough',
  [Ending.TableHit]: 'Table hit',
  [Ending.NullMove]: 'Null-move cut-off',
  [Ending.MateDistance]: 'Shorter mate known',
  [Ending.Futility]: 'Futility cut-off',
  [Ending.Database]: 'Database hit',
  [Ending.GameOver]: 'Game over',
  [Ending.Horizon]: 'Horizon',
  [Ending.Exchange]: 'Exchange analysed',
  [Ending.StandPat]: 'Quiescence: stood pat',
  [Ending.Quiet]: 'Quiescence: quiet',
  [Ending.Checkmate]: 'Checkmate',
  [Ending.Stalemate]: 'Stalemate',
  [Ending.Repetition]: 'Repetition',
  [Ending.FiftyMoves]: 'Fifty moves',
  [Ending.InsufficientMaterial]: 'Insufficient material',
};

const EVALUATED: Ending[] = [
  Ending.Horizon,
  Ending.Exchange,
  Ending.StandPat,
  Ending.Quiet,
  Ending.Futility,
];

/** Whether the node's score came from the static evaluation of its own position. */
export const wasEvaluated = (node: TreeNode): boolean => EVALUATED.includes(endingOf(node));

/** Null while the search is still inside the node. */
export function scoreOf(node: TreeNode, rootSide: number): { score: Score; bound: Bound } | null {
  const { rows, row } = node;
  const ending = endingOf(node);
  if (ending === Ending.Open) return null;
  // These are values in their own right, wherever the window lies.
  const isBound = ending === Ending.StandPat || ending === Ending.Futility;
  const whole = !isBound && (ending >= Ending.Checkmate || wasEvaluated(node));
  const bound = whole ? 'exact' : boundOf(rows.score[row], rows.alpha[row], rows.beta[row]);
  const side = sideAt(node, rootSide);
  return { score: whiteScore(rows.score[row], side), bound: whiteBound(bound, side) };
}

/** White's centipawns at a node that was evaluated, unless an exchange was added to them. */
export function standingScore(node: TreeNode, rootSide: number): number | undefined {
  const score = scoreOf(node, rootSide)?.score;
  return score && 'cp' in score && endingOf(node) !== Ending.Exchange ? score.cp : undefined;
}

export function scoreTextOf(node: TreeNode, rootSide: number): string {
  const found = scoreOf(node, rootSide);
  return found ? makeScoreText(found.score, found.bound) : '…';
}

function edgeText(edge: number, side: number): string {
  if (Math.abs(edge) < INFINITE) return makeScoreText(whiteScore(edge, side));
  return (side === WHITE ? edge : negate(edge)) > 0 ? '+∞' : '−∞';
}

export function windowTextOf(node: TreeNode, rootSide: number): string {
  const side = sideAt(node, rootSide);
  const edges = [node.rows.alpha[node.row], node.rows.beta[node.row]].map((edge) =>
    edgeText(edge, side),
  );
  return `(${(side === WHITE ? edges : edges.reverse()).join(', ')})`;
}

/** The child whose score the node took, or the one being searched. */
export function decisiveChild(tree: SearchTree, node: TreeNode): TreeNode | undefined {
  const children = tree.childrenOf(node);
  if (endingOf(node) === Ending.Open) return children.at(-1);
  // A scout that was searched again has been overruled.
  const final = children.filter(
    (child, i) => i === children.length - 1 || moveOf(children[i + 1]) !== moveOf(child),
  );
  const real = final.filter((child) => moveOf(child) !== NULL_MOVE);
  const scoreFor = ({ rows, row }: TreeNode): number => rows.score[row];
  return (real.length > 0 ? real : final).toSorted((a, b) => scoreFor(a) - scoreFor(b)).at(0);
}

/** `decisive` is the SAN of the move that decided the node, if its children are recorded. */
export function whyItEnded(
  node: TreeNode,
  { side: rootSide, players }: { side: number; players: readonly string[] },
  decisive = 'A move',
): string {
  const { rows, row } = node;
  const side = sideAt(node, rootSide);
  const [mover, opponent] = [players[side], players[side ^ 1]];
  const [alpha, beta, score] = [rows.alpha, rows.beta, rows.score].map((column) =>
    edgeText(column[row], side),
  );
  const beyond = rows.depth[row] <= 0;
  const avoided = `${opponent} needed better than ${beta}`;
  return {
    [Ending.Open]: 'The search is still inside this node.',
    [Ending.Exact]: beyond
      ? `Quiescence search: ${mover} played out the forcing moves, and the best that can be had is ${score}.`
      : `${decisive} is ${mover}'s best, and its score lies inside the window.`,
    [Ending.CutOff]: `${decisive} gets ${mover} ${score}. ${avoided}, so ${mover}'s other moves cannot matter.`,
    [Ending.FailLow]: `${mover} needed better than ${alpha}, and no ${beyond ? 'move of the quiescence search' : 'move'} gave it.`,
    [Ending.TableHit]:
      'This position had been searched deeply enough before, so its stored score was used.',
    [Ending.NullMove]: `Even after passing, ${mover} gets ${score}. ${avoided}, so no real move was tried.`,
    [Ending.Futility]: `As it stands the position is worth ${score}. ${avoided}, and is unlikely to get that in the plies left, so no move was tried.`,
    [Ending.Database]:
      'An endgame database holds this position, so its result is exact and nothing below it was searched.',
    [Ending.MateDistance]: 'No mate from here could be faster than one already found.',
    [Ending.Horizon]: 'The depth ran out, so the position was evaluated as it stands.',
    [Ending.Exchange]: `The depth ran out. The score is the evaluation plus the best exchange ${mover} can start.`,
    [Ending.StandPat]: `As it stands the position is worth ${score}. ${avoided}, so no capture was tried.`,
    [Ending.Quiet]: `${mover} gains nothing by a forcing move, so the position was evaluated as it stands.`,
    [Ending.GameOver]:
      rows.score[row] === 0
        ? 'It is a draw.'
        : `${rows.score[row] > 0 ? mover : opponent} has won.`,
    [Ending.Checkmate]: `${mover} is mated.`,
    [Ending.Stalemate]: `${mover} has no legal move, and is not in check: a draw.`,
    [Ending.Repetition]: 'The position has occurred before on this line, so it counts as a draw.',
    [Ending.FiftyMoves]: 'Fifty moves have passed with no capture or pawn move: a draw.',
    [Ending.InsufficientMaterial]: 'Neither side can mate: a draw.',
  }[endingOf(node)];
}

const REASONS: Record<Reason, string> = {
  [Reason.Generated]: 'Tried in the order of generation.',
  [Reason.LastDepth]: "Tried in the order of the last depth's results.",
  [Reason.Table]: 'Tried early: the transposition table gave it as best.',
  [Reason.Refutation]: "Tried first: it was in this root move's line at the last depth.",
  [Reason.Capture]: 'Tried early, as a capture or promotion.',
  [Reason.Killer]: 'Tried early, as a killer move: it caused a cut-off nearby.',
  [Reason.History]: 'Tried in the order of the history heuristic.',
  [Reason.LosingCapture]: 'Tried late: the exchange analyser expects it to lose material.',
  [Reason.NullMove]: 'A null move: the turn is passed, and the search is shallower.',
  [Reason.Sacrifice]: 'A stock sacrifice: it is tried early, and searched two plies deeper.',
  [Reason.Check]: 'Tried as a check, where other quiet moves are not.',
};

const NOTES = [
  [Note.Scout, 'A scout: it asks only whether the move beats the best so far.'],
  [Note.Reduced, 'Reduced: a move this late in the list is searched less deeply at first.'],
  [Note.Research, 'A re-search: the last search of this move gave only a bound.'],
  [Note.Aspiration, 'In an aspiration window: a narrow one, round the expected score.'],
  [Note.Staged, 'Staged generation had not yet listed the later moves.'],
  [Note.CheckExtension, 'Extended by one ply, as a check.'],
  [Note.SingleReplyExtension, 'Extended by one ply, as the only reply.'],
  [Note.RecaptureExtension, 'Extended by one ply, as a recapture.'],
  [Note.Quiescence, 'Part of the quiescence search.'],
  [Note.Unguided, 'Reduced by a further ply, as no table knew a move here.'],
  [Note.SkippedFutile, 'Futility pruning left out moves that could hardly reach the window.'],
  [Note.SkippedLate, 'Late-move pruning left out late or losing moves.'],
] as const;

export function howItWasSearched(node: TreeNode): string {
  const notes = notesOf(node);
  const remarks = NOTES.filter(([note]) => notes & note).map(([, text]) => text);
  return [REASONS[reasonOf(notes)], ...remarks].join(' ');
}
