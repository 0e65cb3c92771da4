// A review as PGN: the user's own game, with marks, evaluations and better lines added.
import { Box, transform } from 'chessops/pgn';
import { type Game, type GameMove, GLYPHS, graft, nodeAt } from '../notation/pgn/game';
import { makeGamePgn } from '../notation/pgn/write';
import type { Score } from '../notation/score';
import { type JudgedMove, markedIn, MARKS } from './review';
import { markText, OWN_REMARK } from './words';

const BETTER_PLIES = 8;
const EVALUATION = /\[%eval [^\]]*\]/g;

const evaluationText = (score: Score): string =>
  `[%eval ${'cp' in score ? (score.cp / 100).toFixed(2) : `#${score.mate}`}]`;

function annotate(data: GameMove, move: JudgedMove): void {
  const earlier = data.comments?.join(' ').match(OWN_REMARK)?.[0].toLowerCase();
  const ownMark = MARKS.find(({ name }) => earlier?.startsWith(name))?.mark;
  const isMark = (nag: number): boolean => nag < GLYPHS.length;
  const nags = (data.nags ?? []).filter((nag) => !ownMark || GLYPHS[nag] !== ownMark);
  // A move has one mark, and the user's stands.
  if (move.mark && !nags.some(isMark)) nags.unshift(GLYPHS.indexOf(move.mark.mark));
  const own = [
    move.step.san.endsWith('#') ? '' : evaluationText(move.score),
    ...markedIn([move]).map((marked) => `${markText(marked)} Seen at depth ${move.seenAt}.`),
  ];
  const given = (data.comments ?? []).map((text) =>
    text.replace(EVALUATION, '').replace(OWN_REMARK, ''),
  );
  // Some readers keep only one comment of a move.
  const comment = [...given, ...own].join(' ').replace(/ +/g, ' ').trim();
  Object.assign(data, { nags, comments: comment ? [comment] : [] });
}

/** `moves` are the game's main line, as far as it has been reviewed. */
export function makeReviewPgn(game: Game, moves: (JudgedMove | null)[], engine: string): string {
  const tree = transform(game.tree, new Box(null), (_, move) => ({ ...move }));
  let node = tree;
  for (const move of moves) {
    const [next] = node.children;
    if (move) annotate(next.data, move);
    // A variation of the user's that begins with the better move is left as it is.
    if (move?.mark && !nodeAt(node, [move.best[0]])) graft(node, move.best.slice(0, BETTER_PLIES));
    node = next;
  }
  return makeGamePgn({ ...game, tree, tags: { Annotator: engine, ...game.tags } });
}
