import { Chess } from 'chess.js';
import { readPiece } from '../../src/study/reader/read';
import { Splitter } from '../../src/study/reader/split';

/** Each record's entry, or its fault. */
export const read = (text) =>
  [...new Splitter(text).pieces()]
    .filter(({ kind }) => kind !== 'title')
    .map(readPiece)
    .map(({ entry, fault }) => entry ?? fault);

/** Each record's FEN, or why it was refused. */
export const outcomes = (text) => read(text).map(({ fen, message }) => fen ?? message);

/** What each of a record's offers leads to, by label. */
export const offered = ({ offers }) =>
  Object.fromEntries(
    offers.map(({ label, piece, byHand }) => [
      label,
      byHand ? 'by hand' : readPiece(piece).entry?.fen,
    ]),
  );

/** The position after these moves, according to chess.js. */
export function after(sans, start) {
  const game = new Chess(start);
  for (const san of sans.split(' ').filter(Boolean)) game.move(san);
  return game.fen();
}
