import { makeFen } from '../fen';
import { accept, type Fix, LIMITS, type Parsed, quote, type Refusal, refuse } from '../parsed';
import { type Game, type MoveTree, standardResult, type Tags } from './game';
import { Movetext } from './movetext';
import { hasForeignLetter, translations } from './odd-moves';
import { Scanner } from './scanner';
import { readTags } from './tags';

/** One fix names the languages that give the same game, as far as a button has room. */
const LONGEST_LABEL = 32;

export interface ReadGame {
  game: Game;
  /** The position at the end of the main line. */
  fen: string;
  warnings: string[];
  alternatives: Fix[];
}

/** Reads one game, with or without tags. */
export function parseGame(pgn: string): Parsed<ReadGame> {
  if (pgn.length > LIMITS.gameCharacters)
    return refuse(`The game is larger than the limit of ${LIMITS.gameCharacters / 2 ** 20} MB.`);
  const read = parseEnglish(pgn);
  return read.ok ? read : (inOtherLanguage(pgn, read) ?? read);
}

function parseEnglish(pgn: string): Parsed<ReadGame> {
  const scanner = new Scanner(pgn);
  const head = readTags(scanner, pgn);
  if (!head.ok) return head;
  const { board, tags, warnings, alternatives } = head.value;
  const start = makeFen(board);
  const movetext = new Movetext(pgn, scanner, board, warnings);
  const refusal = movetext.read();
  if (refusal) return { ...refusal, inMoves: true, fixes: [...alternatives, ...refusal.fixes] };
  const { tree, result = '*' } = movetext;
  if (tree.children.length === 0 && Object.keys(tags).length === 0)
    return refuse(`${quote(pgn.trim())} holds no move.`);
  if (movetext.result === undefined) warnings.push(...whyCutShort(tags, tree));
  const known = [standardResult(tags.Result), result].find((given) => given !== '*');
  if (known) tags.Result = known;
  return accept({ game: { tags, start, tree }, fen: makeFen(board), warnings, alternatives });
}

function whyCutShort({ PlyCount }: Tags, tree: MoveTree): string[] {
  const plies = PlyCount === undefined ? Infinity : [...tree.mainline()].length;
  const warning = `The game may be cut short: it has no result, and ${plies} of its ${Number(PlyCount)} plies.`;
  return plies < Number(PlyCount) ? [warning] : [];
}

/** The true cause of a refusal, if it is the piece letters. */
function inOtherLanguage(pgn: string, { offset = 0, fixes }: Refusal): Refusal | null {
  const scanner = new Scanner(pgn);
  scanner.seek(offset);
  if (scanner.next() !== 'word') return null;
  while (scanner.kind !== 'word' || !hasForeignLetter(scanner.text))
    if (scanner.next() === 'end') return null;

  const readings = new Map<string, Fix>();
  for (const { language, text } of translations(pgn)) {
    const read = parseEnglish(text);
    if (!read.ok) continue;
    const same = readings.get(read.value.fen);
    const label = same ? `${same.label}/${language}` : `Read as ${language}`;
    if (label.length <= LONGEST_LABEL) readings.set(read.value.fen, { label, text });
  }
  // A stray capital further on does not explain an illegal move here.
  if (readings.size === 0 && scanner.start !== offset) return null;
  const message = `${quote(scanner.text)} has a piece letter of another language. English letters are needed: K, Q, R, B and N.`;
  const inMoves = readings.size === 0;
  return { ...refuse(message, ...readings.values(), ...fixes), offset: scanner.start, inMoves };
}
