// A position reached by moves, so that its history is known.
import type { Board } from '../../engine/chess/board';
import { GameEnd, gameEnd } from '../../engine/chess/game-end';
import { NULL_MOVE } from '../../engine/chess/move';
import { WHITE } from '../../engine/chess/piece';
import { makeFen, parseFen } from './fen';
import { makeSan, NULL_UCI, parseUci } from './moves';
import { SIDE_NAMES } from './names';
import { accept, type Parsed, refuse, unwrap } from './parsed';

export function playMoves(fen: string, moves: readonly string[]): Parsed<Board> {
  const read = parseFen(fen);
  if (!read.ok) return read;
  const { board } = read.value;
  for (const [index, uci] of moves.entries()) {
    const move = parseUci(board, uci);
    if (!move.ok) return refuse(`Move ${index + 1}: ${move.message}`);
    board.play(move.value);
  }
  return accept(board);
}

/** A position with the moves, in UCI form, that led to it. */
export interface GamePosition {
  fen: string;
  moves: string[];
}

/** A fresh board at that position, with the game's history. */
export const boardOf = ({ fen, moves }: GamePosition): Board => unwrap(playMoves(fen, moves));

export interface Step {
  move: number;
  uci: string;
  san: string;
  /** `12.` for White's move, `12…` for Black's. */
  number: string;
  byWhite: boolean;
  /** The position after the move. */
  fen: string;
}

export const moveNumberOf = (board: Board): string =>
  `${board.fullmoves}${board.side === WHITE ? '.' : '…'}`;

/** A line of a search or a game, move by move, as far as it is legal. It may hold null moves. */
export function stepsOf(fen: string, line: readonly string[]): Step[] {
  const { board } = unwrap(parseFen(fen));
  const steps: Step[] = [];
  for (const uci of line) {
    const parsed = uci === NULL_UCI && !board.inCheck() ? accept(NULL_MOVE) : parseUci(board, uci);
    if (!parsed.ok) break;
    const move = parsed.value;
    const byWhite = board.side === WHITE;
    const number = moveNumberOf(board);
    const san = makeSan(board, move);
    board.play(move);
    steps.push({ move, uci, san, number, byWhite, fen: makeFen(board) });
  }
  return steps;
}

/** `12.Nf3` for White, and `12…Nf6` for Black only at the start of a line. */
export const numberedSan = (step: Step, index: number): string =>
  (step.byWhite || index === 0 ? step.number : '') + step.san;

/** The move as it was given, if it is not legal. */
export const moveSan = (fen: string, move: string): string =>
  stepsOf(fen, [move]).at(0)?.san ?? move;

export const makeLineText = (steps: Step[]): string => steps.map(numberedSan).join(' ');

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
