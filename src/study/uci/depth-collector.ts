import type { DepthReport, MoveReport } from '../jobs/reports';
import type { Progress } from './client';

/**
 * Gathers one search's lines into completed depths. The protocol does not say when a depth is
 * complete, so it counts only once the engine has gone deeper, or has ended without being cut short.
 */
export class DepthCollector {
  private depth = 0;
  private moves: (MoveReport | undefined)[] = [];
  private cost = { nodes: 0, ms: 0 };
  private taken = false;

  /** `printsOnce`: the engine is known to print a depth's exact lines only when it is complete. */
  constructor(
    private readonly lines: number,
    private readonly printsOnce: boolean,
  ) {}

  /** Returns the depths that this news completes. */
  hear(news: Progress): DepthReport[] {
    const { depth = this.depth, found, nodes, ms, cutShort } = news;
    const completed = depth > this.depth ? this.take() : [];
    if (depth > this.depth) [this.depth, this.moves, this.taken] = [depth, [], false];
    if (depth < this.depth) return completed;
    // A depth that is still in hand when the budget has gone never counts.
    if (news.overBudget && news.depth !== undefined) this.taken = true;
    if (found && found.rank < this.lines) this.moves[found.rank] = found.report;
    if (!cutShort || found) this.cost = { nodes, ms };
    const whole = this.moves.filter(Boolean).length === this.lines;
    return this.printsOnce && whole && !cutShort ? [...completed, ...this.take()] : completed;
  }

  /** The depth in hand, unless it has been taken or has no best line. */
  take(): DepthReport[] {
    if (this.taken || this.depth === 0 || !this.moves[0]) return [];
    this.taken = true;
    const moves = this.moves
      .filter((report) => report !== undefined)
      .filter(({ move }, rank, all) => all.findIndex((other) => other.move === move) === rank);
    return [{ depth: this.depth, moves, ...this.cost }];
  }
}
