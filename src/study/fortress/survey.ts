/*
 * Guid and Bratko's two uses for move choice. Every legal move gets a curve of its own. The side
 * that is losing looks for one that goes flat, and the side that is winning steers clear of it.
 */
import { EMPTY } from '../../engine/chess/piece';
import { MAX_MOVES } from '../../engine/game/game';
import { isMate } from '../../engine/game/score';
import type { Iteration } from '../../engine/search/core/search';
import { boardOf, type GamePosition } from '../notation/line';
import { makeSan, makeUci } from '../notation/moves';
import { type Score, whiteScore } from '../notation/score';
import { judge, type Judgement } from './judge';
import type { FortressSearcher, Thinking } from './thinker';
import type { Thresholds } from './thresholds';
import { wallMoves } from './wall';

export interface MoveCurve {
  move: string;
  san: string;
  /** From depth 1, from White's side. */
  curve: Score[];
  /** Centipawns by which its score moved over the last third of the depths, for the side to move. */
  drift: number;
  flat: boolean;
  /** Of the position after it, for the few that were played out. */
  judgement?: Judgement;
}

const CURVES_SHARE = 0.55;
const MOST_PLAYED_OUT = 4;
const LEAST_DEPTH = 6;

/** Best first. `onChange` is given them as they grow. */
export function* survey(
  thinker: FortressSearcher,
  game: GamePosition,
  thresholds: Thresholds,
  onChange: (moves: MoveCurve[]) => void,
): Thinking<MoveCurve[]> {
  const board = boardOf(game);
  const scores = new Map<number, number[]>();
  let moves: MoveCurve[] = [];
  let order: number[] = [];
  const onDepth = ({ depth, moves: found }: Iteration): void => {
    order = found.map(({ move }) => move);
    moves = found.map(({ move, score }) => {
      const own = [...(scores.get(move) ?? []), score];
      scores.set(move, own);
      // A fortress that must first be built is flat only from some depth on.
      const drift = score - own[Math.max(0, depth - 1 - 2 * Math.max(1, Math.round(depth / 6)))];
      const flat = depth >= LEAST_DEPTH && !isMate(score) && Math.abs(drift) <= thresholds.flat;
      return {
        move: makeUci(move),
        san: makeSan(board, move),
        curve: own.map((value) => whiteScore(value, board.side)),
        drift,
        flat,
      };
    });
    onChange(moves);
  };
  yield* thinker.deepen(boardOf(game), CURVES_SHARE, { lines: MAX_MOVES, onDepth });

  // A sacrifice that builds a fortress is still falling at any depth that all moves can reach.
  const isLosing = (scores.get(order[0])?.at(-1) ?? 0) < -thresholds.level;
  const among = (chosen: number[]) => moves.filter((_, i) => chosen.includes(order[i]));
  const suspects = [
    ...new Set([
      moves[0],
      ...among(wallMoves(board)),
      ...moves.filter(({ flat }) => flat),
      ...among(order.filter((move) => isLosing && board.victimOf(move) !== EMPTY)),
    ]),
  ].slice(0, MOST_PLAYED_OUT);
  for (const [i, suspect] of suspects.entries()) {
    const until = thinker.spent + (1 - thinker.spent) / (suspects.length - i);
    const judgement = yield* judge(
      thinker,
      { fen: game.fen, moves: [...game.moves, suspect.move] },
      thresholds,
      until,
    );
    moves = moves.map((own) => (own === suspect ? { ...own, judgement } : own));
    onChange(moves);
  }
  return moves;
}

const holds = ({ judgement }: MoveCurve): boolean =>
  judgement?.verdict === 'fortress' || judgement?.verdict === 'level';
const listOf = (moves: MoveCurve[]): string =>
  moves
    .slice(0, 5)
    .map(({ san }) => san)
    .join(', ') + (moves.length > 5 ? ` and ${moves.length - 5} more` : '');

/** `lead` is the best move's score for the side to move. */
export function adviceOn(moves: MoveCurve[], lead: number, { level }: Thresholds): string {
  const [best] = moves;
  const flat = moves.filter((own) => own.flat);
  if (Math.abs(lead) <= level)
    return `The best move, ${best.san}, keeps the game about level, so no fortress is needed.`;
  if (lead < 0) {
    const walls = moves.filter(({ judgement }) => judgement?.wall);
    if (walls.length > 0)
      return `A fortress is proved after ${listOf(walls)}. ${walls[0].judgement?.reason ?? ''}`;
    const saving = moves.filter(holds);
    if (saving.length > 0)
      return `${listOf(saving)} may build a fortress: played out, the other side gains nothing decisive.`;
    return flat.length > 0
      ? `${listOf(flat)} ${flat.length > 1 ? 'go' : 'goes'} flat, but none that was played out held.`
      : 'No move’s curve goes flat at this depth.';
  }
  if (!holds(best))
    return best.judgement?.verdict === 'progress'
      ? `The top-scoring move, ${best.san}, makes progress when it is played out.`
      : `It is unclear whether the top-scoring move, ${best.san}, makes progress.`;
  const others = moves.filter(
    (own) =>
      own.judgement?.verdict === 'progress' || (!own.judgement && !own.flat && own.drift > 0),
  );
  return `Beware: the top-scoring move, ${best.san}, likely leads into a fortress.${others.length > 0 ? ` Still gaining: ${listOf(others)}.` : ' No other move is gaining either.'}`;
}
