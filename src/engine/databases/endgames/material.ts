// Endings by their men, such as KQKR. In a table White is the stronger side.
import {
  BISHOP,
  ROOK,
  BLACK,
  colourOf,
  KING,
  KNIGHT,
  makePiece,
  PAWN,
  QUEEN,
  typeOf,
  WHITE,
} from '../../chess/piece';

/** Tables of so many men are built as they are needed. With one more, and no pawn, only when asked for. */
export const FEW_MEN = 4;
export const MOST_MEN = 5;
const LETTERS = ' PNBRQK';
const TYPES = [QUEEN, ROOK, BISHOP, KNIGHT, PAWN];

/** White's king, Black's king, White's other men and then Black's, strongest first. */
export function menOf(ending: string): number[] {
  const sides = ending.slice(1).split('K');
  const others = sides.flatMap((letters, colour) =>
    Array.from(letters, (letter) => makePiece(colour, LETTERS.indexOf(letter))),
  );
  return [makePiece(WHITE, KING), makePiece(BLACK, KING), ...others];
}

/** How some men are looked up. */
export interface Route {
  ending: string;
  /** Whether the colours change places, and the board is turned over. */
  flipped: boolean;
  /** For each man of the ending, its index among the men that were given. */
  order: number[];
}

/** A zero stands for a man that has been taken. */
export function routeOf(pieces: readonly number[]): Route {
  const sides = [WHITE, BLACK].map((colour) =>
    [...pieces.keys()]
      .filter((i) => pieces[i] !== 0 && colourOf(pieces[i]) === colour)
      .sort((a, b) => pieces[b] - pieces[a]),
  );
  const [white, black] = sides.map((men) => Number(men.map((i) => typeOf(pieces[i])).join('')));
  const flipped = black > white;
  const [strong, weak] = flipped ? sides.reverse() : sides;
  const ending = [...strong, ...weak].map((i) => LETTERS[typeOf(pieces[i])]).join('');
  return { ending, flipped, order: [strong[0], weak[0], ...strong.slice(1), ...weak.slice(1)] };
}

/** The endings that captures and promotions can lead to, each after those that it needs, and then `ending`. */
export function endingsFor(ending: string): string[] {
  if (ending === 'KK') return [];
  const men = menOf(ending);
  const next = men.flatMap((piece, i) => {
    const promotions = typeOf(piece) === PAWN ? TYPES.filter((type) => type !== PAWN) : [];
    const changes =
      typeOf(piece) === KING
        ? []
        : [0, ...promotions.map((type) => makePiece(colourOf(piece), type))];
    return changes.map((changed) => routeOf(men.with(i, changed)).ending);
  });
  return [...new Set([...next.flatMap(endingsFor), ending])];
}

/** What a distance runs to. A conversion is a capture, a pawn's move or mate. */
export const METRICS = ['mate', 'conversion'] as const;
export type Metric = (typeof METRICS)[number];

/** What a table is known and stored by. */
export const tableName = (ending: string, metric: Metric): string =>
  metric === 'mate' ? ending : `${ending}-${metric}`;

export function parseTableName(name: string): { ending: string; metric: Metric } {
  const [ending] = name.split('-');
  return { ending, metric: ending === name ? 'mate' : 'conversion' };
}

export const isFiveMan = (name: string): boolean => parseTableName(name).ending.length > FEW_MEN;

/** The tables that must be at hand to build this one, each after those that it needs. */
export function tablesBefore(name: string): string[] {
  const { ending } = parseTableName(name);
  // A pawn's move converts, and the ending's own table of mates knows the result.
  return endingsFor(ending).filter((own) => own !== name && (own !== ending || own.includes('P')));
}
