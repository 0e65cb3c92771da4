// Advice for rook and bishop against rook, after Kopec and Libby. The rules are our own.
import type { Condition } from './conditions';

/** A rule applies if its goal can be forced within so many moves, while what it must keep holds for four plies. */
export interface Rule {
  id: string;
  says: string;
  goal: Condition[];
  within: 1 | 2;
  keep: Condition[];
}

export const ROLES = ['attack', 'defence'] as const;
export type Role = (typeof ROLES)[number];

const rule = (
  id: string,
  says: string,
  within: 1 | 2,
  goal: Condition[],
  keep: Condition[],
): Rule => ({ id, says, goal, within, keep });

const SAFE: Condition[] = ['winning chances kept'];
const HOLD: Condition[] = ['rook kept', 'not mated'];

/** The first that applies gives the move. */
// prettier-ignore
export const RULES: Record<Role, Rule[]> = {
  attack: [
    rule('mate', 'Mate.', 1, ['mate'], []),
    rule('mate2', 'Force mate in two.', 2, ['mate'], []),
    rule('take', 'Take the rook.', 1, ['rook won'], SAFE),
    rule('take2', 'Win the rook by force.', 2, ['rook won'], SAFE),
    rule('threat', 'Threaten mate, with the king kept at the edge.', 1, ['mate threatened'], [...SAFE, 'king at the edge']),
    rule('threat2', 'Prepare such a threat.', 2, ['mate threatened'], [...SAFE, 'king at the edge']),
    rule('march', 'Bring the king closer, and keep the box.', 1, ['kings closer'], [...SAFE, 'no more room']),
    rule('flights', 'Take squares from the king.', 1, ['fewer flights'], [...SAFE, 'king no freer']),
    rule('box', 'Shrink the king’s box.', 1, ['less room'], [...SAFE, 'no more room']),
    rule('wait', 'Wait, and give no ground.', 1, [], [...SAFE, 'king no freer']),
    rule('safe', 'Keep both men.', 1, [], SAFE),
  ],
  defence: [
    rule('draw', 'Take a man, or exchange rooks.', 1, ['dead draw'], HOLD),
    rule('draw2', 'Force that, or stalemate.', 2, ['dead draw'], HOLD),
    rule('centre', 'Walk away from the edge.', 1, ['king further from the edge'], HOLD),
    rule('pin', 'Pin the bishop to its king, as Cochrane did.', 1, ['bishop pinned'], HOLD),
    rule('check', 'Check from a distance.', 1, ['check', 'rook far off'], HOLD),
    rule('away', 'Step away from the other king.', 1, ['kings further apart'], HOLD),
    rule('air', 'Give the king more squares.', 1, ['more flights'], HOLD),
    rule('far', 'Keep the rook far off.', 1, ['rook far off'], HOLD),
    rule('hold', 'Keep the rook, and avoid mate.', 1, [], HOLD),
  ],
};
