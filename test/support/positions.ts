import { Chess, DEFAULT_POSITION } from 'chess.js';
import { seededRandom } from '../../src/engine/game/random';
import { parseJob } from '../../src/study/jobs/job';
import { JobRun } from '../../src/study/jobs/run';
import { parseFen } from '../../src/study/notation/fen';
import { unwrap } from '../../src/study/notation/parsed';

export const START = DEFAULT_POSITION;
export const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
/** Réti–Bogoljubow, New York 1924, after 23…Rd8. */
export const RETI = '3r1bk1/ppq3pp/2p5/2P2Q1B/8/1P4P1/P6P/5RK1 w - - 2 24';
export const BOTVINNIK = '5b2/2N4p/2n5/P3P3/2p1K2k/7P/4N3/8 w - - 1 40';

export const boardAt = (fen) => unwrap(parseFen(fen)).board;
export const jobAt = (fen, settings = {}) => unwrap(parseJob({ fen, ...settings }));
export const search = (fen, settings) => new JobRun(jobAt(fen, settings)).advance();

/** Positions of random games played by chess.js, none of them over. */
export function randomPositions(seed, count) {
  const random = seededRandom(seed);
  const fens = [];
  while (fens.length < count) {
    const game = new Chess();
    for (let ply = 1; ply <= 160 && fens.length < count; ply++) {
      const moves = game.moves();
      game.move(moves[random.below(moves.length)]);
      if (game.isGameOver()) break;
      if (ply % 16 === 0 || ply % 37 === 0) fens.push(game.fen());
    }
  }
  return fens;
}

/** The same position with the colours exchanged. */
export function mirrored(fen) {
  const [placement, side, rights = '-'] = fen.split(' ');
  const swap = (text) =>
    text.replace(/[a-z]/gi, (c) => (c < 'a' ? c.toLowerCase() : c.toUpperCase()));
  return `${swap(placement.split('/').reverse().join('/'))} ${side === 'w' ? 'b' : 'w'} ${swap(rights)} -`;
}
