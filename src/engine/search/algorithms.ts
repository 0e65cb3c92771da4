// Every search, in the order of the menus. A key is the name for `--algorithm`, links and the API.
import { alphaBeta, minimax } from './alphabeta/definition';
import type { TreeDefinition } from './best-first/definition';
import { bpip } from './bpip/definition';
import { bStar } from './bstar/definition';
import { expectimax, star1 } from './chance/definition';
import { conspiracyNumbers } from './conspiracy/definition';
import type { Definition, DepthDefinition, Option, OptionValue } from './core/definition';
import { fixedWidth } from './fixed-width/definition';
import { monteCarlo } from './mcts/definition';
import { metaGreedy } from './metagreedy/definition';
import { minMaxApproximation } from './minmax/definition';
import { mtdf, sss } from './mtdf/definition';
import { probabilityBStar } from './pbstar/definition';
import { probeAlone } from './probe/probe';
import { depthFirstProofNumbers, pnSquared, proofNumbers } from './proof/definition';

const MAIN = {
  alphabeta: alphaBeta,
  bstar: bStar,
  conspiracy: conspiracyNumbers,
  proof: proofNumbers,
  mcts: monteCarlo,
};
const DEPTH_FIRST = { minimax, mtdf, sss, 'fixed-width': fixedWidth };
const BEST_FIRST = {
  pbstar: probabilityBStar,
  bpip,
  metagreedy: metaGreedy,
  minmax: minMaxApproximation,
  probe: probeAlone,
};
const PROOF = { pn2: pnSquared, dfpn: depthFirstProofNumbers };
const CHANCE = { expectimax, star1 };

const FAMILIES = {
  'Main searches': MAIN,
  'Depth-first': DEPTH_FIRST,
  'Best-first': BEST_FIRST,
  'Proof searches': PROOF,
  'With chance': CHANCE,
};
const LIST = { ...MAIN, ...DEPTH_FIRST, ...BEST_FIRST, ...PROOF, ...CHANCE };

export type Algorithm = keyof typeof LIST;
type Listed = (typeof LIST)[Algorithm];

/** What any search gives its chart. `kind` tells them apart. */
export type Picture = PictureIn<Listed>;
type PictureIn<One> =
  One extends TreeDefinition<unknown, infer Own>
    ? Own
    : One extends DepthDefinition<unknown, infer Own>
      ? Own
      : never;

export const ALGORITHMS = LIST as Record<
  Algorithm,
  Definition &
    Partial<
      Pick<TreeDefinition<unknown, Picture>, 'account' | 'legend'> &
        Pick<DepthDefinition<unknown, Picture>, 'picture'>
    >
>;
export const ALGORITHM_IDS = Object.keys(LIST) as Algorithm[];
/** Those that the menus offer for a game without chance. */
export const PLAYING_IDS = ALGORITHM_IDS.filter((id) => !ALGORITHMS[id].isForChance);
export const familyOf = (algorithm: Algorithm): string =>
  Object.entries(FAMILIES).find(([, members]) => algorithm in members)?.[0] ?? '';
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
