// Whether the attacker's score stands still while a position is played out.
import { quantile } from 'simple-statistics';
import { legalMoves } from '../../engine/chess/movegen';
import { DatabaseProbe } from '../../engine/databases/endgames/tablebase';
import { isMate, matedIn, NO_SCORE } from '../../engine/game/score';
import { boardOf, gameOverReason, type GamePosition } from '../notation/line';
import { makeUci } from '../notation/moves';
import type { FortressSearcher, Thinking } from './thinker';

/** As shares of the first lead. Outside them, the play has changed the position too much to prove anything of it. */
const KEPT = { least: 0.6, most: 1.15 };

export interface Stillness {
  state: 'still' | 'shrunk' | 'grown' | 'moving';
  /** The 10th, 50th and 90th percentiles of the score. */
  low: number;
  middle: number;
  high: number;
}

/** Of the last `plies` scores. `steady` is the most that they may wander, in per cent. */
export function stillnessOf(
  scores: number[],
  plies: number,
  lead: number,
  steady: number,
): Stillness {
  // Each ply with the one before, as the two sides never see quite the same.
  const late = scores.map((score, i) => (score + (scores[i - 1] ?? score)) / 2).slice(-plies);
  const [low, middle, high] = quantile(late, [0.1, 0.5, 0.9]);
  const band = { low, middle, high };
  if (middle < KEPT.least * lead) return { state: 'shrunk', ...band };
  if (middle > KEPT.most * lead) return { state: 'grown', ...band };
  return { state: 100 * (high - low) > steady * middle ? 'moving' : 'still', ...band };
}

/*
 * The second sign of a fortress: play the position out, and see whether anything is gained.
 *
 * A short search often lets a fortress fall through one careless move. So when the attacker breaks
 * through, play goes back to the last move at which the defender still seemed to hold, and the
 * defender must find another there, with more time. Only a breakthrough that stands this counts.
 *
 * Play ends early at a shortened no-progress horizon. Nearer the real one, the fifty-move rule, the
 * attacker would throw material away to escape it, and the score would move for that alone.
 */

export interface PlayOut {
  /** In UCI form. */
  line: string[];
  /** Before each of its moves, for the attacker. */
  scores: number[];
  /** `held` is the no-progress horizon, or the end of the moves or of the allowance. */
  ending: 'gain' | 'mate' | 'database-win' | 'database-draw' | 'drawn' | 'turned' | 'held';
  takeBacks: number;
}

export interface Siege {
  attacker: number;
  /** The attacker's score at the start, and the score that counts as a breakthrough. */
  lead: number;
  target: number;
  plies: number;
  /** The plies with no capture or pawn move that end it, if the score wanders by at most `steady` per cent in them. */
  horizon: { plies: number; steady: number };
  /** The share of the allowance by which it must end. */
  until: number;
}

const MOST_TAKE_BACKS = 5;
/** The defender's second thoughts are this many times as long, for so many plies. */
const SECOND_THOUGHTS = { factor: 3, plies: 6 };
/** Of the allowance: what plain play would take, and the point after which nothing is taken back. */
const [FIRST_SHARE, LAST_CHANCE] = [0.75, 0.75];
/** The defender seems to hold until this share of the way to the target. */
const HOLDING = 0.2;

export function* playOut(
  thinker: FortressSearcher,
  start: GamePosition,
  { attacker, lead, target, plies, horizon, until }: Siege,
): Thinking<PlayOut> {
  const line: string[] = [];
  const scores: number[] = [];
  const databases = new DatabaseProbe(thinker.tablebase);
  const began = thinker.spent;
  const usualShare = (FIRST_SHARE * (until - began)) / plies;
  const defendsAt = (ply: number): boolean => ((boardOf(start).side ^ ply) & 1) !== attacker;
  /** The lines whose last move has been taken back. */
  const failed: string[] = [];
  let carefulUntil = 0;
  const ended = (ending: PlayOut['ending']): PlayOut => ({
    line,
    scores,
    ending,
    takeBacks: failed.length,
  });

  while (line.length < plies && thinker.spent < until) {
    const board = boardOf({ fen: start.fen, moves: [...start.moves, ...line] });
    const sign = board.side === attacker ? 1 : -1;
    const over = gameOverReason(board);
    if (over && over !== 'checkmate') return ended('drawn');
    const exact = over ? matedIn(0) : yield* thinker.patiently(() => databases.scoreOf(board, 0));
    if (exact === 0) return ended('database-draw');
    if (
      exact === NO_SCORE &&
      Math.min(board.halfmoves, line.length) >= horizon.plies &&
      stillnessOf(scores, horizon.plies, lead, horizon.steady).state === 'still'
    )
      break;

    let score = sign * exact;
    if (exact === NO_SCORE) {
      const untried = legalMoves(board).filter(
        (move) => !failed.includes([...line, makeUci(move)].join()),
      );
      const share =
        usualShare * (sign < 0 && line.length < carefulUntil ? SECOND_THOUGHTS.factor : 1);
      const iterations = yield* thinker.deepen(board, share, {
        only: untried.length > 0 ? untried : undefined,
      });
      const [best] = iterations[iterations.length - 1].moves;
      score = sign * best.score;
      line.push(makeUci(best.move));
      scores.push(score);
    }
    if (score < -target) return ended('turned');
    // One side's hope is not enough: both must see it.
    if (
      exact === NO_SCORE &&
      !isMate(score) &&
      (scores.length < 2 || Math.min(...scores.slice(-2)) < target)
    )
      continue;

    const held = scores.findLastIndex(
      (own, ply) => defendsAt(ply) && own <= lead + HOLDING * (target - lead),
    );
    if (
      held < 0 ||
      failed.length === MOST_TAKE_BACKS ||
      thinker.spent > began + LAST_CHANCE * (until - began)
    )
      return ended(exact !== NO_SCORE && !over ? 'database-win' : isMate(score) ? 'mate' : 'gain');
    failed.push(line.slice(0, held + 1).join());
    line.length = scores.length = held;
    carefulUntil = held + SECOND_THOUGHTS.plies;
  }
  return ended('held');
}
