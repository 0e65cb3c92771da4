/** `keepsValue` says whether the score at a given depth is the same with the technique on or off. */
export const TECHNIQUE_INFO = {
  pvs: {
    name: 'Principal-variation search',
    purpose: 'After the first move, only asks whether each other move is better.',
    keepsValue: true,
  },
  ordering: {
    name: 'Move ordering',
    purpose: "Tries the last depth's best root moves first, and captures before quiet moves.",
    keepsValue: true,
  },
  refutation: {
    name: 'Refutation table',
    purpose: "Tries each root move's line from the last depth first.",
    keepsValue: true,
  },
  killers: {
    name: 'Killer moves',
    purpose: 'Tries early the two quiet moves that last caused a cut-off at the same ply.',
    keepsValue: true,
  },
  history: {
    name: 'History heuristic',
    purpose: 'Orders quiet moves by how often they have caused cut-offs, and after which moves.',
    keepsValue: true,
  },
  staged: {
    name: 'Staged move generation',
    purpose: 'Lists quiet moves only once the likelier ones have failed. Saves time, not nodes.',
    keepsValue: true,
  },
  aspiration: {
    name: 'Aspiration windows',
    purpose: 'Starts a root move in a narrow window round its last score, and widens it on a miss.',
    keepsValue: true,
  },
  'pawn-cache': {
    name: 'Pawn and king cache',
    purpose: 'Remembers the evaluation of pawn structure and king shelter. Saves time, not nodes.',
    keepsValue: true,
  },
  'mate-distance': {
    name: 'Mate-distance pruning',
    purpose: 'Drops lines that are already longer than a known mate.',
    keepsValue: true,
  },
  table: {
    name: 'Transposition table',
    purpose: 'Reuses the score and best move of a position met before.',
    keepsValue: false,
  },
  'null-move': {
    name: 'Null move',
    purpose: 'Passes the turn, and cuts off if a shallow search shows that even that is enough.',
    keepsValue: false,
  },
  reductions: {
    name: 'Late-move reductions',
    purpose: 'Searches late quiet moves less deeply, and again in full if they surprise.',
    keepsValue: false,
  },
  futility: {
    name: 'Futility pruning',
    purpose: 'Near the horizon, gives up on what stands too far outside the window to get back.',
    keepsValue: false,
  },
  'late-pruning': {
    name: 'Late-move pruning',
    purpose: 'Near the horizon, leaves out the last quiet moves, and moves that lose material.',
    keepsValue: false,
  },
  extensions: {
    name: 'Selective extensions',
    purpose: 'Searches one ply deeper after a check, an only reply or a recapture.',
    keepsValue: false,
  },
  quiescence: {
    name: 'Quiescence search',
    purpose: 'Plays out the captures at the horizon before evaluating.',
    keepsValue: false,
  },
  'quiescence-checks': {
    name: 'Checks in quiescence',
    purpose: 'Tries safe checks at the horizon too, and goes on while the replies are forced.',
    keepsValue: false,
  },
  exchange: {
    name: 'Exchange analyser',
    purpose: 'Works out the captures on one square without search, to skip the losing ones.',
    keepsValue: false,
  },
};

export type Technique = keyof typeof TECHNIQUE_INFO;
export const TECHNIQUES = Object.keys(TECHNIQUE_INFO) as Technique[];

/** `cutoffs` is alpha-beta itself: without it, and with every technique off, this is minimax. */
export type Switches = Readonly<Record<Technique | 'cutoffs' | keyof Extras, boolean>>;

/** What alpha-beta has beside the techniques that it shares with MTD(f) and the probes. */
interface Extras {
  sacrifices?: 'on' | 'off';
  correction?: 'on' | 'off';
}

export function switchesWithout(
  off: readonly (Technique | 'cutoffs')[],
  extras: Extras = { correction: 'off' },
): Switches {
  const names = [...TECHNIQUES, 'cutoffs'] as const;
  // Spread into a literal, as V8 reads an object built from entries more slowly.
  return {
    ...Object.fromEntries(names.map((name) => [name, !off.includes(name)])),
    sacrifices: extras.sacrifices === 'on',
    correction: extras.correction !== 'off',
  } as Switches;
}
