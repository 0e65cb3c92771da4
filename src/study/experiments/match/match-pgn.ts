import { gameOfLine } from '../../notation/pgn/tree';
import { makeGamePgn } from '../../notation/pgn/write';
import { makeScoreText } from '../../notation/score';
import type { NamedGame } from './game-views';

/** The PGN standard's words. Any other ending is "normal". */
const TERMINATIONS: Partial<Record<string, string>> = {
  adjudication: 'adjudication',
  crash: 'abandoned',
  hang: 'time forfeit',
  'illegal-move': 'rules infraction',
};

/** Some readers, chess.js among them, do not know PGN's escapes. */
const plain = (text: string): string => text.replace(/["\\{}[\]]/g, "'");

function commentOn({ scores, depths, ms }: NamedGame, ply: number): string {
  const score = scores[ply];
  if (!score && depths[ply] === 0 && ms[ply] === 0) return 'book';
  const value = score ? `${makeScoreText(score).replace('−', '-')}/${depths[ply]} ` : '';
  return `${value}${(ms[ply] / 1000).toFixed(3)}s`;
}

/** 2026.01.31. */
export const makePgnDate = (date: Date): string =>
  date.toISOString().slice(0, 10).replaceAll('-', '.');

export function makeMatchPgn(played: NamedGame, date: string): string {
  const { fen, opening, moves, firstSide, fault, names, id } = played;
  const game = gameOfLine(fen, [...opening, ...moves]);
  const chosen = Array.from(game.tree.mainline()).slice(opening.length);
  chosen.forEach((move, ply) => (move.comments = [commentOn(played, ply)]));
  const tags = {
    Event: 'Plyscope match',
    Date: date,
    Round: String(played.index + 1),
    White: plain(names[firstSide]),
    Black: plain(names[firstSide ^ 1]),
    Result: played.result,
    ...(id && { Opening: plain(id) }),
    Termination: TERMINATIONS[played.ending] ?? 'normal',
    ...(fault && { TerminationDetails: plain(fault) }),
  };
  return makeGamePgn({ ...game, tags });
}
