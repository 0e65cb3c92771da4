// Nim: take any number from one heap, and win by taking the last. The searches' evaluation says nothing,
// as the one that is known (Bouton, 1901) would leave nothing to search for.
import { MAX_PLY } from '../../engine/game/score';
import { accept, quote, refuse } from '../notation/parsed';
import { defineGame } from './game';

/** A key has a byte for each. */
const MOST_HEAPS = 8;

const SECOND = / second$/i;

interface State {
  heaps: number[];
  side: number;
  /** The largest heap at the start, so that the board keeps its size. */
  width: number;
}

const packed = (heaps: number[]): number => heaps.reduce((bits, heap) => (bits << 8) | heap, 0);

export const nim = defineGame<State>({
  name: 'Nim',
  players: ['First', 'Second'],
  notation: 'the heaps, as in 3,4,5',
  sideToMove: ({ side }) => side,
  // The most first, as a short game is soonest settled.
  moves: ({ heaps }) =>
    heaps.flatMap((heap, i) =>
      Array.from({ length: heap }, (_, left) => `${i + 1}:${heap - left}`),
    ),
  play({ heaps, side, width }, move) {
    const [heap, taken] = move.split(':').map(Number);
    return { heaps: heaps.with(heap - 1, heaps[heap - 1] - taken), side: side ^ 1, width };
  },
  result: ({ heaps }) => (heaps.some(Boolean) ? null : 'loss'),
  // Both players have the same moves, so whose turn it is makes no other position.
  key: ({ heaps }) => [packed(heaps.slice(0, 4)), packed(heaps.slice(4))],
  evaluations: {
    none: { name: 'Results only', value: () => 0 },
    'nim-sum': {
      name: 'Bouton’s rule: 1 or −1',
      value: ({ heaps, side }) =>
        heaps.reduce((sum, heap) => sum ^ heap) > 0 === (side === 0) ? 1 : -1,
    },
  },
  grid: ({ heaps, width }) => ({
    look: 'heaps',
    rows: heaps.map((heap) => '|'.repeat(heap).padEnd(width, '.')),
  }),
  // A click takes that match, and those to its right.
  moveAt: (row, column, { heaps }) => `${row + 1}:${heaps[row] - column}`,
  images: (rows) => [rows.toSorted()],
  nameMove: (move) => move,
  write: ({ heaps, side }) => heaps.join() + (side === 0 ? '' : ' second'),
  parse(text) {
    const words = text
      .replace(SECOND, '')
      .replace(/^start$/i, '3,4,5')
      .replace(/^[[(]|[\])]$/g, '')
      .trim()
      .split(/\s*[,;]\s*|\s+/);
    if (!words.every((word) => /^\d+$/.test(word)))
      return refuse(`A position is the sizes of the heaps, as in 3,4,5, not ${quote(text)}.`);
    const heaps = words.map(Number);
    if (heaps.length > MOST_HEAPS || heaps.reduce((sum, heap) => sum + heap) > MAX_PLY)
      return refuse(`Nim may have up to ${MOST_HEAPS} heaps, with ${MAX_PLY} in all.`);
    return accept({ heaps, side: Number(SECOND.test(text)), width: Math.max(1, ...heaps) });
  },
});
