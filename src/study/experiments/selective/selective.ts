// The experiment that Marsland and Rushton planned: what the width and depth of a selective search do.
import * as v from 'valibot';
import { MAX_MOVES } from '../../../engine/game/game';
import { plainSettings } from '../../jobs/job';
import { boardOf } from '../../notation/line';
import { countSchema } from '../../notation/schemas';
import { type Score, sideScore } from '../../notation/score';
import { type Contestant, jobFor } from '../../runs/contestant';
import type { Experiment, Lane } from '../../runs/experiment';
import type { LabRun } from '../../runs/lab-run';
import { type Decision, decisionSchema } from '../master-moves/master-moves';
import { playPairing } from '../match/match';

export const USUAL_WINDOWS = { widths: '2,4,8,16', depths: '1,2,3,4', nodes: 5000, games: 10 };

const listOf = (name: string, most: number) =>
  v.pipe(
    v.array(countSchema(`A ${name}`, 1, most)),
    v.minLength(1, `Give at least one ${name}.`),
    v.maxLength(8, `There is room for eight ${name}s at most.`),
    v.transform((list) => [...new Set(list)].sort((a, b) => a - b)),
  );

const settingsSchema = v.object({
  widths: listOf('width', MAX_MOVES),
  depths: listOf('depth', 8),
  /** For each move of a game. */
  nodes: countSchema('The node limit', 100),
});
export type SelectiveSettings = v.InferOutput<typeof settingsSchema>;

/** With `plays`, games start from the position too. */
const taskSchema = v.object({ ...decisionSchema.entries, plays: v.boolean() });
type Task = v.InferOutput<typeof taskSchema>;

const rowSchema = v.object({
  /** By width, with full width last, and in it by depth: whether it chose the master's move. */
  found: v.array(v.array(v.boolean())),
  /** By width likewise: its two games against full width. */
  games: v.array(v.array(v.object({ points: v.number(), errors: v.number() }))),
});
type Row = v.InferOutput<typeof rowSchema>;
export type SelectiveRun = LabRun<SelectiveSettings, Task, Row>;

export const gamesSchema = countSchema('The number of games for each width', 0, 10_000);

/** Games start from evenly spaced positions, a pair from each. */
export function withGames(decisions: Decision[], games: number): Task[] {
  const share = Math.min(1, Math.ceil(games / 2) / decisions.length);
  const before = (i: number): number => Math.ceil(i * share - 1e-9);
  return decisions.map((own, i) => ({ ...own, plays: before(i + 1) > before(i) }));
}

/** In centipawns: the fall that makes an error critical, and the score from which a game is decided anyway. */
export const [CRITICAL, DECIDED] = [200, 400];

/** `seen` are the opponent's successive scores, for the player: each move of the player's lies between two. */
export const criticalErrors = (seen: number[]): number =>
  seen.filter(
    (after, i) =>
      i > 0 && seen[i - 1] > -CRITICAL && Math.min(DECIDED, seen[i - 1]) - after >= CRITICAL,
  ).length;

/** With no width, alpha-beta. Moves are ranked by quiescence alone, so that the two count depth alike. */
const searchOf = (
  width: number | undefined,
  limits: { depth?: number; nodes?: number },
): Contestant => ({
  ...plainSettings(width ? 'fixed-width' : 'alphabeta', { width, probe: width && 0, ...limits }),
  engine: 'builtin',
});

async function playPair({ fen }: Task, width: number | undefined, nodes: number, lane: Lane) {
  const players = [width, undefined].map((own, i) => ({
    contestant: searchOf(own, { nodes }),
    searcher: lane[i],
  }));
  const toMove = boardOf({ fen, moves: [] }).side;
  const games = [];
  for (const side of [0, 1] as const) {
    const { result, scores } = await playPairing(
      players,
      { fen, opening: [], pair: 0, firstSide: side },
      true,
    );
    const theirs = scores.filter(
      (score, ply): score is Score => score !== null && (toMove + ply) % 2 !== side,
    );
    const white = result === '1-0' ? 1 : result === '0-1' ? 0 : 0.5;
    games.push({
      points: Math.abs(side - white),
      errors: criticalErrors(theirs.map((score) => sideScore(score, side))),
    });
  }
  return games;
}

/** A cap on one search of a given depth. */
const MOST_NODES = 1_000_000;
const [NODES_PER_MS, NODES_PER_LEAF, PLIES_OF_A_PAIR] = [250, 150, 120];

export const selective: Experiment<SelectiveSettings, Task, Row> = {
  id: 'selective',
  units: 'positions',
  schemas: { settings: settingsSchema, task: taskSchema, row: rowSchema },
  contestants: ({ widths, nodes }) => [
    searchOf(widths[0], { nodes }),
    searchOf(undefined, { nodes }),
  ],
  taskKey: ({ fen, played, plays }) => `${fen} ${played} ${plays}`,
  async perform(task, { widths, depths, nodes }, lane) {
    const row: Row = { found: [], games: [] };
    for (const width of [...widths, undefined]) {
      const found = [];
      for (const depth of depths) {
        const job = jobFor(searchOf(width, { depth, nodes: MOST_NODES }), {
          fen: task.fen,
          moves: [],
        });
        found.push((await lane[0].search(job)).result?.bestMove === task.played);
      }
      row.found.push(found);
      row.games.push(task.plays ? await playPair(task, width, nodes, lane) : []);
    }
    return row;
  },
  guessMs({ plays }, { widths, depths, nodes }) {
    const sizes = widths.flatMap((width) =>
      depths.map((depth) => Math.min(MOST_NODES, NODES_PER_LEAF * width ** (depth / 2))),
    );
    const games = plays ? (widths.length + 1) * PLIES_OF_A_PAIR * nodes : 0;
    return Promise.resolve(sizes.reduce((a, b) => a + b, games) / NODES_PER_MS);
  },
};
