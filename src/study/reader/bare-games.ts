// Lines of unnumbered moves are one game, unless they only make sense as one game each.
import { parseGame } from '../notation/pgn/parse';
import type { Piece } from './records';
import { HEAD, isComment } from './shapes';

const SAMPLE_LINES = 20;
const LEAST_SHARE_OF_GAMES = 0.6;

function mayBeBareGames(text: string): boolean {
  const head = text.slice(0, HEAD * 10);
  return head.includes('\n') && !/[.[{(]/.test(head);
}

function areSeveral(text: string): boolean {
  const sample = text.split(/\n\s*/, SAMPLE_LINES).filter((line) => line.trim() !== '');
  const games = sample.filter((line) => parseGame(line).ok);
  const mostAreGames = sample.length > 1 && games.length > sample.length * LEAST_SHARE_OF_GAMES;
  return mostAreGames && !parseGame(text).ok;
}

export function* gamesIn(game: Piece): Generator<Piece> {
  if (!mayBeBareGames(game.text) || !areSeveral(game.text)) {
    yield game;
    return;
  }
  for (const [i, text] of game.text.split('\n').entries())
    if (text.trim() !== '' && !isComment(text.trim()))
      yield { kind: 'game', text, line: game.line + i };
}
