import { Box, defaultHeaders, makePgn, type Node, transform } from 'chessops/pgn';
import { START_FEN } from '../fen';
import { type Step, stepsOf } from '../line';
import { type Game, type GameMove, standardResult, type Tags } from './game';

/** The game's tree with each move's text and position. */
export function spellGame({ start, tree }: Game): Node<GameMove & Step> {
  // Reading a FEN costs far more than playing a move, so the main line is played in one go.
  const main = [...tree.mainline()];
  const steps = stepsOf(
    start,
    main.map(({ uci }) => uci),
  );
  const known = new Map(steps.map((step, i) => [main[i], step]));
  return transform(tree, new Box(start), (fen, move) => {
    const step = known.get(move) ?? stepsOf(fen.value, [move.uci])[0];
    fen.value = step.fen;
    return { ...move, ...step };
  });
}

const ROSTER = defaultHeaders();
/** Up to 79 characters. No line ends in a move number, or starts like an escape, a tag or a FEN. */
const LINE = /(.{1,79})(?:(?<!\d\.|\.\.\.) (?!%|\[[A-Za-z]|\w+\/\w+\/)|$)/g;

/** The standard's export format: the Seven Tag Roster, other tags in ASCII order, short lines. */
export function makeGamePgn(game: Game): string {
  const setUp: Tags =
    game.start === START_FEN && !game.tags.FEN ? {} : { SetUp: '1', FEN: game.start };
  const Result = standardResult(game.tags.Result);
  const given = Object.entries({ ...game.tags, ...setUp, Result })
    .map(([name, value]) => [name.replace(/\W/g, '_'), value.replace(/\p{Cc}/gu, ' ')] as const)
    .filter(([name, value]) => value !== '' || !ROSTER.has(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const headers = new Map([...ROSTER, ...given]);
  // Black's move needs its number after a comment, and chessops gives it only after a glyph.
  const moves = transform(spellGame(game), new Box(game.start), (_, move) =>
    move.comments?.length ? { ...move, nags: [...(move.nags ?? []), NaN] } : move,
  );
  const [tags, ...movetext] = makePgn({ headers, moves }).split('\n\n');
  const text = movetext.join(' ').replaceAll(' $NaN {', ' {').replace(/\s+/g, ' ').trim();
  return `${tags}\n\n${text.replace(LINE, '$1\n')}\n`;
}
