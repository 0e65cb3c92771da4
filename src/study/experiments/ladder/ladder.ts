// Self-play at depth d + 1 against depth d, for the rating that each ply gains (Thompson, 1982).
import * as v from 'valibot';
import { hasDepths } from '../../../engine/search/algorithms';
import { MAX_DEPTH } from '../../../engine/search/core/definition';
import { accept, type Parsed, refuse } from '../../notation/parsed';
import { countSchema, parseWith } from '../../notation/schemas';
import { contestantSchema } from '../../runs/contestant';
import type { Experiment, Lane, Player } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import { hashOf } from '../../stats/hash';
import { gameSchema, type PlayedGame } from '../match/game';
import {
  gameCountSchema,
  guessGameMs,
  type Opening,
  pairingKey,
  pairingSchema,
  playPairing,
  withBothColours,
} from '../match/match';

const settingsSchema = v.object({
  contestant: v.pipe(
    contestantSchema,
    v.check(({ algorithm }) => hasDepths(algorithm), 'A ladder needs a search that goes by depth.'),
  ),
  adjudicate: v.optional(v.boolean(), false),
});
type LadderSettings = v.InferOutput<typeof settingsSchema>;

/** The first contestant searches to `depth` + 1, and the second to `depth`. */
const rungSchema = v.object({
  ...pairingSchema.entries,
  depth: countSchema('The depth', 1, MAX_DEPTH - 1),
});
export type Rung = v.InferOutput<typeof rungSchema>;
export type LadderRun = LabRun<LadderSettings, Rung, PlayedGame>;

const shapeSchema = v.object({
  from: countSchema('The first depth', 1, MAX_DEPTH - 1),
  to: countSchema('The last depth', 2, MAX_DEPTH),
  games: v.array(gameCountSchema),
});

/** `games` has one number for each step, and the last serves for the rest. Steps take turns, so that all fill in together. */
export function parseRungs(
  openings: Opening[],
  shape: { from: unknown; to: unknown; games: unknown[] },
): Parsed<Rung[]> {
  const read = parseWith(shapeSchema, shape);
  if (!read.ok) return read;
  const { from, to, games } = read.value;
  if (to <= from) return refuse('The last depth must be greater than the first.');
  if (Math.max(...games) > 2 * openings.length)
    return refuse(
      `${Math.max(...games)} games need ${Math.max(...games) / 2} start positions, and there are ${openings.length}.`,
    );
  // Shuffled, so that a step with fewer games has a fair share of a sorted list.
  const pairings = withBothColours(openings.toSorted((a, b) => hashOf(a.fen) - hashOf(b.fen)));
  const steps = Array.from({ length: to - from }, (_, step) => {
    const count = games[Math.min(step, games.length - 1)];
    return pairings
      .slice(0, count)
      .map((pairing) => ({ rung: { ...pairing, depth: from + step }, turn: pairing.pair / count }));
  });
  const turns = steps.flat().sort((a, b) => a.turn - b.turn);
  return accept(turns.map(({ rung }) => rung));
}

const playersOf = ({ depth }: Rung, { contestant }: LadderSettings, lane: Lane): Player[] =>
  [depth + 1, depth].map((own, i) => ({
    contestant: { ...contestant, depth: own },
    searcher: lane[i],
  }));

export const ladder: Experiment<LadderSettings, Rung, PlayedGame> = {
  id: 'ladder',
  units: 'games',
  schemas: { settings: settingsSchema, task: rungSchema, row: gameSchema },
  contestants: ({ contestant }) => [contestant, contestant],
  taskKey: (rung) => `${pairingKey(rung)} ${rung.depth}`,
  perform: (rung, settings, lane) =>
    playPairing(playersOf(rung, settings, lane), rung, settings.adjudicate),
  guessMs: (rung, settings, lane) => guessGameMs(playersOf(rung, settings, lane), rung),
};
