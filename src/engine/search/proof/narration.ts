import type { GameNode, GameTree } from '../../textbook/game-tree';
import { listText, type Look, type StorySettings } from '../../textbook/story';
import { goalIn, resultsFor } from '../../textbook/textbook-game';
import { aimText, GOAL_OPTION, Narrator, resultText, settingFor } from '../best-first/narrator';
import { ROOT } from '../best-first/stored-tree';
import type { Narration } from '../core/definition';
import { numberText, ProofNumberSearch } from './proof-numbers';

class ProofNarrator extends Narrator<ProofNumberSearch> {
  private readonly goal: number | null;

  constructor(tree: GameTree, typedGoal?: number) {
    const goal = goalIn(tree, typedGoal);
    const asInThePaper = { rootAttacks: true, mobility: false, leftmost: true };
    super(tree, new ProofNumberSearch(settingFor(tree, resultsFor(tree, goal)), asInThePaper));
    this.goal = goal;
  }

  protected givenText(node: GameNode): string {
    return resultText(this.tree, this.goal, node);
  }

  private verdict(row: number): string | null {
    if (!this.search.isSolved(row)) return null;
    return this.search.conclusion(row).replace('line-length', 'given up');
  }

  protected look(row: number): Look {
    const verdict = this.verdict(row);
    const state =
      verdict === 'proved' ? 'won' : verdict === 'disproved' ? 'lost' : verdict ? 'done' : 'open';
    return {
      state,
      text: `(${numberText(this.search.pn.get(row))}, ${numberText(this.search.dn.get(row))})`,
      note: verdict ?? undefined,
    };
  }

  protected override found(row: number): string {
    return this.verdict(row) ?? `at ${this.look(row).text}`;
  }

  private aim(): string {
    return aimText(this.tree, this.goal);
  }

  protected opening(): string {
    return `The question is whether ${this.side(ROOT)} can force ${this.aim()}, and each node will count the leaves needed to prove it and to disprove it`;
  }

  private pick(row: number): string {
    const parent = this.search.tree.parentOf(row);
    const name = this.search.isOr(parent) ? 'proof' : 'disproof';
    return `${this.gameNode(row).name} (${name} number ${numberText(this.search.phi(parent).get(row))})`;
  }

  protected choice(leaf: number): string {
    const path = this.search.tree.pathTo(leaf).slice(1);
    const picks = path.map((row) => this.pick(row));
    const way =
      picks.length > 3 ? [picks[0], '…', picks[picks.length - 1]].join(', ') : listText(picks);
    return `Taking the least number at each turn, the most-proving path runs through ${way}, so ${this.title(leaf)} is next`;
  }

  protected reason(row: number): string {
    const parent = this.search.tree.parentOf(row);
    const [need, name] = this.search.isOr(parent)
      ? ['winning move', 'proof']
      : ['escape', 'disproof'];
    return `At ${this.title(parent)}, ${this.side(parent)} needs only one ${need}, so the path takes the first move with the least ${name} number: ${this.pick(row)}.`;
  }

  protected backUp(leaf: number): string {
    const result = (row: number): string => this.verdict(row) ?? this.look(row).text;
    const root = leaf === ROOT ? '' : `, and the root is ${result(ROOT)}`;
    if (this.search.tree.isLeaf(leaf))
      return `${this.title(leaf)} cannot be proved from this tree and is given up${root}`;
    const [need, rule] = this.search.isOr(leaf)
      ? ['winning move', 'the least proof number and the sum of disproof numbers']
      : ['escape', 'the sum of proof numbers and the least disproof number'];
    return `${this.side(leaf)} needs one ${need}, so take ${rule}: ${this.title(leaf)} is ${result(leaf)}${root}`;
  }

  protected ending(): string {
    const conclusion = this.search.conclusion();
    const side = this.side(ROOT);
    if (conclusion === 'proved')
      return `The proof number is 0, so ${side} can force ${this.aim()} with ${this.title(this.search.mainChild(ROOT))}`;
    return conclusion === 'disproved'
      ? `The disproof number is 0, so ${side} cannot force ${this.aim()} in this tree`
      : `Nothing is left to expand, so this tree does not say whether ${side} can force ${this.aim()}`;
  }
}

export const narration: Narration = {
  options: { goal: GOAL_OPTION },
  pseudocode: () => [
    ['start', 'until the root’s pn or dn is 0:'],
    ['select', '  attacker: follow the least pn'],
    ['select', '  defender: follow the least dn'],
    ['expand', '  expand; a new leaf is (1, 1)'],
    ['back-up', '  attacker: (min pn, sum dn)'],
    ['back-up', '  defender: (sum pn, min dn)'],
    ['end', 'return whether pn is 0'],
  ],
  tell: (tree, { goal }: StorySettings & { goal?: number }) => new ProofNarrator(tree, goal).tell(),
};
