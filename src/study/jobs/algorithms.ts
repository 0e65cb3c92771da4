export const ALGORITHMS = {
  alphabeta: { name: 'Alpha-beta', question: 'What is the value at this depth?' },
  minimax: { name: 'Minimax', question: 'What is the value at this depth, looking at everything?' },
} as const;

export type Algorithm = keyof typeof ALGORITHMS;
export const ALGORITHM_IDS = Object.keys(ALGORITHMS) as Algorithm[];
