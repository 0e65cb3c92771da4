export const PHASES = ['Opening', 'Middlegame', 'Endgame'] as const;
export type Phase = (typeof PHASES)[number];

const count = (text: string, letters: RegExp): number => text.match(letters)?.length ?? 0;

/** Beside kings and pawns. */
export const piecesIn = (fen: string): number => count(fen.split(' ')[0], /[nbrq]/gi);

/**
 * By the board alone, as many files have no move numbers. An endgame has at most six pieces beside
 * kings and pawns. An opening has over ten, and each side still has five men on its first rank.
 */
export function phaseOf(fen: string): Phase {
  const [board] = fen.split(' ');
  const pieces = piecesIn(fen);
  if (pieces <= 6) return 'Endgame';
  const ranks = board.split('/');
  const atHome = Math.min(count(ranks[7], /[A-Z]/g), count(ranks[0], /[a-z]/g));
  return pieces > 10 && atHome >= 5 ? 'Opening' : 'Middlegame';
}

export const menIn = (fen: string): number => count(fen.split(' ')[0], /[a-z]/gi);
