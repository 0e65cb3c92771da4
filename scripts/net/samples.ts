// Engine-labelled positions on disk, in shards. Each is stored as the side to move sees it.
import type { Board } from '../../src/engine/chess/board';
import { EMPTY, relativeSquare } from '../../src/engine/chess/piece';

export const SHARD_SAMPLES = 250_000;
export const FOLDER = '.cache/net';
export const shardFile = (seed: number): string => `${FOLDER}/${seed}.v1.bin`;

/** A piece in each half-byte, and then the score in centipawns, in 16 bits. */
export const SAMPLE_BYTES = 34;

export function writeSample(shard: Buffer, index: number, board: Board, score: number): void {
  const at = index * SAMPLE_BYTES;
  for (let square = 0; square < 64; square++) {
    const piece = board.squares[relativeSquare(board.side, square)];
    if (piece !== EMPTY)
      shard[at + (square >> 1)] |= (piece ^ (board.side << 3)) << (4 * (square & 1));
  }
  shard.writeInt16LE(score, at + 32);
}

/** The side to move is White in them. */
export function readSquares(shard: Buffer, index: number, squares: Uint8Array): void {
  for (let i = 0; i < 32; i++) {
    const pair = shard[index * SAMPLE_BYTES + i];
    squares[2 * i] = pair & 15;
    squares[2 * i + 1] = pair >> 4;
  }
}

export const readScore = (shard: Buffer, index: number): number =>
  shard.readInt16LE(index * SAMPLE_BYTES + 32);
