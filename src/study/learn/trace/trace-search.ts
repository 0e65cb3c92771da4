import type { GameTree } from '../tree/game-tree';
import { reordered } from '../tree/ordering';
import { BStarTeller } from './bstar';
import { ConspiracyTeller } from './conspiracy';
import { traceDepthFirst } from './depth-first';
import { ProofTeller } from './proof';
import { isDepthFirst, type StepSearch } from './step-search';
import type { Trace } from './trace';

export function traceSearch(given: GameTree, search: StepSearch): Trace {
  const tree = reordered(
    given,
    search.order,
    isDepthFirst(search.algorithm) ? search.depth : undefined,
  );
  switch (search.algorithm) {
    case 'minimax':
    case 'alphabeta':
      return traceDepthFirst(tree, search);
    case 'bstar':
      return new BStarTeller(tree).tell(search);
    case 'conspiracy':
      return new ConspiracyTeller(tree, search.threshold).tell(search);
    case 'proof':
      return new ProofTeller(tree, search.goal).tell(search);
  }
}
