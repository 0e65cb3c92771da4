// How well a list of rules, or a search, plays the cases.
import { mean } from 'simple-statistics';
import type { LookUp } from '../endgames/look-up';
import type { Role } from './rules';

export const ADVICE_ENDING = 'KRBKR';
/** In moves to mate. */
export const LONG_WIN = 20;
export const ENGINE_NODES = 20_000;
export const USUAL_CASES = 300;

export const GROUPS = {
  short: { name: 'Short wins kept', role: 'attack' },
  long: { name: 'Long wins kept', role: 'attack' },
  draws: { name: 'Narrow draws held', role: 'defence' },
} satisfies Record<string, { name: string; role: Role }>;
export type Group = keyof typeof GROUPS;

export interface AdviceCase {
  fen: string;
  group: Group;
  /** The table's word on each, best first. */
  moves: LookUp['moves'];
  /** The move of each rule that applies. */
  byRule: Partial<Record<string, string>>;
  /** Played when none does: the first legal move. */
  unadvised: string;
  /** Of a plain search of four plies, and of the full engine. */
  plain: string;
  engine: string;
}

export type Player = (own: AdviceCase) => string;

export const ruleFor = (ids: string[], { byRule }: AdviceCase): string | undefined =>
  ids.find((id) => byRule[id]);

export const followerOf =
  (ids: string[]): Player =>
  (own) =>
    own.byRule[ruleFor(ids, own) ?? ''] ?? own.unadvised;

export const playedIn = (own: AdviceCase, player: Player) =>
  own.moves.find(({ move }) => move === player(own)) ?? own.moves[own.moves.length - 1];

export const keeps = (own: AdviceCase, player: Player): boolean =>
  playedIn(own, player).result === own.moves[0].result;

/** `wasted` is the mean of the moves by which a kept win is made longer. */
export function scoreOf(cases: AdviceCase[], player: Player) {
  const kept = cases.filter((own) => keeps(own, player));
  const wins = kept.filter(({ group }) => group !== 'draws');
  const wasted = wins.map((own) => (playedIn(own, player).plies - own.moves[0].plies) / 2);
  return { cases: cases.length, kept: kept.length, wasted: wins.length > 0 ? mean(wasted) : null };
}

/** The cases that the list keeps with this rule, less those that it keeps without. */
export const worthOf = (id: string, ids: string[], cases: AdviceCase[]): number =>
  scoreOf(cases, followerOf(ids)).kept -
  scoreOf(cases, followerOf(ids.filter((own) => own !== id))).kept;
