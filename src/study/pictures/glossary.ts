// Each term of art in a sentence, for tooltips and captions.
export const GLOSSARY = {
  depth: 'How many plies ahead the search looks; a ply is one move by one side.',
  evaluation:
    "The score in pawns from White's side: above zero White stands better, and #3 is mate in three.",
  bestScore:
    'The score of whichever move was best at each depth; the dot has the colour of that move.',
  depthMap:
    'Above are White’s winning chances after each move; below, each cell is the loss in those chances that one depth sees in that move, so colour that begins low down is a deep mistake.',
  seenUnpruned:
    'With pruning off, the search sees the loss at this depth already, so it is not as deep as it looks.',
  accuracy:
    'From 100 for a side that never gave up any winning chances, down towards 0; one blunder costs more than many small slips.',
  candidates:
    'Each line is a move that the damaged word might be. It ends at the first later move that cannot then be played as printed.',
  node: 'One position that the search made on its board.',
  window:
    'The scores (α, β) that still matter here: White already has α elsewhere, and Black has β.',
  bound:
    '≥ and ≤ mark a score that the search only bounded, because the exact one could not matter.',
  growth:
    'The nodes that each depth took, beside estimates for minimax, which cuts nothing, and the minimal tree, which is plain alpha-beta with perfect move order.',
  minimalTree:
    'No search can establish the root’s value from fewer leaves: it needs one strategy for each side, and the two share one leaf.',
  branching:
    'The effective branching factor: how many times more nodes each further ply costs, averaged over the last two.',
  tree: 'Each box is a position, below the one it came from, as wide as its share of the work, in the order searched.',
  exact: "The node's score fell inside its window, so it is the node's true value at this depth.",
  cutOff:
    'One move was already too good for the opponent to allow, so the rest were never searched.',
  failLow: 'Every move was searched, and none beat what that side already had elsewhere.',
  tableHit:
    'The position had been searched before, and the transposition table supplied its score.',
  futility:
    'A cut-off with no search: the evaluation is too far outside the window for the plies left to change that.',
  nullMove:
    'Even after passing its turn the side to move stood too well, so no real move was searched.',
  quiescence:
    'Beyond the horizon only captures are searched, until the position is quiet enough to evaluate.',
  leaf: 'The search went no further: it evaluated the position, or the game was over.',
  intervals:
    'Each bar is where B* believes a move’s value lies, the dot its realistic value, and the dashed outline the interval it began with.',
  target:
    'The side that is forcing tries to reach the target; a move’s chance grows with how far its optimistic value lies beyond it.',
  conspirators:
    'For each value, the fewest leaves that would have to be wrong for the root to take it.',
  proofNumbers:
    'The proof number estimates the work left to prove the goal, and the disproof number to refute it: each adds up the leaves that must be settled, weighted by how many moves they have.',
  mostProving:
    'The line to the leaf that counts towards both the cheapest proof and the cheapest disproof.',
  proof:
    'A tree with one move for the attacker and every move for the defender, the goal at each end, replayed by a separate checker.',
  expansion:
    'A step is one expansion: the search chooses a leaf, and makes and judges all of its children.',
  storedTree:
    'Each box is a stored position, below the one it came from, as wide as the nodes spent on it, probes included.',
  visits:
    'The dot is a move’s mean result, and the bar its bonus for being little tried, both thicker with more visits; the move whose bar reaches furthest is tried next.',
  passes:
    'Each pass asks only whether the value reaches a test; a yes raises the floor and a no lowers the ceiling, until the two meet.',
  distributions:
    'Each row shows what a deeper search might say of a move, and the dot its mean; U is what it would gain to know every leaf.',
  gains:
    'A leaf’s gain is how much better the chosen move is expected to be once that leaf alone is expanded; the search stops when no gain passes the cost.',
  selectiveWindow:
    'Moves are ranked by a glance, and only the first few are searched; a good move that is ranked lower is never found.',
  penalty:
    'A move’s penalty grows with how far it trails its best sibling; the leaf with the least sum of penalties is expanded next.',
  effort:
    'The value that a search held and the move it was following, as it spent its nodes or time; a band is where it thought the value lay.',
  probes:
    'A best-first search judges each new leaf by a probe, a search of two plies at most; what the probes cost is not there to grow its tree.',
  loss: 'How many centipawns worse than its own move the referee, another engine on a larger budget, finds the move.',
  shape:
    'How many positions each search made at each ply: alpha-beta is broad, and best-first searches run deep and narrow.',
  database: 'A position of so few men that its exact result was looked up and not searched.',
  retrograde:
    'The mates are found first, then every position one ply from them, then two, and so on; what is never reached is a draw.',
  heatMap:
    'The other men stay put, and each square shows the result with the chosen man there: blue if White mates, red with a minus if Black does, = for a draw.',
  fortress:
    'A position in which the side that is behind cannot be broken down, however large the lead looks.',
  playOut:
    'The engine plays both sides, and the defender may take moves back; in a fortress the score then hardly moves.',
  dropOut:
    'A reply drops out of the book sooner the more it concedes: a small ω gives a wide, shallow book, and a large one a narrow, deep one.',
  bookTree:
    'Each box is a position whose moves have all been searched, below the one it came from, as wide as its share of the book.',
  open: 'The line that the search is inside at this moment.',
  folded:
    'Searched and counted, but not kept in memory; open it to replay the search and record it.',
  merged: 'Nodes too narrow to draw at this zoom, shown down to the deepest ply they reach.',
} as const;

/** Where an entry speaks of chess alone. */
export const OF_SMALL_GAMES: Partial<Record<GlossaryEntry, string>> = {
  evaluation:
    'The score for the player who starts the game, by the game’s own evaluation. #3 is a win in three moves.',
  window:
    'The scores (α, β) that still matter here: the first player already has α elsewhere, and the second has β.',
};

export type GlossaryEntry = keyof typeof GLOSSARY;
