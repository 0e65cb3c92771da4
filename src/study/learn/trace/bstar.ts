import { isMate } from '../../../engine/game/score';
import { ROOT } from '../../../engine/search/best-first/stored-tree';
import { givenBounds } from '../../../engine/search/bstar/bounds';
import { BStar, HIGH, LOW } from '../../../engine/search/bstar/bstar';
import { type GameNode, type GameTree, intervalText, isLeaf, valueText } from '../tree/game-tree';
import { BestFirstTeller, settingOf } from './best-first';
import { atWorst } from './phrases';
import { textbookRoot } from './textbook-root';
import type { Look } from './trace';

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** A node that was given no interval may be worth anything in the tree, unless it is a leaf. */
function intervalsOf(tree: GameTree): (node: GameNode) => [number, number] {
  const values = [...tree.range, ...tree.nodes.map(({ value = tree.range[0] }) => value)];
  const whole: [number, number] = [Math.min(...values), Math.max(...values)];
  return (node) => {
    const { interval, value } = node;
    const certain = value !== undefined && (isLeaf(node) || isMate(value));
    return interval ?? (certain ? [value, value] : whole);
  };
}

export class BStarTeller extends BestFirstTeller<BStar> {
  private readonly intervalOf: (node: GameNode) => [number, number];

  constructor(tree: GameTree) {
    const intervalOf = intervalsOf(tree);
    const setting = settingOf(textbookRoot(tree, (node) => ({ interval: intervalOf(node) })));
    super(tree, new BStar(setting, setting.game, givenBounds(setting.game)));
    this.intervalOf = intervalOf;
  }

  private text([low, high]: number[]): string {
    return low === high ? valueText(this.tree, low) : intervalText(this.tree, [low, high]);
  }

  protected givenText(node: GameNode): string {
    return node.parent ? this.text(this.intervalOf(node)) : '';
  }

  private end(row: number, column: number): string {
    return this.value(this.search.tree.get(row, column));
  }

  protected look(row: number): Look {
    const ends = [LOW, HIGH].map((column) =>
      Math.imul(this.tree.root.sign, this.search.tree.get(row, column)),
    );
    return {
      state: this.search.isOpen(row) ? 'open' : 'done',
      text: this.text(ends.sort((a, b) => a - b)),
    };
  }

  protected opening(): string {
    const bare = this.tree.nodes.some((node) => node.parent && !isLeaf(node) && !node.interval);
    const assumed = bare ? '; a node with no interval given may be worth anything in the tree' : '';
    return `B* looks for one move of ${this.side(ROOT)}’s whose worst case is as good as every other move’s best case${assumed}`;
  }

  private strategy(): string {
    const { strategy, best, rival, proveChance, disproveChance } = this.search.plan();
    const [prove, disprove] = [proveChance, disproveChance].map(percent);
    const likelier = prove === disprove ? 'a shade likelier than' : 'likelier than';
    return strategy === 'prove-best'
      ? `Proving ${this.title(best)} best (chance ${prove}) is ${proveChance === disproveChance ? 'as likely as' : likelier} disproving the rest (${disprove})`
      : `Disproving ${this.title(rival)} and the rest (chance ${disprove}) is ${likelier} proving ${this.title(best)} best (${prove})`;
  }

  protected choice(leaf: number): string {
    const parent = this.search.tree.parentOf(leaf);
    const below =
      parent === ROOT
        ? ''
        : `, ${this.side(parent)}’s most hopeful open move at ${this.title(parent)},`;
    return `${this.strategy()}, so ${this.title(leaf)}${below} is next`;
  }

  protected reason(row: number): string {
    const stored = this.search.tree;
    const parent = stored.parentOf(row);
    if (parent === ROOT) return `${this.strategy()}, so the search enters ${this.title(row)}.`;
    const hope = this.end(row, stored.signAt(parent) > 0 ? HIGH : LOW);
    return `At ${this.title(parent)}, ${this.side(parent)} follows the first open move with the best hope, and that is ${this.title(row)}, which might be ${hope}.`;
  }

  protected backUp(leaf: number): string {
    const stored = this.search.tree;
    const [, move = leaf] = stored.pathTo(leaf);
    const own = `${this.title(leaf)} ${leaf === ROOT ? 'is' : 'becomes'} ${this.look(leaf).text}`;
    const above =
      move === leaf ? '' : `, and ${this.title(move)} stands at ${this.look(move).text}`;
    if (stored.isLeaf(leaf)) return `With only its estimate to go by, ${own}${above}`;
    const most = this.nodeOf(leaf).sign > 0 ? 'highest' : 'lowest';
    const escaped =
      leaf !== ROOT && this.search.hasEscaped(leaf) ? ', outside its first interval' : '';
    return `${this.side(leaf)} takes the ${most} of each end, so ${own}${escaped}${above}`;
  }

  protected ending(): string {
    const [best, ...rest] = this.search.rankedMoves();
    if (rest.length === 0) return `${this.title(best)} is the only move, so B* stops`;
    const { sign } = this.tree.root;
    return `${this.title(best)} is ${atWorst(sign)} ${this.end(best, LOW)} and every other move is ${atWorst(-sign)} ${this.end(rest[0], HIGH)}, so ${this.title(best)} is best`;
  }
}
