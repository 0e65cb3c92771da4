// Is a second processor better spent on checking the tactics, or on the search? They play in simulated time.
import * as v from 'valibot';
import { MAX_DEPTH } from '../../../engine/search/core/definition';
import { type Hardware, METHODS } from '../../../engine/search/parallel/methods';
import { counted } from '../../../engine/textbook/story';
import { plainSettings } from '../../jobs/job';
import { boardOf } from '../../notation/line';
import { makeUci } from '../../notation/moves';
import { makeCountText } from '../../notation/numbers';
import { countSchema, oneOf } from '../../notation/schemas';
import { whiteScore } from '../../notation/score';
import { describeTechniques, SCHEMAS } from '../../parallel/simulation';
import type { Contestant } from '../../runs/contestant';
import type { Experiment, Player } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import type { Searcher } from '../../runs/searcher';
import { gameSchema } from '../match/game';
import { gameExports, gameRecord, gamesTable } from '../match/game-views';
import {
  guessGameMs,
  type Pairing,
  pairingKey,
  pairingSchema,
  playedGames,
  playPairing,
} from '../match/match';
import { matchRecord, scoreChart, standingText } from '../match/presentation';
import { matchStanding } from '../match/standing';
import { simulate } from './parallel';

export const USUAL_MINIX = { rival: 'ybw', nodes: 5000, openings: 10 } as const;

export const RIVALS = {
  ybw: `${METHODS.ybw.name} on two`,
  pvsplit: `${METHODS.pvsplit.name} on two`,
  lazy: `${METHODS.lazy.name} on two`,
  alone: 'Phoenix alone',
};

const settingsSchema = v.object({
  rival: oneOf('rival', Object.keys(RIVALS) as (keyof typeof RIVALS)[]),
  /** The time for each move, in nodes of one processor. */
  nodes: countSchema('The time for a move', 500),
  off: SCHEMAS.off,
  message: SCHEMAS.message,
});
export type MinixSettings = v.InferOutput<typeof settingsSchema>;

/** With the moves at which a veto, and an offer, stood when the time was up. */
const rowSchema = v.object({ ...gameSchema.entries, veto: v.number(), win: v.number() });
type Row = v.InferOutput<typeof rowSchema>;

const phoenixOf = ({ nodes, off }: MinixSettings): Contestant => ({
  ...plainSettings('alphabeta', { nodes, off }),
  engine: 'builtin',
});

export const minix: Experiment<MinixSettings, Pairing, Row> = {
  id: 'minix',
  units: 'games',
  schemas: { settings: settingsSchema, task: pairingSchema, row: rowSchema },
  contestants: (settings) => [phoenixOf(settings)],
  about: ({ rival }) => `Minix beside Phoenix, against ${RIVALS[rival]}`,
  taskKey: pairingKey,
  async perform(task, settings, [searcher]) {
    const { rival, nodes: deadline, off, message } = settings;
    const advices = { veto: 0, win: 0 };
    const playerOn = (hardware: Omit<Hardware, 'message'>): Player => {
      const move: Searcher['move'] = async ({ fen, moves }) => {
        const job = { ...hardware, fen, moves, off, message, deadline, depth: MAX_DEPTH };
        const { move, score, depth, nodes, advice } = await simulate(searcher, job);
        if (advice) advices[advice]++;
        const known = depth > 0 ? whiteScore(score, boardOf(job).side) : null;
        return { move: makeUci(move), score: known, depth, nodes, ms: 0 };
      };
      return { contestant: phoenixOf(settings), searcher: { ...searcher, move } };
    };
    const players = [
      playerOn({ method: 'minix', processors: 2 }),
      playerOn(
        rival === 'alone' ? { method: 'pvsplit', processors: 1 } : { method: rival, processors: 2 },
      ),
    ];
    return { ...(await playPairing(players, task, true)), ...advices };
  },
  // The two sides make five nodes between them in a unit of time.
  guessMs: async (task, settings, [searcher]) =>
    5 * (await guessGameMs([{ contestant: phoenixOf(settings), searcher }], task)),
};

export function presentMinix(run: LabRun<MinixSettings, Pairing, Row>): Presentation {
  const { rival, nodes, off } = run.header.settings;
  const names = [METHODS.minix.name, RIVALS[rival]];
  const games = playedGames(run).map((game) => ({ ...game, names }));
  const standing = matchStanding(games);
  const [vetoes, offers] = (['veto', 'win'] as const).map((kind) =>
    [...run.rows.values()].reduce((sum, row) => sum + row[kind], 0),
  );
  return {
    facts: [
      `Against ${names[1]}, with ${makeCountText(nodes)} nodes’ time a move, ${describeTechniques(off)}.`,
      ...standingText(standing, names[0]),
      `In ${counted(standing.conduct[0].moves, 'move')}, ${counted(vetoes, 'veto', 'vetoes')} and ${counted(offers, 'offer')} of Minix’s stood when the time was up.`,
    ],
    exhibits: () => [scoreChart(games, names), gamesTable(games)],
    records: () => [...games.map(gameRecord), { ...matchRecord(standing, names), vetoes, offers }],
    ...gameExports(games),
  };
}
