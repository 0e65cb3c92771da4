import type { Color } from '@lichess-org/chessground/types';
import { PieceButton } from './PieceButton';

const CHOICES = [
  ['queen', 'q'],
  ['knight', 'n'],
  ['rook', 'r'],
  ['bishop', 'b'],
] as const;

interface Props {
  color: Color;
  /** The promotion square's column on screen, from 0. */
  column: number;
  atTop: boolean;
  /** The piece's UCI letter, or null to take the move back. */
  onChoose: (letter: string | null) => void;
}

export function PromotionChooser({ color, column, atTop, onChoose }: Props) {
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
