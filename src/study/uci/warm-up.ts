import { Deepening } from '../../engine/search/alphabeta/deepening';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { switchesWithout } from '../../engine/search/alphabeta/techniques';
import { boardOf } from '../jobs/job-search';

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
    const options = { use: switchesWithout([]), lines: 1, pinned: [], memory: new SearchMemory(1) };
    const search = new Deepening(boardOf({ fen, moves: [] }), options);
    while (search.nodes < NODES_EACH) search.run(NODES_EACH);
  }
}
