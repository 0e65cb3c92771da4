import type { GamePosition } from '../../jobs/link-fields';
import type { EngineSetup } from '../../uci/client';
import { KeptEngine } from '../../uci/kept-engine';
import { type PlayedGame, type Player, playGame } from './game';

export interface Contestant {
  setup: EngineSetup;
  limits: Player['limits'];
}

export interface MatchPlan {
  /** The first and the second. Scores are the first one's. */
  contestants: readonly Contestant[];
  /** Each is played twice, the first contestant taking White and then Black. */
  openings: readonly GamePosition[];
  adjudicated: boolean;
  /** How many games are played at once, each with engines of its own. */
  jobs: number;
}

export interface MatchGame extends PlayedGame {
  /** From 0. */
  index: number;
  /** The first contestant's colour. */
  firstSide: number;
}

/** Plays every game. They are reported, and returned, in their order, however many run at once. */
export async function playMatch(
  { contestants, openings, adjudicated, jobs }: MatchPlan,
  onGame: (game: MatchGame) => void,
): Promise<MatchGame[]> {
  const count = 2 * openings.length;
  const games: MatchGame[] = [];
  let begun = 0;
  let reported = 0;

  async function playAtOneBoard(): Promise<void> {
    const players = contestants.map(({ setup, limits }) => ({
      engine: new KeptEngine(setup),
      limits,
    }));
    try {
      while (begun < count) {
        const index = begun++;
        const firstSide = index % 2;
        const seated = [players[firstSide], players[firstSide ^ 1]];
        const game = await playGame(seated, openings[index >> 1], adjudicated);
        games[index] = { ...game, index, firstSide };
        while (reported in games) onGame(games[reported++]);
      }
    } finally {
      // After an error, the other boards begin no more games.
      begun = count;
      for (const { engine } of players) engine.close();
    }
  }

  await Promise.all(Array.from({ length: Math.min(jobs, count) }, playAtOneBoard));
  return games;
}
