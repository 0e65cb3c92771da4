// Plays the engine against itself, and prints quiet positions to fit the evaluation on.
// A line is FEN, score and result, from White's side, divided by tabs.
import type { Board } from '../../src/engine/chess/board';
import { GameEnd, gameEnd } from '../../src/engine/chess/game-end';
import { promotionOf } from '../../src/engine/chess/move';
import { legalMoves } from '../../src/engine/chess/movegen';
import { EMPTY, WHITE } from '../../src/engine/chess/piece';
import { type Random, seededRandom } from '../../src/engine/game/random';
import { SearchMemory } from '../../src/engine/search/alphabeta/search-memory';
import { makeFen, parseFen, START_FEN } from '../../src/study/notation/fen';
import { unwrap } from '../../src/study/notation/parsed';
import { think } from '../think';

const RANDOM_PLIES = 8;
const MOST_PLIES = 240;
const LEVEL_OPENING = 250;
/** Scores that end a game once they have lasted this many plies. */
const WON = { score: 900, plies: 4 };
const DRAWN = { score: 8, plies: 12, from: 70 };

const memory = new SearchMemory(2);

const endOf = (board: Board) => gameEnd(board, board.inCheck(), 0);

function randomOpening(random: Random, nodes: number): Board {
  for (;;) {
    const { board } = unwrap(parseFen(START_FEN));
    for (let left = RANDOM_PLIES + random.below(2); left > 0 && !endOf(board); left--) {
      const moves = legalMoves(board);
      board.play(moves[random.below(moves.length)]);
    }
    if (!endOf(board) && Math.abs(think(board, nodes, memory).score) < LEVEL_OPENING) return board;
  }
}

function adjudicated(scores: number[]): number | null {
  const lasts = (plies: number, holds: (score: number) => boolean) =>
    scores.length >= plies && scores.slice(-plies).every(holds);
  if (lasts(WON.plies, (score) => score > WON.score)) return 1;
  if (lasts(WON.plies, (score) => score < -WON.score)) return 0;
  const isLevel = lasts(DRAWN.plies, (score) => Math.abs(score) <= DRAWN.score);
  return scores.length >= MOST_PLIES || (scores.length >= DRAWN.from && isLevel) ? 0.5 : null;
}

function playGame(board: Board, nodes: number): string {
  const scores: number[] = [];
  const lines: string[] = [];
  let result = null;
  while (result === null) {
    const { move, score } = think(board, nodes, memory);
    const forWhite = board.side === WHITE ? score : -score;
    const isQuiet = !board.inCheck() && board.victimOf(move) === EMPTY && !promotionOf(move);
    if (isQuiet && Math.abs(score) < 2 * WON.score) lines.push(`${makeFen(board)}\t${forWhite}`);
    scores.push(forWhite);
    board.play(move);
    const end = endOf(board);
    result = end === GameEnd.Checkmate ? board.side : end ? 0.5 : adjudicated(scores);
  }
  return lines.map((line) => `${line}\t${result}\n`).join('');
}

const [games, nodes, seed] = process.argv.slice(2).map(Number);
if (!(games > 0 && nodes > 0 && seed >= 0)) {
  console.error('Usage: npm run -s self-play -- GAMES NODES SEED > FILE');
  process.exit(2);
}
const random = seededRandom(seed);
for (let game = 0; game < games; game++) {
  memory.clear();
  process.stdout.write(playGame(randomOpening(random, nodes), nodes));
}
