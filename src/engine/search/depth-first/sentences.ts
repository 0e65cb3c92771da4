// The sentences of minimax and alpha-beta.
import { INFINITE } from '../../game/score';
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
    private readonly tree: GameTree,
    private readonly search: DepthFirstSettings,
  ) {}

  private value(value: number): string {
    return valueText(this.tree, value);
  }

  private side(sign: number): string {
    return sideName(this.tree, sign);
  }

  private known(visit: Visit): string {
    const sign = boundSign(visit);
    return `${sign === 0 ? '' : `${atWorst(sign)} `}${this.value(visit.call.score)}`;
  }

  private windowText({ call: { window } }: Visit): string {
    return `α = ${this.value(window[0])} and β = ${this.value(window[1])}`;
  }

  /** Tells apart the visits that one node gets. */
  private occasion(visit: Visit): string {
    let [root, pass] = [visit, ''];
    for (let at = visit.parent; at; root = at, at = at.parent) {
      if (at.call.notes & Note.Research) pass = 'in the re-search';
    }
    const depth = this.search.aids.includes('deepening') ? `at depth ${root.call.depth}` : '';
    const words = [depth, pass].filter(Boolean).join(', ');
    return words && `${capitalised(words)}, `;
  }

  opening(): string {
    const { root, height } = this.tree;
    const { depth = height, aids } = this.search;
    const how = this.search.cutoffs
      ? 'alpha-beta will skip every move that cannot change the answer'
      : 'minimax will look at every move';
    const limit = depth < height ? `looking ${pliesText(depth)} ahead, ` : '';
    const deepening = aids.includes('deepening') ? 'going one ply deeper each time, ' : '';
    const aim = root.sign > 0 ? 'highest' : 'lowest';
    return `${this.side(root.sign)} moves first and wants the ${aim} value; ${deepening || limit}${how}`;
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
        `${title} is not quiet, so ${side} may either keep its estimate, ${this.value(staticValue(this.tree, node))}, or capture`,
      );
    if (!this.search.cutoffs) {
      const choice =
        node.children.length === 1
          ? 'has only one move'
          : `will take the ${node.sign > 0 ? 'highest' : 'lowest'} of ${node.children.length} moves`;
      return say(`${parent ? 'go down to' : 'start at'} ${title}, where ${side} ${choice}`);
    }
    if (!parent)
      return say(
        `start at ${title} with ${this.windowText(visit)}, as neither side is sure of anything yet`,
      );
    if (call.notes & Note.Scout)
      return say(
        `scout ${title} with ${this.windowText(visit)}, a window that asks only whether it beats ${this.value(parent.window[parent.ownEnd])}`,
      );
    if (call.notes & Note.Research)
      return say(`search ${title} again with ${this.windowText(visit)}, to learn its exact value`);
    const assured = visit.sources.flatMap((source, i) =>
      source
        ? [`${this.side(1 - 2 * i)} already has ${this.value(call.window[i])} from ${source.title}`]
        : [],
    );
    const why =
      assured.length > 0
        ? `: ${assured.join(', and ')}`
        : `, handed down from ${parent.node.title}`;
    return say(`go down to ${title} with ${this.windowText(visit)}${why}`);
  }

  private finding(visit: Visit): string {
    const { node, call } = visit;
    const known = this.known(visit);
    if (call.ending === Ending.TableHit)
      return `the table has ${node.title} as ${known}, from a search ${pliesText(call.entry?.depth ?? 0)} deep`;
    if (!visit.isTip)
      return `${node.title} ${boundSign(visit) === 0 ? 'comes to' : 'returns as'} ${known}`;
    if (isUnknown(node)) return `${node.title} has no value given and counts as ${known}`;
    if (node.terminal) return `${node.title} ends the game at ${known}`;
    return isLeaf(node)
      ? `${node.title} is worth ${known}`
      : `${node.title} lies on the horizon and is estimated at ${known}`;
  }

  /** `effect` is null for a scout that will be repeated, and `scout` is given for the repeat. */
  result(visit: Visit, parent: Visit, effect: Effect | null, scout?: Call): string {
    const { sign, title } = parent.node;
    const contradicts = scout && sign * (visit.call.score - scout.score) < 0;
    const doubt = contradicts
      ? `, although its scout said ${atWorst(sign)} ${this.value(scout.score)}`
      : '';
    const finding = this.occasion(visit) + this.finding(visit) + doubt;
    const end = this.value(parent.window[parent.ownEnd]);
    if (!effect) return `${finding}, which beats ${end}, so it needs a full search`;
    if (effect.improved) {
      const moved = effect.movedWindow
        ? `, and ${ownEnd(sign)} ${sign > 0 ? 'rises' : 'falls'} to ${end}`
        : '';
      return `${finding}, so ${title} is ${atWorst(sign)} ${this.value(parent.secured)}${moved}`;
    }
    const ownIsBetter =
      Math.abs(parent.secured) < INFINITE && sign * (visit.call.score - parent.secured) <= 0;
    const held = ownIsBetter
      ? `the ${this.value(parent.secured)} that ${title} already has`
      : `${ownEnd(sign)} = ${end}`;
    return `${finding}, ${contradicts ? 'and so is ' : ''}no better for ${this.side(sign)} than ${held}`;
  }

  cut(visit: Visit, skipped: GameNode[]): string {
    const { node, window, sources, ownEnd: own } = visit;
    const [source, limit] = [sources[1 - own], this.value(window[1 - own])];
    const elsewhere = source
      ? `${this.side(-node.sign)} can get ${limit} from ${source.title}`
      : `the scout asked only about ${limit}`;
    return `${this.occasion(visit)}${node.title} is already ${atWorst(node.sign)} ${this.value(visit.secured)}, and ${elsewhere}, so ${listText(skipped.map(({ name }) => name))} cannot matter`;
  }

  /** `read` is the count of all leaves read, at the search's very end. */
  rootResult(visit: Visit, read: number | null): string {
    const { node, call, bestChild } = visit;
    const { aids, depth } = this.search;
    const at = aids.includes('deepening') ? `At depth ${call.depth}, ` : '';
    const result = `${at}${node.title} is worth ${this.value(call.score)}, and ${this.side(node.sign)} plays ${bestChild?.title ?? ''}`;
    if (read === null) return result;
    if (aids.length > 0) return `${result}, after ${counted(read, 'evaluation')} in all`;
    const { all } = leafBounds(this.tree, depth);
    if (read === 2 && all === 2) return `${result}, after reading both leaves`;
    return `${result}, after reading ${read === all ? 'all' : `${read} of the`} ${leavesText(all)}`;
  }
}
