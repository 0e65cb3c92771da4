// Where B*'s intervals come from.
import type { Game, Probes } from '../../game/game';
import { NO_SCORE } from '../../game/score';

/** How far a leaf's value may lie from its realistic value, for the side that has just moved. */
export interface Slack {
  gain: number;
  loss: number;
}

/**
 * Called in a new leaf's position. `real` is its realistic value for the side that has just moved,
 * and `inherited` what its parent stood to lose for that same side (0 at the root).
 */
export type Bounds = (real: number, ply: number, inherited: number) => Slack;

/** The game's own bounds if it has them, and otherwise a guess. */
export function boundsFor(game: Game, probes: Probes): Bounds {
  const given = game.bounds?.bind(game);
  if (!given) return nullMoveBounds(game, probes);
  return (real) => {
    const [low, high] = given();
    return { gain: -low - real, loss: real + high };
  };
}

const DECAY = 0.9;
const LEAST_SLACK = 30;
const MOST_GAIN = 1500;
/** A side in check may not pass, so a check is trusted to win as much as a queen. */
const WORTH_OF_A_CHECK = 900;

/**
 * Optimism is what a second move in a row would gain, fading with depth so that intervals narrow.
 * Pessimism is the opponent's optimism, inherited: without that a sacrifice would lose its promise
 * as soon as it was accepted. Neither is sound, since a threat may take two moves to show.
 */
function nullMoveBounds(game: Game, probes: Probes): Bounds {
  return (real, ply, inherited) => {
    const fading = DECAY ** (ply - 1);
    const passed = probes.valueAfterPass(ply);
    const hope =
      passed === NO_SCORE ? Math.max(real, -game.evaluate()) + WORTH_OF_A_CHECK : -passed;
    return {
      gain: Math.round(fading * Math.min(MOST_GAIN, Math.max(LEAST_SLACK, hope - real))),
      loss: Math.round(Math.max(fading * LEAST_SLACK, DECAY * inherited)),
    };
  };
}
