// Plays one game between two contestants, each perhaps with a book or a long-term table.
import * as v from 'valibot';
import type { Board } from '../../../engine/chess/board';
import { BLACK, WHITE } from '../../../engine/chess/piece';
import type { RoteEntry } from '../../../engine/search/alphabeta/transposition-table';
import { makeFen, positionKey } from '../../notation/fen';
import { boardOf, gameOverReason, type GamePosition } from '../../notation/line';
import { parseUci } from '../../notation/moves';
import { SIDE_NAMES } from '../../notation/names';
import { unwrap } from '../../notation/parsed';
import { type Score, sideScore } from '../../notation/score';
import { jobFor } from '../../runs/contestant';
import { countsSchema, movesSchema, type Player, scoresSchema } from '../../runs/experiment';
import type { ChosenMove } from '../../runs/searcher';
import { RESULTS } from '../../sets/choose-positions';
import { EngineFault } from '../../uci/conversation';

/** As many as BeBe's held. */
const MOST_ENTRIES = 4000;

/** A player's own root results, kept from game to game. When it is full, the oldest goes. */
export class LongTermTable {
  private readonly known = new Map<string, RoteEntry>();

  get entries(): RoteEntry[] {
    return [...this.known.values()];
  }

  note({ keys: [low, high], side }: Board, move: number, { score, depth }: ChosenMove): void {
    if (!score) return;
    const key = `${low} ${high}`;
    this.known.delete(key);
    this.known.set(key, { low, high, move, depth, score: sideScore(score, side) });
    for (const oldest of this.known.keys()) {
      if (this.known.size <= MOST_ENTRIES) break;
      this.known.delete(oldest);
    }
  }
}

type GameResult = (typeof RESULTS)[number];

const WIN = { plies: 8, centipawns: 700 };
const DRAW = { plies: 16, centipawns: 10, afterPlies: 70 };

const centipawnsOf = (score: Score | null): number =>
  score === null ? NaN : 'cp' in score ? score.cp : score.mate * Infinity;

/** The result on which both engines have agreed for some moves, given the score of each ply. */
export function adjudicate(scores: readonly (Score | null)[]): GameResult | null {
  const held = (plies: number, holds: (centipawns: number) => boolean): boolean =>
    scores.length >= plies && scores.slice(-plies).map(centipawnsOf).every(holds);
  if (held(WIN.plies, (cp) => cp >= WIN.centipawns)) return '1-0';
  if (held(WIN.plies, (cp) => cp <= -WIN.centipawns)) return '0-1';
  const level = held(DRAW.plies, (cp) => Math.abs(cp) <= DRAW.centipawns);
  return level && scores.length >= DRAW.afterPlies ? '1/2-1/2' : null;
}

/** Milliseconds for the game, and those added after each move. */
export const timeControlSchema = v.object({ ms: v.number(), increment: v.number() });
export type TimeControl = v.InferOutput<typeof timeControlSchema>;

/** Its contestant's limits are for each move. */
export interface GamePlayer extends Player {
  /** Its move, by the position's key. */
  book?: Partial<Record<string, string>> | null;
  longTerm?: LongTermTable;
  clock?: TimeControl;
}

export const gameSchema = v.object({
  /** After the opening, and for each of them: the score from White's side, and the effort. A book move has depth 0. */
  moves: movesSchema,
  scores: scoresSchema,
  depths: countsSchema,
  nodes: countsSchema,
  ms: countsSchema,
  result: v.picklist(RESULTS),
  /** A reason that the game is over, `adjudication`, `time`, or an engine's fault. */
  ending: v.string(),
  /** What the loser did, if the game was forfeited. */
  fault: v.optional(v.string()),
});
export type PlayedGame = v.InferOutput<typeof gameSchema>;

const lossOf = (side: number): GameResult => (side === WHITE ? '0-1' : '1-0');

/** `players` are White and Black. Both start with nothing learnt, but what they know by rote. */
export async function playGame(
  players: readonly GamePlayer[],
  opening: GamePosition,
  adjudicated: boolean,
): Promise<PlayedGame> {
  const board = boardOf(opening);
  const played: ChosenMove[] = [];
  const column = <Name extends keyof ChosenMove>(name: Name) => played.map((own) => own[name]);
  const ended = (result: GameResult, ending: string): PlayedGame => ({
    moves: column('move'),
    scores: column('score'),
    depths: column('depth'),
    nodes: column('nodes'),
    ms: column('ms'),
    result,
    ending,
  });
  // No position before a capture or a pawn move can recur, so an engine is told the game from there.
  let recent = opening;
  let side: number = WHITE;
  const left = players.map(({ clock }) => clock?.ms ?? Infinity);
  const [winc, binc] = players.map(({ clock }) => clock?.increment);
  try {
    for (side of [WHITE, BLACK]) await players[side].searcher.newGame();
    for (;;) {
      side = board.side;
      const ending = gameOverReason(board);
      if (ending) return ended(ending === 'checkmate' ? lossOf(side) : '1/2-1/2', ending);
      const agreed = adjudicated && adjudicate(column('score'));
      if (agreed) return ended(agreed, 'adjudication');

      const { searcher, contestant, book, longTerm, clock } = players[side];
      const [wtime, btime] = left.map(Math.ceil);
      const known = book?.[positionKey(makeFen(board))];
      const chosen =
        known && parseUci(board, known).ok
          ? { move: known, score: null, depth: 0, nodes: 0, ms: 0 }
          : await searcher.move(
              jobFor(contestant, recent),
              longTerm?.entries,
              clock && { wtime, btime, winc, binc },
            );
      if (chosen.ms >= left[side])
        return { ...ended(lossOf(side), 'time'), fault: `${SIDE_NAMES[side]} ran out of time.` };
      left[side] += (clock?.increment ?? 0) - chosen.ms;
      const move = unwrap(parseUci(board, chosen.move));
      longTerm?.note(board, move, chosen);
      board.play(move);
      played.push(chosen);
      recent =
        board.halfmoves === 0
          ? { fen: makeFen(board), moves: [] }
          : { fen: recent.fen, moves: [...recent.moves, chosen.move] };
    }
  } catch (error) {
    if (!(error instanceof EngineFault)) throw error;
    return { ...ended(lossOf(side), error.kind), fault: error.message };
  }
}
