// Other languages' piece letters clash with English ones: French R is the king, and Dutch P the
// knight. So they are never read unasked, only recognised, and a translation is offered.
import { Scanner } from './scanner';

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
