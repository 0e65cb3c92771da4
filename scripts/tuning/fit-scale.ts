// `npm run fit:scale`: what the default evaluation's centipawns are worth in Stockfish's, for `SCALES`.
import { mean } from 'simple-statistics';
import type { Result } from '../../src/study/jobs/reports';
import { makeFen } from '../../src/study/notation/fen';
import { boardOf } from '../../src/study/notation/line';
import { type PawnScale, SCALES, winningChances } from '../../src/study/notation/score';
import { labelledGames } from '../bench/review-games';
import { cliRecords } from '../cli-records';

const NODES = 20_000;

const positions = (await labelledGames('tuning')).flatMap(({ fen, moves, labels }) =>
  labels.map(({ scores: [best] }, ply) => ({
    fen: makeFen(boardOf({ fen, moves: moves.slice(0, ply) })),
    chances: winningChances(best, SCALES.stockfish),
  })),
);
const fens = positions.map(({ fen }) => fen);
const results = await cliRecords<Result>('result', 'analyse', fens, [`--nodes=${NODES}`]);

const errorOf = (scale: PawnScale): number =>
  Math.sqrt(
    mean(
      results.map(
        ({ score }, i) => (winningChances(score ?? { cp: 0 }, scale) - positions[i].chances) ** 2,
      ),
    ),
  );

const slopes = Array.from({ length: 25 }, (_, i) => (i + 1) / 10);
const [best] = [100, 150, 200, 250, 300, 350, 400, 500]
  .flatMap((knee) => slopes.flatMap((below) => slopes.map((above) => ({ knee, below, above }))))
  .map((scale) => ({ scale, error: errorOf(scale) }))
  .sort((a, b) => a.error - b.error);
const [fitted, present] = [best.error, errorOf(SCALES.learned)].map((error) => error.toFixed(2));
console.log(best.scale);
console.log(
  `On ${fens.length} positions it errs by ${fitted} points, and the present by ${present}.`,
);
