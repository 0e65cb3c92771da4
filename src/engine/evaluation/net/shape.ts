/*
 * The net has one hidden layer. Each side sums a row of weights for every man, as it sees the board:
 * from its own end, and mirrored if its king is on the king's side. The two sums, the mover's first, are
 * clamped to [0, 1], squared, and weighed by one of several outputs, chosen by the number of men.
 */
import { colourOf, typeOf } from '../../chess/piece';

export const NEURONS = 128;
/** One for each kind of man on each square, and then the bias. */
export const BIAS_ROW = 12 * 64;
const OUTPUTS = 8;

// Where the parts lie in a list of all the weights.
export const OUTPUT_WEIGHTS = (BIAS_ROW + 1) * NEURONS;
export const OUTPUT_BIASES = OUTPUT_WEIGHTS + OUTPUTS * 2 * NEURONS;
export const WEIGHTS = OUTPUT_BIASES + OUTPUTS;

/** What 1 is stored as, in a row and in an output. So scaled, no sum overflows 32 bits. */
export const ROW_UNIT = 255;
export const OUTPUT_UNIT = 64;
/** And in an output's bias, which is added once the sum has been divided by 256. */
export const BIAS_UNIT = (ROW_UNIT * ROW_UNIT * OUTPUT_UNIT) / 256;

/** What a square is XORed with, for the side whose king this is. */
export const turnFor = (colour: number, king: number): number => (colour * 56) ^ (king & 4 ? 7 : 0);

export const rowOf = (viewer: number, piece: number, turnedSquare: number): number =>
  384 * (colourOf(piece) ^ viewer) + 64 * (typeOf(piece) - 1) + turnedSquare;

export const outputFor = (men: number): number => Math.min(OUTPUTS - 1, (men - 1) >> 2);
