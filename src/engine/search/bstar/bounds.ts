// Where B*'s intervals come from.
import type { Game } from '../../game/game';
import type { GivenBounds, Probes } from '../../game/probes';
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

export function givenBounds(game: GivenBounds): Bounds {
  return (real) => {
    const [low, high] = game.bounds();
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
export function nullMoveBounds(game: Game, probes: Probes): Bounds {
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
