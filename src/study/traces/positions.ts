// What the rules of chess say of a trace's nodes, where it gives a position.
import type { Board } from '../../engine/chess/board';
import { NULL_MOVE } from '../../engine/chess/move';
import { legalMoves } from '../../engine/chess/movegen';
import { makeFen } from '../notation/fen';
import { boardOf } from '../notation/line';
import { movesFitting, movesFittingAnyCase } from '../notation/move-text';
import { makeUci } from '../notation/moves';
import { pathTo, rootOf, type SearchTrace } from './trace';

const PASS = /^(0000|null|--|pass)$/i;

/** Reads a trace's moves on a board. Null is an illegal one. */
export class MoveReader {
  /** By word: its move, if it is in UCI form and so the same on most boards. */
  private readonly known: number[] = [];

  constructor(private readonly words: string[]) {}

  read(board: Board, word: number, legal: number[]): number | null {
    if (legal.includes(this.known[word])) return this.known[word];
    const text = this.words[word];
    if (PASS.test(text)) return board.inCheck() ? null : NULL_MOVE;
    const exact = movesFitting(board, text);
    const fitting = exact.length > 0 ? exact : movesFittingAnyCase(board, text);
    if (fitting.length !== 1) return null;
    if (makeUci(fitting[0]) === text) this.known[word] = fitting[0];
    return fitting[0];
  }
}

/** The node's position, or the last before an illegal move. Null if the trace gives none. */
export function positionAt(trace: SearchTrace, node: number) {
  const { fen } = trace.roots[rootOf(trace, node)];
  if (!fen) return null;
  const [board, reader] = [boardOf({ fen, moves: [] }), new MoveReader(trace.words)];
  let lastMove: string | undefined;
  for (const own of pathTo(trace, node).slice(1)) {
    if (trace.move[own] === 0) continue;
    const move = reader.read(board, trace.move[own], legalMoves(board));
    if (move === null) break;
    board.play(move);
    lastMove = makeUci(move);
  }
  return { fen: makeFen(board), lastMove };
}
