// Rounds the trained weights to 16 bits, and writes them where the engine reads them.
import { writeFileSync } from 'node:fs';
import { Board } from '../../src/engine/chess/board';
import { NO_SQUARE, WHITE } from '../../src/engine/chess/piece';
import { Evaluator } from '../../src/engine/evaluation/evaluator';
import { Net } from '../../src/engine/evaluation/net/net';
import {
  BIAS_UNIT,
  OUTPUT_BIASES,
  OUTPUT_UNIT,
  OUTPUT_WEIGHTS,
  ROW_UNIT,
} from '../../src/engine/evaluation/net/shape';
import { chance, TEACHER_UNIT } from './model';
import { readScore, readSquares, SHARD_SAMPLES } from './samples';

const FILE = 'src/engine/evaluation/net/weights.json';
/** In the teacher's centipawns. Beyond this the net tells scores apart only roughly. */
const UNDECIDED = 600;

/** The scale is the one at which its scores of `shard` are, on average, as large as the handwritten ones. */
export function publish(weights: Float32Array, shard: Buffer): void {
  const unitAt = (i: number) =>
    i < OUTPUT_WEIGHTS ? ROW_UNIT : i < OUTPUT_BIASES ? OUTPUT_UNIT : BIAS_UNIT;
  const numbers = Int16Array.from(weights, (weight, i) => Math.round(weight * unitAt(i)));
  const [net, evaluator] = [new Net({ numbers, centipawns: TEACHER_UNIT }), new Evaluator()];
  const squares = new Uint8Array(64);
  const scores = Array.from({ length: SHARD_SAMPLES }, (_, i) => {
    readSquares(shard, i, squares);
    const board = new Board({
      squares,
      side: WHITE,
      castling: 0,
      enPassant: NO_SQUARE,
      halfmoves: 0,
      fullmoves: 1,
    });
    return {
      label: readScore(shard, i),
      learned: net.evaluate(board, WHITE),
      handwritten: evaluator.evaluate(board),
    };
  });
  const sizeOf = (name: 'learned' | 'handwritten'): number =>
    scores.reduce(
      (sum, own) => sum + (Math.abs(own.label) < UNDECIDED ? Math.abs(own[name]) : 0),
      0,
    );
  const ratio = sizeOf('handwritten') / sizeOf('learned');
  const errorOf = (name: 'learned' | 'handwritten', scale: number): string => {
    const sum = scores.reduce(
      (total, own) => total + (chance(own[name] / scale) - chance(own.label)) ** 2,
      0,
    );
    return (100 * Math.sqrt(sum / scores.length)).toFixed(2);
  };
  console.log(
    `Rounded, its error is ${errorOf('learned', 1)}. The handwritten evaluation's is ${errorOf('handwritten', ratio)}.`,
  );
  const centipawns = Math.round(TEACHER_UNIT * ratio);
  const stored = {
    version: 1,
    centipawns,
    numbers: Buffer.from(numbers.buffer).toString('base64'),
  };
  writeFileSync(FILE, `${JSON.stringify(stored, null, 2)}\n`);
}
