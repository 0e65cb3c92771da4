/*
 * What a deeper search might say of a leaf. A game that has bounds gives their two ends, as likely
 * as each other. In chess a leaf's class is how hard its move threatens, and how hard the move
 * before did; `errors.json` holds each class's distribution of (deeper − shallow) for the mover,
 * as `npm run fit:errors` measured it. In any other game a leaf may be lost, won or as it looks.
 */
import type { Game, Probes } from '../../game/game';
import { NO_SCORE } from '../../game/score';
import type { CountOption } from '../core/definition';
import type { Setting } from '../core/search';
import { BestFirstMinimax, type Steps, type TreeOptions } from './best-first';
import errors from './errors.json' with { type: 'json' };
import { ROOT } from './stored-tree';

/** A value for Max, and its probability. */
export type Spike = [value: number, chance: number];

/** Stands for a win that is not proved. */
export const FAR = 3000;
/** The errors that spikes stand at, in centipawns. */
export const OFFSETS = [-FAR, -400, -120, -35, 0, 35, 120, 400, FAR];
/** The gains of a second move in a row from which a threat is of the next kind. The last kind is a check. */
const THREATS = [90, 250, 1000];
export const THREAT_KINDS = THREATS.length + 2;

/** The game is just after the move, and `real` is its value for the mover. */
export function threatKind(probes: Probes, real: number, ply: number): number {
  const passed = probes.valueAfterPass(ply);
  if (passed === NO_SCORE) return THREAT_KINDS - 1;
  return THREATS.filter((least) => -passed - real >= least).length;
}

export const classOf = (own: number, before: number): number => own + THREAT_KINDS * before;

export const COST = {
  kind: 'count',
  name: 'Cost of time',
  purpose: 'In centipawns for 1,000 expansions. It stops when more thought would gain less.',
  noun: 'cost of time',
  least: 0,
  most: 1_000_000,
  usual: 1,
} satisfies CountOption;

export interface UncertainOptions extends TreeOptions {
  cost: number;
}

/** In place of 1: a leaf of a drawn tree that has no moves. It cannot be expanded, and stays uncertain. */
const BARREN = 2;

const boundsFor = (game: Game, sign: number): number[] | undefined =>
  game.bounds?.().map((end) => sign * end);

export abstract class UncertainSearch extends BestFirstMinimax {
  readonly isFinal = this.tree.column();
  /** Of one expansion. */
  readonly cost: number;
  private readonly threat = this.tree.column();
  private readonly ends = [this.tree.column(), this.tree.column()];

  constructor(setting: Setting, options: UncertainOptions) {
    super(setting, options, 'pruned');
    this.cost = options.cost / 1000;
  }

  /** Expands a leaf, and backs the values up by minimax. */
  protected *grow(leaf: number): Steps {
    const { tree, value } = this;
    const grew = yield* this.expand(leaf, (child) => this.judge(child));
    if (!grew) this.isFinal.set(leaf, BARREN);
    for (const node of tree.pathTo(leaf).reverse()) if (!tree.isLeaf(node)) value.backUp(node);
  }

  private judge(child: number): void {
    const { tree, game } = this;
    const sign = tree.signAt(child);
    const isFinal = this.appraise(child);
    this.isFinal.set(child, Number(isFinal));
    const real = -sign * this.value.get(child);
    const isProbed = game.hasCentipawns && !isFinal;
    this.threat.set(child, isProbed ? threatKind(this.probes, real, tree.plyOf(child)) : 0);
    boundsFor(game, sign)?.forEach((end, i) => this.ends[i].set(child, end));
  }

  spikesOf(leaf: number): Spike[] {
    const { tree, game, threat } = this;
    const value = this.value.get(leaf);
    if (this.isFinal.get(leaf) === 1 || leaf === ROOT) return [[value, 1]];
    if (game.bounds) return this.ends.map((end) => [end.get(leaf), 1 / 2]);
    if (!game.hasCentipawns) return [-FAR, 0, FAR].map((offset) => [value + offset, 1 / 3]);
    const chances = errors[classOf(threat.get(leaf), threat.get(tree.parentOf(leaf)))];
    const sign = -tree.signAt(leaf);
    return OFFSETS.map((offset, i) => [value + sign * offset, chances[i]]);
  }
}
