// A game against a search: its link, and the search's reply with its reason.
import * as v from 'valibot';
import {
  type Algorithm,
  ALGORITHMS,
  hasDepths,
  PLAYING_IDS,
  seeksProof,
} from '../../engine/search/algorithms';
import { type Course, type Hosts, searchCourse } from '../compare/compare';
import type { GameId, Situation } from '../games/games';
import { type Job, plainSettings } from '../jobs/job';
import { accept, type Parsed } from '../notation/parsed';
import type { Fields } from '../notation/query';
import { countSchema, oneOf, parseWith } from '../notation/schemas';
import { conclusionOf } from '../verdict/conclusion';
import { parseSmallGame, situationFields } from '../views/link-fields';
import { positionOf } from '../views/searched-position';

export interface Play extends Situation {
  game: GameId;
  algorithm: Algorithm;
  /** For each of its moves. */
  nodes: number;
  /** Who makes the first move from `fen`. */
  starts: 'you' | 'search';
}

const playSchema = v.object({
  a: v.optional(oneOf('search', PLAYING_IDS), 'alphabeta'),
  nodes: v.optional(countSchema('The number of nodes', 1, 10_000_000), 50_000),
  starts: v.optional(oneOf('first player', ['you', 'search'] as const), 'you'),
});

export function parsePlay({ game = 'tictactoe', ...fields }: Fields): Parsed<Play> {
  const [place, own] = [parseSmallGame({ ...fields, game }), parseWith(playSchema, fields)];
  if (!place.ok) return place;
  if (!own.ok) return own;
  const { a: algorithm, ...rest } = own.value;
  return accept({ ...place.value, algorithm, ...rest });
}

export const playFields = (play: Play) => ({
  ...situationFields(play),
  a: play.algorithm,
  nodes: play.nodes,
  starts: play.starts === 'you' ? '' : play.starts,
});

export const isSearchesPly = ({ starts }: Play, ply: number): boolean =>
  ply % 2 === Number(starts === 'you');

/** The search of the position after so many moves. */
export function jobAt({ game, size, fen, moves, algorithm, nodes }: Play, ply: number): Job {
  const place = { game, size, fen, moves: moves.slice(0, ply) };
  return { ...plainSettings(algorithm, { nodes }), ...place, pinned: [] };
}

export interface Reply {
  move: string;
  reason: string;
  course: Course;
}

/** A proof search has a move only if it wins. Failing that, it asks of each move whether the opponent then does. */
async function defend(job: Job, search: Hosts['search']): Promise<Omit<Reply, 'course'>> {
  const { sans, players, side, board } = positionOf(job);
  const { moves = [] } = board ?? {};
  let unknown: string | undefined;
  for (const move of moves) {
    const nodes = Math.ceil((job.nodes ?? 0) / moves.length);
    const after = { ...job, nodes, moves: [...job.moves, move] };
    const { outcome } = (await searchCourse(after, '', search)).result;
    if (outcome === 'disproved' || outcome === 'game-over')
      return {
        move,
        reason: `After ${sans[move]}, ${players[side ^ 1]} cannot force a win either.`,
      };
    if (outcome !== 'proved') unknown ??= move;
  }
  return unknown
    ? {
        move: unknown,
        reason: `${sans[unknown]} is the first move that it could not prove to lose.`,
      }
    : {
        move: moves[0],
        reason: `Every move is proved to lose, so it plays the first, ${sans[moves[0]]}.`,
      };
}

export async function replyTo(job: Job, search: Hosts['search']): Promise<Reply> {
  const course = await searchCourse(job, ALGORITHMS[job.algorithm].name, search);
  const { result, status } = course;
  const { sans, steps, board } = positionOf(job);
  const told = (move: string, ...reasons: (string | false | undefined)[]): Reply => ({
    move,
    reason: reasons.filter(Boolean).join(' '),
    course,
  });
  if (result.bestMove) {
    const line = steps(result.line.slice(0, 6)).map(({ san }) => san);
    const expected = line.length > 1 && `It expects ${line.join(' ')}.`;
    const isTold = hasDepths(job.algorithm) || seeksProof(job.algorithm) || result.winner;
    return told(
      result.bestMove,
      conclusionOf({ ...result, limit: undefined }),
      isTold ? expected : status,
    );
  }
  if (seeksProof(job.algorithm)) {
    const { move, reason } = await defend(job, search);
    return told(move, conclusionOf(result), reason);
  }
  const [first = ''] = board?.moves ?? [];
  return told(first, conclusionOf(result), `So it plays its first move, ${sans[first]}.`);
}
