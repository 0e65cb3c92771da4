// Words of a game that are not plain legal moves.
import type { Board } from '../../../engine/chess/board';
import { NULL_MOVE } from '../../../engine/chess/move';
import { isMoveText, movesFittingAnyCase } from '../move-text';
import { illegal, makeSan } from '../moves';
import { accept, type Parsed, quote, type Refusal, refuse } from '../parsed';
import { unsupported } from '../playable';
import { Scanner } from './scanner';

const DROP = /^[A-Z]?@[a-h][1-8]/;
const DESCRIPTIVE = /^[KQ]?(P|N|Kt|B|R|Q|K)[-x][KQ]?(N|Kt|B|R|P)?[1-8]?\W*$/;
const SMALL_PIECE_MOVE = /[\s.][nrqk]x?[a-h][1-8]\b/;
const CAPITAL_PIECE_MOVE = /[\s.][NBRQK]x?[a-h][1-8]\b/;

export const hasSmallPieceLetters = (pgn: string): boolean =>
  !CAPITAL_PIECE_MOVE.test(pgn) && SMALL_PIECE_MOVE.test(pgn);

export const isOnlyMoves = (text: string): boolean =>
  text.split(/[\s;,]+/).every((word) => word === '' || isMoveText(word));

export function parseNullMove(board: Board, text: string, inVariation: boolean): Parsed<number> {
  if (inVariation && !board.inCheck()) return accept(NULL_MOVE);
  const where = inVariation ? 'in check' : 'in the main line';
  return refuse(`${quote(text)} is a null move, which is illegal ${where}.`);
}

export function whyNoMove(board: Board, text: string): Refusal {
  if (DROP.test(text)) return refuse(`${quote(text)} is a drop. ${unsupported('Crazyhouse')}`);
  if (DESCRIPTIVE.test(text))
    return refuse(`${quote(text)} is descriptive notation, and algebraic is needed.`);
  const sans = movesFittingAnyCase(board, text).map((move) => makeSan(board, move));
  const fixes = sans.map((san) => ({ label: `Play ${san}`, text: san }));
  const message = isMoveText(text) ? illegal(board, text).message : `${quote(text)} is not a move.`;
  return refuse(message, ...fixes);
}

// Other languages' piece letters clash with English ones: French R is the king, and Dutch P the
// knight. So they are never read unasked, only recognised, and a translation is offered.

const ENGLISH = ['K', 'Q', 'R', 'B', 'N'];

const LANGUAGES: Record<string, string[]> = {
  German: ['K', 'D', 'T', 'L', 'S'],
  French: ['R', 'D', 'T', 'F', 'C'],
  'Spanish/Italian': ['R', 'D', 'T', 'A', 'C'],
  Portuguese: ['R', 'D', 'T', 'B', 'C'],
  Dutch: ['K', 'D', 'T', 'L', 'P'],
  Polish: ['K', 'H', 'W', 'G', 'S'],
  Czech: ['K', 'D', 'V', 'S', 'J'],
  Hungarian: ['K', 'V', 'B', 'F', 'H'],
  Turkish: ['Ş', 'V', 'K', 'F', 'A'],
  Russian: ['Кр', 'Ф', 'Л', 'С', 'К'],
};

const PIECE_LETTER = /^(?:Кр|\p{Lu})(?=[a-h]?[1-8]?\P{L}?x?[a-h][1-8])|(?<=[a-h][18][=/]?)\p{Lu}$/u;

export const hasForeignLetter = (word: string): boolean =>
  !ENGLISH.includes(PIECE_LETTER.exec(word)?.[0] ?? 'K');

/** The game in English letters, for each language that has all of its letters. */
export function* translations(pgn: string): Generator<{ language: string; text: string }> {
  const found: { at: number; letter: string }[] = [];
  const scanner = new Scanner(pgn);
  while (scanner.next() !== 'end') {
    const match = scanner.kind === 'word' && PIECE_LETTER.exec(scanner.text);
    if (match) found.push({ at: scanner.start + match.index, letter: match[0] });
  }
  for (const [language, letters] of Object.entries(LANGUAGES)) {
    if (!found.every(({ letter }) => letters.includes(letter))) continue;
    let text = '';
    let copied = 0;
    for (const { at, letter } of found) {
      text += pgn.slice(copied, at) + ENGLISH[letters.indexOf(letter)];
      copied = at + letter.length;
    }
    yield { language, text: text + pgn.slice(copied) };
  }
}
