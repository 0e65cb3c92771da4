import { bStar } from '../../engine/search/bstar/definition';
import { conspiracyNumbers } from '../../engine/search/conspiracy/definition';
import { minMaxApproximation } from '../../engine/search/minmax/definition';
import { probabilityBStar } from '../../engine/search/pbstar/definition';
import {
  depthFirstProofNumbers,
  pnSquared,
  proofNumbers,
} from '../../engine/search/proof/definition';

const DEPTH_FIRST = {
  alphabeta: { name: 'Alpha-beta', question: 'What is the value at this depth?' },
  minimax: { name: 'Minimax', question: 'What is the value at this depth, looking at everything?' },
};

export const BEST_FIRST = {
  bstar: bStar,
  pbstar: probabilityBStar,
  conspiracy: conspiracyNumbers,
  proof: proofNumbers,
  pn2: pnSquared,
  dfpn: depthFirstProofNumbers,
  minmax: minMaxApproximation,
};

export const ALGORITHMS = { ...DEPTH_FIRST, ...BEST_FIRST };
export type Algorithm = keyof typeof ALGORITHMS;
export const ALGORITHM_IDS = Object.keys(ALGORITHMS) as Algorithm[];

export type BestFirstAlgorithm = keyof typeof BEST_FIRST;
export const isBestFirst = (algorithm: Algorithm): algorithm is BestFirstAlgorithm =>
  algorithm in BEST_FIRST;

/** The searches that ask about a mate, and so have an attacker and no score. */
export const seeksMate = (algorithm: Algorithm): boolean =>
  ALGORITHMS[algorithm].question === proofNumbers.question;

/** What any best-first search gives its picture. `kind` tells them apart. */
export type Picture = ReturnType<
  ReturnType<ReturnType<(typeof BEST_FIRST)[BestFirstAlgorithm]['start']>['account']>['picture']
>;
