// Played games as records, tables, PGN, and cases behind a chart.
import { type Cases, type TableExhibit, tabulate } from '../../figures/plot';
import { makeFen } from '../../notation/fen';
import { boardOf } from '../../notation/line';
import { gameOfLine } from '../../notation/pgn/game';
import { makeGamePgn } from '../../notation/pgn/write';
import { makeScoreText } from '../../notation/score';
import { makeLink } from '../../views/link-fields';
import type { MatchGame } from './match';
import { firstPoints } from './standing';

/** A game with its two contestants' names, the first one's first. */
export type NamedGame = MatchGame & { names: string[] };

const lineOf = ({ opening, moves }: MatchGame): string[] => [...opening, ...moves];
const analyseLink = (game: MatchGame): string =>
  makeLink('analyse', { fen: game.fen, moves: lineOf(game).join() });
export const endingText = ({ fault, ending }: MatchGame): string =>
  fault ? `forfeit: ${fault}` : ending.replace('-', ' ');

export function gameRecord(game: NamedGame) {
  const { index, names, firstSide, fen, opening, moves, result, ending, fault } = game;
  return {
    type: 'game',
    game: index + 1,
    white: names[firstSide],
    black: names[firstSide ^ 1],
    result,
    points: firstPoints(game),
    ending,
    fault,
    fen,
    opening,
    moves,
  };
}

export const gamesTable = (games: NamedGame[]): TableExhibit => ({
  title: 'Games',
  caption: 'Each opens in Analyse.',
  table: tabulate(games, {
    Game: ({ index }) => index + 1,
    Result: ({ result }) => result,
    Ending: endingText,
    Plies: ({ moves }) => moves.length,
    White: ({ names, firstSide }) => names[firstSide],
  }),
  linkAt: (row, column) => (column === 0 ? analyseLink(games[row]) : null),
});

export const gameCases = (title: string, games: NamedGame[]): Cases => ({
  title,
  count: games.length,
  at(index) {
    const game = games[index];
    const { names, firstSide, result, fen, id } = game;
    return {
      title: `${names[firstSide]} – ${names[firstSide ^ 1]}, ${result}`,
      detail: [id, `${game.moves.length} plies`, endingText(game)].filter(Boolean).join(' · '),
      fen: makeFen(boardOf({ fen, moves: lineOf(game) })),
      link: analyseLink(game),
    };
  },
});

/** The PGN standard's words. Any other ending is "normal". */
const TERMINATIONS: Partial<Record<string, string>> = {
  adjudication: 'adjudication',
  crash: 'abandoned',
  hang: 'time forfeit',
  time: 'time forfeit',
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

export function makeMatchPgn(played: NamedGame, day: Date): string {
  const { fen, opening, firstSide, fault, names, id } = played;
  const game = gameOfLine(fen, lineOf(played));
  const chosen = Array.from(game.tree.mainline()).slice(opening.length);
  chosen.forEach((move, ply) => (move.comments = [commentOn(played, ply)]));
  const tags = {
    Event: 'Plyscope match',
    Date: day.toISOString().slice(0, 10).replaceAll('-', '.'),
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

/** The raw rows and the PGN of an experiment that plays games. */
export const gameExports = (games: NamedGame[]) => ({
  rows: () =>
    tabulate(games, {
      game: ({ index }) => index + 1,
      opening: ({ id }) => id,
      white: ({ names, firstSide }) => names[firstSide],
      black: ({ names, firstSide }) => names[firstSide ^ 1],
      result: ({ result }) => result,
      points: firstPoints,
      ending: endingText,
      fen: ({ fen }) => fen,
      moves: (game) => lineOf(game).join(' '),
    }),
  pgn: () => games.map((game) => makeMatchPgn(game, new Date())).join('\n'),
});
