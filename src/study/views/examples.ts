// Well-known positions. A test checks that each search shows what its line says.
import type { SearchSettings } from '../jobs/job';

export interface Example {
  id: string;
  title: string;
  /** What the position is known as. */
  name: string;
  source: string;
  watch: string;
  fen: string;
  pinned?: string[];
  settings?: Partial<SearchSettings>;
}

/** For the claims that are about an evaluation which counts material, as the papers' did. */
const HANDWRITTEN = { evaluation: undefined };
const PAPER = 'Guid and Bratko';

export const EXAMPLES: Example[] = [
  {
    id: 'lasker-capablanca',
    title: 'A search that cannot make up its mind',
    name: 'Lasker–Capablanca, 1914',
    source: `St Petersburg. ${PAPER}, Fig. 1.`,
    watch: 'The score stays near level, yet the best move keeps changing with depth.',
    fen: 'r1b1r1k1/1pp1n1pp/p1pb1p2/5P2/4P3/1NN5/PPP3PP/R1B2RK1 b - - 0 12',
  },
  {
    id: 'botvinnik-smyslov',
    title: 'A win that grows with depth',
    name: 'Botvinnik–Smyslov, 1954',
    source: `Moscow, game 16. ${PAPER}, Fig. 4.`,
    watch: 'Both a6 and Ne6 climb, so compare them only at equal depth.',
    fen: '5b2/2N4p/2n5/P3P3/2p1K2k/7P/4N3/8 w - - 1 40',
    pinned: ['a5a6', 'c7e6'],
    settings: HANDWRITTEN,
  },
  {
    id: 'poisoned-queen',
    title: 'The queen that should not be taken',
    name: 'From Dvoretsky',
    source: `${PAPER}, Fig. 5.`,
    watch:
      'The search takes the queen, and Black builds a fortress. The winning Qd2 scores far lower.',
    fen: '2k5/2p5/1q1p4/pPpPp1pp/N1P1Pp2/P4PbP/KQ4P1/8 w - - 0 1',
    pinned: ['b2d2'],
  },
  {
    id: 'fortress',
    title: 'A fortress: high, and flat',
    name: 'From Dvoretsky',
    source: `${PAPER}, Figs. 5 and 6.`,
    watch: 'White is a queen for a bishop up, but the score does not climb. There is no way in.',
    fen: '2k5/8/1p1p4/pPpPp3/2P1Pp1p/P4PbP/K2Q4/8 w - - 0 1',
    settings: HANDWRITTEN,
  },
  {
    id: 'rudolph',
    title: 'Give up everything, and draw',
    name: 'Study by Rudolph',
    source: `${PAPER}, Fig. 7.`,
    watch: 'Ba4+ starts a series of sacrifices that locks the board. The search scores it as lost.',
    fen: '3B4/1r2p3/r2p1p2/bkp1P1p1/1p1P1PPp/p1P1K2P/PPB5/8 w - - 0 1',
    pinned: ['c2a4'],
  },
  {
    id: 'illescas',
    title: 'The wrong capture',
    name: 'Study by Illescas (reconstructed)',
    source: `${PAPER}, Fig. 7; rebuilt from the paper's moves, and not checked against a diagram.`,
    watch: 'Only Rxb7 draws, by giving up the rook for a fortress. The search prefers Rxf7.',
    fen: '1r6/1n1R1b2/8/1p1p3k/pPpPp1p1/2P1P3/P2K1PP1/8 w - - 0 1',
    pinned: ['d7b7'],
  },
  {
    id: 'evergreen',
    title: 'A mate appears',
    name: 'Anderssen–Dufresne, 1852',
    source: 'Berlin: the Evergreen Game.',
    watch: 'Qxd7+ looks like the loss of a queen, until one more ply lifts it into the mate band.',
    fen: '1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - - 0 21',
    pinned: ['a4d7'],
    settings: { depth: 8, off: ['quiescence-checks'] },
  },
  {
    id: 'fine-70',
    title: 'What a transposition table is worth',
    name: 'Fine’s position 70',
    source: 'A study by Lasker and Reichhelm, 1901.',
    watch:
      'Kb1 pulls clear beyond depth 20. Switch the table off in Settings and see how far the search gets.',
    fen: '8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1',
    settings: { depth: 32 },
  },
  {
    id: 'saavedra',
    title: 'An under-promotion',
    name: 'The Saavedra position',
    source: 'Barbier and Saavedra, 1895.',
    watch:
      'Promoting to a queen falls to a draw once the search sees the stalemate trick. A rook wins.',
    fen: '8/2P5/8/8/3r4/8/2K5/k7 w - - 10 6',
    pinned: ['c7c8q', 'c7c8r'],
    settings: { ...HANDWRITTEN, depth: 10 },
  },
  {
    id: 'horizon',
    title: 'The horizon effect',
    name: 'The Italian Game',
    source: 'Searched to a fixed depth, with nothing beyond the horizon.',
    watch:
      'Whoever moves last grabs material and is never answered, so odd and even depths disagree.',
    fen: 'r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 6 5',
    settings: {
      ...HANDWRITTEN,
      off: ['reductions', 'futility', 'late-pruning', 'extensions', 'quiescence', 'exchange'],
    },
  },
  {
    id: 'elephant',
    title: 'B*: one move clears the rest',
    name: 'The Elephant Trap',
    source: "A trap in the Queen's Gambit Declined.",
    watch: 'The interval of Bb4+ narrows until its worst case beats every other best case.',
    fen: 'r1bBkb1r/pppn1ppp/8/3n4/3P4/8/PP2PPPP/R2QKBNR b KQkq - 0 7',
    settings: { algorithm: 'bstar' },
  },
  {
    id: 'long-mate',
    title: 'Proof numbers: a mate in 38',
    name: 'From Krabbé, 1985',
    source: 'A test position for proof-number search.',
    watch:
      'Checks leave few replies, so the proof number stays low for 75 plies. Then try to defend.',
    fen: '1R6/6pK/5p2/4p3/1B1p3n/8/p1p1pp2/1k3b2 w - - 0 1',
    settings: { algorithm: 'proof' },
  },
];
