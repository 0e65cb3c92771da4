// Which positions of some inputs an experiment takes.
import * as v from 'valibot';
import { EMPTY } from '../../engine/chess/piece';
import { makeFen, positionKey } from '../notation/fen';
import { boardOf, gameOverReason, moveNumberOf } from '../notation/line';
import { parseUci } from '../notation/moves';
import { makeCountText } from '../notation/numbers';
import { accept, type Parsed, refuse, unwrap } from '../notation/parsed';
import { countSchema } from '../notation/schemas';
import type { Entry } from '../reader/records';
import { hashOf } from '../stats/hash';

const MOST_POSITIONS = 200_000;
export const DEFAULT_AFTER = 12;
export const RESULTS = ['1-0', '1/2-1/2', '0-1'] as const;
/** Moves with no players and no result, up to this many plies, are an opening line and not a game. */
const LONGEST_LINE = 40;

export const seedSchema = v.optional(countSchema('The seed', 0, 2 ** 32 - 1), 1);

export const choiceSchema = v.object({
  /** Games give their positions after this move. */
  after: v.optional(countSchema('The move number', 0, 1000), DEFAULT_AFTER),
  /** Games give only their last position. */
  last: v.optional(v.boolean(), false),
  sample: v.optional(countSchema('The size of the sample', 1, MOST_POSITIONS)),
  seed: seedSchema,
});
export type Choice = v.InferOutput<typeof choiceSchema>;

export const positionSchema = v.object({
  fen: v.string(),
  /** The built-in set or the file that it came from. */
  set: v.string(),
  id: v.optional(v.string()),
  /** Numbers the games, so that positions of one game can be told from independent ones. */
  game: v.optional(v.number()),
  result: v.optional(v.picklist(RESULTS)),
  /** Its `dm` operation. */
  mate: v.optional(v.number()),
});
export type ChosenPosition = v.InferOutput<typeof positionSchema>;

/** A position of an input, and the record and the ply at which it stands. */
export interface Candidate {
  position: ChosenPosition;
  entry: Entry;
  ply: number;
  /** What the move before it took, if anything. */
  lastVictim: number;
}

/** What an experiment needs of its input. */
export interface TaskReader<Item> {
  /** Null passes the position over. */
  take: (candidate: Candidate) => Item | null;
  /** Whether a game always stands for its last position. */
  onlyLast?: boolean;
  keepsDuplicates?: boolean;
}

const resultOf = ({ game }: Entry): ChosenPosition['result'] =>
  RESULTS.find((result) => result === game?.tags.Result);

function isGame(entry: Entry): boolean {
  const { game, moves, ply } = entry;
  if (!game || ply === 0 || ply < moves.length) return false;
  return resultOf(entry) !== undefined || (game.tags.White ?? '?') !== '?' || ply > LONGEST_LINE;
}

/**
 * Takes records one by one, and drops duplicates. A sample is the positions of least hash, so it
 * does not depend on their order, and a larger sample from one seed contains every smaller one.
 */
export class PositionChooser<Item extends { fen: string } = ChosenPosition> {
  readonly counts = { games: 0, shortGames: 0, positions: 0, duplicates: 0 };
  private readonly seen = new Set<number>();
  private kept: { item: Item; hash: number; order: number }[] = [];

  constructor(
    private readonly choice: Choice,
    private readonly reader: TaskReader<Item>,
  ) {}

  add(entry: Entry, set: string): void {
    const result = resultOf(entry);
    if (this.choice.last || this.reader.onlyLast || !isGame(entry)) {
      const position = {
        fen: entry.fen,
        set,
        id: entry.title || undefined,
        result,
        mate: entry.ops.dm,
      };
      this.consider({ position, entry, ply: entry.ply, lastVictim: EMPTY });
      return;
    }
    const game = this.counts.games++;
    const board = boardOf({ fen: entry.start, moves: [] });
    for (let ply = 0; ply <= entry.ply; ply++) {
      const move = ply > 0 ? unwrap(parseUci(board, entry.moves[ply - 1])) : null;
      const lastVictim = move === null ? EMPTY : board.victimOf(move);
      if (move !== null) board.play(move);
      if (board.fullmoves <= this.choice.after || gameOverReason(board)) continue;
      const id = `${entry.title || `Game ${game + 1}`}, before ${moveNumberOf(board)}`;
      this.consider({
        position: { fen: makeFen(board), set, id, game, result },
        entry,
        ply,
        lastVictim,
      });
    }
    if (board.fullmoves <= this.choice.after) this.counts.shortGames++;
  }

  /** In the order of the input. */
  finish(): Parsed<Item[]> {
    const { counts, choice } = this;
    if (counts.positions > MOST_POSITIONS && !choice.sample)
      return refuse(
        `There are ${makeCountText(counts.positions)} positions, and a run holds up to ${makeCountText(MOST_POSITIONS)}. Take a sample.`,
      );
    if (counts.positions === 0)
      return refuse(
        counts.games > 0 && counts.shortGames === counts.games
          ? `No game goes on after move ${choice.after}. Choose an earlier move.`
          : 'The input has no position that this experiment can use.',
      );
    this.trim();
    return accept(this.kept.sort((a, b) => a.order - b.order).map(({ item }) => item));
  }

  /** The inputs' names, with what else it takes to choose the same positions again. */
  nameOf(inputs: string[]): string {
    const { after, last, sample = Infinity, seed } = this.choice;
    const how = [
      this.counts.games > 0 &&
        !this.reader.onlyLast &&
        (last ? 'last positions' : `after move ${after}`),
      sample < this.counts.positions && `seed ${seed}`,
    ].filter(Boolean);
    return [...new Set(inputs)].join(' + ') + (how.length > 0 ? ` (${how.join(', ')})` : '');
  }

  /** What was left out, as sentences. */
  remarks(): string[] {
    const { duplicates, shortGames } = this.counts;
    return [
      duplicates > 0 && `Duplicate positions left out: ${makeCountText(duplicates)}.`,
      shortGames > 0 &&
        `Games that end by move ${this.choice.after}, and give no position: ${makeCountText(shortGames)}.`,
    ].filter((remark) => remark !== false);
  }

  private consider(candidate: Candidate): void {
    const item = this.reader.take(candidate);
    if (!item) return;
    const hash = hashOf(
      positionKey(item.fen) + (this.reader.keepsDuplicates ? String(this.counts.positions) : ''),
      this.choice.seed,
    );
    if (this.seen.has(hash)) {
      this.counts.duplicates++;
      return;
    }
    // A set cannot hold much more. Past this, a duplicate is still dropped when the sample is trimmed.
    if (this.seen.size < 50 * MOST_POSITIONS) this.seen.add(hash);
    if (this.kept.push({ item, hash, order: this.counts.positions++ }) > 2 * MOST_POSITIONS)
      this.trim();
  }

  private trim(): void {
    this.kept = this.kept
      .sort((a, b) => a.hash - b.hash)
      .filter(({ hash }, i, all) => hash !== all[i - 1]?.hash)
      .slice(0, this.choice.sample ?? MOST_POSITIONS);
  }
}
