/*
 * Makes the net's data. Stockfish plays itself, one ply deep with several lines. A line that ends
 * with its first move leads to a quiet position, and its score is Stockfish's evaluation of that.
 * A shard depends on its seed alone, and one that exists is skipped, so the work can stop at any time.
 */
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import type { Board } from '../../src/engine/chess/board';
import { GameEnd, gameEnd } from '../../src/engine/chess/game-end';
import { originOf } from '../../src/engine/chess/move';
import { legalMoves } from '../../src/engine/chess/movegen';
import { type Random, seededRandom } from '../../src/engine/game/random';
import { makeFen, parseFen, positionKey, START_FEN } from '../../src/study/notation/fen';
import { makeUci } from '../../src/study/notation/moves';
import { unwrap } from '../../src/study/notation/parsed';
import { findProgram } from '../bench/peers';
import { SAMPLE_BYTES, SHARD_SAMPLES, shardFile, writeSample } from './samples';

const LINES = 6;
/** Asked about together, so that the pipe is not what takes the time. */
const GAMES_AT_ONCE = 200;
const MOST_PLIES = 220;
const MOST_SCORE = 2500;
/** A game that has stood beyond this score for so many plies teaches little more. */
const DECIDED = { score: 500, plies: 8 };
/** One move in so many is a random one, as most moves in a search tree are poor. */
const SLIP_EVERY = 50;
/** Any move that is within this of the best may be played. */
const CHOICE = 12;

interface Game {
  board: Board;
  plies: number;
  /** Each move of the opening has an even chance of being random. */
  openingPlies: number;
  decidedFor: number;
  /** Some are played out, for their endings. */
  isPlayedOut: boolean;
}

interface Line {
  move: string;
  /** NaN for a mate. */
  score: number;
  isQuiet: boolean;
}

const newGame = (random: Random): Game => ({
  board: unwrap(parseFen(START_FEN)).board,
  plies: 0,
  openingPlies: 4 + random.below(9),
  decidedFor: 0,
  isPlayedOut: random.below(6) === 0,
});

const [first, count] = process.argv.slice(2).map(Number);
const program = findProgram('stockfish');
if (!program || !(first >= 0 && count > 0)) {
  console.error('Usage: npm run net:label -- FIRST_SEED SHARDS');
  process.exit(2);
}
const stockfish = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'] });
stockfish.stdout.setEncoding('latin1');
const output = stockfish.stdout[Symbol.asyncIterator]() as AsyncIterator<string>;

/** Waking for each line of output costs as much as the search does. */
const doze = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4);

/** Each board's lines, best first. */
async function judge(boards: Board[]): Promise<Line[][]> {
  const ask = (board: Board) => `position fen ${positionKey(makeFen(board))} 0 1\ngo depth 1\n`;
  stockfish.stdin.write(boards.map(ask).join(''));
  const answers: Line[][] = [[]];
  for (let text = ''; answers.length <= boards.length; doze()) {
    const chunk = await output.next();
    if (chunk.done) throw new Error('Stockfish has ended.');
    const said = (text + chunk.value).split('\n');
    text = said.pop() ?? '';
    for (const line of said) {
      const [, unit, score, move, more] = / score (\w+) (\S+) .* pv (\S+)(.*)/.exec(line) ?? [];
      if (move)
        answers.at(-1)?.push({ move, score: unit === 'cp' ? Number(score) : NaN, isQuiet: !more });
      else if (line.startsWith('bestmove')) answers.push([]);
    }
  }
  return answers;
}

function chooseMove(game: Game, moves: Map<string, number>, lines: Line[], random: Random): number {
  const { board } = game;
  const pick = (among: number[]) => among[random.below(among.length)];
  const all = [...moves.values()];
  // With a king on the move from the start, few games would look like chess.
  const calm = all.filter((move) => originOf(move) !== board.kings[board.side]);
  if (game.plies < game.openingPlies && calm.length > 0 && random.below(2) === 0) return pick(calm);
  if (random.below(SLIP_EVERY) === 0) return pick(all);
  const margin = board.occurrencesWithin(8) > 0 ? 8 * CHOICE : CHOICE;
  const good = lines.filter(({ score }, rank) => rank === 0 || score >= lines[0].score - margin);
  return pick(good.flatMap(({ move }) => moves.get(move) ?? []));
}

const isOver = ({ board, plies, decidedFor, isPlayedOut }: Game): boolean =>
  gameEnd(board, board.inCheck(), 0) !== GameEnd.None ||
  plies >= MOST_PLIES ||
  board.halfmoves > 24 ||
  decidedFor > (isPlayedOut ? 6 : 1) * DECIDED.plies;

async function makeShard(seed: number): Promise<Buffer> {
  const random = seededRandom(seed);
  const shard = Buffer.alloc(SHARD_SAMPLES * SAMPLE_BYTES);
  const games = Array.from({ length: GAMES_AT_ONCE }, () => newGame(random));
  stockfish.stdin.write('ucinewgame\n');
  for (let samples = 0; samples < SHARD_SAMPLES;) {
    const answers = await judge(games.map(({ board }) => board));
    games.forEach((game, i) => {
      const [{ board }, lines] = [game, answers[i]];
      const moves = new Map(legalMoves(board).map((move) => [makeUci(move), move]));
      for (const { move, score, isQuiet } of game.plies < 4 ? [] : lines) {
        const own = moves.get(move);
        if (!own || !isQuiet || !(Math.abs(score) < MOST_SCORE)) continue;
        board.play(own);
        if (!board.inCheck() && samples < SHARD_SAMPLES)
          writeSample(shard, samples++, board, -score);
        board.undo();
      }
      board.play(chooseMove(game, moves, lines, random));
      game.plies++;
      game.decidedFor = Math.abs(lines[0].score) < DECIDED.score ? 0 : game.decidedFor + 1;
      if (isOver(game)) games[i] = newGame(random);
    });
  }
  return shard;
}

stockfish.stdin.write(`setoption name Hash value 1\nsetoption name MultiPV value ${LINES}\n`);
for (let seed = first; seed < first + count; seed++) {
  if (existsSync(shardFile(seed))) continue;
  writeFileSync(shardFile(seed), await makeShard(seed));
  console.log(shardFile(seed));
}
stockfish.stdin.end('quit\n');
