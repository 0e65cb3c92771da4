// How the stepper tells each search. They stand apart from the definitions, so that only Learn loads them.
import { type Algorithm, ALGORITHMS } from './algorithms';
import { plainNarration } from './best-first/plain-narration';
import { narration as bpip } from './bpip/narration';
import { narration as bstar } from './bstar/narration';
import { chanceNarration } from './chance/narration';
import { narration as conspiracy } from './conspiracy/narration';
import type { Narration } from './core/definition';
import { depthFirstNarration } from './depth-first/narration';
import { depthByDepth } from './depth-first/plain-narration';
import { narration as fixedWidth } from './fixed-width/narration';
import { narration as mcts } from './mcts/narration';
import { narration as metagreedy } from './metagreedy/narration';
import { mtdfNarration, sssNarration } from './mtdf/narration';
import { withProcessors } from './parallel/narration';
import { narration as proof } from './proof/narration';

const NARRATIONS: Partial<Record<Algorithm, Narration>> = {
  alphabeta: withProcessors(depthFirstNarration(true)),
  minimax: depthFirstNarration(false),
  expectimax: chanceNarration(false),
  star1: chanceNarration(true),
  bstar,
  conspiracy,
  proof,
  mcts,
  mtdf: mtdfNarration,
  sss: sssNarration,
  bpip,
  metagreedy,
  'fixed-width': fixedWidth,
};

/** By default a stored tree's account is read aloud, and any other search is told depth by depth. */
export function narrationFor(algorithm: Algorithm): Narration {
  const definition = ALGORITHMS[algorithm];
  const { account } = definition;
  return (
    NARRATIONS[algorithm] ??
    (account ? plainNarration({ ...definition, account }) : depthByDepth(definition))
  );
}
