import type { StripMove } from './BestMoveStrip';

/** The number of `--move-N` colours among the design tokens. */
const COLOURS = 8;

export const NO_COLOUR = '--move-none';

/** Gives the name of a move's CSS custom property. */
export type MoveColours = (move: string) => string;

/**
 * Colours moves in the order they first appear in `groups`, so that later depths do not repaint
 * earlier ones. When colours run out, the move longest out of sight gives up its own, sparing
 * those that have led a group. The last group's moves always differ, if there are at most eight.
 */
export function assignColours(groups: readonly (readonly string[])[]): MoveColours {
  // In order of last sight.
  const slots = new Map<string, number>();
  const leaders = new Set<string>();
  for (const group of groups) {
    leaders.add(group[0]);
    for (const move of group) {
      const slot = slots.get(move) ?? (slots.size < COLOURS ? slots.size : evict(group));
      slots.delete(move);
      if (slot !== undefined) slots.set(move, slot);
    }
  }

  function evict(group: readonly string[]): number | undefined {
    const idle = [...slots.keys()].filter((move) => !group.includes(move));
    const loser = idle.find((move) => !leaders.has(move)) ?? idle.at(0);
    if (loser === undefined) return undefined;
    const slot = slots.get(loser);
    slots.delete(loser);
    return slot;
  }

  return (move) => {
    const slot = slots.get(move);
    return slot === undefined ? NO_COLOUR : `--move-${slot}`;
  };
}

/** Takes a root move as records have it, or as a search does. */
export type Namer = (move: string | number) => StripMove;

export const namerFor =
  (
    position: { sans: Record<string, string>; writeLine: (line: number[]) => string[] },
    colourOf: MoveColours,
  ): Namer =>
  (given) => {
    const move = typeof given === 'number' ? position.writeLine([given])[0] : given;
    return { move, label: position.sans[move], colour: colourOf(move) };
  };
