// Marsland and Rushton's common machine: two contestants play each start position with both colours.
import { sum } from 'simple-statistics';
import * as v from 'valibot';
import type { GamePosition } from '../../notation/line';
import { countSchema } from '../../notation/schemas';
import { contestantSchema, jobFor, limitedSchema } from '../../runs/contestant';
import { type Experiment, inTurn, movesSchema, pairUp, type Player } from '../../runs/experiment';
import { finishedTasks, type LabRun } from '../../runs/lab-run';
import { guessSearchMs } from '../../runs/searcher';
import { type GamePlayer, gameSchema, type PlayedGame, playGame, timeControlSchema } from './game';

const twoOf = (schema: typeof contestantSchema | typeof limitedSchema) =>
  v.pipe(v.array(schema), v.length(2, 'A match has two contestants.'));

const limitedMatch = v.object({
  /** The first and the second. Scores are the first one's. */
  contestants: twoOf(limitedSchema),
  clock: v.optional(timeControlSchema),
  adjudicate: v.optional(v.boolean(), false),
  /** For each of them. */
  books: v.optional(v.array(v.nullable(v.record(v.string(), v.string())))),
});
const clockedMatch = v.object({ ...limitedMatch.entries, contestants: twoOf(contestantSchema) });
const settingsSchema = v.lazy((given) =>
  v.is(v.object({ clock: timeControlSchema }), given) ? clockedMatch : limitedMatch,
);
export type MatchSettings = v.InferOutput<typeof settingsSchema>;

export const pairingSchema = v.object({
  /** The opening: a position, and moves from it. */
  fen: v.string(),
  opening: movesSchema,
  id: v.optional(v.string()),
  /** Numbers the openings. */
  pair: v.number(),
  /** The first contestant's colour. */
  firstSide: v.picklist([0, 1]),
});
export type Pairing = v.InferOutput<typeof pairingSchema>;

export type MatchRun = LabRun<MatchSettings, Pairing, PlayedGame>;
export type MatchGame = Pairing & PlayedGame & { index: number };

export type Opening = Pick<GamePosition, 'fen'> & Partial<GamePosition> & { id?: string };

export const withBothColours = (openings: Opening[]): Pairing[] =>
  openings.flatMap(({ fen, moves = [], id }, pair) =>
    ([0, 1] as const).map((firstSide) => ({ fen, opening: moves, id, pair, firstSide })),
  );

export const pairingKey = ({ fen, opening, firstSide }: Pairing): string =>
  [fen, ...opening, firstSide].join(' ');

export const playedGames = <Task extends Pairing>(run: LabRun<unknown, Task, PlayedGame>) =>
  finishedTasks(run).map(({ index, task, row }) => ({ index, ...task, ...row }));

/** How many games, of a match or of a step of a ladder. */
export const gameCountSchema = v.pipe(
  countSchema('The number of games', 2, 100_000),
  v.check(
    (games) => games % 2 === 0,
    'The number of games must be even: each opening is played with both colours.',
  ),
);

/** `players` are the first and the second. */
export const playPairing = (
  players: GamePlayer[],
  { fen, opening, firstSide }: Pairing,
  adjudicated: boolean,
): Promise<PlayedGame> =>
  playGame([players[firstSide], players[firstSide ^ 1]], { fen, moves: opening }, adjudicated);

/** Moves by each side, less what the endgame's cheaper searches save. */
const USUAL_MOVES = 55;

export async function guessGameMs(players: Player[], { fen, opening }: Pairing): Promise<number> {
  const times = await inTurn(players, ({ searcher, contestant }) =>
    guessSearchMs(searcher, jobFor(contestant, { fen, moves: opening })),
  );
  return USUAL_MOVES * sum(times);
}

export const match: Experiment<MatchSettings, Pairing, PlayedGame> = {
  id: 'match',
  units: 'games',
  schemas: { settings: settingsSchema, task: pairingSchema, row: gameSchema },
  contestants: ({ contestants }) => contestants,
  taskKey: pairingKey,
  perform(task, settings, lane) {
    const { books, clock, adjudicate } = settings;
    const players = pairUp(settings, lane).map((own, i) => ({ ...own, book: books?.[i], clock }));
    return playPairing(players, task, adjudicate);
  },
  guessMs: async (task, { clock, ...settings }, lane) =>
    clock
      ? 2 * (clock.ms + USUAL_MOVES * clock.increment)
      : guessGameMs(pairUp(settings, lane), task),
};
