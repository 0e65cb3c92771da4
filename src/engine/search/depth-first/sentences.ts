// The sentences of minimax and alpha-beta.
import { INFINITE, isMate } from '../../game/score';
import {
  type GameNode,
  type GameTree,
  isLeaf,
  isUnknown,
  sideName,
  staticValue,
  valueText,
} from '../../textbook/game-tree';
import { leafBounds } from '../../textbook/ordering';
import {
  atWorst,
  capitalised,
  counted,
  isNegamax,
  leavesText,
  listText,
  ownEnd,
  pliesText,
} from '../../textbook/story';
import { Ending, Note } from '../../trace/events';
import type { DepthFirstSettings } from './calls';
import { boundSign, type Call, type Effect, type Visit } from './calls';

export class Sentences {
  constructor(
    protected readonly tree: GameTree,
    protected readonly search: DepthFirstSettings,
  ) {}

  protected value(value: number): string {
    return valueText(this.tree, value);
  }

  protected side(sign: number): string {
    return sideName(this.tree, sign);
  }

  /** What a visit returned, as it is shown at a node. */
  protected known(visit: Visit, at = visit.node): string {
    const sign = this.seen(at, boundSign(visit));
    return `${sign === 0 ? '' : `${atWorst(sign)} `}${this.value(this.seen(at, visit.call.score))}`;
  }

  /** The sign by which Max's values are shown at the node. */
  viewAt(node: GameNode): number {
    return isNegamax(this.search) ? node.sign : 1;
  }

  /** A value of Max's, as it is shown at the node. */
  seen(node: GameNode, value: number): number {
    return this.viewAt(node) * value + 0;
  }

  windowAt(node: GameNode, [alpha, beta]: readonly number[]): [number, number] {
    return this.viewAt(node) > 0 ? [alpha, beta] : [0 - beta, 0 - alpha];
  }

  protected windowText({ node, call }: Visit): string {
    const [alpha, beta] = this.windowAt(node, call.window);
    return `α = ${this.value(alpha)} and β = ${this.value(beta)}`;
  }

  /** Tells apart the visits that one node gets. */
  protected occasion(visit: Visit): string {
    let [root, pass] = [visit, ''];
    for (let at = visit.parent; at; root = at, at = at.parent) {
      if (at.call.notes & Note.Research) pass = 'in the re-search';
    }
    const depth = this.search.aids.includes('deepening') ? `at depth ${root.call.depth}` : '';
    const words = [depth, pass].filter(Boolean).join(', ');
    return words && `${capitalised(words)}, `;
  }

  opening(): string {
    const { height } = this.tree;
    const { depth = height, aids } = this.search;
    const limit = depth < height ? `looking ${pliesText(depth)} ahead, ` : '';
    const deepening = aids.includes('deepening') ? 'going one ply deeper each time, ' : '';
    return `${this.aim()}; ${deepening || limit}${this.method()}`;
  }

  protected aim(): string {
    const { sign } = this.tree.root;
    return `${this.side(sign)} moves first and wants the ${sign > 0 ? 'highest' : 'lowest'} value`;
  }

  protected method(): string {
    const { cutoffs, cut, from } = this.search;
    const way = from === 'right' ? ', from right to left' : '';
    if (!cutoffs) return `minimax will look at every move${way}`;
    return cut === 'strict'
      ? `alpha-beta will cut only when α > β${way}`
      : `alpha-beta will skip every move that cannot change the answer${way}`;
  }

  newDepth({ call }: Visit, last: Visit | null): string {
    if (!last?.bestChild) return 'First search only one ply deep, trusting the estimates there';
    return `Start again, ${pliesText(call.depth)} deep, with ${last.bestChild.title} first because it was best at depth ${last.call.depth}`;
  }

  enter(visit: Visit): string {
    const { node, call, parent } = visit;
    const [side, title] = [this.side(node.sign), node.title];
    const occasion = this.occasion(visit);
    const say = (text: string): string =>
      occasion ? occasion + text : text.replace(/^(go|scout|search|start)/, capitalised);
    if (call.depth === 0)
      return say(
        `${title} is not quiet, so ${side} may either keep its estimate, ${this.value(this.seen(node, staticValue(this.tree, node)))}, or capture`,
      );
    if (!this.search.cutoffs) {
      const choice =
        node.children.length === 1
          ? 'has only one move'
          : `will take the ${this.seen(node, node.sign) > 0 ? 'highest' : 'lowest'} of ${node.children.length} moves`;
      return say(`${parent ? 'go down to' : 'start at'} ${title}, where ${side} ${choice}`);
    }
    if (!parent)
      return say(
        `start at ${title} with ${this.windowText(visit)}, as neither side is sure of anything yet`,
      );
    if (call.notes & Note.Scout)
      return say(
        `scout ${title} with ${this.windowText(visit)}, a window that asks only whether it beats ${this.own(parent, parent.window[parent.ownEnd])}${this.viewAt(node) === this.viewAt(parent.node) ? '' : ` for ${this.side(parent.node.sign)}`}`,
      );
    if (call.notes & Note.Research)
      return say(`search ${title} again with ${this.windowText(visit)}, to learn its exact value`);
    return say(`go down to ${title} with ${this.windowText(visit)}${this.origin(visit, parent)}`);
  }

  /** Where a node's window comes from. */
  protected origin(visit: Visit, parent: Visit): string {
    const { call } = visit;
    const assured = visit.sources.flatMap((source, i) =>
      source
        ? [`${this.side(1 - 2 * i)} already has ${this.value(call.window[i])} from ${source.title}`]
        : [],
    );
    return assured.length > 0
      ? `: ${assured.join(', and ')}`
      : `, handed down from ${parent.node.title}`;
  }

  protected own({ node }: Visit, value: number): string {
    return this.value(this.seen(node, value));
  }

  protected finding(visit: Visit): string {
    const { node, call } = visit;
    const known = this.known(visit);
    if (call.ending === Ending.TableHit)
      return `the table has ${node.title} as ${known}, from a search ${pliesText(call.entry?.depth ?? 0)} deep`;
    if (visit.isTip) return `${node.title} ${this.reading(node)} ${this.leafValue(visit)}`;
    if (this.search.fail === 'hard' && this.search.cutoffs && visit.best !== call.score)
      return `${node.title} fails hard, and returns ${known} where it has seen ${this.own(visit, visit.best)}`;
    return `${node.title} ${boundSign(visit) === 0 ? 'comes to' : 'returns as'} ${known}`;
  }

  protected leafValue(visit: Visit): string {
    return this.known(visit);
  }

  private reading(node: GameNode): string {
    const { folded } = node;
    if (isUnknown(node)) return 'has no value given and counts as';
    if (node.isVariable) return 'is x, which is now';
    if (node.terminal) return 'ends the game at';
    if (folded)
      return 'twin' in folded
        ? `is the same position as ${folded.twin}, and is worth`
        : `is folded, and a search ${folded.plies < Infinity ? `of ${counted(folded.plies, 'more ply', 'more plies')}` : 'to the end'} gives`;
    if (node.board && isLeaf(node)) return 'is estimated at';
    return isLeaf(node) ? 'is worth' : 'lies on the horizon and is estimated at';
  }

  /** What a visit returned, on its way to the parent. */
  private arrival(visit: Visit, { node }: Visit): string {
    const isNegated = this.viewAt(visit.node) !== this.viewAt(node);
    return this.finding(visit) + (isNegated ? `. Negated, that is ${this.known(visit, node)}` : '');
  }

  /** `effect` is null for a scout that will be repeated, and `scout` is given for the repeat. */
  result(visit: Visit, parent: Visit, effect: Effect | null, scout?: Call): string {
    const { sign, title } = parent.node;
    const way = this.seen(parent.node, sign);
    const contradicts = scout && sign * (visit.call.score - scout.score) < 0;
    const doubt = contradicts
      ? `, although its scout said ${atWorst(way)} ${this.own(parent, scout.score)}`
      : '';
    const finding = this.occasion(visit) + this.arrival(visit, parent) + doubt;
    const end = this.own(parent, parent.window[parent.ownEnd]);
    if (!effect) return `${finding}, which beats ${end}, so it needs a full search`;
    if (effect.improved) {
      const moved = effect.movedWindow
        ? `, and ${ownEnd(way)} ${way > 0 ? 'rises' : 'falls'} to ${end}`
        : '';
      const isTied = effect.movedWindow && parent.window[0] === parent.window[1];
      const goesOn = isTied && parent.call.calls.at(-1) !== visit.call;
      // "At least a loss" says nothing, and "at least a win" too little.
      const standing = !isMate(parent.secured)
        ? `is ${atWorst(way)}`
        : sign * parent.secured > 0
          ? 'is'
          : 'is so far';
      return `${finding}, so ${title} ${standing} ${this.own(parent, parent.secured)}${moved}${goesOn ? '. Now α = β, but a strict cut needs α > β' : ''}`;
    }
    const ownIsBetter =
      Math.abs(parent.secured) < INFINITE && sign * (visit.call.score - parent.secured) <= 0;
    const held = ownIsBetter
      ? `the ${this.own(parent, parent.secured)} that ${title} already has`
      : `${ownEnd(way)} = ${end}`;
    return `${finding}, ${contradicts ? 'and so is ' : ''}no better for ${this.side(sign)} than ${held}`;
  }

  cut(visit: Visit, skipped: GameNode[]): string {
    return `${this.occasion(visit)}${this.cause(visit)}, so ${listText(skipped.map(({ name }) => name))} cannot matter`;
  }

  protected cause(visit: Visit): string {
    const { node, window, sources, ownEnd: own } = visit;
    const [source, limit] = [sources[1 - own], this.value(window[1 - own])];
    const elsewhere = source
      ? `${this.side(-node.sign)} can get ${limit} from ${source.title}`
      : this.search.aids.includes('scout')
        ? `the scout asked only about ${limit}`
        : `${ownEnd(-node.sign)} is ${limit}`;
    return `${node.title} is already ${atWorst(node.sign)} ${this.value(visit.secured)}, and ${elsewhere}`;
  }

  /** `read` is the count of all leaves read, at the search's very end. */
  rootResult(visit: Visit, read: number | null): string {
    const { node, call, bestChild } = visit;
    const { aids, depth } = this.search;
    const at = aids.includes('deepening') ? `At depth ${call.depth}, ` : '';
    const choice = bestChild ? `, and ${this.side(node.sign)} plays ${bestChild.title}` : '';
    const result = `${at}${node.title} is worth ${this.own(visit, call.score)}${choice}`;
    if (read === null) return result;
    if (aids.length > 0) return `${result}, after ${counted(read, 'evaluation')} in all`;
    const { all } = leafBounds(this.tree, depth);
    if (read === 2 && all === 2) return `${result}, after reading both leaves`;
    return `${result}, after reading ${read === all ? 'all' : `${read} of the`} ${leavesText(all)}`;
  }
}

/** Every value and window is the mover's own, so each node maximises. */
export class NegamaxSentences extends Sentences {
  protected override aim(): string {
    return `${this.side(this.tree.root.sign)} moves first. In negamax each value is for the side to move, and changes sign on its way up`;
  }

  protected override origin({ node }: Visit, { node: above, window }: Visit): string {
    const own = this.windowAt(above, window).map((end) => this.value(end));
    return node.sign === above.sign
      ? `: ${this.side(node.sign)} moves again, and keeps the window`
      : `: the window (${own.join(', ')}) of ${above.title}, negated and swapped`;
  }

  protected override leafValue(visit: Visit): string {
    const { node, call } = visit;
    const own = `${this.known(visit)} for ${this.side(node.sign)}`;
    return node.sign > 0 || this.search.form === 'mover'
      ? own
      : `${this.value(call.score)} for ${this.side(1)}, and so ${own}`;
  }

  protected override cause(visit: Visit): string {
    const { node, secured, window } = visit;
    const passes = this.search.cut === 'strict' ? 'is above' : 'reaches';
    return `${node.title} is already at least ${this.own(visit, secured)}, which ${passes} β = ${this.value(this.windowAt(node, window)[1])}`;
  }
}
