/*
 * Rote learning, as Scherzer's BeBe did it (in Marsland's workshop report). The learner plays the
 * same match again and again against an opponent that never varies. One task is one opening and one
 * colour through all the matches, with a long-term table of its own, so tasks stay independent.
 */
import * as v from 'valibot';
import { hasOption } from '../../../engine/search/algorithms';
import { countSchema } from '../../notation/schemas';
import { limitedSchema } from '../../runs/contestant';
import { type Experiment, pairUp } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import { gameSchema, LongTermTable } from '../match/game';
import { guessGameMs, type Pairing, pairingKey, pairingSchema, playPairing } from '../match/match';

const settingsSchema = v.pipe(
  v.object({
    /** The learner, and its opponent. */
    contestants: v.pipe(v.array(limitedSchema), v.length(2)),
    matches: countSchema('The number of matches', 2, 200),
    adjudicate: v.optional(v.boolean(), false),
  }),
  v.check(
    ({ contestants: [own] }) =>
      own.engine === 'builtin' && hasOption(own.algorithm, 'off') && !own.off.includes('table'),
    'The learner must be the built-in alpha-beta search, with its transposition table.',
  ),
  v.check(
    ({ contestants }) => contestants.every(({ time }) => time === undefined),
    'Under a limit on time the opponent would vary by itself. Limit depth or nodes.',
  ),
);
export type RoteSettings = v.InferOutput<typeof settingsSchema>;

const rowSchema = v.object({ games: v.array(gameSchema) });
type RoteRow = v.InferOutput<typeof rowSchema>;
export type RoteRun = LabRun<RoteSettings, Pairing, RoteRow>;

export const rote: Experiment<RoteSettings, Pairing, RoteRow> = {
  id: 'rote',
  units: 'series',
  schemas: { settings: settingsSchema, task: pairingSchema, row: rowSchema },
  contestants: ({ contestants }) => contestants,
  taskKey: pairingKey,
  async perform(pairing, settings, lane) {
    const [learner, opponent] = pairUp(settings, lane);
    const players = [{ ...learner, longTerm: new LongTermTable() }, opponent];
    const games = [];
    while (games.length < settings.matches)
      games.push(await playPairing(players, pairing, settings.adjudicate));
    return { games };
  },
  guessMs: async (pairing, settings, lane) =>
    settings.matches * (await guessGameMs(pairUp(settings, lane), pairing)),
};
