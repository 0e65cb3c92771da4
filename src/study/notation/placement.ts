// The first field of a FEN.
import { EMPTY } from '../../engine/chess/piece';
import { makeSquare } from '../../engine/chess/square';
import { makePieceLetter, parsePieceLetter } from './names';
import { accept, type Parsed, quote, refuse } from './parsed';

export function parsePlacement(placement: string): Parsed<Uint8Array> {
  if (placement === '') return refuse('There is no position here. Give a FEN.');
  const ranks = placement.replace(/^\/|\/$/g, '').split('/');
  if (ranks.length === 1) {
    return refuse(
      `${quote(placement)} is not a FEN, which starts with eight ranks divided by slashes.`,
    );
  }
  if (ranks.length !== 8) return refuse(`The board has ${ranks.length} ranks, not 8.`);

  const squares = new Uint8Array(64);
  for (const [fromTop, text] of ranks.entries()) {
    const rank = 7 - fromTop;
    let file = 0;
    for (const letter of text) {
      const piece = parsePieceLetter(letter);
      if (piece !== null) squares[makeSquare(file++ & 7, rank)] = piece;
      else if (/[1-9]/.test(letter)) file += Number(letter);
      else
        return refuse(
          `${quote(letter)} on rank ${rank + 1} is not a piece. Use the English letters K, Q, R, B, N and P.`,
        );
    }
    if (file !== 8) return refuse(`Rank ${rank + 1} has ${file} squares, not 8.`);
  }
  return accept(squares);
}

export function makePlacement(squares: Uint8Array): string {
  let placement = makeRank(squares, 7);
  for (let rank = 6; rank >= 0; rank--) placement += `/${makeRank(squares, rank)}`;
  return placement;
}

function makeRank(squares: Uint8Array, rank: number): string {
  let text = '';
  let gap = 0;
  for (let file = 0; file < 8; file++) {
    const piece = squares[makeSquare(file, rank)];
    if (piece === EMPTY) gap++;
    else {
      text += (gap > 0 ? String(gap) : '') + makePieceLetter(piece);
      gap = 0;
    }
  }
  return gap > 0 ? text + String(gap) : text;
}
