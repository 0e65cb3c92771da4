import { gameOfLine } from '../../notation/pgn/tree';
import { makeGamePgn } from '../../notation/pgn/write';
import { makeScoreText } from '../../notation/score';
import type { PlayedMove } from './game';
import type { MatchGame } from './match';

/** The PGN standard's words. Any other ending is "normal". */
const TERMINATIONS: Partial<Record<MatchGame['ending'], string>> = {
  adjudication: 'adjudication',
  crash: 'abandoned',
  hang: 'time forfeit',
  'illegal-move': 'rules infraction',
};

/** Some readers, chess.js among them, do not know PGN's escapes. */
const plain = (text: string): string => text.replace(/["\\{}[\]]/g, "'");

function commentOn({ score, depth, ms }: PlayedMove): string {
  const value = score ? `${makeScoreText(score).replace('−', '-')}/${depth} ` : '';
  return `${value}${(ms / 1000).toFixed(3)}s`;
}

/** `names` are the first and second contestants'. `date` is as PGN writes it: 2026.01.31. */
export function makeMatchPgn(played: MatchGame, names: readonly string[], date: string): string {
  const { opening, moves, firstSide, fault } = played;
  const game = gameOfLine(opening.fen, [...opening.moves, ...moves.map(({ move }) => move)]);
  const chosen = Array.from(game.tree.mainline()).slice(opening.moves.length);
  chosen.forEach((move, i) => (move.comments = [commentOn(moves[i])]));
  const tags = {
    Event: 'Plyscope match',
    Site: '?',
    Date: date,
    Round: String(played.index + 1),
    White: plain(names[firstSide]),
    Black: plain(names[firstSide ^ 1]),
    Result: played.result,
    Termination: TERMINATIONS[played.ending] ?? 'normal',
    ...(fault && { TerminationDetails: plain(fault) }),
  };
  return makeGamePgn({ ...game, tags });
}
