// Follows one rule, by looking for a tree of four plies in which no reply can thwart it.
import type { Board } from '../../engine/chess/board';
import { hasLegalMove, legalMoves } from '../../engine/chess/movegen';
import { type Before, type Condition, CONDITIONS, MEASURES } from './conditions';
import type { Rule } from './rules';

const MOVES_AHEAD = 2;

/** The first move that satisfies the rule, if any does. */
export function moveByRule(board: Board, { goal, within, keep }: Rule): number | undefined {
  const { room, edge, kings, flights } = MEASURES;
  const before: Before = {
    room: room(board),
    edge: edge(board),
    kings: kings(board),
    flights: flights(board),
  };
  const hold = (conditions: Condition[]): boolean =>
    conditions.every((name) => CONDITIONS[name](board, before));

  /** `count` is the move's number, from 1. */
  function forces(move: number, count: number, wasReached: boolean): boolean {
    board.play(move);
    const isReached = wasReached || hold(goal);
    const succeeds =
      (isReached || count < within) &&
      hold(keep) &&
      (canMove()
        ? legalMoves(board).every((reply) => survives(reply, count, isReached))
        : isReached);
    board.undo();
    return succeeds;
  }

  function survives(reply: number, count: number, isReached: boolean): boolean {
    board.play(reply);
    const succeeds =
      hold(keep) &&
      (count === MOVES_AHEAD ||
        (canMove()
          ? legalMoves(board).some((move) => forces(move, count + 1, isReached))
          : isReached));
    board.undo();
    return succeeds;
  }

  const canMove = (): boolean => hasLegalMove(board, board.inCheck());
  return legalMoves(board).find((move) => forces(move, 1, false));
}
