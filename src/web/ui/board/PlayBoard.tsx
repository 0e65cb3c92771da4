import type { Config } from '@lichess-org/chessground/config';
import type { Dests, Key, Piece } from '@lichess-org/chessground/types';
import { type ComponentProps, createElement, useMemo, useState } from 'react';
import { legalMoves } from '../../../engine/chess/movegen';
import { boardOf } from '../../../study/notation/line';
import { makeUci } from '../../../study/notation/moves';
import { Button } from '../buttons';
import { Ground, positionConfig, type ShownPosition, uciSquares } from './Diagram';

interface Props extends ShownPosition {
  /** Absent when no move may be played. */
  onMove?: (uci: string) => void;
}

/** A board on which legal moves can be played. */
export function PlayBoard({ fen, lastMove, flipped, arrows, onMove }: Props) {
  const [pending, setPending] = useState<{ fen: string; move: string } | null>(null);
  const promotion = pending?.fen === fen ? pending.move : null;
  // Counts promotions taken back: each needs the position set again, to put the pawn back.
  const [takeBacks, setTakeBacks] = useState(0);

  const config = useMemo((): Config & { takeBacks: number } => {
    const position = positionConfig({ fen, lastMove, flipped });
    const legal = onMove ? legalMoves(boardOf({ fen, moves: [] })).map(makeUci) : [];
    const dests: Dests = new Map();
    for (const [from, to] of legal.map(uciSquares))
      dests.set(from, [...(dests.get(from) ?? []), to]);
    const after = (from: Key, to: Key): void => {
      if (legal.includes(`${from}${to}q`)) setPending({ fen, move: from + to });
      else onMove?.(from + to);
    };
    const movable = { free: false, color: position.turnColor, dests, events: { after } };
    return { ...position, movable, takeBacks };
  }, [fen, lastMove, flipped, onMove, takeBacks]);

  return (
    <div className="play-board">
      <Ground config={config} arrows={arrows} label={`Board: ${fen}`} />
      {promotion && (
        <PromotionChooser
          move={promotion}
          flipped={flipped}
          onChoose={(letter) => {
            setPending(null);
            if (letter) onMove?.(promotion + letter);
            else setTakeBacks(takeBacks + 1);
          }}
        />
      )}
    </div>
  );
}

const CHOICES = [
  ['queen', 'q'],
  ['knight', 'n'],
  ['rook', 'r'],
  ['bishop', 'b'],
] as const;

interface PromotionProps {
  /** In UCI form, without its piece. */
  move: string;
  flipped: boolean;
  /** The piece's UCI letter, or null to take the move back. */
  onChoose: (letter: string | null) => void;
}

function PromotionChooser({ move, flipped, onChoose }: PromotionProps) {
  const color = move.endsWith('8') ? 'white' : 'black';
  const column = (flipped ? 'hgfedcba' : 'abcdefgh').indexOf(move[2]);
  const edge = (color === 'white') !== flipped ? 'top' : 'bottom';
  return (
    <div
      className="promotion"
      role="dialog"
      aria-label="Promote to"
      onPointerDown={({ target, currentTarget }) => {
        if (target === currentTarget) onChoose(null);
      }}
      onKeyDown={({ key }) => {
        if (key === 'Escape') onChoose(null);
        else if (CHOICES.some(([, letter]) => letter === key)) onChoose(key);
      }}
    >
      {CHOICES.map(([role, letter], i) => (
        <PieceButton
          key={role}
          piece={{ role, color }}
          aria-label={`Promote to ${role}`}
          autoFocus={i === 0}
          style={{ left: `${column * 12.5}%`, [edge]: `${i * 12.5}%` }}
          onClick={() => onChoose(letter)}
        />
      ))}
    </div>
  );
}

export function PieceButton({ piece, ...rest }: { piece: Piece } & ComponentProps<'button'>) {
  return (
    <Button className="piece-button cg-wrap" {...rest}>
      {createElement('piece', { className: `${piece.color} ${piece.role}` })}
    </Button>
  );
}
