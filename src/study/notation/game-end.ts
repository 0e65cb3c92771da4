import type { Board } from '../../engine/chess/board';
import { GameEnd, gameEnd } from '../../engine/chess/game-end';
import { SIDE_NAMES } from './names';

const REASONS = {
  [GameEnd.Checkmate]: 'checkmate',
  [GameEnd.Stalemate]: 'stalemate',
  [GameEnd.Repetition]: 'repetition',
  [GameEnd.FiftyMoves]: 'fifty-moves',
  [GameEnd.InsufficientMaterial]: 'insufficient-material',
} as const;

export type GameOverReason = (typeof REASONS)[keyof typeof REASONS];

export function gameOverReason(board: Board): GameOverReason | null {
  const end = gameEnd(board, board.inCheck(), 0);
  return end === GameEnd.None ? null : REASONS[end];
}

export function makeGameOverText(reason: GameOverReason, sideToMove: number): string {
  return {
    checkmate: `Checkmate: ${SIDE_NAMES[sideToMove ^ 1]} has won.`,
    stalemate: `Stalemate: ${SIDE_NAMES[sideToMove]} has no legal move, so the game is drawn.`,
    repetition: 'Draw by threefold repetition.',
    'fifty-moves': 'Draw by the fifty-move rule.',
    'insufficient-material': 'Draw by insufficient material: neither side can mate.',
  }[reason];
}
