/*
 * A question for proof numbers other than mate: can the attacker force a gain within so many plies?
 *
 * It is put as a game of its own, which the attacker wins on reaching a position, with the defender's
 * reply made, whose value is at least the target once the captures are played out. At the horizon
 * every reply is tried, and the game is decided. So a proof says what the evaluation would say at
 * the end of those lines, and nothing of what happens after them.
 */
import type { Effort } from '../../game/effort';
import { type Game, MAX_MOVES, NO_MOVE, type Probes, probesFor } from '../../game/game';
import { isMate, NO_SCORE } from '../../game/score';
import type { Goal } from '../core/search';

/** Without a limit of the user's. The next odd number costs thirty times as much to disprove. */
export const GOAL_PLIES = 5;

/** The gain counts from the evaluation of the root as it stands. */
export const goalIn = (game: Game, gain: number, plies: number, rootAttacks: boolean): Goal => ({
  gain,
  plies,
  rootAttacks,
  target: gain + (rootAttacks ? 1 : -1) * game.evaluate(),
});

const [WON, LOST] = [1, -1];

export class GoalGame implements Game {
  private readonly quiescence: Probes;
  private readonly replies = new Int32Array(MAX_MOVES);
  /** The last reply that held at the horizon, which is tried first. */
  private killer = NO_MOVE;

  constructor(
    private readonly game: Game,
    private readonly goal: Goal,
    private readonly effort: Effort,
  ) {
    // Not pruned, for a checker that has learnt another order of moves must get the same answers.
    this.quiescence = probesFor(game, 0, effort, 'checking');
  }

  generateMoves = (stack: Int32Array, start: number): number =>
    this.game.generateMoves(stack, start);
  play = (move: number): void => this.game.play(move);
  undo = (): void => this.game.undo();
  evaluate = (): number => this.game.evaluate();

  terminalScore(ply: number): number {
    if (ply === 0) return NO_SCORE;
    const { plies, rootAttacks } = this.goal;
    if ((ply % 2 === 0) === rootAttacks) {
      const end = this.game.terminalScore(ply);
      if (this.isReached(ply, end)) return WON;
      return end !== NO_SCORE || ply >= plies ? LOST : NO_SCORE;
    }
    const end = this.game.terminalScore(ply);
    if (end !== NO_SCORE) return this.meets(-end) ? LOST : WON;
    if (ply < plies - 1) return NO_SCORE;
    return this.hasDefence(ply) ? WON : LOST;
  }

  /** A mate meets any target, and being mated none. */
  private meets(value: number): boolean {
    return isMate(value) ? value > 0 : value >= this.goal.target;
  }

  /** With the attacker to move. `end` is the game's own terminal score. */
  private isReached(ply: number, end: number): boolean {
    const { target } = this.goal;
    return this.meets(end === NO_SCORE ? this.quiescence.value(ply, target - 1, target) : end);
  }

  private hasDefence(ply: number): boolean {
    const { game, replies } = this;
    const count = game.generateMoves(replies, 0);
    const killerAt = replies.subarray(0, count).indexOf(this.killer);
    if (killerAt > 0) [replies[0], replies[killerAt]] = [this.killer, replies[0]];
    for (let i = 0; i < count; i++) {
      this.effort.spend(ply + 1);
      game.play(replies[i]);
      const holds = !this.isReached(ply + 1, game.terminalScore(ply + 1));
      game.undo();
      if (!holds) continue;
      this.killer = replies[i];
      return true;
    }
    return false;
  }
}
