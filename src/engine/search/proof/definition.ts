import type { Account, Definition, Words } from '../best-first/account';
import { ROOT } from '../best-first/stored-tree';
import { DepthFirstProofSearch } from './dfpn';
import { PnSquared } from './pn-squared';
import { CUT_SHORT, DISPROOF, INFINITY, PROOF, ProofNumberSearch } from './proof-numbers';

/** The numbers over time are in the search's moments, so the picture needs little of its own. */
export interface ProofPicture {
  kind: 'proof';
}

function accountOf(search: ProofNumberSearch, words: Words): Account<ProofPicture> {
  const { tree } = search;
  const numberOf = (node: number, column: number): string =>
    tree.get(node, column) >= INFINITY ? '∞' : String(tree.get(node, column));
  const verdictOn = (node: number): string | null => {
    if (!search.isSolved(node)) return null;
    const proof = tree.get(node, PROOF);
    return proof === 0 ? 'proved' : proof === CUT_SHORT ? 'cut short' : 'disproved';
  };

  return {
    status() {
      if (!search.isSolved(ROOT)) {
        return `Estimated work: ${numberOf(ROOT, PROOF)} to prove, or ${numberOf(ROOT, DISPROOF)} to disprove.`;
      }
      if (tree.get(ROOT, PROOF) === 0) return 'Every defence has been followed to mate.';
      return tree.get(ROOT, PROOF) === CUT_SHORT
        ? 'Nothing is left to search, but some lines were cut short.'
        : 'Every attack has been followed to a draw or a loss.';
    },
    picture: () => ({ kind: 'proof' }),
    label: (node) => verdictOn(node) ?? `(${numberOf(node, PROOF)}, ${numberOf(node, DISPROOF)})`,
    facts: (node) => [
      { name: 'Proof number', text: numberOf(node, PROOF) },
      { name: 'Disproof number', text: numberOf(node, DISPROOF) },
      {
        name: 'Kind',
        text:
          verdictOn(node) ??
          (search.isOr(node) ? 'OR: one move must win' : 'AND: every move must lose'),
      },
    ],
    stateOf(node) {
      if (!search.isSolved(node)) return 'open';
      return tree.get(node, PROOF) === 0
        ? 'won'
        : tree.get(node, PROOF) === INFINITY
          ? 'lost'
          : 'final';
    },
    whyChosen(node) {
      const parent = tree.parentOf(node);
      const least =
        search.mostProvingChild(parent) === node ? 'the least' : 'close enough to the least';
      return search.isOr(parent)
        ? `${words.side(parent)} needs one winning move, and this one's proof number, ${numberOf(node, PROOF)}, was ${least}.`
        : `${words.side(parent)} needs one escape, and this one's disproof number, ${numberOf(node, DISPROOF)}, was ${least}.`;
    },
  };
}

function define(name: string, Search: typeof ProofNumberSearch): Definition<ProofPicture> {
  return {
    name,
    question: 'Is there a forced mate?',
    start(setting, options) {
      const search = new Search(setting, options);
      return { search, account: (words) => accountOf(search, words) };
    },
  };
}

export const proofNumbers = define('Proof numbers', ProofNumberSearch);
export const pnSquared = define('PN²', PnSquared);
export const depthFirstProofNumbers = define('df-pn', DepthFirstProofSearch);
