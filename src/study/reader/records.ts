import type { Operations } from '../notation/epd';
import type { Game } from '../notation/pgn/game';

/** The part of an input that holds one record. It can be read with nothing else at hand. */
export interface Piece {
  kind: 'position' | 'game' | 'link' | 'refusal' | 'title';
  /** Of a refusal, its message. */
  text: string;
  /** From 1. */
  line: number;
  id?: string;
  /** The heading above it. */
  title?: string;
  /** Moves given beside a position, which may follow it or lead to it. */
  moves?: string;
  /** The first of `moves` sets a puzzle, and the second answers it. */
  isPuzzle?: boolean;
  /** It is a string of JSON, whose line breaks are not the input's. */
  inOneLine?: boolean;
}

/** Something else to load, at one click. */
export interface Offer {
  label: string;
  piece: Piece;
  /** The piece is a board for the user to mend by hand. */
  byHand: boolean;
}

/** A position, with the game that it belongs to if there is one. */
export interface Entry {
  line: number;
  fen: string;
  start: string;
  /** The main line from `start`, in UCI form. */
  moves: string[];
  /** How many of `moves` lead to `fen`. */
  ply: number;
  game: Game | null;
  id?: string;
  /** The id, the players or the heading. It may be empty. */
  title: string;
  ops: Operations;
  /** Whether a link asked for Black at the bottom. */
  flipped: boolean;
  /** What was repaired. */
  warnings: string[];
  offers: Offer[];
}

export interface Fault {
  line: number;
  message: string;
  offers: Offer[];
  /** Whether a repair of the game's moves is worth offering. */
  inMoves?: boolean;
}

export type Reading = { ok: true; entry: Entry } | { ok: false; fault: Fault };
