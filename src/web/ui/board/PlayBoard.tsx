import type { Config } from '@lichess-org/chessground/config';
import type { Color, Dests, Key, Piece } from '@lichess-org/chessground/types';
import type { Square } from 'chess.js';
import { type ComponentProps, createElement, useDeferredValue, useMemo, useState } from 'react';
import {
  type Arrow,
  arrowsConfig,
  Ground,
  positionConfig,
  rulesOf,
  type ShownPosition,
} from './Diagram';

interface Props extends ShownPosition {
  /** The first is drawn boldest. */
  arrows: Arrow[];
  /** Absent when no move may be played. */
  onMove?: (uci: string) => void;
}

/** A board on which legal moves can be played. */
export function PlayBoard({ fen, lastMove, flipped, arrows, onMove }: Props) {
  const [pending, setPending] = useState<{ fen: string; move: string } | null>(null);
  const promotion = pending?.fen === fen ? pending.move : null;
  // Counts promotions taken back: each needs the position set again, to put the pawn back.
  const [takeBacks, setTakeBacks] = useState(0);

  // chess.js takes many milliseconds to list moves, so the position is drawn before it does.
  const movesListed = useDeferredValue(fen) === fen;

  const config = useMemo((): Config & { takeBacks: number } => {
    const position = positionConfig({ fen, lastMove, flipped });
    const after = (from: Key, to: Key): void => {
      const promotes = rulesOf(fen).get(from as Square)?.type === 'p' && /[18]$/.test(to);
      if (promotes) setPending({ fen, move: from + to });
      else onMove?.(from + to);
    };
    const dests = onMove && movesListed ? destinations(fen) : new Map<Key, Key[]>();
    const movable = { free: false, color: position.turnColor, dests, events: { after } };
    return { ...position, movable, takeBacks };
  }, [fen, lastMove, flipped, onMove, movesListed, takeBacks]);

  const drawable = useMemo(() => arrowsConfig(arrows), [arrows]);
  const file = 'abcdefgh'.indexOf(promotion?.[2] ?? 'a');
  return (
    <div className="play-board">
      <Ground config={config} arrows={drawable} label={`Board: ${fen}`} />
      {promotion && (
        <PromotionChooser
          color={promotion.endsWith('8') ? 'white' : 'black'}
          column={flipped ? 7 - file : file}
          atTop={promotion.endsWith('8') !== flipped}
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

function destinations(fen: string): Dests {
  const dests: Dests = new Map();
  for (const { from, to } of rulesOf(fen).moves({ verbose: true })) {
    dests.set(from, [...(dests.get(from) ?? []), to]);
  }
  return dests;
}

const CHOICES = [
  ['queen', 'q'],
  ['knight', 'n'],
  ['rook', 'r'],
  ['bishop', 'b'],
] as const;

interface PromotionProps {
  color: Color;
  /** The promotion square's column on screen, from 0. */
  column: number;
  atTop: boolean;
  /** The piece's UCI letter, or null to take the move back. */
  onChoose: (letter: string | null) => void;
}

export function PromotionChooser({ color, column, atTop, onChoose }: PromotionProps) {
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
          style={{ left: `${column * 12.5}%`, [atTop ? 'top' : 'bottom']: `${i * 12.5}%` }}
          onClick={() => onChoose(letter)}
        />
      ))}
    </div>
  );
}

export function PieceButton({ piece, ...rest }: { piece: Piece } & ComponentProps<'button'>) {
  return (
    <button type="button" className="piece-button cg-wrap" {...rest}>
      {createElement('piece', { className: `${piece.color} ${piece.role}` })}
    </button>
  );
}
