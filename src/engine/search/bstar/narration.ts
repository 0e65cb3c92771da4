import {
  type GameNode,
  type GameTree,
  intervalText,
  isLeaf,
  valueText,
} from '../../textbook/game-tree';
import { atWorst, type Look, percent } from '../../textbook/story';
import { intervalsIn } from '../../textbook/textbook-game';
import { Narrator, settingFor } from '../best-first/narrator';
import { type Column, ROOT } from '../best-first/stored-tree';
import type { Narration } from '../core/definition';
import { BStar } from './bstar';

class BStarNarrator extends Narrator<BStar> {
  private readonly givenInterval: (node: GameNode) => [number, number];

  constructor(tree: GameTree) {
    const givenInterval = intervalsIn(tree);
    const setting = settingFor(tree, (node) => ({ interval: givenInterval(node) }));
    super(tree, new BStar(setting, {}));
    this.givenInterval = givenInterval;
  }

  private text([low, high]: number[]): string {
    return low === high ? valueText(this.tree, low) : intervalText(this.tree, [low, high]);
  }

  protected givenText(node: GameNode): string {
    return node.parent ? this.text(this.givenInterval(node)) : '';
  }

  private end(row: number, column: Column): string {
    return this.value(column.get(row));
  }

  protected look(row: number): Look {
    const ends = [this.search.low, this.search.high].map((column) =>
      Math.imul(this.tree.root.sign, column.get(row)),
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
    const hope = this.end(row, stored.signAt(parent) > 0 ? this.search.high : this.search.low);
    return `At ${this.title(parent)}, ${this.side(parent)} follows the first open move with the best hope, and that is ${this.title(row)}, which might be ${hope}.`;
  }

  protected backUp(leaf: number): string {
    const stored = this.search.tree;
    const [, move = leaf] = stored.pathTo(leaf);
    const own = `${this.title(leaf)} ${leaf === ROOT ? 'is' : 'becomes'} ${this.look(leaf).text}`;
    const above =
      move === leaf ? '' : `, and ${this.title(move)} stands at ${this.look(move).text}`;
    if (stored.isLeaf(leaf)) return `With only its estimate to go by, ${own}${above}`;
    const most = this.gameNode(leaf).sign > 0 ? 'highest' : 'lowest';
    const escaped =
      leaf !== ROOT && this.search.hasEscaped(leaf) ? ', outside its first interval' : '';
    return `${this.side(leaf)} takes the ${most} of each end, so ${own}${escaped}${above}`;
  }

  protected ending(): string {
    const [best, ...rest] = this.search.rankedMoves();
    if (rest.length === 0) return `${this.title(best)} is the only move, so B* stops`;
    const { sign } = this.tree.root;
    return `${this.title(best)} is ${atWorst(sign)} ${this.end(best, this.search.low)} and every other move is ${atWorst(-sign)} ${this.end(rest[0], this.search.high)}, so ${this.title(best)} is best`;
  }
}

export const narration: Narration = {
  pseudocode: () => [
    ['start', 'until one move’s worst case'],
    ['start', '    matches all others’ best:'],
    ['select', '  prove-best or disprove-rest?'],
    ['select', '  follow the best hope down'],
    ['expand', '  expand that leaf'],
    ['back-up', '  back up both ends by minimax'],
    ['end', 'return that move'],
  ],
  tell: (tree) => new BStarNarrator(tree).tell(),
};
