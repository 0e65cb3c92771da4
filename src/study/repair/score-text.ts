// Damaged text, cut into games, and a game's text into its moves and what stands beside them.
// The reader's own scanner trusts every character, so it cannot be used here.
import { inLetters } from '../notation/move-text';

const TAG_LINE = /^\s*\[\w+ +"/;
const ENDS_GAME = /(?:^|\s)(?:1-0|0-1|1\/2-1\/2|½-½|\*)\s*$/;
const FIRST_MOVE = /^\s*1\. ?[a-hN]\S{1,2} +[a-hN]/;
const MAY_BE_FIRST_MOVE = /^\s*[1lI|][.,]/;
const MOVE_LIKE = /[a-h][1-8]|[O0]-[O0]/;

/** Each game's text and first line, with any heading above it. */
export function cutGames(input: string): { text: string; line: number }[] {
  const games: { text: string; line: number }[] = [];
  let [hasMoves, isOver, isSetOff, inComment] = [false, true, false, false];
  for (const [i, line] of input.split(/\r\n?|\n/).entries()) {
    const isTag = TAG_LINE.test(line);
    const restarts = !inComment && (isSetOff ? MAY_BE_FIRST_MOVE : FIRST_MOVE).test(line);
    isSetOff = line.trim() === '';
    if (!isSetOff && (isOver || (hasMoves && (isTag || restarts)))) {
      games.push({ text: '', line: i + 1 });
      hasMoves = isOver = inComment = false;
    }
    if (games.length > 0) games[games.length - 1].text += `${line}\n`;
    if (isSetOff) continue;
    const outside = `${inComment ? '{' : ''}${line}`.replace(/\{[^}]*\}?|\[\w+ +"[^\]]*\]?/g, ' ');
    if (!isTag && /[{}]/.test(line)) inComment = line.lastIndexOf('{') > line.lastIndexOf('}');
    hasMoves ||= MOVE_LIKE.test(outside);
    isOver = !inComment && ENDS_GAME.test(outside);
  }
  return games;
}

export interface ScoreText {
  /** Numbers, moves and the result, each followed by one space. */
  moves: string;
  /** Comments, variations and glyphs, with their places in `moves`. */
  asides: { at: number; text: string }[];
}

const ASIDE = /\{[^{}]*\}|(?<=\s);[^\n]*|(?<=\s)\$\d{1,3}(?=\s)/y;
const VARIATION = /\(\s*(?:\{|\d+ ?\.)/y;

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** Empty unless a variation starts here and is closed. A lone bracket is more likely a misread letter. */
function variationAt(text: string, start: number): string {
  if (!matchAt(VARIATION, text, start)) return '';
  for (let [at, depth] = [start, 0]; at < text.length; at += matchAt(ASIDE, text, at).length || 1) {
    depth += Number(text[at] === '(') - Number(text[at] === ')');
    if (depth === 0) return text.slice(start, at + 1);
  }
  return '';
}

/** Null once the moves are longer than `most` characters. */
export function parseScoreText(movetext: string, most: number): ScoreText | null {
  const text = inLetters(movetext);
  const score: ScoreText = { moves: '', asides: [] };
  let afterSpace = true;
  for (let at = 0; at < text.length;) {
    if (score.moves.length > most) return null;
    const aside = matchAt(ASIDE, text, at) || variationAt(text, at);
    const isSpace: boolean = aside !== '' || /\s/.test(text[at]);
    if (!isSpace) score.moves += { '×': 'x', '…': '...', '½': '1/2' }[text[at]] ?? text[at];
    else if (!afterSpace) score.moves += ' ';
    if (aside)
      score.asides.push({
        at: score.moves.length,
        text: aside.startsWith(';') ? `${aside}\n` : aside,
      });
    afterSpace = isSpace;
    at += aside.length || 1;
  }
  if (!afterSpace) score.moves += ' ';
  return score;
}

/** The lines above the first that holds a move or a tag. */
export function headingOf(text: string): string {
  const lines = text.split('\n');
  const first = lines.findIndex(
    (line) => TAG_LINE.test(line) || MOVE_LIKE.test(line) || line.includes('{'),
  );
  return first > 0 ? `${lines.slice(0, first).join('\n')}\n` : '';
}
