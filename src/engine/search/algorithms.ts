// Every search, in the order of the menus. A key is the name for `--algorithm`, links and the API.
import { alphaBeta, minimax } from './alphabeta/definition';
import type { TreeDefinition } from './best-first/definition';
import { bStar } from './bstar/definition';
import { expectimax, star1 } from './chance/definition';
import { conspiracyNumbers } from './conspiracy/definition';
import type { Definition, Option, OptionValue } from './core/definition';
import { monteCarlo } from './mcts/definition';
import { minMaxApproximation } from './minmax/definition';
import { probabilityBStar } from './pbstar/definition';
import { probeAlone } from './probe/probe';
import { depthFirstProofNumbers, pnSquared, proofNumbers } from './proof/definition';

const LIST = {
  alphabeta: alphaBeta,
  minimax,
  bstar: bStar,
  pbstar: probabilityBStar,
  conspiracy: conspiracyNumbers,
  proof: proofNumbers,
  pn2: pnSquared,
  dfpn: depthFirstProofNumbers,
  minmax: minMaxApproximation,
  mcts: monteCarlo,
  probe: probeAlone,
  expectimax,
  star1,
};

export type Algorithm = keyof typeof LIST;
type Listed = (typeof LIST)[Algorithm];

/** What any search gives its chart. `kind` tells them apart. */
export type Picture = PictureIn<Listed>;
type PictureIn<One> = One extends TreeDefinition<unknown, infer Own> ? Own : never;

export const ALGORITHMS = LIST as Record<
  Algorithm,
  Definition & Partial<Pick<TreeDefinition<unknown, Picture>, 'account' | 'legend'>>
>;
export const ALGORITHM_IDS = Object.keys(LIST) as Algorithm[];
/** Those that the menus offer for a game without chance. */
export const PLAYING_IDS = ALGORITHM_IDS.filter((id) => !ALGORITHMS[id].isForChance);
/** The search that runs unless another is chosen. It is also what a UCI engine is taken to do. */
export const DEFAULT_ALGORITHM = 'alphabeta' satisfies Algorithm;

/** Every search's options, by key. */
export const OPTIONS = Object.fromEntries(
  ALGORITHM_IDS.flatMap((id) => Object.entries(ALGORITHMS[id].options)).filter(
    ([name], i, all) => all.findIndex(([other]) => other === name) === i,
  ),
) as Record<OptionName, Option>;

type KeysOf<One> = One extends unknown ? keyof One : never;
export type OptionName = KeysOf<Listed['options']>;
export type SearchOptions = {
  [Name in OptionName]?: OptionValue<Extract<Listed['options'], Record<Name, unknown>>[Name]>;
};

export const hasOption = (algorithm: Algorithm, name: OptionName): boolean =>
  name in ALGORITHMS[algorithm].options;

export const hasDepths = (algorithm: Algorithm): boolean => ALGORITHMS[algorithm].hasDepths;

/** Such a search has an attacker, and no score until it has a proof. */
export const seeksProof = (algorithm: Algorithm): boolean =>
  ALGORITHMS[algorithm].concludes === 'proof';
