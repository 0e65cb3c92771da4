import type { Place } from '../../../engine/textbook/game-tree';

/** The stepper stays smooth up to here. */
export const MAX_NODES = 2000;
/** Moves are numbered within the engine's move stack. */
export const MAX_CHILDREN = 250;
export const MAX_NAME_LENGTH = 16;
export const MAX_DECIMALS = 2;
/** In units of the last decimal, so that no value is taken for a win. */
export const MAX_VALUE = 30_000;

/** A node as it was typed. Values are Max's, and a win or a loss is infinite. */
export interface Written {
  name?: string;
  /** An estimate, where the node has children. */
  value?: number;
  interval?: [number, number];
  terminal?: boolean;
  /** Quiescence follows the move to this node. */
  capture?: boolean;
  /** The name of another node that is the same position. */
  sameAs?: string;
  children: Written[];
  /** Where it starts in the text. */
  offset?: number;
}

export const writtenAt = (root: Written, place: Place): Written =>
  place.reduce((node, index) => node.children[index], root);
