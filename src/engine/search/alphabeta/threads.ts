/*
 * Lazy SMP: helper threads search the same root, and share nothing that they find but the table.
 *
 * The main search beats a pulse as it goes. A helper that feels none for a few thousand nodes sleeps
 * until the next, so a search that is paused, stopped or forgotten needs no message to end their work.
 */
import { INFINITE } from '../../game/score';
import { MAX_DEPTH } from '../core/definition';
import type { Conclusion, Pause, RootMove, Setting } from '../core/search';
import type { SearchedChess } from './chess';
import { ChessDeepening } from './deepening';
import type { Root } from './root';
import type { Switches } from './techniques';

export const MAX_THREADS = 64;

// The words that a search's threads share.
const PULSE = 0;
const IS_OVER = 1;
/** That the main search is working on. */
const DEPTH = 2;
/** Made by helpers, and not yet counted by the main search. */
const NODES = 3;
/** The main search's best score at the last depth, and then its move, in 16 bits each. */
const LEAD = 4;
const NODES_WITHOUT_PULSE = 8192;

export const newSignals = (): Int32Array => new Int32Array(new SharedArrayBuffer(20));

/** Lets the helpers go. */
export function dismiss(signals: Int32Array): void {
  Atomics.store(signals, IS_OVER, 1);
  beat(signals);
}

function beat(signals: Int32Array): void {
  Atomics.add(signals, PULSE, 1);
  Atomics.notify(signals, PULSE);
}

/** In centipawns: how far the best score is expected to fall, at most, from one depth to the next. */
const MARGIN = 12;

/**
 * Readies a helper's root, and returns its next depth and order of moves. Helpers are numbered from 1.
 * While the main search is busy with its `lead` of the last depth, the first refutes the other moves for it.
 * Of the rest, every second one works a ply ahead, and each starts at another place in the list.
 */
export function planHelp(
  root: Root,
  helper: number,
  mainDepth: number,
  lead?: Pick<RootMove, 'move' | 'score'>,
) {
  const depth = Math.min(MAX_DEPTH, Math.max(root.depth + 1, mainDepth + 1 - (helper & 1)));
  const refutes = helper === 1 && lead !== undefined;
  root.floor = refutes ? lead.score - MARGIN : -INFINITE;
  const order = (queue: RootMove[]): RootMove[] => {
    if (refutes)
      return queue.toSorted((a, b) => Number(a.move === lead.move) - Number(b.move === lead.move));
    const [best, ...rest] = queue;
    const first = Math.floor(rest.length * ((helper * 0.618) % 1));
    return [best, ...rest.slice(first), ...rest.slice(0, first)];
  };
  return [depth, order] as const;
}

type Options = { use: Switches; lines: number; depth?: number };

/** Its nodes include the helpers'. */
export class MainThread extends ChessDeepening {
  constructor(
    chess: SearchedChess,
    setting: Setting,
    options: Options,
    private readonly signals: Int32Array,
  ) {
    super(chess, setting, options);
  }

  override advance(until: number): Pause | Conclusion {
    const [{ signals }, { effort }] = [this, this.setting];
    const lead = this.iteration?.moves[0];
    if (lead) Atomics.store(signals, LEAD, (lead.score << 16) | lead.move);
    Atomics.store(signals, DEPTH, this.step + 1);
    beat(signals);
    const event = super.advance(until);
    effort.nodes = Math.min(effort.limit, effort.nodes + Atomics.exchange(signals, NODES, 0));
    return event;
  }
}

export class HelperThread extends ChessDeepening {
  constructor(
    chess: SearchedChess,
    setting: Setting,
    options: Options,
    private readonly signals: Int32Array,
    private readonly helper: number,
  ) {
    super(chess, setting, options);
  }

  /** Blocks its thread until it is dismissed. */
  help(): void {
    const [{ signals }, { effort }] = [this, this.setting];
    for (let [pulse, feltAt] = [0, 0]; Atomics.load(signals, IS_OVER) === 0;) {
      const before = effort.nodes;
      this.advance(Infinity);
      Atomics.add(signals, NODES, effort.nodes - before);
      if (effort.nodes - feltAt > NODES_WITHOUT_PULSE) Atomics.wait(signals, PULSE, pulse);
      const latest = Atomics.load(signals, PULSE);
      if (latest !== pulse) [pulse, feltAt] = [latest, effort.nodes];
    }
  }

  protected override beginDepth(): void {
    const { root, helper, signals } = this;
    const word = Atomics.load(signals, LEAD);
    const lead = word === 0 ? undefined : { move: word & 0xffff, score: word >> 16 };
    root.begin(...planHelp(root, helper, Atomics.load(signals, DEPTH), lead));
  }
}
