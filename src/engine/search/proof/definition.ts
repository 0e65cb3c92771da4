import type { Account, Words } from '../best-first/account';
import { defineBestFirst } from '../best-first/definition';
import { ROOT } from '../best-first/stored-tree';
import { DEPTH } from '../core/definition';
import { DepthFirstProofSearch } from './dfpn';
import { GOAL_PLIES, GoalGame, goalIn } from './goal';
import { PnSquared } from './pn-squared';
import { numberText, ProofNumberSearch } from './proof-numbers';

/** The numbers over time are in the search's moments, so the picture needs little of its own. */
export interface ProofPicture {
  kind: 'proof-numbers';
}

const STATES = { proved: 'won', disproved: 'lost', 'line-length': 'final' } as const;

function account(search: ProofNumberSearch, words: Words): Partial<Account<ProofPicture>> {
  const { tree } = search;
  const pn = (node: number): string => numberText(search.pn.get(node));
  const dn = (node: number): string => numberText(search.dn.get(node));
  const verdictOn = (node: number): string | null =>
    search.isSolved(node) ? search.conclusion(node).replace('line-length', 'cut short') : null;

  return {
    status() {
      if (!search.isSolved(ROOT)) {
        return `Estimated work: ${pn(ROOT)} to prove, or ${dn(ROOT)} to disprove.`;
      }
      return {
        proved: `Every defence has been followed to ${search.goal ? 'the gain' : words.win}.`,
        disproved: `Every attack has been followed to ${search.goal ? 'a defence that holds' : 'a draw or a loss'}.`,
        'line-length': 'Nothing is left to search, but some lines were cut short.',
      }[search.conclusion()];
    },
    picture: () => ({ kind: 'proof-numbers' }),
    label: (node) => verdictOn(node) ?? `(${pn(node)}, ${dn(node)})`,
    facts: (node) => [
      { name: 'Proof number', text: pn(node) },
      { name: 'Disproof number', text: dn(node) },
      {
        name: 'Kind',
        text:
          verdictOn(node) ??
          (search.isOr(node) ? 'OR: one move must win' : 'AND: every move must lose'),
      },
    ],
    stateOf: (node) => (search.isSolved(node) ? STATES[search.conclusion(node)] : 'open'),
    whyChosen(node) {
      const parent = tree.parentOf(node);
      const least =
        search.mostProvingChild(parent) === node ? 'the least' : 'close enough to the least';
      return search.isOr(parent)
        ? `${words.side(parent)} needs one winning move, and this one's proof number, ${pn(node)}, was ${least}.`
        : `${words.side(parent)} needs one escape, and this one's disproof number, ${dn(node)}, was ${least}.`;
    },
  };
}

/** Chess's names for the two players, and then any game's. */
const ATTACKERS = ['white', 'black', 'first', 'second'] as const;

/** Whose win is asked about: 0 for the first player, and 1 for the second. */
export const attackingSide = (
  attacker: (typeof ATTACKERS)[number] | undefined,
  toMove: number,
): number => (attacker ? ATTACKERS.indexOf(attacker) % 2 : toMove);

const define = (name: string, Search: typeof ProofNumberSearch, told: { legend?: string } = {}) =>
  defineBestFirst({
    name,
    question: 'Can this goal be forced?',
    options: {
      depth: {
        ...DEPTH,
        name: 'Longest line',
        purpose: `In plies. A longer line to a win stays unknown. In chess, a gain must come within it, by default ${GOAL_PLIES}.`,
      },
      goal: {
        kind: 'count',
        name: 'Gain (centipawns)',
        purpose: 'Asks for this gain by the evaluation, in place of a mate.',
        noun: 'goal',
        least: 1,
        most: 10_000,
      },
      attacker: {
        kind: 'choice',
        name: 'Attacker',
        purpose: 'The side whose win is to be proved. By default, the side to move.',
        noun: 'side',
        choices: ATTACKERS,
        labels: { '': 'Side to move', white: 'White', black: 'Black' },
      },
    },
    needs: 'results',
    concludes: 'proof',
    start(setting, { attacker, goal: gain, ...options }) {
      const rootAttacks = attackingSide(attacker, setting.side) === setting.side;
      if (gain === undefined) return new Search(setting, { ...options, rootAttacks });
      const goal = goalIn(setting.game, gain, options.depth ?? GOAL_PLIES, rootAttacks);
      const game = new GoalGame(setting.game, goal, setting.effort);
      return new Search({ ...setting, game }, { ...options, rootAttacks, goal });
    },
    account,
    ...told,
  });

export const proofNumbers = define('Proof numbers', ProofNumberSearch);
export const pnSquared = define('PN²', PnSquared, {
  legend:
    'A node shows its proof and disproof numbers. An expansion is a proof-number search of its own, of which one level is kept, so the first may settle a small tree.',
});
export const depthFirstProofNumbers = define('df-pn', DepthFirstProofSearch, {
  legend:
    'A node shows its proof and disproof numbers. At first they depend on how many moves it has: the fewer the defender has, the easier the proof and the harder the disproof.',
});
