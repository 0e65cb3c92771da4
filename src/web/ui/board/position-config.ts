import type { Config } from '@lichess-org/chessground/config';
import type { Key } from '@lichess-org/chessground/types';
import { Chess } from 'chess.js';
import { NULL_UCI } from '../../../study/notation/moves';

export interface ShownPosition {
  fen: string;
  /** In UCI form. */
  lastMove?: string;
  flipped: boolean;
}

/** Positions are checked when read, and chess.js would refuse some that can be played from. */
export const rulesOf = (fen: string): Chess => new Chess(fen, { skipValidation: true });

export const squaresOf = (uci: string): [Key, Key] => [
  uci.slice(0, 2) as Key,
  uci.slice(2, 4) as Key,
];

export function positionConfig({ fen, lastMove, flipped }: ShownPosition): Config {
  const rules = rulesOf(fen);
  return {
    fen,
    orientation: flipped ? 'black' : 'white',
    turnColor: rules.turn() === 'w' ? 'white' : 'black',
    check: rules.inCheck(),
    lastMove: lastMove && lastMove !== NULL_UCI ? squaresOf(lastMove) : undefined,
  };
}
