/*
 * Where the intervals of both kinds of B* come from: the game's own bounds if it has them, and
 * otherwise a guess. For the side that has just moved, with its realistic value r:
 *
 *   optimistic  = r + fading × (least slack + share × what a second move in a row would gain)
 *   pessimistic = r − max(fading × least slack, what the parent stood to lose, faded once)
 *
 * Fading makes intervals narrow with depth. Without the inherited loss, a sacrifice would lose its
 * promise as soon as it was accepted. Neither bound is sound, as a threat may take two moves to show.
 *
 * Most threats are simply parried, and a search that believes them all spends itself on them. So a
 * search may start cautious: it believes a small share of each, and probes cheaply. Once that has
 * settled on a move, or has had its turn, every interval is widened to the whole threat.
 */
import { type Game, type Probes, probesFor } from '../../game/game';
import { NO_SCORE } from '../../game/score';
import { BestFirstMinimax, type TreeOptions } from '../best-first/best-first';
import { ROOT } from '../best-first/stored-tree';
import type { Setting } from '../core/search';

interface Belief {
  /** In centipawns. */
  leastSlack: number;
  share: number;
}

const WHOLE: Belief = { leastSlack: 30, share: 1 };
const DECAY = 0.9;
const MOST_GAIN = 1500;
/** A side in check may not pass, so a check threatens as much as a queen. */
const WORTH_OF_A_CHECK = 900;
const CAUTIOUS_STEPS = 500;
/** In place of a threat. */
const FINAL = -1;

/** What a second move in a row would gain, beyond the least slack. `real` is for the side that has just moved. */
export function threatIn(game: Game, probes: Probes, real: number, ply: number): number {
  const passed = probes.valueAfterPass(ply);
  const hope = passed === NO_SCORE ? Math.max(real, -game.evaluate()) + WORTH_OF_A_CHECK : -passed;
  return Math.max(0, Math.min(MOST_GAIN, hope - real) - WHOLE.leastSlack);
}

/** For the side that has just moved. `inherited` is what the parent stood to lose for that side. */
export function slackFor(
  threat: number,
  ply: number,
  inherited: number,
  { leastSlack, share } = WHOLE,
) {
  const fading = DECAY ** (ply - 1);
  return {
    gain: Math.round(fading * (leastSlack + share * threat)),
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
  private readonly caution: Belief | undefined;

  /** Only a game with probes of its own, such as chess, has threats to be cautious of. */
  constructor(setting: Setting, options: TreeOptions, caution?: Belief) {
    super(setting, options, caution && 'pruned');
    this.caution = 'probes' in setting.game ? caution : undefined;
  }

  get isCautious(): boolean {
    return this.caution !== undefined && this.widened.get() === 0;
  }

  /** Gives a new leaf its value and its interval, and returns whether they are final. */
  protected judge(child: number): boolean {
    const { tree, game } = this;
    const ply = tree.plyOf(child);
    const probes = this.isCautious && ply > 1 ? this.quiescence : this.probes;
    const isFinal = this.appraise(child, probes);
    this.firstValue.set(child, this.value.get(child));
    if (isFinal) this.threat.set(child, FINAL);
    else if (game.bounds) {
      const ends = game.bounds().map((end) => tree.signAt(child) * end);
      this.setInterval(child, Math.min(...ends), Math.max(...ends));
      return false;
    } else {
      const real = -tree.signAt(child) * this.value.get(child);
      this.threat.set(child, threatIn(game, probes, real, ply));
    }
    this.guessInterval(child);
    return isFinal;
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
    const { gain, loss } = slackFor(
      threat,
      tree.plyOf(node),
      inherited,
      this.isCautious ? this.caution : WHOLE,
    );
    this.setInterval(node, real - (maxMoved ? loss : gain), real + (maxMoved ? gain : loss));
  }

  private setInterval(node: number, low: number, high: number): void {
    for (const column of [this.low, this.firstLow]) column.set(node, low);
    for (const column of [this.high, this.firstHigh]) column.set(node, high);
  }

  /** Ends the cautious stage if it has settled on a move or had its turn. Returns whether it did. */
  protected widenIfDue(hasSettled: boolean): boolean {
    const { tree } = this;
    if (!this.isCautious || !(hasSettled || this.step >= CAUTIOUS_STEPS)) return false;
    this.widened.set(1);
    // A node's row comes after its parent's.
    for (let node = ROOT + 1; node < tree.count; node++) this.guessInterval(node);
    for (let node = tree.count - 1; node >= ROOT; node--) {
      if (!tree.isLeaf(node)) for (const end of [this.low, this.high]) end.backUp(node);
    }
    return true;
  }
}
