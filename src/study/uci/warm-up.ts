import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { alphaBetaRun } from '../games/chess';
import { boardOf } from '../notation/line';

/** Between them: castling, en passant, promotions, checks and an endgame. */
const POSITIONS = [
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
];
const NODES_EACH = 30_000;

let warm = false;

/** Until it is compiled, the search runs at a small part of its speed, and the first move would suffer. */
export function warmUp(): void {
  if (warm) return;
  warm = true;
  for (const fen of POSITIONS) {
    const resources = { memory: new SearchMemory(1) };
    alphaBetaRun(boardOf({ fen, moves: [] }), { nodes: NODES_EACH }, resources).advance();
  }
}
