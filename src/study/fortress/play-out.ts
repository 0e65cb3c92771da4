/*
 * The second sign of a fortress: play the position out, and see whether anything is gained.
 *
 * A short search often lets a fortress fall through one careless move. So when the attacker breaks
 * through, the last moves are taken back, and the defender thinks again for longer, now knowing
 * from the table where that line led. Only a breakthrough that stands this counts, and it takes
 * two: many a fortress gives up a pawn or two before it is complete.
 */
import { isMate, mateIn, NO_SCORE } from '../../engine/game/score';
import { DatabaseProbe } from '../../engine/databases/endgames/tablebase';
import { boardOf } from '../jobs/job-search';
import type { GamePosition } from '../jobs/link-fields';
import { gameOverReason } from '../notation/game-end';
import { makeUci } from '../notation/moves';
import type { Thinker, Thinking } from './thinker';

export interface PlayOut {
  /** In UCI form. */
  line: string[];
  /** Before each of its moves, for the attacker. */
  scores: number[];
  /** `held` is the end of the moves or of the allowance. */
  ending: 'gain' | 'mate' | 'database-win' | 'database-draw' | 'drawn' | 'turned' | 'held';
  takeBacks: number;
}

export interface Siege {
  attacker: number;
  /** The attacker's score at the start, and the gain on a score that counts as a breakthrough. */
  lead: number;
  stepFrom: (score: number) => number;
  plies: number;
  /** The share of the allowance by which it must end. */
  until: number;
}

/** How far back each further breakthrough goes. */
const TAKE_BACKS = [4, 10];
/** The defender's second thoughts are this many times as long. */
const SECOND_THOUGHTS = 3;
/** Of what is left, so that there is some for take-backs. */
const FIRST_SHARE = 0.8;

export function* playOut(
  thinker: Thinker,
  start: GamePosition,
  { attacker, lead, stepFrom, plies, until }: Siege,
): Thinking<PlayOut> {
  const line: string[] = [];
  const scores: number[] = [];
  const databases = new DatabaseProbe(thinker.tablebase);
  const usualShare = (FIRST_SHARE * (until - thinker.spent)) / plies;
  const first = lead + stepFrom(lead);
  let [takeBacks, carefulUntil, target] = [0, 0, first];
  const ended = (ending: PlayOut['ending']): PlayOut => ({ line, scores, ending, takeBacks });

  while (line.length < plies && thinker.spent < until) {
    const board = boardOf({ fen: start.fen, moves: [...start.moves, ...line] });
    const sign = board.side === attacker ? 1 : -1;
    const over = gameOverReason(board);
    if (over && over !== 'checkmate') return ended('drawn');
    const exact = over ? -mateIn(0) : yield* thinker.patiently(() => databases.scoreOf(board, 0));
    if (exact === 0) return ended('database-draw');

    let score = sign * exact;
    if (exact === NO_SCORE) {
      const careful = sign < 0 && line.length < carefulUntil;
      const iterations = yield* thinker.deepen(board, usualShare * (careful ? SECOND_THOUGHTS : 1));
      const [best] = iterations[iterations.length - 1].moves;
      score = sign * best.score;
      line.push(makeUci(best.move));
      scores.push(score);
    }
    if (score < -first) return ended('turned');
    // One side's hope is not enough: both must see it.
    if (
      exact === NO_SCORE &&
      !isMate(score) &&
      (scores.length < 2 || Math.min(...scores.slice(-2)) < target)
    )
      continue;
    if (takeBacks === TAKE_BACKS.length) {
      if (target > first || isMate(score)) return ended(exact !== NO_SCORE && !over ? 'database-win' : isMate(score) ? 'mate' : 'gain');
      target = score + stepFrom(score);
      continue;
    }
    carefulUntil = line.length;
    line.length = scores.length = Math.max(0, line.length - TAKE_BACKS[takeBacks++]);
  }
  return ended('held');
}
