// Damages one sound game, mends it, and marks the result against the truth.
import { seededRandom } from '../../engine/game/random';
import { START_FEN } from '../notation/fen';
import { stepsOf } from '../notation/line';
import { mainLine } from '../notation/pgn/game';
import { parseGame } from '../notation/pgn/parse';
import { type Damage, damagedScore } from './damage';
import { repairGame } from './repair';

export interface RepairTrial {
  start: string;
  moves: string[];
  damage: Damage;
  /** In per cent. */
  rate: number;
  seed: number;
}

export async function tryRepair(
  { start, moves, damage, rate, seed }: RepairTrial,
  clock: () => number,
) {
  const { text, slips } = damagedScore(
    stepsOf(start, moves),
    damage,
    rate / 100,
    seededRandom(seed),
  );
  const pgn = start === START_FEN ? text : `[FEN "${start}"]\n${text}`;
  const read = parseGame(pgn);
  const began = clock();
  const mended = await repairGame(pgn);
  const certain = mended.ok ? mended.value.changes.filter((change) => change.certain) : [];
  const line = mended.ok ? mended.value.moves : [];
  return {
    slips,
    ms: Math.round(clock() - began),
    /** Whether the plain reader gets the true game from it. */
    whole: read.ok && mainLine(read.value.game).join() === moves.join(),
    restored: line.join() === moves.join(),
    refused: !mended.ok,
    changes: mended.ok ? mended.value.changes.length : 0,
    certain: certain.length,
    /** A word is wrongly dropped if the move that then follows is not the true one. */
    wrong: certain.filter(({ ply }) => line[ply - 1] !== moves[ply - 1]).length,
  };
}

export type RepairOutcome = Awaited<ReturnType<typeof tryRepair>>;
