import type { Config } from '@lichess-org/chessground/config';
import type { DrawBrushes } from '@lichess-org/chessground/draw';
import { squaresOf } from './position-config';

export interface Arrow {
  move: string;
  /** A CSS custom property. */
  colour: string;
}

export function arrowsConfig(arrows: Arrow[]): Config['drawable'] {
  const brushes = arrows.map(({ colour }) => [
    colour,
    { key: colour, color: `var(${colour})`, opacity: 1, lineWidth: 10 },
  ]);
  const autoShapes = arrows.map(({ move, colour }, rank) => {
    const [orig, dest] = squaresOf(move);
    return { orig, dest, brush: colour, modifiers: { lineWidth: rank === 0 ? 13 : 7 } };
  });
  // chessground merges these with its own brushes.
  return { brushes: Object.fromEntries(brushes) as DrawBrushes, autoShapes: autoShapes.reverse() };
}
