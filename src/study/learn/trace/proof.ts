import { isMate } from '../../../engine/game/score';
import type { Conclusion } from '../../../engine/search/best-first/best-first';
import { ROOT } from '../../../engine/search/best-first/stored-tree';
import {
  CUT_SHORT,
  DISPROOF,
  INFINITY,
  PROOF,
  ProofNumberSearch,
} from '../../../engine/search/proof/proof-numbers';
import { type GameNode, type GameTree, isLeaf, valueText } from '../tree/game-tree';
import { BestFirstTeller, settingOf } from './best-first';
import { atWorst, listText } from './phrases';
import { textbookRoot } from './textbook-root';
import type { Look } from './trace';

/** In the tree's units. With wins in the tree it is null, for a win; else the middle leaf's value. */
function goalOf(tree: GameTree, typed: number | undefined): number | null {
  if (typed !== undefined) return Math.round(typed * tree.unit);
  const values = tree.nodes.filter(isLeaf).flatMap(({ value }) => value ?? []);
  if (tree.chess || values.length === 0 || values.some(isMate)) return null;
  return values.sort((a, b) => a - b)[values.length >> 1];
}

export class ProofTeller extends BestFirstTeller<ProofNumberSearch> {
  private readonly goal: number | null;

  constructor(tree: GameTree, typedGoal?: number) {
    const goal = goalOf(tree, typedGoal);
    const { sign } = tree.root;
    const root = textbookRoot(tree, (node) => {
      const { value = 0 } = node;
      const reached =
        goal === null ? isMate(value) && sign * value > 0 : sign * (value - goal) >= 0;
      const terminal = goal === null ? node.terminal : isLeaf(node) && node.value !== undefined;
      return { terminal, value: reached ? sign : -sign };
    });
    super(
      tree,
      new ProofNumberSearch(settingOf(root), {
        rootAttacks: true,
        mobility: false,
        leftmost: true,
      }),
    );
    this.goal = goal;
  }

  protected givenText(node: GameNode): string {
    if (!isLeaf(node)) return '';
    const { value, terminal } = node;
    return value !== undefined && (terminal || this.goal !== null)
      ? valueText(this.tree, value)
      : '?';
  }

  private number(row: number, column: number): string {
    const number = this.search.tree.get(row, column);
    return number >= INFINITY ? '∞' : String(number);
  }

  private verdict(row: number): string | null {
    if (!this.search.isSolved(row)) return null;
    const proof = this.search.tree.get(row, PROOF);
    return proof === 0 ? 'proved' : proof === CUT_SHORT ? 'given up' : 'disproved';
  }

  protected look(row: number): Look {
    const verdict = this.verdict(row);
    const state =
      verdict === 'proved' ? 'won' : verdict === 'disproved' ? 'lost' : verdict ? 'done' : 'open';
    return {
      state,
      text: `(${this.number(row, PROOF)}, ${this.number(row, DISPROOF)})`,
      note: verdict ?? undefined,
    };
  }

  protected override found(row: number): string {
    return this.verdict(row) ?? `at ${this.look(row).text}`;
  }

  private aim(): string {
    if (this.goal === null) return this.tree.chess ? 'mate' : 'a win';
    return `${atWorst(this.tree.root.sign)} ${valueText(this.tree, this.goal)}`;
  }

  protected opening(): string {
    return `The question is whether ${this.side(ROOT)} can force ${this.aim()}, and each node will count the leaves needed to prove it and to disprove it`;
  }

  private pick(row: number): string {
    const parent = this.search.tree.parentOf(row);
    const [name, column] = this.search.isOr(parent) ? ['proof', PROOF] : ['disproof', DISPROOF];
    return `${this.nodeOf(row).name} (${name} number ${this.number(row, column)})`;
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

  protected ending(conclusion: Conclusion): string {
    const side = this.side(ROOT);
    if (conclusion === 'proved')
      return `The proof number is 0, so ${side} can force ${this.aim()} with ${this.title(this.search.mainChild(ROOT))}`;
    return conclusion === 'disproved'
      ? `The disproof number is 0, so ${side} cannot force ${this.aim()} in this tree`
      : `Nothing is left to expand, so this tree does not say whether ${side} can force ${this.aim()}`;
  }
}
