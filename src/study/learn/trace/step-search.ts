import { ALGORITHMS } from '../../jobs/algorithms';
import type { Order } from '../tree/ordering';
import type { Dress } from '../tree/random-tree';

export const STEP_ALGORITHMS = ['minimax', 'alphabeta', 'bstar', 'conspiracy', 'proof'] as const;
export type StepAlgorithm = (typeof STEP_ALGORITHMS)[number];

export const AIDS = ['quiescence', 'deepening', 'table', 'scout'] as const;
export type Aid = (typeof AIDS)[number];

/** A search of the stepper, with its settings. Each reads its own. */
export interface StepSearch {
  algorithm: StepAlgorithm;
  order: Order;
  /** The horizon. By default there is none. */
  depth?: number;
  aids: Aid[];
  /** How many entries the table holds. */
  slots?: number;
  /** The conspiracy threshold. */
  threshold?: number;
  /** A proof search asks whether the first player can get this much, as it was typed. */
  goal?: number;
}

export const stepSearch = (algorithm: StepAlgorithm): StepSearch => ({
  algorithm,
  order: 'given',
  aids: [],
});

export const isDepthFirst = (algorithm: StepAlgorithm): boolean =>
  algorithm === 'minimax' || algorithm === 'alphabeta';

export const DRESS_FOR: Record<StepAlgorithm, Dress> = {
  minimax: 'leaves',
  alphabeta: 'leaves',
  bstar: 'intervals',
  conspiracy: 'estimates',
  proof: 'results',
};

export const ORDER_NAMES = {
  given: 'As given',
  best: 'Best first',
  worst: 'Worst first',
  reversed: 'Reversed',
};

export const AID_NAMES = {
  quiescence: 'Quiescence',
  deepening: 'Iterative deepening',
  table: 'Transposition table',
  scout: 'Scouts',
};

export function searchTitle({ algorithm, order, aids }: StepSearch): string {
  const extras = isDepthFirst(algorithm)
    ? aids.map((aid) => (aid === 'scout' ? 'scouts' : aid))
    : [];
  const ordered = order === 'given' ? [] : [ORDER_NAMES[order].toLowerCase()];
  return [ALGORITHMS[algorithm].name, ...ordered, ...extras].join(', ');
}
