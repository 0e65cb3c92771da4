/*
 * Correction history. Where searches keep finding positions of one kind better or worse than the
 * evaluation says, the next position of that kind is evaluated with some of the difference. Positions
 * are alike if they share their pawns and kings, their other men, or their last two moves.
 */
import type { Board } from '../../chess/board';
import { isMate } from '../../game/score';
import type { Frame } from './frame';

const SLOT_BITS = 14;
const SLOTS = 1 << SLOT_BITS;
const LIMIT = 1024;
/** The three counts together then move a score by 1.5 pawns at most. */
const COUNTS_PER_CENTIPAWN = 20;

export class Corrections {
  private readonly counts = new Int16Array(4 * SLOTS);

  clear(): void {
    this.counts.fill(0);
  }

  /** Corrects the node's evaluation. `earlier` is the arrival of the move before its own. */
  correct(node: Frame, { keys, side }: Board, earlier: number): void {
    const { counts } = this;
    const moves = Math.imul((node.arrival << 10) + earlier, 0x9e3779b1) >>> (31 - SLOT_BITS);
    node.pawnSlot = (keys[2] & (SLOTS - 2)) | side;
    node.pieceSlot = SLOTS + (((keys[0] ^ keys[2]) & (SLOTS - 2)) | side);
    node.moveSlot = 2 * SLOTS + moves;
    const total = counts[node.pawnSlot] + counts[node.pieceSlot] + counts[node.moveSlot];
    node.correction = (total / COUNTS_PER_CENTIPAWN) | 0;
    node.staticScore += node.correction;
  }

  /** A bound teaches only if it lies on the far side of the evaluation, and a capture's gain is no error. */
  learn(node: Frame, score: number, isBestQuiet: boolean): void {
    const error = score - node.staticScore;
    const teaches =
      score <= node.firstAlpha ? error < 0 : isBestQuiet && (error > 0 || score < node.beta);
    if (!teaches || isMate(score)) return;
    const change = Math.max(-LIMIT / 4, Math.min(LIMIT / 4, ((error * node.depth) / 3) | 0));
    this.nudge(node.pawnSlot, change);
    this.nudge(node.pieceSlot, change);
    this.nudge(node.moveSlot, change);
  }

  private nudge(slot: number, change: number): void {
    const { counts } = this;
    counts[slot] += change - (((counts[slot] * Math.abs(change)) / LIMIT) | 0);
  }
}
