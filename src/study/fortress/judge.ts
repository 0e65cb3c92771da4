/*
 * Is it a fortress? Guid and Bratko's sign is a score that stops rising with depth. Many won
 * positions are as flat, so a flat one is then played out, and tables decide wherever they can.
 */
import type { Board } from '../../engine/chess/board';
import { WHITE } from '../../engine/chess/piece';
import { Evaluator } from '../../engine/chess/evaluation/evaluator';
import { isMate } from '../../engine/game/score';
import { describeLookUp, lookUp, whyNotInTables } from '../endgames/look-up';
import { boardOf } from '../jobs/job-search';
import type { GamePosition } from '../jobs/link-fields';
import { gameOverReason, makeGameOverText } from '../notation/game-end';
import { SIDE_NAMES } from '../notation/names';
import { makePawnsText, makeScoreText, type Score, whiteScore } from '../notation/score';
import { gainOf } from './curve';
import { type PlayOut, playOut } from './play-out';
import type { Thinker, Thinking } from './thinker';
import type { Thresholds } from './thresholds';

export const VERDICTS = ['fortress', 'progress', 'level', 'unclear'] as const;

export interface Judgement {
  verdict: (typeof VERDICTS)[number];
  reason: string;
  /** Whether the rules or a database decided. */
  exact: boolean;
  /** From depth 1, from White's side. */
  curve: Score[];
  /** Guid and Bratko's sign alone: centipawns gained by the better side over the second half of the depths. */
  gain: number;
  flat: boolean;
  playOut?: PlayOut;
}

const CURVE_SHARE = 0.2;
/** A shallower curve, or a shorter play-out, says too little. */
const LEAST = { depth: 6, plies: 16 };
/** A gain counts for less on top of a large advantage: by this share of it. */
const PROPORTION = 0.25;

const pawns = (centipawns: number): string => makePawnsText(centipawns, 1);

function* byDatabase(
  thinker: Thinker,
  board: Board,
  { level }: Thresholds,
): Thinking<Pick<Judgement, 'verdict' | 'reason'>> {
  const found = yield* thinker.patiently(() => lookUp(thinker.tablebase, board));
  const reason = `The ${found.ending} database: ${describeLookUp(found).replace('Drawn', 'drawn')}`;
  if (found.fiftyMoves !== null)
    return { verdict: 'unclear', reason: `${reason} But the fifty-move rule may come first.` };
  if (found.result !== 'draw') return { verdict: 'progress', reason };
  return {
    verdict: Math.abs(new Evaluator().evaluate(board)) > level ? 'fortress' : 'level',
    reason,
  };
}

function byPlayOut(
  { line, scores, ending }: PlayOut,
  attacker: string,
  score: number,
  { level, progress }: Thresholds,
): Pick<Judgement, 'verdict' | 'reason'> {
  const moves = `${Math.ceil(line.length / 2)} moves`;
  const [start, end] = [score, scores.at(-1) ?? score].map((own) =>
    pawns(Math.abs(own)).slice(own === 0 ? 0 : 1),
  );
  if (ending === 'mate' || ending === 'database-win')
    return {
      verdict: 'progress',
      reason: `Played out, ${attacker} reaches ${ending === 'mate' ? 'a forced mate' : 'a win in the databases'} within ${moves}.`,
    };
  if (ending === 'gain')
    return {
      verdict: 'progress',
      reason: `Played out, ${attacker}’s lead grows from ${start} to ${end} pawns in ${moves}.`,
    };
  if (ending === 'turned')
    return {
      verdict: 'unclear',
      reason: `Played out, the advantage changes sides within ${moves}.`,
    };
  if (ending === 'held' && line.length < LEAST.plies)
    return { verdict: 'unclear', reason: 'There was too little time to play it out.' };
  const gained = (scores.at(-1) ?? score) - score;
  if (ending === 'held' && gained >= progress)
    return {
      verdict: 'unclear',
      reason: `Played out, ${attacker} gains ${pawns(gained).slice(1)} pawns in ${moves}, but has not broken through.`,
    };
  const outcome =
    ending === 'held'
      ? `${moves} of play gain nothing decisive`
      : `play reaches a ${ending === 'drawn' ? 'draw by the rules' : 'database draw'} in ${moves}`;
  return score > level
    ? {
        verdict: 'fortress',
        reason: `Likely a fortress: ${attacker} is ${start} pawns up, but ${outcome}.`,
      }
    : { verdict: 'level', reason: `Likely level: neither side leads by much, and ${outcome}.` };
}

/** `until` is the share of the thinker's allowance by which it must end. */
export function* judge(
  thinker: Thinker,
  game: GamePosition,
  thresholds: Thresholds,
  until = 1,
): Thinking<Judgement> {
  const board = boardOf(game);
  const { side } = board;
  const over = gameOverReason(board);
  if (over)
    return {
      verdict: over === 'checkmate' ? 'progress' : 'level',
      reason: makeGameOverText(over, side),
      exact: true,
      curve: [],
      gain: 0,
      flat: false,
    };

  const iterations = yield* thinker.deepen(boardOf(game), CURVE_SHARE * (until - thinker.spent));
  const scores = iterations.map(({ moves }) => moves[0].score);
  const last = scores[scores.length - 1];
  const attacker = last >= 0 ? side : side ^ 1;
  const [score, gain] = [Math.abs(last), Math.round((last >= 0 ? 1 : -1) * gainOf(scores))];
  const curve = scores.map((own) => whiteScore(own, side));
  const seen = { exact: false, curve, gain, flat: gain <= thresholds.flat && !isMate(last) };
  const name = SIDE_NAMES[attacker];

  if (!whyNotInTables(board))
    return { ...(yield* byDatabase(thinker, board, thresholds)), ...seen, exact: true };
  if (isMate(last))
    return {
      verdict: 'progress',
      reason: `${name} has a forced mate: ${makeScoreText(curve[curve.length - 1])} at depth ${scores.length}.`,
      ...seen,
    };
  if (scores.length < LEAST.depth)
    return { verdict: 'unclear', reason: `Depth ${scores.length} is too shallow to say.`, ...seen };

  const target = score + Math.max(thresholds.progress, PROPORTION * score);
  const played = yield* playOut(thinker, game, {
    attacker,
    target,
    plies: 2 * thresholds.moves,
    until,
  });
  const forWhite = played.scores.map((own) => (attacker === WHITE ? own : 0 - own));
  return {
    ...byPlayOut(played, name, score, thresholds),
    ...seen,
    playOut: { ...played, scores: forWhite },
  };
}
