/*
 * Where the intervals of both kinds of B* come from: the game's own bounds if it has them, and
 * otherwise a guess. For the side that has just moved, with its realistic value r:
 *
 *   optimistic  = r + fading × (least slack + what a second move in a row would gain)
 *   pessimistic = r − max(fading × least slack, what the parent stood to lose, faded once)
 *
 * Fading makes intervals narrow with depth. Without the inherited loss, a sacrifice would lose its
 * promise as soon as it was accepted. Neither bound is sound, as a threat may take two moves to show.
 *
 * In a quiet position nearly every threat is simply parried, and a search that believes them spends
 * itself on them. So on chess it starts cautious: it believes no threat, gives every leaf the same
 * slack, and probes cheaply. Once that has settled on a move, or has had its turn, the intervals are
 * widened by the threats, and the search goes on in the same tree.
 */
import { type Game, type Probes, probesFor } from '../../game/game';
import { NO_SCORE } from '../../game/score';
import { BestFirstMinimax, type Steps, type TreeOptions } from '../best-first/best-first';
import { ROOT } from '../best-first/stored-tree';
import type { Setting } from '../core/search';

/** In centipawns. */
const [LEAST_SLACK, CAUTIOUS_SLACK] = [30, 60];
const DECAY = 0.9;
const MOST_GAIN = 1500;
/** A side in check may not pass, so a check threatens as much as a queen. */
const WORTH_OF_A_CHECK = 900;
const CAUTIOUS_STEPS = 1200;
/** The cautious stage looks for no threat below the root's moves. At its end, leaves to this ply get theirs. */
const THREAT_PLIES = 4;
/** In place of a threat. */
const FINAL = -1;

/** What a second move in a row would gain, beyond the least slack. `real` is for the side that has just moved. */
export function threatIn(game: Game, probes: Probes, real: number, ply: number): number {
  const passed = probes.valueAfterPass(ply);
  const hope = passed === NO_SCORE ? Math.max(real, -game.evaluate()) + WORTH_OF_A_CHECK : -passed;
  return Math.max(0, Math.min(MOST_GAIN, hope - real) - LEAST_SLACK);
}

/** For the side that has just moved. `inherited` is what the parent stood to lose for that side. */
export function slackFor(threat: number, ply: number, inherited: number, leastSlack = LEAST_SLACK) {
  const fading = DECAY ** (ply - 1);
  return {
    gain: Math.round(fading * (leastSlack + threat)),
    loss: Math.round(Math.max(fading * leastSlack, DECAY * inherited)),
  };
}

export abstract class BoundedSearch extends BestFirstMinimax {
  readonly low = this.tree.column();
  readonly high = this.tree.column();
  /** What the node had as a leaf. */
  readonly firstLow = this.tree.column();
  readonly firstHigh = this.tree.column();
  private readonly firstValue = this.tree.column();
  private readonly threat = this.tree.column();
  private readonly widened = this.tree.variable();
  private readonly quiescence = probesFor(this.game, 0, this.effort, 'pruned');

  constructor(setting: Setting, options: TreeOptions) {
    super(setting, options, 'pruned');
  }

  get isCautious(): boolean {
    return this.game.hasCentipawns === true && this.widened.get() === 0;
  }

  /** Gives a new leaf its value and its interval, and returns whether they are final. */
  protected judge(child: number): boolean {
    const { tree, game } = this;
    const isRough = this.isCautious && tree.plyOf(child) > 1;
    const isFinal = isRough ? this.appraiseRoughly(child, this.quiescence) : this.appraise(child);
    this.firstValue.set(child, this.value.get(child));
    if (isFinal) this.threat.set(child, FINAL);
    else if (game.bounds) {
      const ends = game.bounds().map((end) => tree.signAt(child) * end);
      this.setInterval(child, Math.min(...ends), Math.max(...ends));
      return false;
    } else if (isRough) this.threat.set(child, 0);
    else this.findThreat(child, this.probes);
    this.guessInterval(child);
    return isFinal;
  }

  /** The game must be at the node. */
  private findThreat(node: number, probes: Probes): void {
    const real = -this.tree.signAt(node) * this.firstValue.get(node);
    this.threat.set(node, threatIn(this.game, probes, real, this.tree.plyOf(node)));
  }

  private guessInterval(node: number): void {
    const { tree } = this;
    const [real, threat, parent] = [
      this.firstValue.get(node),
      this.threat.get(node),
      tree.parentOf(node),
    ];
    if (threat === FINAL) {
      this.setInterval(node, real, real);
      return;
    }
    const maxMoved = tree.signAt(parent) > 0;
    const inherited = Math.abs(
      (maxMoved ? this.firstLow : this.firstHigh).get(parent) - this.firstValue.get(parent),
    );
    const ply = tree.plyOf(node);
    const { gain, loss } = this.isCautious
      ? slackFor(0, ply, inherited, CAUTIOUS_SLACK)
      : slackFor(threat, ply, inherited);
    this.setInterval(node, real - (maxMoved ? loss : gain), real + (maxMoved ? gain : loss));
  }

  private setInterval(node: number, low: number, high: number): void {
    for (const column of [this.low, this.firstLow]) column.set(node, low);
    for (const column of [this.high, this.firstHigh]) column.set(node, high);
  }

  /** Ends the cautious stage if it has settled on a move or had its turn. Returns whether it did. */
  protected *widenIfDue(hasSettled: boolean): Steps<boolean> {
    const { tree } = this;
    if (!this.isCautious || !(hasSettled || this.step >= CAUTIOUS_STEPS)) return false;
    for (let node = ROOT + 1; node < tree.count; node++) {
      const ply = tree.plyOf(node);
      if (ply < 2 || ply > THREAT_PLIES || !tree.isLeaf(node) || this.threat.get(node) === FINAL)
        continue;
      this.goTo(node);
      const before = this.effort.nodes;
      this.findThreat(node, this.quiescence);
      this.addWork(node, this.effort.nodes - before, 0);
      yield 'busy';
    }
    this.widened.set(1);
    // A node's row comes after its parent's.
    for (let node = ROOT + 1; node < tree.count; node++) this.guessInterval(node);
    for (let node = tree.count - 1; node >= ROOT; node--) {
      if (!tree.isLeaf(node)) for (const end of [this.low, this.high]) end.backUp(node);
    }
    return true;
  }
}
