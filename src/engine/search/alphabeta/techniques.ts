export const TECHNIQUES = [
  'pvs',
  'ordering',
  'refutation',
  'killers',
  'history',
  'staged',
  'aspiration',
  'pawn-cache',
  'mate-distance',
  'table',
  'null-move',
  'reductions',
  'futility',
  'late-pruning',
  'extensions',
  'quiescence',
  'quiescence-checks',
  'exchange',
] as const;

export type Technique = (typeof TECHNIQUES)[number];

/** `cutoffs` is alpha-beta itself: without it, and with every technique off, this is minimax. */
export type Switches = Readonly<Record<Technique | 'cutoffs', boolean>>;

export function switchesWithout(off: readonly (Technique | 'cutoffs')[]): Switches {
  const names = [...TECHNIQUES, 'cutoffs'] as const;
  // Spread into a literal, as V8 reads an object built from entries more slowly.
  return { ...Object.fromEntries(names.map((name) => [name, !off.includes(name)])) } as Switches;
}
