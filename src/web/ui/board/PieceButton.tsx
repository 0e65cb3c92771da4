import type { Piece } from '@lichess-org/chessground/types';
import { type ComponentProps, createElement } from 'react';

export function PieceButton({ piece, ...rest }: { piece: Piece } & ComponentProps<'button'>) {
  return (
    <button type="button" className="piece-button cg-wrap" {...rest}>
      {createElement('piece', { className: `${piece.color} ${piece.role}` })}
    </button>
  );
}
